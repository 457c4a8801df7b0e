import { expect, screen, test } from "./app.js";
import { downloadOf, expectAccessible, fixture, openDialog } from "./scene.js";

/** The app has no way to be made to panic. But Leptos does if the DOM refuses it, as it here does for one tray. */
function refuseToDrawPoison() {
  const [{ setAttribute }, { createElement }] = [Element.prototype, Document.prototype];
  let isDue = false;
  Element.prototype.setAttribute = function (name, value) {
    isDue ||= name === "data-tray" && value === "poison";
    setAttribute.call(this, name, value);
  };
  Document.prototype.createElement = function (name) {
    if (!isDue) return createElement.call(this, name);
    isDue = false;
    throw new Error("poisoned");
  };
}

test("a panic is told, the work is offered, and the next start gets past the save", async ({ page, site }) => {
  const { type, tray, button, stall } = screen(page);
  const crash = page.getByRole("alertdialog", { name: "Lunch Rush has crashed" });
  const stored = (key) => page.evaluate((key) => localStorage.getItem(`lunch-rush/${key}`), key);
  await page.addInitScript(refuseToDrawPoison);
  await page.goto(`${site}#/playground`);
  const { service, ...progress } = JSON.parse(fixture("progress-1-service.json"));
  for (const [key, record] of Object.entries({ progress, service }))
    await page.evaluate(
      ([key, text]) => localStorage.setItem(`lunch-rush/${key}`, text),
      [key, JSON.stringify(record)],
    );
  await type("kubectl run soup --image=nginx");
  await expect.poll(() => stored("playground")).toContain("soup");
  await type("kubectl run poison --image=nginx");

  await expect(crash).toContainText("panicked at");
  await expectAccessible(page, ".fault");
  const rescued = await downloadOf(page, button("Download the playground"));
  expect(rescued).toContain('"name":"poison"');
  expect(JSON.parse(await downloadOf(page, button("Download my progress")))).toEqual({ ...progress, service });
  await button("Reload").click();
  await expect(tray("soup")).toBeVisible();
  await expect(tray("poison")).toHaveCount(0);

  // Now the save itself crashes the page, in a tab that has not seen a crash.
  await page.goto(`${site}manifest.json`);
  await page.evaluate((text) => (sessionStorage.clear(), localStorage.setItem("lunch-rush/playground", text)), rescued);
  await page.goto(`${site}#/playground`);
  await button("Start afresh").click();
  await page.getByRole("link", { name: "Playground", exact: true }).click();
  await expect(page.locator(".save-notice")).toContainText("crashed with it");
  expect(await downloadOf(page, button("Download it"))).toBe(rescued);
  await page.reload();
  await expect(stall("dev-worker")).toBeVisible();

  await openDialog(page, "Saves");
  await button("Open Earlier playground").click();
  expect(await downloadOf(page, button("Download all that is saved"))).toContain("lunch-rush/crashed/1");
  await button("Delete it and start").click();
  await expect(page.getByRole("link", { name: "Start the lesson" })).toBeVisible();
  expect(await stored("crashed/1")).toBeNull();
});

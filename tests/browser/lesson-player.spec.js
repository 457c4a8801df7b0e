// What the player does beyond letting a lesson be finished.
import { readFileSync } from "node:fs";
import { expectAccessible } from "./access.js";
import { PHONE, expect, hostEveryKind, screen, test } from "./app.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Opens a lesson at one of its parts, as a learner who had left it there would find it. */
async function resume(page, open, lesson, at) {
  const progress = JSON.stringify({ format: 1, course: 2, lessons: { [lesson]: { at, done: [], sorted: {} } } });
  await open("/about");
  await page.evaluate((text) => localStorage.setItem("lunch-rush/progress", text), progress);
  await page.reload();
  await open(`/learn/${lesson}`);
  await expect(page.locator("main")).toHaveAttribute("data-part", at);
}

test("what must stay true stays broken until Undo, and a win gets its debrief", async ({ page, open }) => {
  const { button, type } = screen(page);
  await resume(page, open, "locked-everything", "script/clean");
  await expect(page.locator(".gauge")).toContainText("shop 2 of 3 ready");
  await type("kubectl taint nodes --all repair-; kubectl taint nodes node-c repair:NoSchedule; sleep 10");
  await expect(page.locator(".keep .broken")).toHaveCount(1);
  await expect(page.locator(".remarks")).toContainText("node-c really is under repair");
  await expect(button("Next")).toBeDisabled();
  await page.locator(".task").getByRole("button", { name: "Undo" }).click();
  await expect(page.locator(".keep .broken")).toHaveCount(0);

  await type("kubectl taint nodes node-a node-b repair-; sleep 5; kubectl drain node-b; sleep 5");
  const debrief = page.getByRole("region", { name: "Debrief" });
  await expect(debrief.getByRole("row", { name: /^Pods evicted/ }).getByRole("cell")).toHaveText([/^\d+$/, "0"]);
  await expect(debrief.getByRole("row", { name: /fewest ready/ })).toContainText("of 3");
  await expectAccessible(page, ".lesson-card");
});

test("the world acts by itself, and hints come one at a time", async ({ page, open }) => {
  const { button, stall, type } = screen(page);
  await resume(page, open, "locked-everything", "back/stop");
  await type("kubectl taint nodes --all repair-; sleep 30");
  await expect(stall("node-a")).toContainText("repair");
  await expect(button("Next")).toBeDisabled();
  await button("Hint").click();
  await expect(page.locator(".hint-box .prose")).toHaveCount(1);
  await button(/^Another hint/).click();
  await expect(page.locator(".hint-box .prose")).toHaveCount(2);
});

test("while a question is open the terminal may look, and nothing more", async ({ page, open }) => {
  const { button, log, news, type } = screen(page);
  await resume(page, open, "new-stalls-locked", "rush/why");
  await type("kubectl get nodes");
  await expect(log).toContainText("burst-");
  await type("kubectl taint nodes --all pool-");
  await expect(news).toContainText("you can only look");
  await expect(page.locator("[data-stall^=burst-]").first()).toContainText("pool=burst:NoSchedule");
  await expect(button("Open in playground")).toHaveCount(0);
});

test("a file is fixed in the editor, and the step opens in the playground", async ({ page, open }) => {
  const { button, tray } = screen(page);
  await resume(page, open, "last-orders", "roast/tune");
  const editor = page.getByRole("textbox", { name: "roast.yaml" });
  const written = await editor.inputValue();
  await editor.fill(written.replace("tolerationSeconds: 10", "tolerationSecs: 700"));
  await button("Save and apply").click();
  await expect(page.locator(".fix")).toContainText("tolerationSecs");
  await expect(button("Next")).toBeDisabled();
  await editor.fill(written.replace("tolerationSeconds: 10", "tolerationSeconds: 700"));
  await button("Save and apply").click();
  await expect(button("Next")).toBeEnabled();
  await button("Open in playground").click();
  await expect(page).toHaveURL(/#\/playground/);
  await expect(tray("roast")).toBeVisible();
});

test.describe("on a phone, in the dark", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("a wrong time gets its reason, and the board then plays the evictions", async ({ page, open }) => {
    const { button, tray } = screen(page);
    await open(`/learn/${(await hostEveryKind(page)).id}/predict/when`);
    const fates = page.locator(".fates").getByRole("group");
    for (const [pod, time] of [
      [/^brief/, "30 s"],
      [/^regular/, "Stays"],
      [/^shop .* on a/, "At once"],
      [/^shop .* on b/, "Stays"],
    ]) {
      await expect(button("Check my answer")).toBeDisabled();
      await fates.filter({ hasText: pod }).getByRole("button", { name: time }).tap();
    }
    await button("Check my answer").tap();
    await expect(page.locator(".feedback")).toContainText("Not quite. brief goes after 60 s.");
    await expect(tray("brief")).toHaveCount(0);
    await expect(tray("regular")).toBeVisible();
  });

  test("a command's output opens the terminal", async ({ page, open }) => {
    await resume(page, open, "new-stalls-locked", "rush/why");
    await screen(page)
      .button(/^Run kubectl describe pod shop-/)
      .tap();
    await expect(screen(page).log).toContainText("FailedScheduling");
    await expect(screen(page).log).toBeInViewport();
  });

  test("Show me plays a card's scene", async ({ page, open }) => {
    const { button } = screen(page);
    await resume(page, open, "lunch-rush", "check/cards");
    await expect(button("Show me")).toHaveCount(0);
    await button("True").tap();
    await button("Show me").first().tap();
    const stall = page.getByRole("dialog").locator("[data-stall=dev-worker2]");
    await expect(stall).toContainText("oven=big:NoSchedule");
    await expect(stall.locator("[data-tray]")).toHaveCount(2);
    await button("Close").tap();
    await expect(page.locator(".deck")).toContainText("Card 2 of");
  });
});

test("progress moves as a file, adds to what is there, and a bad file changes nothing", async ({ page, open }) => {
  const load = (name, text) =>
    page.getByLabel("Load a progress file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  const [stop, said] = [(title) => page.locator(".stop", { hasText: title }), page.locator(".transfer [role=status]")];
  await resume(page, open, "signs", "ending/summary");
  await page.getByRole("link", { name: "Finish", exact: true }).click();
  await expect(page.locator(".stop")).toHaveCount(30);

  await load("notes.json", '{"format":1,"les');
  await expect(said).toContainText("notes.json is not a Lunch Rush progress file");
  await load("later.json", '{"format":9}');
  await expect(said).toContainText("from a newer Lunch Rush");
  await load("laptop.json", readFileSync(new URL("../fixtures/progress-1.json", import.meta.url), "utf8"));
  await expect(said).toContainText("finished parts from laptop.json");
  await expect(stop("Lunch Rush")).toContainText("1 of 8 steps done");

  await load("phone.json", readFileSync(new URL("../fixtures/progress-1-service.json", import.meta.url), "utf8"));
  await expect(said).toContainText("Added 2 stars in Lunch service.");

  const download = page.waitForEvent("download");
  await screen(page).button("Save progress as a file").click();
  const { lessons, service } = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(service.levels["pizza-oven"].stars).toBe(2);
  expect(lessons.signs.done).toEqual(["ending/summary"]);
  expect(lessons["lunch-rush"].at).toBe("lock/newcomers");
});

import AxeBuilder from "@axe-core/playwright";
import { PHONE, expect, screen, test } from "./app.js";

test("the first paint needs no wasm", async ({ page, site }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto(site, { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Lunch Rush" })).toBeVisible();
  await expect(page.getByRole("status")).toHaveText("Opening the stalls…");
});

test("a browser without WebAssembly is told so", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site);
  await expect(page.getByRole("status")).toContainText("This browser cannot run WebAssembly");
});

test("a download that fails is told", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site);
  await expect(page.getByRole("status")).toContainText("could not start");
});

test("the badge leads to the facts, and an unknown address leads home", async ({ page, open }) => {
  await open("/no/such/page");
  await page.getByRole("link", { name: "Go to the world map" }).click();
  await page
    .getByRole("link", { name: /^Checked with/ })
    .first()
    .click();
  await expect(page.getByRole("heading", { name: "What is not simulated" })).toBeVisible();
});

for (const [name, device] of [
  ["light on a laptop", { colorScheme: "light" }],
  ["dark on a phone", { colorScheme: "dark", ...PHONE }],
]) {
  test.describe(() => {
    test.use({ ...device, contextOptions: { reducedMotion: "reduce" } });
    test(`every page fits and axe finds nothing serious, ${name}`, async ({ page, open }) => {
      const { button, type, preset } = screen(page);
      const inspect = async () => {
        const { violations } = await new AxeBuilder({ page }).analyze();
        const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
      };
      for (const route of ["/", "/about", "/glossary", "/playground"]) {
        await open(route);
        await inspect();
      }
      await type("kubectl create deployment shop --image=nginx --replicas=3; kubectl taint nodes --all x:NoExecute");
      await inspect();
      await preset("Three zones");
      for (const opener of [
        button("Add trays"),
        button("Scene"),
        button("Menu of a1"),
        page.locator("[data-tray^=shop]"),
      ]) {
        await opener.first().click();
        await inspect();
        await page.keyboard.press("Escape");
      }
      await open("/learn/lunch-rush");
      for (const step of [1, 3, 4, 5, 7, 8]) {
        await button(new RegExp(`^Step ${step}`)).click();
        await inspect();
      }
    });
  });
}

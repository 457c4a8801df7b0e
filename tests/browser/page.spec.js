import { expect, test } from "./app.js";

test("the first paint needs no wasm", async ({ page, site }) => {
  await page.route("**/app/*", () => {});
  await page.goto(site, { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Lunch Rush" })).toBeVisible();
  await expect(page.getByRole("status")).toHaveText("Opening the stalls…");
});

test("a browser without WebAssembly is told so", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site);
  await expect(page.getByRole("status")).toContainText("This browser cannot run WebAssembly");
});

test("an old browser is told which ones work", async ({ page, site }) => {
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.goto(site);
  await expect(page.getByRole("status")).toContainText("Firefox 121 or Safari 16.4");
});

test("a download that fails is told, and can be tried again", async ({ page, site }) => {
  await page.route("**/app/*", (route) => route.abort());
  await page.goto(site);
  await expect(page.getByRole("status")).toContainText("The download failed");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("heading", { name: "Serve the soup" })).toBeVisible();
});

test("a link has a preview, and the styles have Safari's prefixes", async ({ page, open, site }) => {
  await open("/glossary");
  const picture = await page.locator("meta[property='og:image']").getAttribute("content");
  const png = await (await page.request.get(site + picture)).body();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  const styles = (await page.locator("style").allTextContents()).join("");
  expect(styles.match(/-webkit-user-select/g)).toHaveLength(styles.match(/[;{]user-select/g).length);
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

test("the header fits the narrowest window that can present", async ({ page, open }) => {
  await page.setViewportSize({ width: 900, height: 720 });
  await open("/doctor");
  await expect(page.getByRole("button", { name: "Present", exact: true })).toBeInViewport({ ratio: 1 });
});

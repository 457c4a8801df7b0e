import { expect, test } from "./app.js";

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

test("the header fits the narrowest window that can present", async ({ page, open }) => {
  await page.setViewportSize({ width: 900, height: 720 });
  await open("/doctor");
  await expect(page.getByRole("button", { name: "Present", exact: true })).toBeInViewport({ ratio: 1 });
});

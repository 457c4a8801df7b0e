// What every browser test stands on: the release build under a sub-path, and a page that must stay clean.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { DIST, host } from "./host.js";

const SUB_PATH = "/some/where/";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** A list that fills with the page's errors, breaches of its policy among them, and its requests to anywhere else. */
export function watchForFaults(page, site) {
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(site) || faults.push(`request to ${request.url()}`));
  return faults;
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { origin, close } = await host({ [SUB_PATH]: DIST });
      await use(origin + SUB_PATH);
      await close();
    },
    { scope: "worker" },
  ],

  // Opens a route. Any console error, or any request beyond the app's own files, fails the test.
  open: async ({ page, site }, use) => {
    const faults = watchForFaults(page, site);
    await use(async (route) => {
      await page.goto(`${site}#${route}`);
      await expect(page.locator("header.top")).toBeAttached();
      await expect(page.locator("main[aria-busy]")).toHaveCount(0);
    });
    expect(faults).toEqual([]);
  },
});

export { expect };

/** Has the host offer a lesson with the kinds of part that the course does not use. Returns its id and its text. */
export async function hostEveryKind(page) {
  const text = readFileSync(new URL("../fixtures/lesson-2.yaml", import.meta.url), "utf8");
  await page.route("**/custom/lessons.json", (route) => route.fulfill({ json: { format: 1, lessons: ["own.yaml"] } }));
  await page.route("**/custom/own.yaml", (route) => route.fulfill({ body: text }));
  return { id: "every-field~host", text };
}

/** The command for a bare pod with this spec, and for one that names its node. */
export const bare = (name, spec) => `kubectl run ${name} --image=nginx --overrides='${JSON.stringify({ spec })}'`;
export const pin = (name, node) => bare(name, { nodeName: node });

/** The things on a page, by the names that a visitor or a screen reader knows them by. */
export function screen(page) {
  const terminal = page.getByRole("textbox", { name: "Terminal", exact: true });
  return {
    terminal,
    stall: (name) => page.locator(`[data-stall="${name}"]`),
    tray: (name) => page.locator(`[data-tray="${name}"]`),
    traysOn: (name) => page.locator(`[data-stall="${name}"] [data-tray]`),
    button: (name) => page.getByRole("button", { name, exact: typeof name === "string" }),
    rack: (name) => page.getByRole("group", { name: "Rack" }).getByRole("button", { name }),
    untried: page.locator(".untried"),
    stuck: page.locator(".stuck"),
    news: page.locator(".news [role=status]"),
    log: page.getByRole("log"),
    side: page.locator(".side"),
    hall: (name) => page.getByRole("group", { name, exact: true }),
    async preset(name) {
      await page.getByRole("button", { name: "Scene", exact: true }).click();
      await page.getByRole("button", { name, exact: true }).click();
    },
    /** The playground's clock is hidden until it matters, so this goes through the menu. */
    async pause() {
      await page.getByRole("button", { name: "Options" }).click();
      await page.getByRole("button", { name: "Stop the clock" }).click();
    },
    async type(script) {
      const opener = page.getByRole("button", { name: /^Terminal/, expanded: false });
      await expect(terminal.or(opener).first()).toBeVisible();
      if (!(await terminal.isVisible())) await opener.click();
      await terminal.fill(script);
      await terminal.press("Enter");
      await expect(page.locator("[role=log][aria-busy]")).toHaveCount(0, { timeout: 120_000 });
    },
  };
}

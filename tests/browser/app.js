// What every browser test stands on: the release build under a sub-path, and a page that must stay clean.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";

const SUB_PATH = "/some/where/";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const files = sirv(fileURLToPath(new URL("../../dist", import.meta.url)));
      const server = createServer((request, response) => {
        if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
        request.url = request.url.slice(SUB_PATH.length - 1);
        return files(request, response);
      });
      await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
      await use(`http://127.0.0.1:${server.address().port}${SUB_PATH}`);
      server.close();
    },
    { scope: "worker" },
  ],

  // Opens a route. Any console error, or any request beyond the app's own files, fails the test.
  open: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(site) || faults.push(`request to ${request.url()}`));
    await use(async (route) => {
      await page.goto(`${site}#${route}`);
      await expect(page.locator("header.top")).toBeVisible();
    });
    expect(faults).toEqual([]);
  },
});

export { expect };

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
    async type(script) {
      await terminal.fill(script);
      await terminal.press("Enter");
      await expect(page.getByRole("dialog", { name: "Working" })).toBeHidden({ timeout: 120_000 });
    },
  };
}

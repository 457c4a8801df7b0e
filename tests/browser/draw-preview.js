// Draws public/preview.png, which chat apps show with a link: the second puzzle of a built site, under the site's name.
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { DIST, host } from "./host.js";

const STYLE = `
  .top, .puzzles, .pointer, .news-slot, .opening > footer, .opening ~ * { display: none !important }
  .opening { height: 630px !important; margin: 0 !important; padding-top: 1.4rem }
  .home { padding-block: 0 !important }
  .opening h1 { color: var(--accent); font-size: 4.2rem !important }
  .opening h1::after { content: attr(data-tagline); display: block; color: var(--ink); font-size: 1.7rem }
  .opening-win { display: none !important }`;

const { origin, close } = await host({ "/": DIST });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({
  viewport: { width: 1200, height: 630 },
  bypassCSP: true,
  reducedMotion: "reduce",
});
await page.addInitScript(() => localStorage.setItem("lunch-rush/opening", "1"));
await page.goto(origin);
await page.locator("header.top").waitFor();
await page.addStyleTag({ content: STYLE });
await page.locator(".opening h1").evaluate((heading) => {
  heading.textContent = "Lunch Rush";
  heading.dataset.tagline = window.lunchRush.text("page-tagline");
});
// The board fits itself to its new box.
await page.waitForTimeout(1000);
await page.screenshot({ path: fileURLToPath(new URL("../../public/preview.png", import.meta.url)) });
await browser.close();
await close();

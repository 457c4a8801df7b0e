// How soon the release build can be played: on slow 4G, and at a second visit on a slow phone.
// docs/maintainers/performance.md has the method.
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { DIST, host } from "./host.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const BROWSER = { executablePath: process.env.CHROMIUM };
const LESSON = "/learn/lunch-rush";

/** Runs in the page. Taps the soup and its stall as soon as they are there, and notes when the board has taken that. */
function noteTimes() {
  const find = (selector) => document.querySelector(selector);
  const look = () => {
    // A task that is queued in a frame's callback runs when that frame is painted.
    if (find("header.top") && find("[data-stall]")) setTimeout(() => (window.boardAt ??= performance.now()));
    if (find("[data-stall] [data-tray=soup]")) window.movedAt ??= performance.now();
    else if (find("[data-tray=soup][aria-pressed=true]")) find("[data-stall=soup-stall]")?.click();
    else find(".opening [data-tray=soup]")?.click();
    requestAnimationFrame(look);
  };
  look();
}

async function visit(page, address, time, throttle) {
  await throttle(await page.context().newCDPSession(page));
  await page.addInitScript(noteTimes);
  await page.goto(address, { waitUntil: "commit" });
  await page.waitForFunction((time) => window[time], time, { timeout: 120_000, polling: 500 });
  const result = await page.evaluate((time) => {
    const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const arrived = files.filter((file) => file.responseEnd < window[time]);
    return { millis: window[time], bytes: arrived.reduce((sum, file) => sum + file.encodedBodySize, 0) };
  }, time);
  await page.close();
  return result;
}

async function medianOf(measure) {
  const results = [];
  for (let round = 0; round < ROUNDS; round++) results.push(await measure());
  const { millis, bytes } = results.sort((a, b) => a.millis - b.millis)[Math.floor(ROUNDS / 2)];
  return { time: `${(millis / 1000).toFixed(2)} s`, size: `${Math.round(bytes / 1000)} kB` };
}

async function slowLine(devtools) {
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
}

async function firstVisits(compressesHtml) {
  const server = createServer(async ({ url }, response) => {
    const file = await readFile(join(DIST, url === "/" ? "index.html" : url)).catch(() => null);
    if (!file) return response.writeHead(404).end();
    if (url !== "/") return response.end(file);
    response.writeHead(200, { "content-type": "text/html", ...(compressesHtml && { "content-encoding": "gzip" }) });
    return response.end(compressesHtml ? gzipSync(file) : file);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await chromium.launch(BROWSER);
  console.log(compressesHtml ? "A host that compresses HTML" : "A host that compresses nothing");
  for (const [name, route, mark] of [
    ["The first move", "/", "movedAt"],
    ["A lesson link to its board", LESSON, "boardAt"],
    ["The playground", "/playground", "boardAt"],
  ]) {
    const address = `http://127.0.0.1:${server.address().port}/#${route}`;
    const { time, size } = await medianOf(async () => visit(await browser.newPage(PHONE), address, mark, slowLine));
    console.log(`  ${name}: ${time}, ${size}`);
  }
  await browser.close();
  server.close().closeAllConnections();
}

/** Each round has a profile of its own on disk, in which the site has been opened once. */
async function secondVisit(address) {
  const profile = mkdtempSync(join(tmpdir(), "lunch-rush-profile-"));
  const context = await chromium.launchPersistentContext(profile, { ...BROWSER, ...PHONE });
  const first = await context.newPage();
  await first.goto(address);
  await first.locator("html[data-offline=ready]").waitFor({ state: "attached" });
  await first.close();
  const slowCpu = (devtools) => devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const result = await visit(await context.newPage(), address, "boardAt", slowCpu);
  await context.close();
  rmSync(profile, { recursive: true });
  return result;
}

if (!process.env.ONLY_SECOND) for (const compressesHtml of [true, false]) await firstVisits(compressesHtml);
console.log("A second visit, with the CPU slowed 4 times");
const { origin, close } = await host({ "/": DIST });
for (const route of [LESSON, "/playground"])
  console.log(`  ${route}: ${(await medianOf(() => secondVisit(`${origin}/#${route}`))).time}`);
await close();

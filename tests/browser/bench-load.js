// How soon the release build can be played on slow 4G. docs/maintainers/performance.md has the method.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { DIST } from "./host.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** Runs in the page. Taps the soup and its stall as soon as they are there, and notes when the board has taken that. */
function noteTimes() {
  const find = (selector) => document.querySelector(selector);
  const look = () => {
    if (find("header.top") && find("[data-stall]")) window.appAt ??= performance.now();
    if (find("[data-stall] [data-tray=soup]")) window.movedAt ??= performance.now();
    else if (find("[data-tray=soup][aria-pressed=true]")) find("[data-stall=soup-stall]")?.click();
    else find(".opening [data-tray=soup]")?.click();
    requestAnimationFrame(look);
  };
  look();
}

async function visit(browser, address, time) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
  await page.addInitScript(noteTimes);
  await page.goto(address, { waitUntil: "commit" });
  await page.waitForFunction((time) => window[time], time, { timeout: 120_000 });
  const result = await page.evaluate((time) => {
    const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const arrived = files.filter((file) => file.responseEnd < window[time]);
    return { millis: window[time], bytes: arrived.reduce((sum, file) => sum + file.encodedBodySize, 0) };
  }, time);
  await page.close();
  return result;
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const compressesHtml of [true, false]) {
  const server = createServer(async ({ url }, response) => {
    const file = await readFile(join(DIST, url === "/" ? "index.html" : url)).catch(() => null);
    if (!file) return response.writeHead(404).end();
    if (url !== "/") return response.end(file);
    response.writeHead(200, { "content-type": "text/html", ...(compressesHtml && { "content-encoding": "gzip" }) });
    return response.end(compressesHtml ? gzipSync(file) : file);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  console.log(compressesHtml ? "A host that compresses HTML" : "A host that compresses nothing");
  for (const [name, route, time] of [
    ["The first move", "/", "movedAt"],
    ["A lesson link to its board", "/learn/lunch-rush", "appAt"],
  ]) {
    const address = `http://127.0.0.1:${server.address().port}/#${route}`;
    const results = [];
    for (let round = 0; round < ROUNDS; round++) results.push(await visit(browser, address, time));
    const { millis, bytes } = results.sort((a, b) => a.millis - b.millis)[Math.floor(ROUNDS / 2)];
    console.log(`  ${name}: ${(millis / 1000).toFixed(2)} s, ${Math.round(bytes / 1000)} kB`);
  }
  server.close().closeAllConnections();
}
await browser.close();

// The release build's speed and memory with 200 stalls and 2,000 trays. docs/maintainers/performance.md has the method.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { screen } from "./app.js";

const ROUNDS = 9;
// Brisk play, with an action every three seconds. The browser's own undo for text fills up just after an hour.
const [MINUTES, ACTIONS_A_MINUTE] = [Number(process.env.MINUTES ?? 90), 20];

const server = createServer(sirv(fileURLToPath(new URL("../../dist", import.meta.url))));
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
page.setDefaultTimeout(180_000);
const { button, terminal, type, rack, stall, traysOn } = screen(page);
await page.addInitScript(() => {
  for (const way of ["instantiate", "instantiateStreaming"]) {
    const start = WebAssembly[way];
    WebAssembly[way] = async (...given) => {
      const started = await start(...given);
      window.wasmMemory = (started.instance ?? started).exports.memory;
      return started;
    };
  }
});
await page.goto(`http://127.0.0.1:${server.address().port}/#/playground`);

await button("Options").click();
await button("Stop the clock").click();
await button("Add stalls").click();
await page.getByRole("dialog").getByLabel("Name").fill("n1");
await page.getByLabel("How many").fill("197");
await page.getByRole("dialog").getByLabel("Zone").fill("a, b, c");
await button("Add the stalls").click();
const shops = Array.from({ length: 20 }, (_, n) => `kubectl create deployment shop${n} --image=nginx --replicas=100`);
await type(`${shops.join("\n")}\nsleep 10`);
await page.locator("[data-state=Running]").nth(1999).waitFor({ state: "attached" });

/** From a click or Enter on the element to the end of the frame that shows its result. */
async function timed(target, pause = 700) {
  await page.waitForTimeout(pause);
  return target.evaluate(async (element) => {
    const start = performance.now();
    if (element.tagName !== "TEXTAREA") element.click();
    else element.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
  });
}
const typed = async (line) => terminal.fill(line).then(() => timed(terminal));
const dropped = async (lock, name) =>
  rack(lock)
    .click()
    .then(() => timed(stall(name)));

function report(name, times) {
  times.sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], times.at(-1)].map((time) => time.toFixed(0).padStart(4));
  console.log(`${name.padEnd(40)} median ${median} ms   worst ${worst} ms`);
}

for (const [name, act] of Object.entries({
  "drop a lock": (n) => dropped("Lock oven", `n${n + 1}`),
  "drop an evicting lock": (n) => dropped("Lock cleaning", `n${n + 21}`),
  undo: () => timed(button("Undo")),
  "scale up by ten": (n) => typed(`kubectl scale deploy/shop${n} --replicas=110`),
  "ask why": (n) => timed(traysOn(`n${n + 41}`).first()),
  "cordon, with Why open": (n) => typed(`kubectl cordon n${n + 61}`),
})) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await act(round));
  report(name, times);
}

await type("placing by-hand; kubectl run soup --image=nginx");
for (const [name, thing] of [
  ["a tray", page.locator("[data-tray=soup]")],
  ["an evicting lock", rack("Lock cleaning")],
]) {
  await thing.hover();
  await page.waitForTimeout(700);
  await page.evaluate(() => {
    const frames = (window.frameTimes = []);
    let last;
    requestAnimationFrame(function count(now) {
      if (last) frames.push(now - last);
      last = now;
      if (window.frameTimes === frames) requestAnimationFrame(count);
    });
  });
  await page.mouse.down();
  for (const [x, y] of [
    [80, 230],
    [880, 260],
    [80, 330],
    [500, 300],
  ]) {
    await page.mouse.move(x, y, { steps: 30 });
    await page.waitForTimeout(300);
  }
  report(`frames while dragging ${name}`, await page.evaluate(() => window.frameTimes));
  await page.keyboard.press("Escape");
  await page.mouse.up();
}

const devtools = await page.context().newCDPSession(page);
await devtools.send("Performance.enable");
async function reportMemory(minute) {
  await devtools.send("HeapProfiler.collectGarbage");
  const { metrics } = await devtools.send("Performance.getMetrics");
  const metric = (name) => metrics.find((one) => one.name === name).value;
  const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(0).padStart(4)} MiB`;
  const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
  const heap = metric("JSHeapUsedSize");
  console.log(`minute ${minute}: wasm ${megabytes(wasm)}, JavaScript ${megabytes(heap)}, ${metric("Nodes")} DOM nodes`);
}

await type("placing scheduler");
const moves = [
  (n) => type(`kubectl taint nodes n${n} closed:NoExecute`),
  (n) => type(`kubectl scale deploy/shop${n % 20} --replicas=${95 + (n % 11)}`),
  (n) => type(`kubectl taint nodes n${n} closed-; sleep 12`),
  () => timed(page.locator(".dot").last(), 0),
  (n) => type(`kubectl cordon n${n}`).then(() => timed(button("Undo"), 0)),
];
for (let minute = 0, round = 0; minute < MINUTES;) {
  for (let done = 0; done < ACTIONS_A_MINUTE; done += moves.length, round++) {
    for (const move of moves) await move(1 + (round % 197));
  }
  if (++minute % 10 === 0) await reportMemory(minute);
}
await browser.close();
server.close();

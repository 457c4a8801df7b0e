// The page's memory during long play, with 200 stalls and 2,000 trays.
import { LAPTOP, PROMPT, fillPlayground, openSite } from "./timing.js";

// The browser's own undo for text fills up just after an hour.
const MINUTES = Number(process.env.MINUTES ?? 20);
// Brisk play, with an action every three seconds.
const ACTIONS_A_MINUTE = 20;

const site = await openSite(LAPTOP);
const { page, devtools, metric, press, gone } = site;
await page.addInitScript(() => {
  for (const way of ["instantiate", "instantiateStreaming"]) {
    const start = WebAssembly[way];
    WebAssembly[way] = async (...given) => {
      const started = await start(...given);
      const { exports } = started.instance ?? started;
      if (exports.loadApp) window.wasmMemory = exports.memory;
      return started;
    };
  }
});
await fillPlayground(site, 200);

async function report(minute) {
  await devtools.send("HeapProfiler.collectGarbage");
  const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(0).padStart(4)} MiB`;
  const wasm = megabytes(await page.evaluate(() => window.wasmMemory.buffer.byteLength));
  const heap = megabytes(await metric("JSHeapUsedSize"));
  console.log(`minute ${minute}: wasm ${wasm}, JavaScript ${heap}, ${await metric("Nodes")} DOM nodes`);
}

/** The text goes in as typed text does, so that the browser's undo keeps it. */
async function type(script) {
  await page.locator(PROMPT).fill(script);
  await press(PROMPT);
  await gone("[aria-busy]");
}

const moves = [
  (n) => type(`kubectl taint nodes n${n} closed:NoExecute`),
  (n) => type(`kubectl scale deploy/shop${n % 20} --replicas=${95 + (n % 11)}`),
  (n) => type(`kubectl taint nodes n${n} closed-; sleep 12`),
  () => press(".dot"),
  (n) => type(`kubectl cordon n${n}`).then(() => press(".undo")),
];
for (let minute = 1, round = 0; minute <= MINUTES; minute++) {
  for (let done = 0; done < ACTIONS_A_MINUTE; done += moves.length, round++) {
    for (const move of moves) await move(1 + (round % 197));
  }
  if (minute % 10 === 0) await report(minute);
}
await site.close();

// From an action to its paint, with 200 stalls and 2,000 trays.
import { LAPTOP, PROMPT, fillPlayground, frameTimes, openSite, reportActions, reportFrames } from "./timing.js";

const ROUNDS = 9;
const PAUSE_MS = 500;

const site = await openSite(LAPTOP);
const { page, press, fill, run } = site;
await fillPlayground(site, 200);

const timed = (selector) => page.waitForTimeout(PAUSE_MS).then(() => press(selector));
const typed = (line) => fill(PROMPT, line).then(() => timed(PROMPT));
const dropped = (lock, node) => press(".palette .lock", lock).then(() => timed(`[data-stall=${node}]`));

for (const [name, act] of Object.entries({
  "drop a lock": (n) => dropped("oven", `n${n + 1}`),
  "drop an evicting lock": (n) => dropped("cleaning", `n${n + 21}`),
  undo: () => timed(".undo"),
  "scale up by ten": (n) => typed(`kubectl scale deploy/shop${n} --replicas=110`),
  "ask why": (n) => timed(`[data-stall=n${n + 41}] [data-tray]`),
  "cordon, with Why open": (n) => typed(`kubectl cordon n${n + 61}`),
})) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await act(round));
  reportActions(name, times);
}

await run("placing by-hand; kubectl run soup --image=nginx");
for (const [name, selector] of [
  ["a tray", "[data-tray=soup]"],
  ["an evicting lock", ".palette .evicting"],
]) {
  await page.locator(selector).hover();
  await page.waitForTimeout(1500);
  const frames = await frameTimes(page, async () => {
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
  });
  reportFrames(`drag ${name}`, frames);
  await page.keyboard.press("Escape");
  await page.mouse.up();
}
await site.close();

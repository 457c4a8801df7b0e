// From an action to its paint on lesson boards, on a phone whose CPU is slowed down.
import { frameTimes, openSite, reportActions, reportFrames } from "./timing.js";

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const ROUNDS = 3;
/** Long enough for a motion to end. */
const PAUSE_MS = 1100;
const TRAY = ".untried .tray";
const LOCK = ".rack .evicting";
/** A part of a lesson, what is picked up there, and the stall that it goes to. */
const MOVES = [
  ["lunch-rush/problem/open-shop", TRAY, "dev-worker"],
  ["lunch-rush/lock/clear-out", LOCK, "dev-worker2"],
  ["lunch-rush/key/place", TRAY, "stall-a"],
  ["everybody-out/drill/evacuate", LOCK, ""],
  ["zones-and-racks/two/place", TRAY, ""],
];

const site = await openSite({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
const { page, devtools, go, press, until } = site;
const middleOf = (selector) =>
  page.evaluate(async (selector) => {
    const { x, y, width, height } = (await window.bench.find(selector)).getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }, selector);
const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });

/** Moves a finger across the stalls to the target, a step in each frame. */
async function drag(from, to) {
  const STEPS = 25;
  await touch("touchStart", from);
  for (const next of [{ x: 360 - to.x, y: to.y }, to]) {
    for (let step = 1; step <= STEPS; step++) {
      const along = (axis) => from[axis] + ((next[axis] - from[axis]) * step) / STEPS;
      await touch("touchMove", { x: along("x"), y: along("y") });
    }
    from = next;
  }
  await page.waitForTimeout(200);
}

await go("/about");
await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
for (const [place, thing, node] of MOVES) {
  const stall = node ? `[data-stall=${node}]` : ".stall:last-of-type";
  await go(`/learn/${place}`);
  await until(`main[data-part='${place.replace(/^.*?\//, "")}'] ${thing}`);
  await page.waitForTimeout(PAUSE_MS);
  const times = { "pick up": [], drop: [], undo: [] };
  for (let round = 0; round < ROUNDS; round++) {
    times["pick up"].push(await press(thing));
    await page.waitForTimeout(300);
    times.drop.push(await press(stall));
    await page.waitForTimeout(PAUSE_MS);
    times.undo.push(await press(".undo"));
    await page.waitForTimeout(PAUSE_MS);
  }
  for (const [action, all] of Object.entries(times)) reportActions(`${place}: ${action}`, all);
  const [from, to] = [await middleOf(thing), await middleOf(`${stall} .stall-name`)];
  reportFrames(`${place}: drag`, await frameTimes(page, () => drag(from, to)));
  await touch("touchCancel");
}
await site.close();

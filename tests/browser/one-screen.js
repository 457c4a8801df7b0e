// What "on one screen" means: the page does not scroll, and nothing that the task needs is outside it or cut off.
import { expect } from "./app.js";

export const NEEDED =
  "[data-stall], .pending [data-tray], .rack button, .bottom-bar .button, .bin, .rush-stall, .nowhere";

/** Runs in the page. Lists what is wrong. */
export function misfits(needed) {
  const faults = [];
  for (const box of [document.documentElement, document.body]) {
    if (box.scrollHeight > innerHeight + 1 || box.scrollWidth > innerWidth + 1) faults.push("the page scrolls");
  }
  const reachesPast = (own, frame) =>
    Math.max(frame.top - own.top, own.bottom - frame.bottom, frame.left - own.left, own.right - frame.right) > 2;
  for (const element of document.querySelectorAll(needed)) {
    if (!element.checkVisibility()) continue;
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let parent = element.parentElement; parent !== document.body; parent = parent.parentElement) {
      const clips = getComputedStyle(parent).overflowY !== "visible" || parent.matches(".board");
      if (clips) frames.push(parent.getBoundingClientRect());
    }
    if (frames.some((frame) => reachesPast(element.getBoundingClientRect(), frame))) {
      faults.push(`${element.dataset.stall ?? element.dataset.tray ?? element.textContent} is cut off`);
    }
  }
  return faults;
}

export async function expectOneScreen(page, place) {
  // The board fits itself a frame after its box changes.
  await expect
    .configure({ soft: true })
    .poll(() => page.evaluate(misfits, NEEDED), { message: place, timeout: 2000 })
    .toEqual([]);
}

// Checks of what WCAG asks for: axe-core, a page that fits, and what a screen reader would be told.
import axe from "axe-core";
import { expect } from "./app.js";

const LEVELS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function violations(page, within, runOnly) {
  return page.evaluate(
    async ([within, runOnly]) => {
      // axe leaves this rule out unless it is asked for.
      const rules = { "label-content-name-mismatch": { enabled: runOnly.includes("wcag21a") } };
      const { violations } = await window.axe.run(within, { runOnly, rules, resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
    [within, runOnly],
  );
}

/** Nothing overflows, and axe finds nothing. It is slow, so the dark scheme gets only the rules about colour. */
export async function expectAccessible(page, within = "html") {
  if (!(await page.evaluate(() => window.axe?.version))) await page.evaluate(axe.source);
  const hanging = await page.locator(within).evaluate((box) => box.scrollWidth - box.clientWidth);
  // The page clips what is too wide, so its own width would not tell.
  const cutOff = await page.evaluate(() => {
    const scrolls = (box) =>
      box !== document.body && (getComputedStyle(box).overflowX !== "visible" || scrolls(box.parentElement));
    const isCut = (box) => box.getBoundingClientRect().right > document.documentElement.clientWidth + 1;
    const boxes = [...document.querySelectorAll("header *, main *")];
    return boxes.filter((box) => isCut(box) && !scrolls(box.parentElement)).map((box) => box.outerHTML.slice(0, 99));
  });
  await page.emulateMedia({ colorScheme: "light" });
  const light = await violations(page, within, LEVELS);
  await page.emulateMedia({ colorScheme: "dark" });
  const dark = await violations(page, within, ["color-contrast", "link-in-text-block"]);
  expect.soft({ hanging, cutOff, light, dark }, page.url()).toEqual({ hanging: 0, cutOff: [], light: [], dark: [] });
}

/** Starts listening as a screen reader does. The result gives what has been announced since it was last called. */
export async function listen(page) {
  await page.evaluate(() => {
    const LIVE = "[aria-live], [role=status], [role=log], [role=alert]";
    window.heard = [];
    new MutationObserver((changes) => {
      const regionOf = ({ target }) =>
        (target.parentElement && (target.closest ? target : target.parentElement))?.closest(LIVE);
      for (const region of new Set(changes.map(regionOf))) {
        const text = region?.textContent.trim();
        if (text && region.getAttribute("aria-live") !== "off") window.heard.push(text);
      }
    }).observe(document.body, { childList: true, characterData: true, subtree: true });
  });
  return () => page.evaluate(() => window.heard.splice(0));
}

// The ways in. Each has press(thing), and move(thing, target) for a tray, key, lock or card.
import { expect } from "./app.js";

// Nearer than this to the top or bottom, a drag scrolls the page or a bar may be in the way.
const CLEAR_OF_EDGE = 140;

/** The middle of the element, once it is at rest and nothing covers it. */
async function middle(locator) {
  await expect(locator).not.toHaveAttribute("data-motion");
  await locator.hover({ trial: true });
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** A stall is aimed at by its name, so that no tray or lock on it is in the way. */
async function aim(target) {
  return (await target.getAttribute("data-stall")) ? target.locator(".stall-name") : target;
}

export function mouse(page) {
  return {
    press: (thing) => thing.click(),
    async move(thing, target) {
      const [from, to] = [await middle(thing), await middle(await aim(target))];
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 6 });
      await page.mouse.up();
    },
  };
}

export function taps() {
  return {
    press: (thing) => thing.tap(),
    async move(thing, target) {
      // The last move may have ended on this very spot, and a double tap counts once.
      await thing.page().waitForTimeout(350);
      await thing.tap();
      await (await aim(target)).tap();
    },
  };
}

/** Drags with a finger, holding it at the screen's edge until the page has scrolled the target into reach. */
export function finger(page) {
  return {
    press: (thing) => thing.tap(),
    async move(thing, target) {
      const browser = await page.context().newCDPSession(page);
      const touch = (type, point) =>
        browser.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [point] : [] });
      const [from, spot] = [await middle(thing), await aim(target)];
      await touch("touchStart", from);
      // Along a shelf that scrolls sideways a finger scrolls, so it pulls the thing up and out.
      const scrollsSideways = await thing.evaluate((element) => getComputedStyle(element).touchAction === "pan-x");
      await touch("touchMove", scrollsSideways ? { x: from.x, y: from.y - 20 } : { x: from.x + 20, y: from.y });
      const { height } = page.viewportSize();
      for (let nudges = 0; nudges < 60; nudges++) {
        const [{ y }, before] = [await spot.boundingBox(), await page.evaluate(() => scrollY)];
        if (y > CLEAR_OF_EDGE && y < height - CLEAR_OF_EDGE) break;
        await touch("touchMove", { x: from.x, y: y < height / 2 ? 2 : height - 2 });
        await page.evaluate(() => new Promise((done) => setTimeout(done, 80)));
        await touch("touchMove", { x: from.x, y: height / 2 });
        if ((await page.evaluate(() => scrollY)) === before) break;
      }
      await expect(async () => {
        const box = await spot.boundingBox();
        await touch("touchMove", { x: box.x + box.width / 2, y: box.y + box.height / 2 });
        await expect(target).toHaveAttribute("data-over", { timeout: 300 });
      }).toPass({ timeout: 20_000 });
      await touch("touchEnd");
      await browser.detach();
    },
  };
}

/** Uses nothing but Tab and Enter, so a control that the keyboard cannot reach, or a focus that is lost, fails the test. */
export function keyboard(page) {
  const settle = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  async function press(thing) {
    await expect(thing).toBeEnabled();
    await settle();
    for (let presses = 0; !(await thing.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses, "Tab never reached it").toBeLessThan(80);
      const isAhead = await thing.evaluate(
        (element) => document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING,
      );
      await page.keyboard.press(isAhead ? "Tab" : "Shift+Tab");
    }
    await page.keyboard.press("Enter");
    await settle();
    await expect.poll(() => page.evaluate(() => document.activeElement.tagName), "the focus is lost").not.toBe("BODY");
  }
  return {
    press,
    async move(thing, target) {
      const isButton = (locator) => locator.evaluate((element) => element.tagName === "BUTTON");
      if (await isButton(thing)) await press(thing);
      await press((await isButton(target)) ? target : target.locator(".target"));
    },
  };
}

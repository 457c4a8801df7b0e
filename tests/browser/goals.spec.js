// What makes a task a game: its pictures, its par, the celebration and the sounds.
import { expectAccessible } from "./access.js";
import { PHONE, expect, screen, test } from "./app.js";
import { taps } from "./hands.js";

test.use(PHONE);

test("a task shows its progress, counts moves, and celebrates a win once", async ({ page, open }) => {
  const { button, rack, stall, stuck, tray } = screen(page);
  const { move } = taps();
  const [goals, moves] = [page.locator(".aims > li"), page.locator(".goal-moves")];
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    window.tones = 0;
    OscillatorNode.prototype.start = function (at) {
      window.tones++;
      start.call(this, at);
    };
  });
  const tones = () => page.evaluate(() => window.tones);
  await open("/learn/lunch-rush/key");
  await expect(goals.nth(1).locator(".missing")).toHaveCount(2);
  await expect(goals.nth(2).locator("use")).toHaveAttribute("href", "#dish-cloche");
  expect((await page.locator(".goal-row").boundingBox()).height).toBeLessThanOrEqual(48);
  await goals.nth(1).getByRole("button").tap();
  await expect(page.locator(".goal-caption")).toHaveAttribute("data-text", "Both shop trays are on stall-a");

  await move(tray("shop-1"), stall("stall-a"));
  await expect(goals.nth(1).locator(".missing")).toHaveCount(1);
  await move(tray("shop-2"), stall("stall-a"));
  await expect(moves).toHaveText("Moves 2 · par 5");
  await page.locator(".task").getByRole("button", { name: "Undo" }).tap();
  await expect(moves).toHaveText("Moves 1 · par 5");
  await expectAccessible(page, ".goals");
  expect(await tones()).toBe(0);

  await open("/about");
  await page.setViewportSize({ width: 1200, height: 700 });
  await button("Sound").tap();
  await page.setViewportSize(PHONE.viewport);
  await open("/learn/lunch-rush/key");
  await page.reload();
  await expect(moves).toHaveText("Moves 1 · par 5");
  await move(tray("shop-2"), stall("stall-a"));
  await expect.poll(tones).toBeGreaterThan(0);
  await move(rack("Key oven=big"), tray("oven-tray"));
  await move(tray("oven-tray"), stall("oven-stall"));
  await move(tray("banquet"), stuck);
  await expect(page.locator(".goal-score .star")).toHaveText("On par!");
  await expect(page.locator(".confetti")).toHaveCount(1);

  await page.reload();
  await expect(page.locator(".goal-score .star")).toBeVisible();
  await expect(page.locator(".confetti")).toHaveCount(0);
});

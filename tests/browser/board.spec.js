// How the board fits its box, and what a waiting tray and the gate do.
import { bare, expect, screen, test } from "./app.js";

/** Gives the board a box of its own, whatever the page around it does. */
const box = (page, width, height) =>
  page.locator(".board").evaluate(
    ({ style }, [width, height]) =>
      Object.assign(style, {
        position: "fixed",
        zIndex: 5,
        top: 0,
        right: 0,
        width: `${width}px`,
        height: `${height}px`,
      }),
    [width, height],
  );

/** The stalls and trays that reach out of the board. */
const outside = (board) =>
  board.evaluate((board) => {
    const edge = board.getBoundingClientRect();
    const isOutside = ({ top, right, bottom, left }) =>
      top < edge.top - 1 || right > edge.right + 1 || bottom > edge.bottom + 1 || left < edge.left - 1;
    const all = [...board.querySelectorAll("[data-stall], [data-tray], .news")];
    return all.filter((one) => isOutside(one.getBoundingClientRect())).map((one) => one.textContent);
  });

test("the board fits its box, and sheds detail as the box shrinks", async ({ page, open }) => {
  const [{ type }, board] = [screen(page), page.locator(".board")];
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("/playground");
  await type(
    `kubectl create deployment shop --image=nginx --replicas=14; ${bare("pizza", { nodeSelector: { a: "b" } })}`,
  );
  for (const [width, height, density] of [
    [940, 600, /drawn/],
    [440, 300, /compact/],
    [940, 400, /drawn/],
    [344, 330, /compact/],
  ]) {
    await box(page, width, height);
    await expect(board).toHaveAttribute("data-density", density);
    await expect.poll(() => outside(board)).toEqual([]);
    await expect(board).not.toHaveAttribute("data-scrolls");
  }
  await type("kubectl scale deployment shop --replicas=200");
  await expect(page.locator(".dot")).toHaveCount(200);
  await type("kubectl scale deployment shop --replicas=2; sleep 40");
  await expect(board).toHaveAttribute("data-density", "drawn");
});

test("asking why a tray waits does not pick it up", async ({ page, open }) => {
  const { type, tray, button, side } = screen(page);
  await open("/playground");
  await type(bare("pizza", { nodeSelector: { a: "b" } }));
  await tray("pizza").click();
  await expect(side).toContainText("Why is pizza waiting?");
  await expect(page.locator(".target")).toHaveCount(0);

  await type("placing by-hand; kubectl run soup --image=nginx");
  await button("Why is soup waiting?").press("Enter");
  await expect(side.getByRole("heading").first()).toContainText("soup");
  await expect(page.locator(".target")).toHaveCount(0);
  await tray("soup").click();
  await expect(tray("soup")).toHaveAttribute("aria-pressed", "true");
});

test("a command makes the gate hold, open and ring", async ({ page, open }) => {
  const { type, button } = screen(page);
  await open("/playground");
  await button("Pause").click();
  await type("kubectl cordon dev-worker2; kubectl taint nodes dev-worker oven=big:NoSchedule");
  await page.evaluate(() => {
    window.played = [];
    addEventListener("animationstart", (event) => window.played.push(event.animationName));
  });
  for (const [command, motions] of [
    ["kubectl run soup --image=nginx", ["bounce", "rattle"]],
    [bare("pizza", { tolerations: [{ key: "oven", operator: "Exists" }] }), ["turn-key", "open-gate"]],
    ["kubectl taint nodes dev-worker fire:NoExecute", ["ring"]],
    ["sleep 40", ["thrown"]],
  ]) {
    await type(command);
    await expect.poll(() => page.evaluate(() => window.played)).toEqual(expect.arrayContaining(motions));
  }
});

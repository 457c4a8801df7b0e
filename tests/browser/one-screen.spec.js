// The frame of the pages that are played on. lessons.spec.js holds every part of the course to it on a phone.
import { expectAccessible } from "./access.js";
import { PHONE, bare, expect, screen, test } from "./app.js";
import { expectOneScreen } from "./one-screen.js";

test.use({ ...PHONE, viewport: { width: 360, height: 740 }, contextOptions: { reducedMotion: "reduce" } });

const TASK = "/learn/key-fit/equal";

test("lessons, drills and embeds fit a phone, a projector and a frame", async ({ page, open, site }) => {
  const atSizes = async (route, sizes) => {
    await expect(page.locator("main.play")).toBeVisible();
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      await expectOneScreen(page, `${route} at ${width}x${height}`);
    }
  };
  const drills = ["fit", "land", "evict", "skew", "fault", "volume", "pool", "claim"].map(
    (topic) => `/drills/1/${topic}/lunch`,
  );
  for (const route of [TASK, "/learn/last-orders", "/learn/skew-by-hand", ...drills, "/drills/1/exam/lunch"]) {
    await open(route);
    await atSizes(route, [
      [360, 740],
      [740, 360],
      [1280, 720],
    ]);
  }
  await page.goto("about:blank");
  await page.goto(`${site}#/embed${TASK}`);
  await atSizes("an embed", [
    [960, 720],
    [800, 450],
    [360, 600],
  ]);
  await screen(page).button("Glossary").tap();
  await expect(page.getByRole("dialog", { name: "Glossary" })).toContainText("toleration");
});

test("on a phone a hint, the glossary, the menu and the terminal leave the board in view", async ({ page, open }) => {
  const { button, terminal, type, log } = screen(page);
  await open(TASK);
  const board = () => page.locator(".board").boundingBox();
  await expectOneScreen(page, TASK);
  const before = await board();
  await button("Hint").tap();
  await expect(page.locator(".hint-box")).toBeInViewport();
  expect(await board()).toEqual(before);

  await button("Glossary").tap();
  await expect(page.getByRole("dialog", { name: "Glossary" })).toContainText("toleration");
  await expectAccessible(page);
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.locator(".hint-box")).toBeVisible();
  await button("Menu").tap();
  await expectAccessible(page);
  await button("Share").tap();
  await expect(page.getByRole("dialog", { name: "Share" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button("Menu")).toBeFocused();

  await expect(terminal).toBeHidden();
  await type("kubectl get nodes");
  await expect(log.locator(".output")).toBeInViewport();
  // What an on-screen keyboard leaves.
  await page.setViewportSize({ width: 360, height: 400 });
  await expect(terminal).toBeInViewport({ ratio: 1 });
  await expect(page.locator("[data-stall]").first()).toBeInViewport();
  await terminal.fill("kubectl get po");
  await button("Close the console").tap();
  await button("Terminal").tap();
  await expect(terminal).toHaveValue("kubectl get po");
  // The first closes the completions.
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await expect(terminal).toBeHidden();
  await expect(button("Terminal")).toBeFocused();
});

test("on a laptop the terminal is one line and the clock is away, until they matter", async ({ page, open }) => {
  const { terminal, tray, stall, type, log } = screen(page);
  await page.setViewportSize({ width: 1366, height: 768 });
  await open(TASK);
  const clock = page.getByRole("group", { name: "Clock" });
  await tray("steak").tap();
  await stall("grill").locator(".stall-name").tap();
  await expect(terminal).toHaveAttribute("placeholder", /steak/);
  expect((await page.locator(".console").boundingBox()).height).toBeLessThan(48);
  await expect(clock).toBeHidden();
  const spec = { nodeName: "wok", tolerations: [{ operator: "Exists", effect: "NoExecute", tolerationSeconds: 600 }] };
  await type(`${bare("tea", spec)}\nkubectl taint nodes wok closing:NoExecute`);
  await expect(log.getByText("node/wok tainted")).toBeInViewport();
  await expect(clock).toBeVisible();
});

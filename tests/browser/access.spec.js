// Anyone, any screen: every route, dialog and kind of step, at 360 px and in both schemes.
import { expectAccessible, listen } from "./access.js";
import { PHONE, expect, hostEveryKind, pin, screen, test } from "./app.js";
import { keyboard } from "./hands.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the pages and the drills are accessible", async ({ page, open }) => {
    const { button } = screen(page);
    const click = async (selector) => {
      await page.locator(selector).first().click();
      await expectAccessible(page);
    };
    for (const route of ["/", "/about", "/glossary", "/drills", "/drills/1/land/lunch/9", "/drills/1/evict/lunch/9"]) {
      await open(route);
      await expectAccessible(page);
    }
    await open("/drills/1/fit/lunch");
    await click(".pick");
    await button("Menu").click();
    await page.locator(".seed").click();
    await expectAccessible(page, "dialog");
    await open("/drills/1/exam/lunch");
    await expectAccessible(page);
    await button("Hand in all five").click();
    await click("summary");
    await open("/drills/1/rush/lunch");
    await expectAccessible(page);
    await click(".rush-card .primary");
    await open("/doctor");
    await button("Try an example").click();
    await expect(page.locator(".doctor-status")).toContainText("Pending");
    await expectAccessible(page);
  });

  test("every kind of step is accessible", async ({ page, open }) => {
    const { button } = screen(page);
    const { id: hosted } = await hostEveryKind(page);
    // A part, and what to press there. The selector shows that the part is still of that kind.
    for (const [part, kind, presses] of [
      ["lunch-rush/ending", ".can", [".real summary", ".term"]],
      ["signs/ignored/guess", ".option", [".option"]],
      ["lunch-rush/key/place", ".goals", ["[aria-label=Hint]", "[data-tray=banquet]"]],
      ["lunch-rush/predict/mark", ".mark", [".mark", ".check"]],
      ["lunch-rush/spread/splits", ".splits", [".split"]],
      ["soft-locks/soft/quiet", ".heaps", []],
      ["stall-goes-dark/when/times", ".fates", [".fate button"]],
      ["last-orders/roast/tune", ".edit-button", [".edit-button"]],
      [`${hosted}/do/watch`, ".watch", []],
      ["lunch-rush/check/cards", ".deck", [".bin"]],
    ]) {
      await open(`/learn/${part}`);
      await expect(page.locator(kind).first()).toBeVisible();
      for (const selector of presses) await page.locator(selector).first().tap();
      await expectAccessible(page);
    }
    await button("Show me").first().click();
    await expectAccessible(page, "dialog");
  });

  test("the playground and its dialogs are accessible", async ({ page, open }) => {
    const { button, preset, type } = screen(page);
    await open("/playground");
    await preset("Three zones");
    await type("kubectl taint nodes a1 x:NoExecute; kubectl run big --image=nginx; kubectl get pod nothing");
    await expectAccessible(page);
    await button("Close the console").click();
    const make = "Make something for the rack";
    for (const way of [
      ["Add trays"],
      ["Add stalls"],
      ["Menu of a1"],
      [/^Tray big/],
      ["Scene"],
      [make],
      [make, "A lock"],
      [make, "A spread rule"],
    ]) {
      for (const name of way) await button(name).click();
      await expect(page.locator("dialog > h2")).toBeInViewport();
      await expectAccessible(page, "dialog");
      await page.keyboard.press("Escape");
    }
  });

  test("where there is more to see, a finger scrolls from a placed tray, unless it holds still", async ({
    page,
    open,
  }) => {
    const { tray, type } = screen(page);
    await open("/playground");
    await type(`${pin("soup", "dev-worker")}; kubectl create deployment shop --image=nginx --replicas=24; sleep 9`);
    await screen(page).button("Close the console").tap();
    await page.setViewportSize({ width: 360, height: 420 });
    await expect(page.locator(".board")).toHaveAttribute("data-scrolls");
    const browser = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    const scrolled = () => page.locator(".stalls").evaluate((stalls) => stalls.scrollTop);
    await tray("soup").hover();
    const before = await scrolled();
    const { x, y } = await tray("soup").boundingBox();
    const slide = async () => {
      for (const up of [10, 30, 60]) await touch("touchMove", { x: x + 9, y: y + 9 - up });
    };
    await touch("touchStart", { x: x + 9, y: y + 9 });
    await expect(tray("soup")).toHaveAttribute("data-gripped");
    await slide();
    await expect(page.locator(".tray.ghost strong")).toBeVisible();
    expect(await scrolled()).toBe(before);
    await touch("touchCancel");

    // Its timers stand still, so that a slow machine does not turn the swipe into a hold.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await touch("touchStart", { x: x + 9, y: y + 9 });
    await slide();
    await expect.poll(scrolled).toBeGreaterThan(before);
    await expect(page.locator(".tray.ghost")).toHaveCount(0);
  });
});

test("the playground works by keyboard, keeps the focus, and tells each outcome once", async ({ page, open }) => {
  const { button, rack, stall, side, terminal, traysOn } = screen(page);
  const { press, move } = keyboard(page);
  await open("/playground");
  for (const name of ["Start empty", "Options", "Stop the clock"]) await press(button(name));
  const heard = await listen(page);
  const expectOnce = async (words) => {
    const all = [];
    await expect.poll(async () => (all.push(...(await heard())), all.join())).toMatch(words);
    expect(all.filter((text) => words.test(text))).toHaveLength(1);
  };

  await press(button("Add trays"));
  await press(page.getByRole("dialog").locator(".primary"));
  await expect(traysOn("dev-worker").first()).toBeVisible();
  await heard();
  await move(rack(/NoExecute/).first(), stall("dev-worker"));
  await expectOnce(/had to go|tainted/);
  await press(button(/^Remove the lock cleaning/));
  await press(traysOn("dev-worker2").first());
  await expectAccessible(page);
  await press(side.getByRole("button", { name: "Close" }));
  await press(button("Menu of dev-worker2"));
  await press(button("Drain"));
  await press(page.locator(".news .confirm"));
  await press(button("Undo"));
  await expectOnce(/Undone/);
  await press(terminal);
  await page.keyboard.type("kubectl cordon nowhere\n");
  await expectOnce(/"nowhere" not found/);
});

test("the focus goes back to where a cancelled form, a declined drain or a refused tray began", async ({
  page,
  open,
}) => {
  const { button, news, stall, tray, type } = screen(page);
  const hand = keyboard(page);
  await open("/playground");
  await hand.press(button("Make something for the rack"));
  await hand.press(button("A lock"));
  await page.keyboard.press("Escape");
  await expect(button("Make something for the rack")).toBeFocused();

  await hand.press(button("Menu of dev-worker2"));
  await hand.press(button("Drain"));
  await hand.press(button("Leave it"));
  await expect(button("Menu of dev-worker2")).toBeFocused();

  await type("placing by-hand; kubectl run soup --image=nginx");
  await hand.move(tray("soup"), stall("dev-control-plane"));
  await expect(news).toContainText("Locked.");
  await expect(tray("soup")).toBeFocused();
});

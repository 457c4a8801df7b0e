// The home page's puzzles, as a first-time visitor meets them.
import { PHONE, expect, screen, test, watchForFaults } from "./app.js";
import { finger, keyboard, mouse } from "./hands.js";
import { expectAccessible } from "./scene.js";

const heading = (page) => page.locator(".opening h1");

async function expectOneScreen(page) {
  const { width, height } = page.viewportSize();
  const boxes = await page
    .locator(".opening :is(h1, .stall, .tray, .rack, .next-puzzle)")
    .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
  const scrolled = await page.evaluate(() => scrollY);
  expect(boxes.filter((box) => box.left < 0 || box.right > width || box.bottom + scrolled > height)).toEqual([]);
}

for (const [name, handFor, device] of [
  ["by mouse @release", mouse, {}],
  ["by keyboard @release", keyboard, {}],
  ["by dragging a finger on a phone", finger, { ...PHONE, viewport: { width: 360, height: 740 } }],
]) {
  test.describe(() => {
    test.use(device);
    test(`the opening ${name} leads into lesson 1`, async ({ page, open }) => {
      const { button, news, rack, stall, tray, traysOn, untried } = screen(page);
      const hand = handFor(page);
      const win = async (words) => {
        await expect(page.locator(".opening-win")).toContainText(words);
        await expect(page.locator(".opening .tray[data-motion]")).toHaveCount(0);
        await expectOneScreen(page);
        await hand.press(page.locator(".next-puzzle"));
      };
      await open("/");
      await expect(heading(page)).toHaveText("Serve the soup");
      await expectOneScreen(page);
      await hand.move(tray("soup"), stall("soup-stall"));
      await win("A tray is a pod.");

      await hand.move(tray("pizza"), stall("oven-stall"));
      await expect(news).toHaveText("Locked. pizza has no key for oven=big:NoSchedule.");
      await expect(button("Next")).toHaveCount(0);
      await hand.move(rack("Key oven=big"), tray("pizza"));
      await hand.move(tray("pizza"), stall("oven-stall"));
      await win("A lock is a taint.");

      await hand.move(rack("Lock cleaning"), stall("stall-a"));
      await expect(traysOn("stall-a")).toHaveText([/cleaner/]);
      await win("NoExecute");

      const burger = untried.locator("[data-tray]").first();
      await hand.move(burger, stall("stall-a"));
      await expect(news).toContainText("Too uneven.");
      for (const [index, node] of ["stall-b", "stall-b", "stall-a"].entries()) {
        await hand.move(burger, stall(node));
        await expect(untried.locator("[data-tray]")).toHaveCount(2 - index);
      }
      await win("maxSkew");
      await expect(page).toHaveURL(/#\/learn\/lunch-rush$/);
    });
  });
}

test("the opening keeps its place, can be started over and skipped, and then stays away", async ({ page, open }) => {
  const { button, rack, stall, tray } = screen(page);
  const hand = mouse(page);
  await open("/");
  await expect(page.locator(".pointer .art")).toBeVisible();
  await expectAccessible(page);
  await hand.move(tray("soup"), stall("soup-stall"));
  await expect(button("Next")).toBeFocused();
  await page.reload();
  await expect(heading(page)).toHaveText("Get the pizza to the oven");

  await hand.move(rack("Key oven=big"), tray("soup"));
  await expect(tray("soup").locator(".art-key")).toBeVisible();
  await button("Start over").click();
  await expect(tray("soup").locator(".art-key")).toHaveCount(0);

  await button(/Skip to the lessons/).click();
  await expect(page.getByRole("heading", { name: "Who gets which stall?" })).toBeFocused();
  await page.reload();
  await expect(page.getByRole("link", { name: "Start the lesson" })).toBeInViewport();
  await expect(heading(page)).toHaveCount(0);
});

/** Opens the home page with the app's download held back, and gives the function that lets it through. */
async function openAhead(page, site) {
  let letThrough;
  const isLetThrough = new Promise((resolve) => (letThrough = resolve));
  await page.route("**/app/split_app-*", (route) => isLetThrough.then(() => route.continue()));
  await page.goto(site);
  return async () => {
    letThrough();
    await expect(page.locator("header.top")).toBeVisible();
  };
}

test("the opening plays before the app is there, which arrives in the middle of a drag", async ({ page, site }) => {
  const { button, news, stall, tray, traysOn } = screen(page);
  const faults = watchForFaults(page, site);
  const arrive = await openAhead(page, site);
  await tray("soup").hover();
  const firstStall = await stall("soup-stall").elementHandle();
  await expectAccessible(page);
  await page.mouse.down();
  await stall("soup-stall").hover();
  const place = await stall("soup-stall").boundingBox();
  await arrive();
  expect(await stall("soup-stall").boundingBox()).toEqual(place);
  expect(await firstStall.evaluate((stall) => stall.isConnected)).toBe(true);
  await page.mouse.up();
  await expect(traysOn("soup-stall")).toHaveCount(1);
  await expect(page.getByRole("main").getByRole("link", { name: "Start the lesson" })).toBeVisible();

  await button("Next").click();
  await tray("pizza").click();
  await page.locator(".words-switch").click();
  await expect(news).toHaveText("Holding pizza. Choose a node.");
  await page.getByRole("link", { name: "Doctor", exact: true }).click();
  await expect(page.locator(".opening")).toHaveCount(0);
  await page.goBack();
  await expect(heading(page)).toHaveText("Get the pizza to the oven");
  expect(faults).toEqual([]);
});

test("who leaves the opening before the app is there sees the download, and then goes on", async ({ page, site }) => {
  const arrive = await openAhead(page, site);
  await expect(heading(page)).toBeVisible();
  await page.goto(`${site}#/learn/lunch-rush`);
  await expect(heading(page)).toBeHidden();
  await expect(page.getByRole("progressbar")).toBeInViewport();
  await page.goBack();
  await screen(page)
    .button(/Skip to the lessons/)
    .click();
  await expect(page.getByRole("progressbar")).toBeInViewport();
  await arrive();
  await expect(page.getByRole("heading", { name: "Who gets which stall?" })).toBeFocused();
});

test("a key has the badge of the lock that it opens, unless that is the question", async ({ page, open }) => {
  const { stall, tray, type } = screen(page);
  const key = (name, toleration) =>
    `kubectl run ${name} --image=nginx --overrides='${JSON.stringify({ spec: { tolerations: [toleration] } })}'`;
  await open("/playground");
  await type(
    [
      "kubectl taint nodes dev-worker team=a:NoSchedule",
      key("right", { key: "team", value: "a" }),
      key("wrong", { key: "team", value: "b" }),
      key("any", { operator: "Exists" }),
    ].join("\n"),
  );
  const colour = await stall("dev-worker").locator(".gate .art-padlock").getAttribute("data-colour");
  await expect(tray("right").locator(".art-key")).toHaveAttribute("data-colour", colour);
  await expect(tray("wrong").locator(".art-key")).not.toHaveAttribute("data-colour");
  await expect(tray("any").locator(".art-master-key")).toBeVisible();

  await open("/learn/lunch-rush/predict");
  await expect(tray("pizza").locator(".art-key")).not.toHaveAttribute("data-colour");
});

import { expectAccessible } from "./access.js";
import { expect, screen, test } from "./app.js";

test.use({ viewport: { width: 1280, height: 720 }, contextOptions: { reducedMotion: "reduce" } });

const clicker = (page) => ({
  forward: () => page.keyboard.press("PageDown"),
  back: () => page.keyboard.press("PageUp"),
});
const ownRecords = (page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => /progress|drills/.test(key)));

/** The size of the type once it has been fitted, and how far the page then reaches past the screen. */
const measure = (page) =>
  page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const { scrollHeight, scrollWidth } = document.documentElement;
    const type = parseFloat(getComputedStyle(document.body).fontSize);
    return { type, beyond: Math.max(scrollHeight - innerHeight, scrollWidth - innerWidth) };
  });

test("a clicker alone presents a whole lesson, in large type, and leaves no progress", async ({ page, open }) => {
  const { button } = screen(page);
  const [{ forward }, seen] = [clicker(page), new Set()];
  await open("/");
  await button("Present").click();
  await forward();
  await expect(page).toHaveURL(/learn\/lunch-rush/);
  for (let clicks = 0; page.url().includes("learn/lunch-rush"); clicks++) {
    expect(clicks).toBeLessThan(120);
    const { type, beyond } = await measure(page);
    const part = await page.locator("main").getAttribute("data-part");
    expect.soft(type, part).toBeGreaterThan(16);
    expect.soft(beyond, part).toBeLessThanOrEqual(1);
    seen.add(part);
    await forward();
    await measure(page);
  }
  expect(seen.size).toBe(17);
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.locator(".stop").first()).toContainText("Finished");
  await button("Stop presenting").click();
  await expect(page.locator(".stop.finished")).toHaveCount(0);
  expect(await ownRecords(page)).toEqual([]);
});

test("an answer is in the notes window first, on the screen when revealed, and hidden again", async ({
  page,
  open,
}) => {
  const { button } = screen(page);
  await open("/learn/last-orders");
  await button("Present").click();
  const [notes] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("s")]);
  await expect(notes.locator("main")).toContainText("soup goes after 60 s.");
  await expect(notes.locator("header")).toHaveText("Next click: Reveal the answer");
  const answers = page.getByText("soup goes after 60 s.").filter({ visible: true });
  await expect(answers).toHaveCount(0);
  await clicker(notes).forward();
  await expect(answers).toHaveCount(1);
  await page.keyboard.press("n");
  await expect(answers).toHaveCount(2);
  await expectAccessible(page);
  await page.keyboard.press("n");
  await page.keyboard.press("ArrowLeft");
  await expect(answers).toHaveCount(0);
  await button("Next").click();
  await expect(notes.locator("main")).toContainText("Two clocks");
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Two clocks");
  await expect(button("Reveal the answer")).toBeVisible();
});

test("the playground keeps a preview back, and a drill its answer", async ({ page, open }) => {
  const { button, rack, stall, traysOn } = screen(page);
  const { forward, back } = clicker(page);
  await open("/playground");
  await button("Start empty").click();
  await button("Present").click();
  await forward();
  await expect(traysOn("dev-worker")).toHaveCount(2);
  await rack(/NoExecute/)
    .first()
    .click();
  await stall("dev-worker").locator(".stall-name").hover();
  await expect(button("Preview")).toBeVisible();
  await expect(page.locator("[data-fate]")).toHaveCount(0);
  await forward();
  await expect(page.locator(".tray[data-fate]")).toHaveCount(2);
  await back();
  await expect(page.locator("[data-fate]")).toHaveCount(0);
  await back();
  await expect(traysOn("dev-worker")).toHaveCount(0);

  await open("/drills/1/mixed/lunch");
  await expect(page.locator(".ruling")).toHaveCount(0);
  await forward();
  await expect(page.locator(".ruling:not(.bad)")).toBeVisible();
  await forward();
  await expect(page.locator(".way-back")).toContainText("Question 2");
  await back();
  await expect(page.locator(".way-back")).toContainText("Question 1");
  expect(await ownRecords(page)).toEqual([]);
});

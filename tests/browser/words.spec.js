import { expect, screen, test } from "./app.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** The kitchen words that can be seen or heard. Code, quoted words and what was typed stay as they are. */
const kitchenWords = (page) =>
  page.evaluate(() => {
    const body = document.body.cloneNode(true);
    body.querySelectorAll("code, pre, script, [role=log], [data-both-words]").forEach((kept) => kept.remove());
    const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode.data);
    for (const name of ["aria-label", "title", "placeholder"]) {
      body.querySelectorAll(`[${name}]`).forEach((element) => texts.push(element.getAttribute(name)));
    }
    return texts.filter((text) =>
      /(?<![\w`"=/.-]|label )(tray|stall|lock|key|sign|hall)(s|ed)?(?![\w`=/-])/i.test(text),
    );
  });

test("the switch turns every screen to Kubernetes' words, at once, and is remembered", async ({ page, open }) => {
  const { button, preset } = screen(page);
  const check = () => expect.poll(() => kitchenWords(page), { timeout: 3000 }).toEqual([]);
  await open("/playground");
  await preset("GPU pool");
  await page.locator(".stuck [data-tray]").first().click();
  expect(await kitchenWords(page)).not.toEqual([]);
  await button("Words: kitchen").click();
  await check();
  for (const opener of ["Add pods", "Add nodes", "Make something for the rack", "Scene", /^Menu of/]) {
    await button(opener).last().click();
    await check();
    await page.keyboard.press("Escape");
  }
  await page.reload();
  for (const route of [
    "/playground",
    "/",
    "/drills",
    "/doctor",
    "/about",
    "/nowhere",
    "/learn/signs",
    "/learn/lunch-rush",
  ]) {
    await open(route);
    await check();
  }
  for (const step of [2, 3, 4, 5, 6, 7, 8]) {
    await button(new RegExp(`^Step ${step}`)).click();
    await check();
  }
});

test("the glossary gives both vocabularies", async ({ page, open }) => {
  await open("/playground");
  for (const name of ["Options", "Things to try"]) await screen(page).button(name).click();
  await page.getByRole("link", { name: "glossary" }).click();
  await expect(page.getByRole("heading", { name: "Glossary" })).toBeVisible();
  for (const entry of ["tray = pod", "lock = taint", "hall = topology domain", "tolerationSeconds", "maxSkew"]) {
    expect(await page.getByRole("term").allTextContents()).toContain(entry);
  }
});

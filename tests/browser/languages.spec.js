// No text is left in the code or the styles: in a pseudo-language, each kind of screen shows no English of ours.
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { listLanguages, packLanguage } from "../../scripts/site/languages.js";
import { writePacked } from "../../scripts/site/pack.js";
import { readEnglish } from "../../scripts/site/translations.js";
import { bare, test as base, expect, screen } from "./app.js";
import { keyboard, mouse } from "./hands.js";
import { DIST, host } from "./host.js";
import { accent, englishIn, pseudoCatalogue, readPage } from "./pseudo-language.js";

/** The pseudo-language passes for German, which has the same plural forms as English. */
const TAG = "de";

const path = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
const read = (name) => readFileSync(path(name), "utf8");
const readAll = (folder, ending) =>
  readdirSync(path(folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => read(`${folder}/${name}`))
    .join("\n");

const LESSON_HEADINGS = `${readAll("public/lessons", ".yaml")}\n${readAll("public/levels", ".yaml")}`
  .match(/^(title|summary):.*(\n +\S.*)*/gm)
  .join("\n");
/** The doctor links to a lesson in Kubernetes' words. */
const NEAR_MISS_LESSON = "Does the toleration fit?";
const PRESET_STEPS = readAll("src/course/presets", ".md");

const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "lunch-rush-languages-"));
      cpSync(DIST, folder, { recursive: true });
      const { catalogue } = readEnglish(path(""));
      const translation = { catalogue: pseudoCatalogue(catalogue), overlays: {} };
      // The catalogue stands in for the main module, so that the small file has every message too.
      const language = packLanguage(
        { tag: TAG, name: accent("Pseudo"), direction: "ltr" },
        translation,
        Buffer.from(catalogue),
      );
      const files = [language.whole, language.opening];
      for (const file of files) writePacked(folder, file);
      const sizes = files.map(({ path, bytes }) => `"${path}":${bytes.length},`).join("");
      const page = readFileSync(join(DIST, "index.html"), "utf8").replace('{"sizes":{', (start) => start + sizes);
      writeFileSync(join(folder, "index.html"), listLanguages(page, [language]));
      const { origin, close } = await host({ "/": folder });
      await use(`${origin}/`);
      await close();
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
});

test.use({ locale: `${TAG}-AT`, contextOptions: { reducedMotion: "reduce" } });

/** The things on a page, by the English that their names are made from. `authored` is what the page may quote. */
function translated(page, authored = "") {
  const named = (role, english) => page.getByRole(role, { name: accent(english), exact: true });

  /** Waits for the selector, and then reads the whole page. It lets the test go on, so that one run lists every text. */
  async function check(selector) {
    await expect(page.locator(selector).first()).toBeVisible();
    const english = englishIn(await page.evaluate(readPage), `${LESSON_HEADINGS}\n${authored}`);
    expect.soft(english, `English at ${new URL(page.url()).hash} with ${selector}`).toEqual([]);
  }

  return {
    named,
    check,
    button: (english) => named("button", english),
    click: (selector) => page.locator(selector).first().click(),
    async checkDialog(...openers) {
      for (const opener of openers) await opener.click();
      await check("dialog[open]");
      await page.keyboard.press("Escape");
      await expect(page.locator("dialog[open]")).toHaveCount(0);
    },
    async type(script) {
      await named("textbox", "Terminal").fill(script);
      await named("textbox", "Terminal").press("Enter");
    },
  };
}

const cssText = (locator, side) => locator.evaluate((element, side) => getComputedStyle(element, side).content, side);

test("the search finds English in text, attributes, styles and the title", async ({ page, open }) => {
  await open("/glossary");
  await page.evaluate(() => {
    document.title = "Left over";
    document.body.innerHTML = '<p class="left" title="Close">Ẇḗ ƒǿŭƞḓ two trays on dev-worker</p><p>dev-worker</p>';
    document.styleSheets[0].insertRule('.left::after { content: "Paused" }');
  });
  expect(englishIn(await page.evaluate(readPage), "")).toEqual([
    "the tab's title: Left over",
    "left p: Ẇḗ ƒǿŭƞḓ two trays on dev-worker",
    "left p [title]: Close",
    'left p::after: "Paused"',
  ]);
});

test.describe(() => {
  test.use({ locale: "tlh" });
  test("a browser whose language has no catalogue gets English", async ({ page, open }) => {
    await open("/");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(page).toHaveTitle("Learn Kubernetes scheduling · Lunch Rush");
  });
});

test("the first paint, the offer of an update and the crash dialog need no wasm", async ({ page, site }) => {
  const { check } = translated(page);
  await page.route("**/app/main-*", () => {});
  await page.goto(site, { waitUntil: "commit" });
  await expect(page.getByRole("status")).toHaveText(accent("Opening the stalls…"));
  await expect(page.locator("html")).toHaveAttribute("lang", TAG);
  await page.evaluate((tag) => window.lunchRush.chooseLanguage(tag), TAG);
  await page.evaluate(() => {
    document.body.append(window.lunchRush.fromTemplate("update-template"));
    window.lunchRush.crashed("a cause");
  });
  await check("dialog.fault");
});

test.describe(() => {
  test.use({ locale: "en" });
  test("a change of language leaves no English on a page that is already shown", async ({ page, open }) => {
    const choose = (tag) => page.evaluate((tag) => window.lunchRush.chooseLanguage(tag), tag);
    for (const [route, selector] of [
      ["/playground", "main.playground"],
      ["/learn/lunch-rush/key/place", ".goals"],
      ["/drills/1/land/lunch", "main[data-topic]"],
    ]) {
      await open(route);
      await expect(page.locator(selector).first()).toBeVisible();
      await choose(TAG);
      await translated(page, PRESET_STEPS + read("public/lessons/lunch-rush.yaml")).check(selector);
      await choose("en");
    }
  });
});

test("the home page and the pages for reading", async ({ page, open }) => {
  const { button, check, checkDialog } = translated(page);
  await open("/");
  await check("main.home");
  await checkDialog(button("Open a lesson or link"));
  await checkDialog(button("Share a list of lessons"));
  await open("/glossary");
  await check(".glossary");
  await open("/nowhere");
  await check("main.trouble");
  await open("/about");
  await translated(page, read("docs/fidelity.md")).check("main.reading .prose");
});

test("an assignment, a hand-in, the class page and the builder", async ({ page, open }) => {
  const { button, check, checkDialog, click, named } = translated(
    page,
    `${read("public/lessons/lunch-rush.yaml")} Zo Day Hello English kulfi patty feast`,
  );
  await open("/workshop");
  await check(".teaching-doors");
  await open("/assign");
  await click(".ticking");
  await click(".add-drill .button");
  await click(".chosen .primary");
  await check(".made");
  await named("link", "See it as a learner").click();
  await check(".checklist");
  await checkDialog(button("Hand in"));
  await open("/class");
  await page.locator(".intake textarea").fill(read("tests/fixtures/hand-in-1.txt"));
  await click(".intake .primary");
  await check(".class-grid");
  await open("/builder");
  await click(".adders > :last-child");
  await check(".builder-steps");
});

test("an assignment's language comes before the browser's", async ({ page, open }) => {
  const { click, named } = translated(page);
  await open("/assign");
  await click(".ticking");
  await named("combobox", "Language").selectOption("en");
  await click(".chosen .primary");
  await named("link", "See it as a learner").click();
  await expect(screen(page).button("Leave this assignment")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("each kind of lesson part", async ({ page, open }) => {
  // A lesson, a part, what only that kind of part shows, and what to press there.
  for (const [lesson, part, kind, presses] of [
    ["lunch-rush", "ending", ".can", [".term"]],
    ["signs", "ignored/guess", ".option", [".option"]],
    ["lunch-rush", "key/place", ".goals", [".hint-button"]],
    ["lunch-rush", "predict/mark", ".mark", [".mark", ".check"]],
    ["lunch-rush", "spread/splits", ".splits", [".split"]],
    ["stall-goes-dark", "when/times", ".fates", [".fate button"]],
    ["last-orders", "roast/tune", ".fix", []],
    ["lunch-rush", "check/cards", ".deck", [".bin"]],
  ]) {
    const { check, click } = translated(page, read(`public/lessons/${lesson}.yaml`));
    await open(`/learn/${lesson}/${part}`);
    await check(kind);
    for (const selector of presses) await click(selector);
    await check(".lesson-card");
  }
  const { button, checkDialog } = translated(page, read("public/lessons/lunch-rush.yaml"));
  await checkDialog(button("Show me").first());
  await checkDialog(button("Share"));
});

test("the playground, with Why, the terminal and the console's other tabs", async ({ page, open }) => {
  const { check, named, type } = translated(page, `${PRESET_STEPS}\ncat <<EOF`);
  const { tray } = screen(page);
  await open("/playground");
  await check("main.playground");
  await type(`kubectl run soup --image=nginx; ${bare("pizza", { nodeSelector: { oven: "big" } })}`);
  for (const name of ["soup", "pizza"]) {
    await tray(name).click();
    await expect(page.locator(".side h2").first()).toContainText(name);
    await check(".side .details");
  }
  await type("kubectl apply -f missing.yaml");
  await check(".entry .hint");
  await type(["cat <<EOF", "a", "b", "c", "EOF"].join("\n"));
  await check(".typed summary");
  expect(await cssText(page.locator(".typed summary"), "::after")).toContain(accent("(show the manifest)"));
  for (const [tab, content] of [
    ["Events", ".events"],
    ["Audit", ".doctor-audit"],
  ]) {
    await named("tab", tab).click();
    await check(content);
  }
});

test("the playground's forms and dialogs", async ({ page, open }) => {
  const { button, checkDialog } = translated(page, PRESET_STEPS);
  await open("/playground");
  await checkDialog(button("Add trays"));
  await checkDialog(button("Add stalls"));
  await checkDialog(page.locator(".stall-more").first());
  for (const [menu, choices] of [
    ["Make something for the rack", ["A lock", "A key", "A sign", "A spread rule", "A keep-apart rule"]],
    ["Scene", ["Saves", "Share", "Make this an exercise", "Import", "Export"]],
  ]) {
    await checkDialog(button(menu));
    for (const choice of choices) await checkDialog(button(menu), button(choice));
  }
});

for (const [name, way] of [
  ["the keyboard", keyboard],
  ["a drag", mouse],
]) {
  test(`a move by ${name} needs no English label`, async ({ page, open }) => {
    const { check } = translated(page, PRESET_STEPS);
    const { stall } = screen(page);
    await open("/playground");
    const taint = page.locator(".palette").getByRole("button", { name: /NoExecute/ });
    await way(page).move(taint.first(), stall("dev-worker"));
    await expect(stall("dev-worker").locator(".barrier")).toContainText("cleaning");
    await check(".news:not(.empty)");
  });
}

test("a clicker needs no English label, and the notes window is translated", async ({ page, open }) => {
  const { button, check } = translated(page, PRESET_STEPS);
  const pods = screen(page).traysOn("dev-worker");
  await open("/playground");
  await button("Start empty").click();
  await button("Present").click();
  await check("[data-tool]");
  const [notes] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("s")]);
  await expect(notes).toHaveTitle(accent("Speaker notes · Lunch Rush"));
  await expect(notes.locator("header")).toContainText(accent("Next click:"));
  await page.keyboard.press("PageDown");
  await expect(pods).toHaveCount(2);
  await page.keyboard.press("PageUp");
  await expect(pods).toHaveCount(0);
});

test("the doctor, before and with a report", async ({ page, open }) => {
  const { button, check } = translated(page, NEAR_MISS_LESSON);
  await open("/doctor");
  await check(".doctor-intake.empty");
  expect(await cssText(page.locator(".editor-sheet"), "::after")).toContain(accent("Paste here"));
  await button("Try an example").click();
  await check(".doctor-diagnosis");
  // A fold's content is built when it opens.
  await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  await check(".doctor-table");
});

test("the drills, the exam and Rush", async ({ page, open }) => {
  const { button, check, checkDialog, click } = translated(page);
  await open("/drills");
  await check("main.drills");
  for (const topic of ["land", "evict", "skew", "fit"]) {
    await open(`/drills/1/${topic}/lunch`);
    await check(`main[data-topic=${topic}]`);
  }
  await click(".pick");
  await check(".ruling");
  await checkDialog(page.locator(".seed"));

  await open("/drills/1/exam/lunch");
  await check("main.exam");
  await button("Hand in all five").click();
  await check(".exam-report");

  await open("/drills/1/rush/lunch");
  await check(".rush-card");
  await click(".rush-card .primary");
  await click(".serve");
  await button("Pause").click();
  await check(".rush-floor.paused");
  expect(await cssText(page.locator(".rush-floor"), "::after")).toContain(accent("Paused"));
});

test("Lunch service @release", async ({ page, open }) => {
  const { button, check, checkDialog } = translated(page, readAll("public/levels", ".yaml"));
  await open("/play");
  await check("main.games");
  await open("/play/full-house");
  await check("main.service");
  await checkDialog(page.locator(".menu-card").first());
  await button("Open the doors").click();
  await button("To the end").click();
  await check(".review");
});

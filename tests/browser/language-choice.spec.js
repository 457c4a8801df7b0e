// The real languages: which one a visitor gets, what is fetched for it, and that a change loses nothing.
import { pathToFileURL } from "node:url";
import { PHONE, expect, screen, test } from "./app.js";
import { DIST, host } from "./host.js";
import { expectAccessible, fixture } from "./scene.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);

async function choose(page, name) {
  const menu = page.locator(".menu-button:visible");
  if (await menu.count()) await menu.click();
  await page.locator(".language-button:visible").click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** Fills with such names as "opening-ja" and "language-es". */
function listFetched(page) {
  const fetched = [];
  page.on("request", (request) =>
    fetched.push(...(/(?:opening|language)-[\w-]+(?=-\w+\.json\.xz$)/.exec(request.url()) ?? [])),
  );
  return fetched;
}

test(
  "a link comes before the browser's languages, and a script must match",
  { tag: "@release" },
  async ({ browser, site }) => {
    for (const [locale, query, tag] of [
      ["es-MX", "", "es"],
      ["zh", "", "zh-Hans"],
      ["zh-SG", "", "zh-Hans"],
      ["zh-TW", "", "en"],
      ["es", "?lang=zh-CN", "zh-Hans"],
      ["ja", "?lang=tlh", "ja"],
    ]) {
      const page = await browser.newPage({ locale });
      await page.route("**/app/*", () => {});
      await page.goto(site + query, { waitUntil: "commit" });
      await expect(page.getByRole("status")).not.toBeEmpty();
      await expectLanguage(page, tag);
      await page.close();
    }
  },
);

test("the puzzles speak the language before the app is there", async ({ page, site }) => {
  const fetched = listFetched(page);
  await page.route("**/app/split_app-*", () => {});
  await page.route("**/language-*", () => {});
  await page.goto(`${site}?lang=ja`);
  await expect(page.locator(".opening")).toContainText("スープを出そう");
  await expect.poll(() => fetched).toEqual(["opening-ja", "language-ja"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a change in a lesson keeps the work, and is remembered", async ({ page, open }) => {
    const fetched = listFetched(page);
    await open("/learn/lunch-rush/problem/open-shop");
    await page.locator("[data-tray]").first().tap();
    await screen(page).stall("dev-worker").tap();
    await expect(screen(page).traysOn("dev-worker")).toHaveCount(1);
    expect(fetched).toEqual([]);

    await choose(page, "Español");
    await expect(page.locator(".brief")).toContainText("Arrastra los dos platos");
    await expect(page).toHaveTitle(/Hora punta/);
    await expect(screen(page).traysOn("dev-worker")).toHaveCount(1);
    await page.getByRole("button", { name: "planificador" }).focus();
    await expect(page.getByRole("tooltip")).toContainText("descarta los nodos");
    await page.locator(".menu-button:visible").tap();
    await page.locator(".words-switch:visible").tap();
    await expect(page.locator(".brief")).toContainText("Arrastra los dos Pods");
    expect(fetched).toEqual(["language-es"]);

    await page.reload();
    await expect(page.locator(".brief")).toContainText("Arrastra los dos Pods");
  });
});

test("a failed download leaves English and a notice, and can be tried again", async ({ page, site }) => {
  await page.route("**/language-*", (route) => route.abort());
  await page.goto(`${site}?lang=es#/glossary`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Glossary");
  await expectLanguage(page, "en");
  await expect(page.getByRole("alert")).toContainText("No se pudo descargar la traducción");
  await page.unroute("**/language-*");
  await screen(page).button("Reintentar").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Glosario");

  await page.locator(".language-button:visible").click();
  await expect(page.getByRole("dialog")).toContainText("modelo de lenguaje");
  await expectAccessible(page);
  await screen(page).button("English").click();
  await expect(page).toHaveURL(/\?lang=en#\/glossary$/);
});

test("a host's lesson shows the translation that it carries", async ({ page, site }) => {
  await page.route("**/custom/lessons.json", (route) => route.fulfill({ json: { format: 1, lessons: ["own.yaml"] } }));
  await page.route("**/custom/own.yaml", (route) => route.fulfill({ body: fixture("lesson-translated.yaml") }));
  await page.goto(`${site}?lang=ja#/learn/repairs~host/lock/evict`);
  await expect(page.locator(".brief")).toContainText("dev-workerに錠前repairをかけてください。");
  await expect(page.locator(".brief strong").first()).toHaveText("かけて");
  await expect(page.locator("main")).toContainText("dev-workerにトレイがない");
});

test("keys that an input method takes do nothing in the app", async ({ page, open }) => {
  const { terminal, tray } = screen(page);
  await open("/playground");
  await screen(page).type("kubectl get nodes");
  await terminal.fill("kubectl run soup --image=nginx");
  for (const composing of [{ isComposing: true }, { keyCode: 229 }]) {
    for (const key of ["Enter", "Tab", "ArrowUp", "Escape"]) {
      await terminal.dispatchEvent("keydown", { key, ...composing });
    }
  }
  await expect(terminal).toHaveValue("kubectl run soup --image=nginx");
  await expect(page.locator(".console.open")).toBeVisible();
  await terminal.press("Enter");
  await expect(tray("soup")).toBeVisible();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });
  test(
    "a language works offline once used, and the one file has them all",
    { tag: "@release" },
    async ({ page }, info) => {
      const { origin, close } = await host({ "/": DIST });
      await page.goto(`${origin}/?lang=ja#/glossary`);
      await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
      const [file] = /app\/language-ja[^"]+/.exec(await page.locator("#files").textContent());
      await expect.poll(() => page.evaluate(async (file) => Boolean(await caches.match(file)), file)).toBe(true);
      await page.reload();
      await expect(page.locator("header.top")).toBeVisible();
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.evaluate(() => window.lunchRush.downloadOneFile(() => {})),
      ]);
      await download.saveAs(info.outputPath("lunch-rush.html"));
      await close();

      await page.reload();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("用語集");
      await page.goto(`${pathToFileURL(info.outputPath("lunch-rush.html"))}?lang=es#/glossary`);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Glosario");
      await choose(page, "简体中文");
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("术语表");
    },
  );
});

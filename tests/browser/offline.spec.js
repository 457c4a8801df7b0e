// The site as a host has it: kept for offline use, updated, twice on one host, over plain HTTP, and as one file.
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, screen, test, watchForFaults } from "./app.js";
import { DIST, host } from "./host.js";
import { downloadOf, expectAccessible, fixture, openDialog } from "./scene.js";

const script = (name) => fileURLToPath(new URL(`../../scripts/${name}`, import.meta.url));
const LESSONS = readdirSync(new URL("../../public/lessons", import.meta.url)).map((file) => file.replace(".yaml", ""));

test.use({ serviceWorkers: "allow", contextOptions: { reducedMotion: "reduce" } });

const ready = (page) => expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
const wasmOf = (page) => page.locator("link[rel=preload][href*=main-]").getAttribute("href");

async function addTray(page, name) {
  await screen(page).type(`kubectl run ${name} --image=nginx`);
  await expect(screen(page).tray(name)).toBeVisible();
}

async function visit(page, address, routes) {
  for (const route of routes) {
    await page.goto(`${address}#/${route}`);
    await expect(page.locator("header.top")).toBeVisible();
    await expect(page).not.toHaveTitle(/Not found/);
    await expect(page.locator("main h1").first()).toBeAttached();
  }
}
const PAGES = ["", "drills", "doctor", "glossary", "about", "playground"];

/** Turns the site in the folder into that of a later build, whose main module is a little longer. */
function publishAnother(folder) {
  const hash = (bytes) => createHash("sha256").update(bytes).digest("base64");
  const oldName = `app/${readdirSync(`${folder}/app`).find((name) => name.startsWith("main-"))}`;
  const old = readFileSync(`${folder}/${oldName}`);
  // Padding after an xz stream, or else an empty section.
  const wasm = Buffer.concat([old, Buffer.from(oldName.endsWith(".xz") ? [0, 0, 0, 0] : [0, 2, 1, 50])]);
  const name = oldName.replace(/-\w+/, `-${"2".repeat(16)}`);
  const renew = (file) => {
    const text = readFileSync(`${DIST}/${file}`, "utf8").replaceAll(oldName, name).replace(hash(old), hash(wasm));
    writeFileSync(`${folder}/${file}`, text.replace('{"version":"', '{"version":"2'));
  };
  rmSync(`${folder}/${oldName}`);
  ["worker.js", "index.html"].forEach(renew);
  return { name, finish: () => writeFileSync(`${folder}/${name}`, wasm) };
}

// The wasm of a quick build is too large for the browser's cache, and does come twice.
test("the archive's site gets ready for offline use with one download", { tag: "@release" }, async ({ page }, info) => {
  const folder = info.outputPath("unpacked");
  mkdirSync(folder);
  const archive = execFileSync(script("archive"), ["--as-built"], { encoding: "utf8" }).trim();
  execFileSync("tar", ["-xzf", archive, "-C", folder, "--strip-components=1"]);
  const { origin, served, close } = await host({ "/": folder });
  await page.goto(origin);
  await expect(page.getByText("Ready to play offline in")).toBeVisible();
  const large = served.filter((path) => /^\/(app\/|lunch-rush\.html)/.test(path));
  expect(large).toContainEqual(expect.stringContaining("split_doctor"));
  expect(large).toEqual([...new Set(large)].filter((path) => path.startsWith("/app/")));
  await close();
});

test("after one visit all of it works with the host gone, and so does the one file that it then gives", async ({
  page,
}, info) => {
  const folder = info.outputPath("site");
  cpSync(DIST, folder, { recursive: true });
  const offerLesson = (title) => {
    writeFileSync(`${folder}/custom/lessons.json`, JSON.stringify({ format: 1, lessons: ["own.yaml"] }));
    writeFileSync(`${folder}/custom/own.yaml`, fixture("lesson-2.yaml").replace(/^title: .*/m, `title: ${title}`));
    return page.getByRole("link", { name: title });
  };
  const first = offerLesson("Our first try");
  const { origin, close } = await host({ "/a%20b/": folder });
  const site = `${origin}/a%20b/`;
  const faults = watchForFaults(page, site);
  await page.goto(site);
  await expect(page.getByText("Ready to play offline in")).toBeVisible();
  await expect(first).toBeVisible();
  const ownLesson = offerLesson("Our </script> lesson");
  await page.reload();
  await expect(ownLesson).toBeVisible();
  const devtools = await page.context().newCDPSession(page);
  const manifest = await devtools.send("Page.getAppManifest");
  expect(manifest).toMatchObject({ errors: [], parsed: { scope: site } });

  await close();
  await devtools.send("Network.clearBrowserCache");
  await page.goto(`${site}index.html?from=chat`);
  await visit(page, site, [...LESSONS.map((id) => `learn/${id}`), ...PAGES]);
  await addTray(page, "soup");
  await visit(page, site, [""]);
  await expect(ownLesson).toBeVisible();
  const file = info.outputPath("my copy.html");
  writeFileSync(file, await downloadOf(page, page.getByRole("link", { name: "Download as one file" })));
  await page.goto(`${pathToFileURL(file)}#/playground`);
  await addTray(page, "salad");
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await expect(ownLesson).toBeVisible();
  expect(faults).toEqual([`request to ${pathToFileURL(file)}`]);
});

test("a new version is offered once it is whole, and disturbs no other tab or copy", async ({
  page,
  context,
}, info) => {
  const folder = info.outputPath("site");
  cpSync(DIST, folder, { recursive: true });
  const { origin, close } = await host({ "/one/two/": DIST, "/one/": folder });
  const [one, two] = [`${origin}/one/`, `${origin}/one/two/`];
  const offer = page.getByRole("complementary", { name: "New version" });
  const progress = fixture("progress-1.json");
  await page.goto(`${one}manifest.json`);
  await page.evaluate((text) => localStorage.setItem("lunch-rush/progress", text), progress);
  await page.goto(`${one}#/playground`);
  await ready(page);
  await addTray(page, "soup");
  const old = await wasmOf(page);

  // The second copy starts with the progress from before copies were told apart, and with nothing else.
  const other = await context.newPage();
  await other.goto(two);
  await ready(other);
  await expect(other.getByRole("link", { name: "Continue" })).toBeVisible();
  await other.goto(`${two}#/playground`);
  await addTray(other, "salad");
  await expect(screen(other).tray("soup")).toHaveCount(0);
  await other.goto(`${one}#/learn/key-fit`);

  const next = publishAnother(folder);
  const tryUpdate = async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    await new Promise((changed) => installing.addEventListener("statechange", changed));
    return installing.state;
  };
  expect(await page.evaluate(tryUpdate)).toBe("redundant");
  await expect(offer).toHaveCount(0);
  next.finish();
  expect(await page.evaluate(tryUpdate)).toBe("installed");
  await expectAccessible(page, "#update");
  await offer.getByRole("button", { name: "Later" }).click();
  await expect(offer).toHaveCount(0);
  await page.reload();
  expect(await wasmOf(page)).toBe(old);

  await close();
  await other.evaluate(() => (window.wasNotReloaded = true));
  await Promise.all([page.waitForEvent("load"), offer.getByRole("button", { name: "Update and reload" }).click()]);
  await expect(screen(page).tray("soup")).toBeVisible();
  await expect(screen(page).tray("salad")).toHaveCount(0);
  expect(await wasmOf(page)).toBe(next.name);
  expect(await other.evaluate(() => window.wasNotReloaded)).toBe(true);
  await other.goto(`${two}#/playground`);
  await expect(screen(other).tray("salad")).toBeVisible();
  expect(await wasmOf(other)).toBe(old);
});

test("the site makes way when its port on this machine comes to serve something else", async ({ page }, info) => {
  const folders = { "/": DIST };
  const { origin, close } = await host(folders);
  await page.goto(origin);
  await ready(page);
  writeFileSync(info.outputPath("index.html"), "<title>Something else</title>");
  folders["/"] = info.outputPath();
  await page.reload();
  await expect(page.locator("header.top")).toBeVisible();
  await expect.poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration()))).toBe(true);
  await page.reload();
  await expect(page).toHaveTitle("Something else");
  await close();
});

/** Tries what injected markup would, against a host of this test's own, and expects none of it to get through. */
async function expectStrictPolicy(page) {
  const elsewhere = await host({ "/": DIST });
  const blocked = await page.evaluate(async (address) => {
    const seen = new Set();
    addEventListener("securitypolicyviolation", (event) => seen.add(event.effectiveDirective));
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    document.body.insertAdjacentHTML("beforeend", `<img src="${address}" alt="" style="color: red">`);
    await fetch(address, { mode: "no-cors" }).catch(() => {});
    for (let turns = 0; seen.size < 4 && turns < 50; turns++) await new Promise((next) => setTimeout(next, 100));
    return window.ran ?? [...seen].sort();
  }, `${elsewhere.origin}/icon-192.png`);
  await elsewhere.close();
  expect(blocked).toEqual(["connect-src", "img-src", "script-src-elem", "style-src-attr"]);
  expect(elsewhere.served).toEqual([]);
}

test("the one file plays from a folder, saves, downloads, and asks for nothing", async ({ page }) => {
  const file = pathToFileURL(`${DIST}/lunch-rush.html`).href;
  await page.goto(`${pathToFileURL(`${DIST}/index.html`)}#/doctor`, { waitUntil: "commit" });
  await expect(screen(page).button("Try an example")).toBeVisible();
  expect(page.url()).toBe(`${file}#/doctor`);
  const faults = watchForFaults(page, file);
  await visit(page, file, ["learn/key-fit", ...PAGES]);
  await addTray(page, "soup");
  await page.reload();
  await openDialog(page, "Saves");
  expect(await downloadOf(page, screen(page).button("Save as a file"))).toContain('"name":"soup"');
  expect(faults).toEqual([]);
  await expectStrictPolicy(page);
});

test("scripts/serve gives a site that plays, copies and downloads over plain HTTP", async ({ page }) => {
  const server = spawn(script("serve"), [DIST], { env: { ...process.env, PORT: "0" } });
  try {
    let [said, port] = ["", null];
    while (!(port = /127\.0\.0\.1:(\d+)/.exec(said)?.[1])) said += await once(server.stdout, "data");
    const site = `http://room.test:${port}/`;
    const faults = watchForFaults(page, site);
    const { button, terminal } = screen(page);
    await visit(page, site, [""]);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await expect(page.getByText("to play offline").filter({ visible: true })).toHaveCount(0);
    expect(await downloadOf(page, page.getByRole("link", { name: "Download as one file" }))).toContain('id="app/main-');
    await visit(page, site, PAGES);
    await addTray(page, "soup");
    await button("Scene").click();
    await button(/^Export/).click();
    await button("Copy").click();
    await page.keyboard.press("Escape");
    await terminal.press("ControlOrMeta+v");
    await expect(terminal).toHaveValue(/name: soup/);
    expect(faults).toEqual([]);
    await expectStrictPolicy(page);
  } finally {
    server.kill();
  }
});

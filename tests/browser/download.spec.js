// What a visit downloads before its screen can be played, and what happens while a later part is missing.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, screen, test, watchForFaults } from "./app.js";
import { DIST } from "./host.js";
import { expectAccessible } from "./scene.js";

/** From a host that compresses nothing. On slow 4G, 200 kB take a second. */
const KILOBYTES = { firstMove: 385, lesson: 1280, all: 2750 };
const FIRST_LESSON = "/learn/lunch-rush/problem/open-shop";

const kilobytes = (paths) => paths.reduce((sum, path) => sum + readFileSync(join(DIST, path)).length, 0) / 1000;

/** The page, and the files that it has asked for by the time that it asks for the part `next`, which never comes. */
async function fetchedBefore(page, address, next) {
  await page.route(`**/app/split_${next}-*`, () => {});
  const asking = page.waitForRequest(`**/app/split_${next}-*`);
  await page.goto(address);
  await asking;
  await expect(page.locator("[data-tray]").first()).toBeVisible();
  const files = await page.evaluate(() => performance.getEntriesByType("resource").map((file) => file.toJSON()));
  const last = files.find(({ name }) => name.includes(next === "app" ? "/main-" : "/split_app-"));
  const needed = files.filter(({ startTime }) => startTime < last.responseEnd);
  return ["index.html", ...needed.flatMap(({ name }) => /app\/.*/.exec(name) ?? [])];
}

test.describe("the download is within its budget", { tag: "@release" }, () => {
  test("until the first move", async ({ page, site }) => {
    expect(kilobytes(await fetchedBefore(page, site, "app"))).toBeLessThan(KILOBYTES.firstMove);
  });

  test("until a linked lesson's board", async ({ page, site }) => {
    const files = await fetchedBefore(page, `${site}#${FIRST_LESSON}`, "common");
    expect(files).toContainEqual(expect.stringContaining("lesson-lunch-rush"));
    expect(kilobytes(files)).toBeLessThan(KILOBYTES.lesson);
  });

  test("for all of it in English", () => {
    const files = readdirSync(join(DIST, "app")).filter((name) => /\.wasm|^assets/.test(name));
    expect(kilobytes(["index.html", ...files.map((name) => `app/${name}`)])).toBeLessThan(KILOBYTES.all);
  });
});

test("a newcomer plays a lesson without the later parts, and keeps the work when they come", async ({ page, site }) => {
  const { button, log, stall, traysOn, type } = screen(page);
  await page.route(/app\/split_(?!app)/, (route) => route.abort());
  await page.goto(`${site}#${FIRST_LESSON}`);
  await page.locator("[data-tray]").first().click();
  await stall("dev-worker").click();
  await expect(traysOn("dev-worker")).toHaveCount(1);
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await expectAccessible(page);

  await page.unrouteAll();
  const faults = watchForFaults(page, site);
  await button("Try again").click();
  await expect(page.getByText("could not be downloaded")).toHaveCount(0);
  await traysOn("dev-worker").click();
  await expect(page.getByRole("dialog")).toContainText("dev-worker");
  await page.keyboard.press("Escape");
  await page.goto(`${site}#/playground`);
  await type("kubectl get nodes");
  await expect(log).toContainText("dev-worker");
  expect(faults).toEqual([]);
});

test("an add-on is refused until its part is there, and then works", async ({ page, site }) => {
  const { log, type } = screen(page);
  const policy = {
    apiVersion: "admissionregistration.k8s.io/v1",
    kind: "ValidatingAdmissionPolicy",
    metadata: { name: "broken" },
    spec: {
      matchConstraints: {
        resourceRules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods"] }],
      },
      validations: [{ expression: "1 +" }],
    },
  };
  const apply = () => type(`kubectl apply -f - <<EOF\n${JSON.stringify(policy)}\nEOF\nnode-pool`);
  let letThrough;
  const isLetThrough = new Promise((resolve) => (letThrough = resolve));
  await page.route("**/app/split_common-*", (route) => isLetThrough.then(() => route.continue()));
  await page.goto(`${site}#/learn/locked-everything`);
  await apply();
  await expect(log).toContainText(/(has not been downloaded yet[^]*){2}/);
  letThrough();
  await expect(page.getByRole("button", { name: "Share", includeHidden: true })).toBeAttached();
  await apply();
  await expect(log).toContainText("spec.validations[0].expression: Invalid value");
});

test("a page whose part fails says so, and opens at the next try", async ({ page, site }) => {
  const { button, tray, type } = screen(page);
  await page.route("**/app/split_doctor-*", (route) => route.abort());
  await page.goto(`${site}#/playground`);
  await type("kubectl run soup --image=nginx");
  await page.getByRole("link", { name: "Doctor", exact: true }).click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("could not be downloaded");
  await expectAccessible(page);
  await page.unrouteAll();
  await button("Try again").dblclick();
  await expect(button("Try an example")).toBeVisible();
  await expect(page).toHaveTitle(/^Doctor/);
  await page.goBack();
  await expect(tray("soup")).toBeVisible();
});

test("a part that the host no longer has leads to a reload, and the playground is kept", async ({ page, site }) => {
  const { button, tray, type } = screen(page);
  await page.route("**/app/split_games-*", (route) => route.fulfill({ status: 404 }));
  await page.goto(`${site}#/playground`);
  await type("kubectl run soup --image=nginx");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(button("Try again")).toBeVisible();
  await page.unrouteAll();
  await Promise.all([page.waitForEvent("load"), button("Try again").click()]);
  await page.getByRole("link", { name: "Playground", exact: true }).click();
  await expect(tray("soup")).toBeVisible();
});

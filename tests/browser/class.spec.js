// A trainer and three learners, each in a browser profile of their own.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expectAccessible } from "./access.js";
import { PHONE, expect, screen, test, watchForFaults } from "./app.js";
import { DIST } from "./host.js";

const fixturePath = (name) => new URL(`../fixtures/${name}`, import.meta.url).pathname;
const fixture = (name) => readFileSync(fixturePath(name), "utf8");
const link = (page, name) => page.getByRole("link", { name, exact: typeof name === "string" });

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), screen(page).button(name).click()]);
  return download.path();
}

async function handIn(page, name) {
  const { button } = screen(page);
  await button("Hand in").click();
  await page.getByLabel("Your name").fill(name);
  await button("Get the code").dblclick();
  return page.getByLabel("Your code").inputValue();
}

async function paste(page, text) {
  await page.getByLabel("Paste codes").fill(text);
  await screen(page).button("Add to the class").dblclick();
}

/** Marks one stall in the first lesson's prediction, and goes back to the checklist. */
async function predict(page, address, stall) {
  await page.goto(`${address}#/learn/lunch-rush/predict/mark`);
  await screen(page).stall(stall).locator(".mark").click();
  await page.locator("main .check").click();
  await link(page, "Checklist").click();
}

for (const [edition, tag] of [
  ["hosted", ""],
  ["as one file", " @release"],
]) {
  test(`an assignment goes out, and three learners' codes come back, ${edition}${tag}`, async ({
    browser,
    page,
    site,
  }) => {
    const address = edition === "hosted" ? site : pathToFileURL(`${DIST}/lunch-rush.html`).href;
    const faults = watchForFaults(page, address);
    const { button } = screen(page);
    await page.goto(`${address}#/`);
    await link(page, /^Make an assignment/).click();
    await page.getByLabel("Title").fill("Day 1");
    await page.getByRole("checkbox", { name: "Lunch Rush", exact: true }).check();
    await page.getByRole("combobox", { name: "Drill" }).selectOption("fit");
    await page.getByRole("textbox", { name: "Seed" }).fill("lunch");
    await page.getByRole("spinbutton", { name: "Questions" }).fill("1");
    await button("Add it").click();
    await page.getByLabel("Kubernetes version").selectOption("1.31");
    await page.reload();
    await button(/^Move up: Does this key fit/).click();
    await button("Make the link").click();
    const sent = await page.getByLabel("Link", { exact: true }).inputValue();
    const file = await downloaded(page, /^Download assignment-day-1/);
    await link(page, "Open the class page").click();
    await expect(page.locator(".class-summary")).toHaveText("Nobody has handed in yet.");

    const learners = [];
    for (const device of [PHONE, {}, {}]) {
      const context = await browser.newContext({ ...device, reducedMotion: "reduce", serviceWorkers: "block" });
      learners.push(await context.newPage());
    }
    const [ana, namesake, li] = learners;
    const learnersFaults = learners.map((learner) => watchForFaults(learner, address));
    for (const learner of [ana, namesake]) await learner.goto(address + sent.slice(sent.indexOf("#")));
    await li.goto(`${address}#/`);
    await screen(li).button("Open a lesson or link").click();
    await li.getByLabel("Choose files").setInputFiles(file);
    await expect(li.getByRole("heading", { level: 1, name: "Day 1" })).toBeVisible();

    const early = await handIn(ana, "Ana");
    await ana.keyboard.press("Escape");
    await link(ana, "Start").click();
    await ana.locator(".pick").first().click();
    await link(ana, "Back to the checklist").click();
    await link(ana, "Continue").click();
    await screen(ana).type("kubectl version");
    await expect(screen(ana).log).toContainText("Server Version: v1.31.4");
    await screen(ana).button("Close the console").click();
    await screen(ana).button("Hint").click();
    await expect(ana.locator(".hint-box")).toBeVisible();
    await predict(ana, address, "dev-control-plane");
    await predict(namesake, address, "dev-control-plane");
    await predict(li, address, "dev-worker2");
    await ana.reload();
    await expect(ana.locator(".items li")).toHaveText([/Finished/, /0 of 1 right at first · 1 hint/]);
    const codes = [await handIn(ana, "Ana"), await handIn(namesake, "Ana"), await handIn(li, "=李")];
    const lisFile = await downloaded(li, "Download as a file");

    await li.keyboard.press("Escape");
    const onLisComputer = await handIn(li, "Bo");

    const quoted = codes[0].replace(/.{40}/g, "$&\n> ");
    await paste(page, `Ana: _${quoted}_!\nBo: OK?\nAna: ${early}\nAna: ${codes[1]}.\nLi: ${codes[2].slice(0, 70)}…`);
    await expect(page.locator(".intake .opened")).toContainText(
      /Added 2 hand-ins\..*is cut short\. It seems to be from =李/,
    );
    await page.getByLabel("Choose files").setInputFiles([lisFile, fixturePath("progress-1.json")]);
    await expect(page.locator(".intake .opened")).toContainText(/Added 1 hand-in\..*is a progress file/);
    await page.reload();
    await expect(page.locator("tbody th button")).toHaveText(["=李", /^Ana #\w{5}$/, /^Ana #\w{5}$/]);
    const worst = page.locator(".misses li").first();
    await expect(worst).toContainText(/3 of 3 missed it.*pizza can land.*2 learners\): dev-control-plane/);
    expect(readFileSync(await downloaded(page, "Export CSV"), "utf8")).toMatch(/^\ufeff"Name.*\r\n"'=李",/);
    await paste(page, onLisComputer);
    await expect(page.locator("tbody th", { hasText: "Shares browser" })).toHaveText([/^=李/, /^Bo/]);

    await worst.getByRole("button").dblclick();
    await expect(page.locator("main")).toHaveAttribute("data-part", "predict/mark");
    await expect(button("Stop presenting")).toBeInViewport({ ratio: 1 });
    await page.keyboard.press("PageDown");
    await link(page, "Back to the class").click();
    await expect(page.locator("html")).not.toHaveClass(/presenting/);
    expect(await page.evaluate(() => localStorage.getItem("lunch-rush/progress"))).toBeNull();
    await button("Clear the class").click();
    await button("Clear everything").click();
    await page.reload();
    await expect(page.locator(".class-kept")).toBeVisible();
    await expect(page.locator(".class-results")).toHaveCount(0);
    expect([faults, ...learnersFaults].flat()).toEqual([]);
    for (const learner of learners) await learner.context().close();
  });
}

test("a lesson is built from steps, previewed, checked, and opened again from its link", async ({ page, open }) => {
  const { button, type } = screen(page);
  const fromPlayground = async (command) => {
    await button(/^Add a task or a prediction/).click();
    await type(command);
    await button("Scene").click();
    await button("Make this an exercise").click();
  };
  await open("/builder");
  await page.getByLabel("Title of the lesson").fill("Our cluster");
  await fromPlayground("kubectl create deployment shop --image=nginx --replicas=2");
  await expect(page.getByRole("checkbox", { name: "2 shop trays are running", exact: true })).toBeChecked();
  await button("Add it to “Our cluster”").dblclick();
  await fromPlayground("kubectl taint nodes dev-worker repair:NoExecute");
  await button("Prediction").click();
  await page.getByRole("radio", { name: /^How many shop trays/ }).check();
  await button("Add it to “Our cluster”").click();
  await button(/^Add text/).click();
  await page.getByLabel("Text", { exact: true }).last().fill("Welcome.");
  await button("Move up: step 3").click();
  await button("Move up: step 2").click();
  await button("Remove: step 2").click();
  await button("Undo").click();
  await page.reload();
  const kinds = ["1. Text", "2. Task", "3. Prediction"];
  await expect(page.locator(".builder-steps h2")).toHaveText(kinds);

  await link(page, "Preview step 3").click();
  await page.locator(".option").last().click();
  await expect(page.locator(".question .feedback")).toContainText("Right.");
  await page.goBack();
  expect(await page.evaluate(() => localStorage.getItem("lunch-rush/progress"))).toBeNull();
  await button("Check it and share").click();
  await expect(page.locator(".made")).toContainText("It holds");
  const sent = await page.getByLabel("Link", { exact: true }).inputValue();
  await button("Delete this draft").click();
  await button("Edit a file or link").click();
  await page.getByRole("dialog").getByRole("textbox").fill(sent);
  await button("Open").click();
  await expect(page.locator(".builder-steps h2")).toHaveText(kinds);
  await expect(page.getByLabel("Text", { exact: true }).first()).toHaveValue("Welcome.");

  const assign = async () => {
    await button("Check it and share").click();
    await button("Put it in an assignment").click();
    await expect(page.locator(".confirmation")).toBeInViewport();
  };
  await assign();
  await button("Make the link").click();
  await link(page, "Write a lesson").click();
  await page.getByLabel("Title of the step").nth(1).fill("Open up");
  await button("Open in the playground").first().click();
  await type("kubectl create deployment shop --image=nginx --replicas=3");
  await button("Scene").click();
  await button("Make this an exercise").click();
  await expect(page.getByRole("checkbox", { name: "3 shop trays are running", exact: true })).toBeChecked();
  await button("Replace step 2").click();
  await expect(page.locator(".builder-steps h2")).toHaveText(kinds);
  await expect(page.getByLabel("Title of the step").nth(1)).toHaveValue("Open up");
  await expect(page.getByLabel("Goal 1")).toHaveValue(/^3 /);

  await link(page, "Make an assignment").click();
  await button("Check it and update").click();
  await expect(page.locator(".confirmation")).toContainText("Updated");
  await button("Start a new assignment").click();
  await button("Undo").click();
  await expect(page.locator(".ordered > li")).toHaveText([/^Our cluster/]);
  await button("Make the link").click();
  await expect(page.locator(".made")).toContainText("This is version 2");
  await link(page, "Open the class page").click();
  await expect(page.locator(".class-chooser option")).toHaveText([/version 1 with 1 item/, /version 2/]);
});

test("a draft from the doctor's paste is stored only after asking @release", async ({ page, open }) => {
  const { button } = screen(page);
  const stored = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("lesson-drafts/")));
  await open("/doctor");
  await button("Try an example").click();
  await page.locator(".doctor-onward button").first().click();
  await button("Scene").click();
  await button("Make this an exercise").click();
  await page.getByLabel("Replace real names").check();
  await expect(page.getByRole("radio", { name: /^Mark every/ })).toBeChecked();
  await button("Begin a longer lesson with it").click();
  await link(page, "Preview step 1").click();
  await expect(screen(page).stall("node-1")).toBeVisible();
  await link(page, "Back to the builder").first().click();
  expect(await stored()).toEqual([]);
  await button("Store it in this browser").click();
  await expect.poll(stored).toHaveLength(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the trainer's and the learner's pages are accessible @release", async ({ page, open }) => {
    const { button } = screen(page);
    for (const route of ["/workshop", "/assign"]) {
      await open(route);
      await expectAccessible(page);
    }
    await page
      .getByRole("group", { name: /^Levels/ })
      .getByRole("checkbox")
      .first()
      .check();
    await button("Make the link").click();
    await link(page, "See it as a learner").click();
    await link(page, "Start").click();
    await expectAccessible(page);
    await link(page, "Checklist").click();
    await open("/class");
    await paste(page, fixture("hand-in-1.txt") + fixture("hand-in-1.txt").slice(0, 12));
    await expectAccessible(page);
    await button("Zoë 李").click();
    await page.getByText("Each answer").first().click();
    await expectAccessible(page, "dialog");

    await open("/builder");
    await button("Edit a file or link").click();
    await page.getByLabel("Choose files").setInputFiles(fixturePath("lesson-1.yaml"));
    await expect(page.locator(".builder-steps h2").first()).toBeVisible();
    await expectAccessible(page);

    await open("/");
    await button("Open a lesson or link").click();
    await page.getByLabel("Choose files").setInputFiles(fixturePath("assignment-1.json"));
    await expect(page.locator(".checklist")).toBeVisible();
    await expectAccessible(page);
    await handIn(page, "Ana");
    await expectAccessible(page, "dialog");
    await page.keyboard.press("Escape");
    await link(page, "Start").click();
    await expectAccessible(page);
  });
});

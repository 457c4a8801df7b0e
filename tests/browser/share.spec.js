// Links, embeds and custom lessons, between a trainer's browser and a learner's.
import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { expectAccessible } from "./access.js";
import { PHONE, expect, screen, test } from "./app.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const LINKS = JSON.parse(fixture("links-1.json"));
const [HELLO] = JSON.parse(fixture("custom-lessons-1.json")).lessons;

test.use({ contextOptions: { reducedMotion: "reduce" }, serviceWorkers: "block" });

const link = (page, name) => page.getByRole("link", { name, exact: typeof name === "string" });
const stored = (page) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
const sharedRoute = async (page) =>
  new URL(await page.getByRole("dialog").getByLabel("Link", { exact: true }).inputValue()).hash.slice(1);

function tooLarge() {
  const data = deflateRawSync(Buffer.alloc(65 << 20)).toString("base64url");
  return `#/s/1/scene/${data.length}/${data}z`;
}

const inspect = async (page) => expectAccessible(page, (await page.getByRole("dialog").count()) ? "dialog" : "html");

test("the builder's consent keeps the ticked goals, and closing it returns to Scene", async ({ page, open }) => {
  const { button, type } = screen(page);
  await open("/playground");
  await type("kubectl create deployment shop --image=nginx; kubectl set env deployment/shop PASSWORD=soup");
  await type("kubectl scale deployment shop --replicas=3");
  await button("Scene").click();
  await button("Make this an exercise").click();
  const goal = page.getByRole("checkbox", { checked: true }).first();
  await goal.click();
  const ticked = await page.getByRole("checkbox", { checked: true }).count();
  await page.getByLabel("Put that in too").check();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(ticked + 1);
  await page.keyboard.press("Escape");
  await expect(button("Scene")).toBeFocused();
});

test("a trainer's moves become an exercise that a learner opens, solves and removes", async ({ page, open }) => {
  const { button, type, traysOn } = screen(page);
  await open("/playground");
  await type("kubectl cordon dev-worker dev-worker2; kubectl get nodes");
  await type("kubectl create deployment shop --image=nginx --replicas=2");
  await type("kubectl uncordon dev-worker");
  await button("Scene").click();
  await button("Make this an exercise").click();
  await expect(page.getByRole("radio", { name: /uncordon/ })).toBeChecked();
  await expect(page.getByRole("checkbox", { name: "2 shop trays are running", exact: true })).toBeChecked();
  await page.getByLabel("Title").fill("Open up");
  await button("Check it and share").click();
  await expect(page.locator(".made")).toContainText("It holds");
  await inspect(page);
  const route = await sharedRoute(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button("Download open-up.yaml").click()]);
  expect(readFileSync(await download.path(), "utf8")).toContain("kubectl uncordon dev-worker\n");

  await open(route);
  await expect(page.locator(".stuck [data-tray]")).toHaveCount(2);
  await type("kubectl uncordon dev-worker2");
  await expect(traysOn("dev-worker2")).toHaveCount(2);
  await expect(page.locator(".task .outcome")).toHaveText("Every goal holds.");
  await button("Next").click();
  await link(page, "Finish").click();
  await page.reload();
  const corner = page.getByRole("region", { name: "Custom lessons" });
  await expect(corner.getByRole("listitem")).toHaveText([/Open up.*Custom.*Finished/]);

  await button("Open a lesson or link").click();
  await page.getByLabel("Choose files").setInputFiles(await download.path());
  await expect(page.locator(".opened")).toContainText("All its steps hold");
  await inspect(page);
  await page.keyboard.press("Escape");
  await expect(corner.getByRole("listitem")).toHaveCount(1);
  await button("Remove Open up").click();
  await button("Undo").click();
  await button("Remove Open up").click();
  await page.reload();
  await expect(link(page, /^(Start|Continue)/)).toBeVisible();
  await expect(corner).toHaveCount(0);
});

test("a scene's link and its embed leave the visitor's work alone", async ({ page, open, site }) => {
  const { button, type, tray } = screen(page);
  await open("/playground");
  await type("kubectl run sent --image=nginx --env=PASSWORD=hunter2");
  await button("Scene").click();
  await button("Share").click();
  await expect(page.getByRole("dialog")).toContainText(/Kept out, in case of secrets: values .* in 1 object\./);
  await expect(page.getByRole("dialog")).toContainText("works only on this computer");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await page.getByText("Embed it").click();
  await inspect(page);
  const [route, code] = [await sharedRoute(page), await page.getByLabel("Embed code").inputValue()];
  await page.keyboard.press("Escape");
  await type("kubectl delete pod sent; kubectl run mine --image=nginx");

  await open(route);
  await expect(tray("sent")).toBeVisible();
  await type("kubectl run guest --image=nginx; kubectl get pod sent -o yaml | grep value:");
  await expect(page.getByRole("log")).toContainText("hidden000001");
  await link(page, "My playground").click();
  await page.reload();
  await expect(page.locator("[data-tray]")).toHaveText([/mine/]);

  const slides = `${code}<iframe src="${site}#/embed/learn/lunch-rush/lock" title="step" width="1000" height="640">`;
  await page.route("**/slides", (request) => request.fulfill({ contentType: "text/html", body: slides }));
  await page.goto(`${site}slides`);
  const before = await stored(page);
  const [board, step] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  await expect(board.locator("[data-tray=sent]")).toBeVisible();
  await expect(board.locator("header.top, .console")).toHaveCount(0);
  await step.locator(".option").first().click();
  await step.getByRole("button", { name: "Next", exact: true }).click();
  await expect(step.locator("main")).toHaveAttribute("data-part", "lock/newcomers");
  await page.reload();
  expect(await stored(page)).toBe(before);
  await page.goto(`${site}#/embed${route}`);
  await expect(tray("sent")).toBeVisible();
  await inspect(page);
});

test.describe(() => {
  test.use(PHONE);
  test("steps, lists, a host's lessons and spoilt links, on a phone", async ({ page, open }) => {
    const { button } = screen(page);
    const hostile = HELLO.replace("Hi.", "'<img src=x onerror=alert(1)> [a](javascript:alert(1))'");
    const files = {
      "lessons.json": JSON.stringify({ format: 1, lessons: ["a.yaml", "broken.yaml", "../index.html"] }),
      "a.yaml": hostile.replace("title: Hello", "title: From the host"),
      "broken.yaml": "format: 2\nidd: b",
    };
    await page.route("**/custom/*", (request) =>
      request.fulfill({ body: files[request.request().url().split("/").pop()] }),
    );
    await open("/learn/hello~host");
    await expect(page.locator(".prose")).toHaveText("<img src=x onerror=alert(1)> [a](javascript:alert(1))");

    await open("/learn/lunch-rush");
    await button(/^Step 2/).click();
    const own = await page.locator("main").getAttribute("data-part");
    await open(LINKS.step.slice(1));
    await expect(page.locator("main")).toHaveAttribute("data-part", "lock/newcomers");
    await button("Menu").click();
    await button("Share").click();
    expect(await sharedRoute(page)).toBe(LINKS.step.slice(1));
    await inspect(page);
    await open("/learn/lunch-rush");
    await expect(page.locator("main")).toHaveAttribute("data-part", own);

    await open(LINKS.lesson.slice(1));
    await open("/");
    await expect(page.locator(".world-custom .stop > a")).toHaveText(["From the host", "Hello"]);
    await expect(page.locator(".world-custom .problem")).toHaveText([/broken.yaml.*line 2/, /must stay in the folder/]);
    await button("Share a list of lessons").click();
    await page.getByLabel("Title").fill("Day 1");
    for (const name of ["Hello", "From the host"]) await page.getByRole("checkbox", { name }).check();
    await button("Make the link").click();
    await inspect(page);
    await open(await sharedRoute(page));
    await expect(page.locator(".stop > a")).toHaveText(["Hello", "From the host"]);
    await inspect(page);
    await link(page, "Hello").click();
    await button("Start").click();
    await page.reload();
    await expect(link(page, "Next lesson: From the host")).toBeVisible();

    for (const [spoilt, headline] of [
      [LINKS.scene.slice(0, 300), "was cut short"],
      [LINKS.scene.replace(/(.{200}).{4}/, "$1AAAA"), "is damaged"],
      [LINKS.scene.replace("/1/", "/2/"), "comes from a newer"],
      [tooLarge(), "holds too much"],
    ]) {
      await open(spoilt.slice(1));
      await expect(page.getByRole("heading", { level: 1 })).toContainText(headline);
    }
  });
});

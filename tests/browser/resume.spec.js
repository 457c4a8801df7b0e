// Nothing that a person made is lost by looking, reloading, going back or clicking twice.
import { readFileSync } from "node:fs";
import { PHONE, expect, screen, test } from "./app.js";

const reload = async (page) => {
  await page.reload();
  await expect(page.locator("header.top")).toBeAttached();
};
const part = (page) => page.locator("main");

test.describe("a lesson", () => {
  test("goes on with its met goals after a reload, a look at the playground and a step back", async ({
    page,
    open,
  }) => {
    const app = screen(page);
    await open("/learn/lunch-rush/lock/newcomers");
    await app.type("kubectl label node dev-worker mine=yes");
    await app.terminal.fill("kubectl get half typed");
    const isKept = async () => {
      await expect(app.log).toContainText("node/dev-worker labeled");
      await expect(app.stall("dev-worker")).toContainText("mine");
    };
    await reload(page);
    await isKept();
    await expect(app.terminal).toHaveValue("kubectl get half typed");

    await app.button("Open in playground").click();
    await expect(page.locator("main.playground")).toBeVisible();
    await page.goBack();
    await isKept();

    const here = await part(page).getAttribute("data-part");
    await app.button("Back").click();
    await expect(part(page)).not.toHaveAttribute("data-part", here);
    await page.evaluate((place) => (location.hash = `/learn/lunch-rush/${place}`), here);
    await isKept();

    await app.button("Undo").click();
    await expect(app.stall("dev-worker")).not.toContainText("mine");
    await app.type("kubectl label node dev-worker mine=yes");
    await app.button("Reset").click();
    await reload(page);
    await expect(app.stall("dev-worker")).not.toContainText("mine");
  });

  test("keeps YAML that was edited and not yet applied", async ({ page, open }) => {
    await open("/learn/signs/lists/in");
    const editor = page.locator(".fix textarea");
    const text = `${await editor.inputValue()}# mine\n`;
    await editor.fill(text);
    await reload(page);
    await expect(editor).toHaveValue(text);
  });

  test("gives an unapplied edit back after Reset", async ({ page, open }) => {
    const app = screen(page);
    await open("/learn/signs/lists/in");
    const editor = page.locator(".fix textarea");
    const start = await editor.inputValue();
    for (const wayBack of ["Undo", "Bring back my edit"]) {
      await editor.fill(`${start}# ${wayBack}\n`);
      await app.button("Reset").click();
      await expect(editor).toHaveValue(start);
      await app.button(wayBack).click();
      await expect(editor).toHaveValue(`${start}# ${wayBack}\n`);
    }
  });

  for (const address of ["/learn/lunch-rush/lock/newcomers", "/drills/1/exam/qb"]) {
    test(`at ${address} follows the work in another tab`, async ({ page, context, open }) => {
      await open(address);
      const other = await context.newPage();
      await other.goto(page.url());
      await expect(screen(other).terminal).toBeVisible();
      await screen(page).type("kubectl label node --all mine=yes");
      await expect(screen(other).log).toContainText("labeled");
      await screen(other).type("kubectl label node --all yours=yes");
      await expect(screen(page).log).toContainText("yours=yes");
      await other.close();
      await reload(page);
      await screen(page).type("kubectl get nodes -l mine=yes,yours=yes");
      await expect(screen(page).log).toContainText("Ready");
    });
  }

  test("keeps an answer, so that a reload gives no second guess", async ({ page, open }) => {
    await open("/learn/signs/ignored/guess");
    await page.locator(".option").first().click();
    const feedback = await page.locator(".question .feedback").textContent();
    await reload(page);
    await expect(page.locator(".question .feedback")).toHaveText(feedback);
  });

  test("that was opened at a step does not go back there on a reload", async ({ page, open }) => {
    await open("/learn/lunch-rush/problem).");
    await expect(page.locator(".notice")).toHaveCount(0);
    const first = await part(page).getAttribute("data-part");
    await page.getByRole("button", { name: /^Step 3/ }).click();
    await expect(part(page)).not.toHaveAttribute("data-part", first);
    const reached = await part(page).getAttribute("data-part");
    await reload(page);
    await expect(part(page)).toHaveAttribute("data-part", reached);
  });
});

test.describe("the drills", () => {
  test("an exam keeps its clusters, and only its first hand-in counts, across reloads", async ({ page, open }) => {
    const app = screen(page);
    await open("/drills/1/exam/qb");
    await app.type("kubectl label node worker-1 mine=yes");
    await app.button("Task 4").click();
    await app.button("Next task").dblclick();
    await expect(page.locator(".way-back")).toContainText("Task 5 of 5");
    await reload(page);
    await expect(page.locator(".way-back")).toContainText("Task 5 of 5");
    await app.button("Task 1, begun").click();
    await app.type("kubectl get nodes -l mine=yes -o name");
    await expect(app.log).toContainText("node/worker-1");

    await app.button("Hand in all five").click();
    await reload(page);
    await expect(page.locator("h1")).toHaveText("0 of 5 tasks passed");
    const second = page.getByRole("region", { name: "Task 2" });
    const solution = await second.locator("details pre").textContent();
    await second.getByRole("button", { name: "Back to this task" }).click();
    await app.type(solution);
    await reload(page);
    await app.button("Hand in all five").click();
    await expect(page.locator("h1")).toHaveText("1 of 5 tasks passed");
    expect(await page.evaluate(() => JSON.parse(localStorage["lunch-rush/drills"]).best.exam)).toBe(0);
  });

  test("a round keeps its tally and its feedback, and counts an answer once", async ({ page, open }) => {
    const app = screen(page);
    await open("/drills/1/land/7");
    for (const number of [1, 2]) {
      await expect(page.locator(".way-back")).toContainText(`Question ${number}`);
      await page.locator("[data-stall]").first().click();
      await app.button("Check my answer").dblclick();
      await expect(page.locator(".ruling")).toBeVisible();
      await reload(page);
      await expect(page.locator(".ruling")).toBeVisible();
      await expect(page.locator("span.tally")).toContainText(`of ${number} right`);
      await app.button("Next question").click();
    }
  });

  test("Rush serves one tray for a double click, and goes on after a reload", async ({ page, open }) => {
    await open("/drills/1/rush/7");
    await screen(page).button("Play without it").click();
    await page.locator("[data-stall]").first().dblclick();
    const moves = () => page.evaluate(() => JSON.parse(sessionStorage["lunch-rush/attempts/drills/1/rush/7"]).moves);
    expect(await moves()).toBe("1");
    const before = await page.locator("main").innerText();
    await reload(page);
    await expect(page.locator("main")).toHaveText(before, { useInnerText: true });
  });
});

test("unfinished work of format 1 opens whole", async ({ page, open }) => {
  const stored = JSON.parse(readFileSync(new URL("../fixtures/attempts-1.json", import.meta.url), "utf8"));
  await open("/");
  await page.evaluate(({ local, tab }) => {
    Object.entries(local).forEach((entry) => localStorage.setItem(...entry));
    Object.entries(tab).forEach((entry) => sessionStorage.setItem(...entry));
  }, stored);
  await open("/drills/exam");
  await expect(screen(page).button("Task 1, begun")).toBeVisible();
  await expect(screen(page).log).toContainText("node/worker-1 labeled");
  await open("/drills/1/land/7");
  await expect(page.locator("span.tally")).toContainText("of 1 right");
  await open("/drills/1/rush/7");
  await expect(page.locator("main.rush")).toBeVisible();
});

test.describe("the playground", () => {
  const saves = async (page) => {
    await screen(page).button("Scene").click();
    await screen(page).button("Saves").click();
  };

  test("keeps later work and the files while the timeline shows the start", async ({ page, open }) => {
    const app = screen(page);
    await open("/playground");
    await app.type("kubectl run soup --image=nginx\necho mine > notes.txt");
    await page.getByRole("slider", { name: "Timeline" }).fill("0");
    await expect(app.tray("soup")).toHaveCount(0);
    await app.type("cat notes.txt");
    await expect(app.log.locator(".output").last()).toHaveText("mine");
    await app.button("Undo").click();
    await expect(app.button("Pause")).toBeVisible();
    await page.getByRole("slider", { name: "Timeline" }).fill("0");
    await reload(page);
    await expect(app.tray("soup")).toBeVisible();
    await expect(app.news).toContainText("latest moment");
  });

  test("leads back to the visitor's own scene after another has taken its place", async ({ page, open }) => {
    const app = screen(page);
    await open("/playground");
    await app.type("kubectl run mine --image=nginx");
    await open("/learn/lunch-rush/lock/newcomers");
    await app.button("Open in playground").click();
    await expect(app.button("Back to my scene")).toBeVisible();
    await reload(page);
    await expect(app.tray("mine")).toHaveCount(0);
    await app.button("Back to my scene").click();
    await expect(app.tray("mine")).toBeVisible();

    await app.preset("Reset");
    await reload(page);
    await saves(page);
    await page
      .getByRole("button", { name: /^Open Earlier scene/ })
      .first()
      .click();
    await expect(app.tray("mine")).toBeVisible();
  });

  test("brings a discarded thing back to the rack by Undo and by Reset", async ({ page, open }) => {
    const app = screen(page);
    const lock = app.rack("Lock oven=big:NoSchedule");
    await open("/playground");
    for (const bringBack of [() => app.button("Undo").click(), () => app.preset("Reset")]) {
      await lock.click();
      await app.button("Discard").click();
      await expect(lock).toHaveCount(0);
      await app.pause();
      await bringBack();
      await expect(lock).toBeVisible();
      await expect(app.button("Play")).toBeHidden();
    }
  });

  for (const [hand, options] of Object.entries({ mouse: {}, finger: PHONE })) {
    test.describe(hand, () => {
      test.use(options);
      test("a double click deletes one save, and saves over one once", async ({ page, open }) => {
        const app = screen(page);
        const twice = async (button) => {
          if (hand === "mouse") return button.dblclick();
          const { x, y } = await button.boundingBox();
          await page.touchscreen.tap(x + 9, y + 9);
          await page.touchscreen.tap(x + 9, y + 9);
        };
        const stored = (name) => page.evaluate((key) => localStorage[key], `lunch-rush/saves/${name}`);
        await open("/playground");
        await saves(page);
        for (const name of ["a", "b", "c"]) {
          await page.getByRole("textbox", { name: "Name" }).fill(name);
          await page.keyboard.press("Enter");
        }
        await twice(app.button("Delete a"));
        await expect(app.button("Delete a")).toHaveCount(0);
        await expect(page.getByRole("listitem").filter({ hasText: "Download" })).toHaveCount(2);

        const old = await stored("b");
        await page.keyboard.press("Escape");
        await app.type("kubectl run soup --image=nginx");
        await saves(page);
        await page.getByRole("textbox", { name: "Name" }).fill("b");
        await twice(app.button("Save"));
        await page.getByRole("textbox", { name: "Name" }).press("Enter");
        await app.button("Bring it back").click();
        expect(await stored("b")).toBe(old);
      });
    });
  }

  test("Undo can be clicked twice", async ({ page, open }) => {
    const app = screen(page);
    await open("/playground");
    await app.type("kubectl run a --image=nginx\nkubectl run b --image=nginx");
    await app.button("Undo").dblclick();
    await expect(page.locator("[data-tray]")).toHaveCount(0);
  });

  test("says when the editor reopens an abandoned draft", async ({ page, open }) => {
    const app = screen(page);
    await open("/playground");
    await app.type("kubectl edit node dev-worker");
    const editor = page.getByRole("textbox", { name: "YAML editor" });
    await editor.fill(`${await editor.inputValue()}# abandoned\n`);
    await page.getByRole("tab", { name: "Terminal" }).click();
    await app.type("kubectl edit node dev-worker");
    await expect(page.locator(".desk-result")).toContainText("earlier draft");
  });

  for (const isGranted of [true, false]) {
    test(`asks to keep its storage, and offers the file ${isGranted ? "only " : ""}if refused`, async ({
      page,
      open,
    }) => {
      await page.addInitScript((answer) => {
        navigator.storage.persist = async () => ((window.hasAsked = true), answer);
      }, isGranted);
      await open("/playground");
      await screen(page).type("kubectl run soup --image=nginx");
      await page.waitForFunction(() => window.hasAsked);
      await screen(page).button("Scene").click();
      await expect(screen(page).button("Download this scene")).toBeVisible({ visible: !isGranted });
    });
  }
});

test("the clicker's Page Up hides a card's answer, and then goes to the card before", async ({ page, open }) => {
  await open("/learn/lunch-rush/check/cards");
  await screen(page).button("Present").click();
  const [claim, answer] = [page.locator(".claim"), page.locator(".said .feedback")];
  await page.keyboard.press("PageDown");
  await expect(answer).toBeVisible();
  await page.keyboard.press("PageUp");
  await expect(answer).toHaveCount(0);
  await expect(claim).toContainText("Card 1 of");
  await page.keyboard.press("PageUp");
  await expect(claim).toHaveCount(0);
});

// Work that takes seconds leaves the page alive, shows how far it is, and can be called off.
import { expect, screen, test } from "./app.js";
import { openDialog } from "./scene.js";

test("a long command shows progress, and cancelling it changes nothing", async ({ page, open }) => {
  const { terminal, type, news, button, log } = screen(page);
  const working = page.getByRole("dialog", { name: "Working" });
  await open("/playground");
  await type("kubectl run soup --image=nginx");
  const churn = "kubectl scale deploy/shop --replicas=0; kubectl scale deploy/shop --replicas=3000\n";
  await terminal.fill(`kubectl create deployment shop --image=nginx\n${churn.repeat(200)}`);
  await terminal.press("Enter");
  const first = await working.getByText("steps so far").textContent();
  await expect(working.getByText("steps so far")).not.toHaveText(first);
  await button("Cancel").click();
  await expect(news).toHaveText("Cancelled. The cluster is as it was.");
  await expect(page.locator("[data-tray]")).toHaveCount(1);
  await expect(terminal).toBeFocused();
  await type("kubectl get deployments");
  await expect(log).toContainText("No resources found");
});

test("a long import can be cancelled, and its text is kept", async ({ page, open }) => {
  const deployment = (replicas) => ({
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name: `shop${replicas}` },
    spec: {
      replicas,
      selector: { matchLabels: { app: `shop${replicas}` } },
      template: {
        metadata: { labels: { app: `shop${replicas}` } },
        spec: { containers: [{ name: "shop", image: "nginx" }] },
      },
    },
  });
  const text = Array.from({ length: 140 }, (_, n) => JSON.stringify(deployment(n))).join("\n---\n");
  await open("/playground");
  await screen(page).button("Start empty").click();
  const dialog = await openDialog(page, "Import");
  await dialog.getByRole("textbox").fill(text);
  // Both presses are made in the page, so that a quick machine cannot finish between them.
  await dialog.evaluate(async (box) => {
    box.querySelector("[type=submit]").click();
    while (!box.querySelector(".working button")) await new Promise((later) => setTimeout(later));
    box.querySelector(".working button").click();
  });
  await expect(dialog.getByRole("progressbar")).toBeHidden();
  await expect(dialog.getByRole("textbox")).toHaveValue(text);
  await expect(dialog.locator(".summary")).toBeHidden();
  await expect(page.locator("[data-tray]")).toHaveCount(0);
});

// Each reading of the clock moves it on, so that even a small scene takes many slices.
test.describe("on a very slow machine", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const now = Date.now;
      let ahead = 0;
      Date.now = () => now() + (ahead += 4);
    }),
  );

  test("commands and undo wait for their turn, and a reload during the restore loses nothing", async ({
    page,
    open,
    site,
  }) => {
    const { terminal, type, tray } = screen(page);
    await open("/playground");
    await type("kubectl run soup --image=nginx");
    await terminal.evaluate(async (prompt) => {
      for (const script of ["kubectl create deploy shop --image=nginx --replicas=9", "kubectl delete pod soup"]) {
        prompt.value = script;
        prompt.dispatchEvent(new Event("input", { bubbles: true }));
        prompt.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
      }
      document.querySelector(".undo").click();
    });
    await expect(screen(page).news).toContainText("kubectl delete pod soup");
    await expect(page.locator("[data-tray]")).toHaveCount(10);

    await page.reload();
    await page.locator("main[aria-busy]").waitFor({ state: "attached" });
    await page.goto(`${site}?again#/playground`);
    await expect(tray("soup")).toBeVisible();
    await expect(page.locator("[data-tray]")).toHaveCount(10);
  });

  test("a named save outlasts its dialog, and one that is closed while it opens changes nothing", async ({
    page,
    open,
  }) => {
    const { type, tray, button } = screen(page);
    const pressAndClose = (dialog, selector) =>
      dialog.evaluate((box, selector) => {
        box.querySelector(selector).click();
        box.querySelector(".close").click();
      }, selector);
    await open("/playground");
    await type("kubectl run soup --image=nginx");
    const dialog = await openDialog(page, "Saves");
    await dialog.getByRole("textbox").fill("mine");
    await pressAndClose(dialog, "[type=submit]");
    await page.reload();
    await type("kubectl run tea --image=nginx");

    await pressAndClose(await openDialog(page, "Saves"), "[aria-label='Open mine']");
    await openDialog(page, "Saves");
    await expect(dialog.getByRole("listitem").filter({ hasText: "mine" })).toContainText("1 tray");
    await expect(tray("tea")).toBeAttached();
    await button("Open mine").click();
    await expect(dialog).toBeHidden();
    await expect(tray("tea")).toHaveCount(0);
    await expect(tray("soup")).toBeVisible();
  });

  test("a lesson and a game open after their work, and a double click counts once", async ({ page, open }) => {
    const { button } = screen(page);
    const pressTwice = (thing) => thing.evaluate((element) => [element.click(), element.click()]);
    await open("/learn/lunch-rush/lock");
    await expect(page.locator("main")).toHaveAttribute("data-part", "lock/newcomers");
    await pressTwice(page.locator(".pips button").nth(2));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Hand out the key");

    await open("/play/quiet-please");
    await button("Open the doors").click();
    await pressTwice(button("To the end"));
    const points = await page.locator(".review header strong").textContent();
    await page.reload();
    await expect(page.locator(".review header strong")).toHaveText(points);
    await expect(page).toHaveTitle(/Quiet, please/);
  });
});

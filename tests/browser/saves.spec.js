import { PHONE, expect, screen, test } from "./app.js";
import { downloadOf, expectAccessible, file, fixture, openDialog } from "./scene.js";

const KEY = "lunch-rush/playground";
const VERSION_1 = fixture("save-1.json");

const stored = (page, key = KEY) => page.evaluate((key) => localStorage.getItem(key), key);
const notice = (page) => page.locator(".save-notice");

/** Opens the playground in a browser that holds this autosave. */
async function openWith(page, open, text) {
  await open("/about");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
  await open("/playground");
  await page.reload();
  await expect(screen(page).terminal).toBeVisible();
}

async function addTray(page, name) {
  await screen(page).type(`kubectl run ${name} --image=nginx`);
  await expect(screen(page).tray(name)).toBeVisible();
}

test("the cluster, its clock and a draft survive an immediate reload", async ({ page, open }) => {
  const { type, terminal, traysOn, log } = screen(page);
  await open("/playground");
  await type('sleep 7200; kubectl run soup --image=nginx --overrides=\'{"spec":{"nodeName":"dev-worker2"}}\'');
  await terminal.fill("kubectl get no");
  await page.reload();
  await expect(traysOn("dev-worker2")).toHaveCount(1);
  await expect(terminal).toHaveValue("kubectl get no");
  await terminal.press("Enter");
  await expect(log).toContainText("120m");
});

test("a save of format 1 opens whole, and its countdown runs on", async ({ page, open }) => {
  const { type, terminal, rack, tray } = screen(page);
  await openWith(page, open, VERSION_1);
  await expect(terminal).toHaveValue("kubectl get po");
  await expect(rack(/pinned/)).toHaveCount(3);
  await type("sleep 79");
  await expect(tray("guest")).toBeVisible();
  await type("sleep 1");
  await expect(tray("guest")).toHaveCount(0);
});

test("200 stalls with 2,000 trays fit the storage and survive a reload", async ({ page, open }) => {
  const { type, log } = screen(page);
  const node = (_, number) => `{"apiVersion":"v1","kind":"Node","metadata":{"name":"n${number}"}}`;
  await open("/playground");
  await type(`kubectl apply -f - <<< '${Array.from({ length: 197 }, node).join("")}' > /dev/null`);
  await type("kubectl create deployment shop --image=nginx --replicas=2000; sleep 5");
  await page.reload();
  await type("kubectl get deployment; kubectl get nodes -o name | wc -l");
  await expect(log).toContainText(/2000\/2000[^]*200/);
  expect((await stored(page)).length).toBeLessThan(1_500_000);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a named save is made, opened, undone, deleted and brought back", async ({ page, open }) => {
    const { tray, button } = screen(page);
    const name = "<b>Before</b> the rush";
    await open("/playground");
    await addTray(page, "soup");
    let dialog = await openDialog(page, "Saves");
    await button("Save").click();
    await expect(dialog).toContainText("Give the save a name.");
    await dialog.getByLabel("Name", { exact: true }).fill(name);
    await page.keyboard.press("Enter");
    await expect(dialog.getByRole("listitem")).toContainText(`${name}3 stalls and 1 tray`);
    await expectAccessible(page, "dialog");
    await button(`Delete ${name}`).click();
    await expect(dialog).toContainText("No named saves yet.");
    await expect(button("Bring it back")).toBeFocused();
    await page.keyboard.press("Enter");
    await page.keyboard.press("Escape");

    await addTray(page, "salad");
    await page.reload();
    await openDialog(page, "Saves");
    await button(`Open ${name}`).click();
    await expect(tray("salad")).toHaveCount(0);
    await expect(tray("soup")).toBeVisible();
    await button("Undo").click();
    await expect(tray("salad")).toBeVisible();
  });
});

test("undoing the opening of a save brings the rack back", async ({ page, open }) => {
  const { rack, button } = screen(page);
  await open("/playground");
  const dialog = await openDialog(page, "Saves");
  await dialog.getByLabel("Open a file").setInputFiles(file("old.json", VERSION_1));
  await expect(rack(/pinned/)).toHaveCount(3);
  await button("Undo").click();
  await expect(rack(/pinned/)).toHaveCount(0);
  await button("Redo").click();
  await expect(rack(/pinned/)).toHaveCount(3);
});

test("a save goes to a file and comes back, and a bad file changes nothing", async ({ page, open }) => {
  const { tray, button } = screen(page);
  await open("/playground");
  await addTray(page, "soup");
  await openDialog(page, "Saves");
  const text = await downloadOf(page, button("Save as a file"));
  await page.keyboard.press("Escape");
  await addTray(page, "salad");
  const dialog = await openDialog(page, "Saves");
  await dialog.getByLabel("Open a file").setInputFiles(file("cut.json", text.slice(0, 900)));
  await expect(dialog).toContainText("“cut.json” cannot be read: its JSON is broken");
  await dialog.getByLabel("Open a file").setInputFiles(file("whole.json", text));
  await expect(tray("salad")).toHaveCount(0);
  await expect(tray("soup")).toBeVisible();
});

for (const [text, why] of [
  [VERSION_1.slice(0, 2000), "cannot be read"],
  [VERSION_1.replace('"format": 1', '"format": 2'), "comes from a newer Lunch Rush"],
]) {
  test(`a save that ${why} is kept and offered, and new work is saved beside it`, async ({ page, open }) => {
    await openWith(page, open, text);
    await expect(notice(page)).toContainText(why);
    await addTray(page, "soup");
    await page.reload();
    await expect(screen(page).tray("soup")).toBeVisible();
    expect(await downloadOf(page, screen(page).button("Download it"))).toBe(text);
    expect(await stored(page)).toBe(text);
  });
}

test("with storage blocked the playground says so and plays on", async ({ page, open }) => {
  await page.addInitScript(() => {
    const blocked = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    ["localStorage", "sessionStorage"].forEach((name) => Object.defineProperty(window, name, { get: blocked }));
  });
  await open("/playground");
  await expect(notice(page)).toContainText("not letting Lunch Rush save");
  await expectAccessible(page, ".save-notices");
  await addTray(page, "soup");
  expect(await downloadOf(page, screen(page).button("Save as a file"))).toContain('"name":"soup"');
});

test("full storage gets a notice, which goes when there is room again", async ({ page, open }) => {
  await open("/playground");
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size > 16; count++) {
      try {
        localStorage.setItem(`ballast-${count}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await addTray(page, "soup");
  await expect(notice(page)).toContainText("storage is full");
  await page.evaluate(() => localStorage.clear());
  await addTray(page, "salad");
  await expect(notice(page)).toHaveCount(0);
  expect(await stored(page)).toContain("salad");
});

test("two tabs each keep their own work, and say so", async ({ page, open, context }) => {
  await open("/playground");
  await addTray(page, "soup");
  await expect.poll(() => stored(page)).toContain('"phase":"Running"');
  const other = await context.newPage();
  await other.goto(page.url());
  await screen(other).type("kubectl delete pod soup; kubectl run salad --image=nginx");
  await expect(notice(page)).toContainText("this tab now saves as “Tab 2”");
  await addTray(page, "pie");
  await Promise.all([page.reload(), other.reload()]);
  const trays = (tab) => tab.locator("[data-tray]").evaluateAll((all) => all.map((it) => it.dataset.tray).sort());
  await expect.poll(() => trays(page)).toEqual(["pie", "soup"]);
  await expect.poll(() => trays(other)).toEqual(["salad"]);
  await expect(await openDialog(other, "Saves")).toContainText("Tab 2");
});

test("a save that has crashed the page twice is set aside", async ({ page, open }) => {
  await openWith(page, open, VERSION_1);
  await page.evaluate(() => sessionStorage.setItem("lunch-rush/crashes", "xx"));
  await page.reload();
  await expect(notice(page)).toContainText("crashed with it");
  await expect(screen(page).stall("dev-worker")).toBeVisible();
  await expect(await openDialog(page, "Saves")).toContainText("Earlier playground");
});

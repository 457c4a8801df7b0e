import { PHONE, expect, screen, test } from "./app.js";
import { expectAccessible, file, fixture, openDialog } from "./scene.js";

const DUMP = fixture("../samples/get-all.json");
const MANIFESTS = `apiVersion: v1
kind: Secret
metadata: {name: till}
stringData: {pin: hunter2}
---
apiVersion: v1
kind: Pod
metadata: {name: soup, namespace: bar}
spec:
  containers: [{name: app, image: nginx, env: [{name: PIN, value: hunter2}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: Bad_Name}
spec:
  containers: [{name: app, image: nginx}]
`;

const list = (page, name) => page.getByRole("dialog").getByRole("list", { name, exact: true });

async function paste(page, text) {
  const dialog = await openDialog(page, "Import");
  await dialog.getByRole("textbox").fill(text);
  await screen(page).button("Import").click();
  return dialog;
}

async function drop(page, selector, text) {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.json"));
    return transfer;
  }, text);
  for (const type of ["dragover", "drop"]) await page.dispatchEvent(selector, type, { dataTransfer });
}

test("a picked dump becomes that cluster as it stands, and can be undone", async ({ page, open }) => {
  const { button, hall, rack, type, stall, traysOn, tray } = screen(page);
  await open("/playground");
  const dialog = await openDialog(page, "Import");
  const fromPowerShell = Buffer.from(`\ufeff${DUMP.replaceAll("\n", "\r\n")}`, "utf16le");
  await dialog
    .getByLabel("Choose files")
    .setInputFiles([file("all.json", fromPowerShell), file("photo.png", [137, 0])]);
  await expect(dialog).toContainText("5 nodes and 3 pods (1 waiting)");
  await expect(list(page, "Read")).toContainText("2 Deployments: inference and storefront");
  await expect(list(page, "Skipped")).toContainText("photo.png");
  await button("Done").click();
  await type("sleep 3600");
  await expect(page.locator("[data-tray]")).toHaveCount(3);
  await expect(traysOn("ip-10-0-1-21.eu-west-1.compute.internal")).toHaveAttribute("data-tray", /-vjnm6$/);
  await expect(tray("gpu-plugin-rmsdm")).toBeVisible();
  await button("Undo").click();
  await button("Undo").click();
  await expect(stall("dev-worker")).toBeVisible();
  await expect(button("Words: kitchen")).toBeVisible();

  await button("Redo").click();
  await page.reload();
  await expect(button("Words: Kubernetes")).toBeVisible();
  await expect(hall("zone eu-west-1a")).toBeVisible();
  await expect(rack(/nvidia.com\/gpu/)).toHaveCount(2);
  await expect(rack(/oven/)).toHaveCount(0);
  await screen(page).preset("Three zones");
  await expect(button("Words: kitchen")).toBeVisible();
  await expect(rack(/nvidia/)).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("pasted manifests are applied, the rest is listed, and no secret is stored", async ({ page, open }) => {
    const { button, tray, stall } = screen(page);
    await open("/playground");
    const dialog = await paste(page, MANIFESTS);
    await expect(list(page, "Read")).toHaveText("1 Pod: soup");
    await expect(list(page, "Skipped")).toContainText(/Secret till \(line 1\)[^]*Bad_Name \(line 12\)/);
    await expect(dialog).toContainText("The namespace bar was made.");
    await expect(dialog.locator(".summary")).toBeFocused();
    await expectAccessible(page, "dialog");
    await button("Take it back").click();
    await expect(tray("soup")).toHaveCount(0);
    await expect(dialog.getByRole("textbox")).toHaveValue(MANIFESTS);
    await expectAccessible(page, "dialog");
    await button("Import").click();
    await button("Done").click();
    await page.reload();
    await expect(tray("soup")).toBeVisible();
    await expect(stall("dev-worker")).toBeVisible();
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain("hunter2");
  });
});

test("text that holds no object changes nothing and stays in the box", async ({ page, open }) => {
  await open("/playground");
  const dialog = await paste(page, "kind: [Pod");
  await expect(dialog).toContainText("Nothing was imported.");
  await expect(dialog.getByRole("textbox")).toHaveValue("kind: [Pod");
  await page.keyboard.press("Escape");
  await expect(screen(page).button("Undo")).toBeDisabled();
});

test("a dump or a save can be dropped anywhere on the playground", async ({ page, open }) => {
  const { button, tray } = screen(page);
  await open("/playground");
  await drop(page, '[data-stall="dev-worker"]', DUMP);
  await button("Done").click();
  await expect(page.locator("[data-stall]")).toHaveCount(5);
  await drop(page, "header.top", fixture("save-1.json"));
  await expect(page.getByRole("dialog")).toContainText("That is a save.");
  await button("Done").click();
  await expect(tray("guest")).toBeVisible();
});

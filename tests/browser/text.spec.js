import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expectAccessible } from "./access.js";
import { PHONE, expect, screen, test } from "./app.js";

const POD = "apiVersion: v1\nkind: Pod\nmetadata: {name: soup}\nspec:\n  containers: [{name: a, image: nginx}]\n";

function parts(page) {
  return {
    ...screen(page),
    editor: page.getByRole("textbox", { name: "YAML editor" }),
    tab: (name) => page.getByRole("tab", { name }),
    problems: page.locator(".editor-problems"),
    choices: page.getByRole("group", { name: "Completions" }).getByRole("button"),
  };
}

test("Tab completes, lists, and then moves on", async ({ page, open }) => {
  const { terminal, choices, log } = parts(page);
  await open("/playground");
  await terminal.press("Tab");
  await expect(terminal).not.toBeFocused();
  await terminal.pressSequentially("ku");
  for (const next of ["cor", "dev-w", ""]) {
    await page.keyboard.press("Tab");
    await page.keyboard.type(next);
  }
  await expect(terminal).toHaveValue("kubectl cordon dev-worker");
  await expect(choices).toHaveText(["dev-worker", "dev-worker2"]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(terminal).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(log).toContainText("node/dev-worker2 cordoned");
  await terminal.pressSequentially("echo x");
  await page.keyboard.press("Tab");
  await expect(terminal).not.toBeFocused();
});

test("a pasted script runs whole, and the history keeps what was being typed", async ({ page, open }) => {
  const { terminal, type, log, tray } = parts(page);
  await open("/playground");
  const script = `# lunch\nkubectl apply -f - <<EOF\n${POD}EOF\nkubectl explain \\\n  pod.spec.tolerations.effect`;
  await type("kubectl get nodes");
  await type(script);
  await expect(tray("soup")).toBeVisible();
  await expect(log).toContainText("FIELD: effect <string>");
  await type("help");
  await terminal.pressSequentially("unfinished");
  for (const [key, text] of [
    ["ArrowUp", "help"],
    ["ArrowUp", script],
    ["ArrowUp", "kubectl get nodes"],
    ["ArrowDown", script],
    ["ArrowDown", "help"],
    ["ArrowDown", "unfinished"],
  ]) {
    await terminal.press(key);
    await expect(terminal).toHaveValue(text);
  }
});

test("a draft is checked at its lines, kept when refused, and applied as one step", async ({ page, open }) => {
  const { editor, tab, problems, button, tray, log } = parts(page);
  await open("/playground");
  await tab("YAML").click();
  await editor.fill(POD);
  await editor.pressSequentially("  tolerations:");
  await page.keyboard.press("Enter");
  await page.keyboard.type("- key: oven\neffect: noschedule");
  const draft = `${POD}  tolerations:\n    - key: oven\n      effect: noschedule`;
  await expect(problems).toContainText(/Line 8: .*Unsupported value.*Did you mean NoSchedule/);
  await expect(page.locator(".editor-line.faulty")).toHaveText("effect: noschedule");
  await button("Apply").click();
  await expect(page.getByText("Refused. Your text is kept.")).toBeVisible();
  await expect(editor).toHaveValue(draft);
  await expectAccessible(page, ".console");

  await problems.getByRole("button").click();
  await page.keyboard.press("Shift+End");
  await page.keyboard.type("effect: NoSchedule");
  await page.keyboard.press("Control+Enter");
  await expect(tray("soup")).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(editor).not.toBeFocused();
  await tab("YAML").press("ArrowLeft");
  await expect(log).toContainText("pod/soup created");
  await button("Undo").click();
  await expect(tray("soup")).toHaveCount(0);
});

test("kubectl edit saves a Deployment, and is refused for a pod", async ({ page, open }) => {
  const { editor, type, problems, button, log, terminal } = parts(page);
  const change = async (from, to) => {
    await expect(editor).toBeFocused();
    await editor.fill((await editor.inputValue()).replace(from, to));
    await button("Save").click();
  };
  await open("/playground");
  await type("kubectl create deployment shop --image=nginx; kubectl run soup --image=nginx; kubectl edit deploy shop");
  await change("replicas: 1", "replicas: 3");
  await expect(log).toContainText("deployment.apps/shop edited");
  await expect(page.locator("[data-tray^=shop]")).toHaveCount(3);
  await expect(terminal).toBeFocused();

  await type("kubectl edit pod soup");
  await change("\nspec:", "\nspec:\n  nodeSelector: {oven: big}");
  await expect(problems).toContainText("pod updates may not change fields other than");
  await expect(page.locator(".editor-line.faulty")).toContainText("nodeSelector");
  await button("Discard").click();
  await expect(log).toContainText('error: pods "soup" is invalid');
});

test("vi writes a file, which can be opened again without losing the draft", async ({ page, open }) => {
  const { editor, type, tab, button, tray } = parts(page);
  await open("/playground");
  await tab("YAML").click();
  await button("start from an example").click();
  await expect(editor).toHaveValue(/name: pizza/);
  await tab("Terminal").click();
  await type("vi soup.yaml");
  await expect(editor).toHaveValue("");
  await editor.fill(POD);
  await page.keyboard.press("Control+s");
  await type("kubectl apply -f soup.yaml");
  await expect(tray("soup")).toBeVisible();
  await tab("YAML").click();
  await expect(editor).toHaveValue(/name: pizza/);
  await page.getByRole("combobox", { name: "Text to edit" }).selectOption("soup.yaml");
  await expect(editor).toHaveValue(POD);
});

test("a paste of megabytes is used whole, though only its start is shown", async ({ page, open }) => {
  const { editor, tab, button, tray } = parts(page);
  await open("/playground");
  await tab("YAML").click();
  await editor.fill("# a long comment, many times over\n".repeat(60_000) + POD);
  await expect(page.getByText("2.0 MB, 60005 lines")).toBeVisible();
  await button("Apply").click();
  await expect(tray("soup")).toBeVisible();
});

test("a preset is exported as a script that shellcheck passes", async ({ page, open, context }) => {
  const { button, type } = parts(page);
  await context.grantPermissions(["clipboard-read"]);
  await open("/playground");
  await button(/^Scene/).click();
  await button(/^GPU pool/).click();
  await type(`kubectl taint node cpu-1 late:NoSchedule; kubectl annotate pod notebook 'a=$(echo b) "c'`);
  await button(/^Scene/).click();
  await button(/^Export/).click();
  await expect(page.getByRole("dialog").getByRole("list")).toContainText("kind has no GPUs");
  const [download] = await Promise.all([page.waitForEvent("download"), button("Download rebuild.sh").click()]);
  const script = readFileSync(await download.path(), "utf8");
  expect(script).toMatch(/name: web[^]*late:NoSchedule[^]*name: notebook/);
  execFileSync("shellcheck", ["-"], { input: script });
  await button("Manifests").click();
  await button("Copy").click();
  expect(await page.evaluate("navigator.clipboard.readText()")).toContain("name: gpu-1");
  await expectAccessible(page, "dialog");
});

test.describe(() => {
  test.use(PHONE);
  test("on a phone, completions and the history are buttons", async ({ page, open }) => {
    const { terminal, choices, button, log } = parts(page);
    await open("/playground");
    await button(/^Terminal/).tap();
    await terminal.pressSequentially("kubectl desc");
    for (const word of ["describe", "nodes", "dev-worker2"]) await choices.getByText(word, { exact: true }).tap();
    await expectAccessible(page, ".console");
    await button("Run").tap();
    await expect(log).toContainText(/Name: +dev-worker2/);
    // It has taken the place of Run, so a tap at once would be the second half of a double tap.
    await page.waitForTimeout(500);
    await button("Earlier command").tap();
    await expect(terminal).toHaveValue("kubectl describe nodes dev-worker2");
  });
});

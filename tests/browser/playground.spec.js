import { PHONE, expect, pin, screen, test } from "./app.js";
import { finger, keyboard, mouse, taps } from "./hands.js";

for (const [name, way, device] of [
  ["mouse", mouse, {}],
  ["keyboard", keyboard, {}],
  ["taps", taps, PHONE],
  ["a finger", finger, PHONE],
]) {
  test.describe(() => {
    test.use(device);
    test(`trays, keys and locks move by ${name}, and show their kubectl lines`, async ({ page, open }) => {
      const [{ stall, tray, traysOn, button, rack, news, type, untried }, hand] = [screen(page), way(page)];
      // On a phone the terminal is folded out of sight, to make way for the rack.
      const log = page.getByRole("log", { includeHidden: true });
      await open("/playground");
      for (const name of ["Start empty", "Options", "By hand", "Options"]) await hand.press(button(name));
      await type("kubectl run soup --image=nginx");
      await expect(untried.locator("[data-tray=soup]")).toBeVisible();
      if (device === PHONE) await page.locator(".console-fold").tap();
      await hand.move(rack("Lock oven"), stall("dev-worker"));
      await expect(log).toContainText("kubectl taint nodes dev-worker oven=big:NoSchedule");
      await hand.move(tray("soup"), stall("dev-worker"));
      await expect(news).toHaveText("Locked. soup has no key for oven=big:NoSchedule.");
      await expect(log).toContainText("node(s) had untolerated taint(s)");
      await hand.move(rack("Key oven"), tray("soup"));
      await expect(log).toContainText("kubectl patch pod soup --type=json");
      await hand.move(tray("soup"), stall("dev-worker"));
      await expect(traysOn("dev-worker")).toHaveCount(1);
      await hand.press(button("Remove the lock oven=big:NoSchedule from dev-worker"));
      await expect(log).toContainText("node/dev-worker untainted");
    });
  });
}

test("the demo gives way to a typed change, and stays once it is listed or touched", async ({ page, open }) => {
  const { button, log, rack, stall, terminal, type } = screen(page);
  const trays = page.locator("[data-tray]");
  await open("/playground");
  await expect(trays).toHaveCount(6);
  await expect(page.getByRole("slider")).toBeHidden();
  await type("kubectl get nodes");
  await expect(trays).toHaveCount(6);
  await terminal.fill("kubectl run tea --image=nginx");
  await page.reload();
  await terminal.press("Enter");
  await expect(log).toContainText("Left the demo");
  await expect(trays).toHaveCount(1);

  await button("Undo").click();
  await button("Undo").click();
  await type("kubectl get pods");
  await expect(log).toContainText(/NAME +READY[^]*noodles-/);
  await expect(page.locator(".demo-line")).toContainText("The demo is yours now.");
  await mouse(page).move(rack("Lock oven"), stall("dev-worker"));
  await expect(page.getByRole("slider")).toBeVisible();
  await type("kubectl run soup --image=nginx");
  await expect(trays).toHaveCount(7);
});

test("stalls, waiting trays and the rack share one screen of any size", async ({ page, open }) => {
  const { button, rack, stall, stuck, type } = screen(page);
  await open("/playground");
  await type("kubectl taint nodes dev-worker cleaning:NoExecute; kubectl scale deploy noodles --replicas=8; sleep 60");
  await page.keyboard.press("Escape");
  const parts = [stall("dev-worker2"), stuck, rack("Lock cleaning"), button("Undo"), page.getByRole("slider")];
  for (const size of ["1280x720", "360x640", "740x360"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.95 });
    expect(await page.evaluate(() => document.body.scrollHeight)).toBeLessThanOrEqual(height);
  }
});

test("NoExecute: no key leaves at once, a timed key counts down, an owner replaces, a bare tray is gone", async ({
  page,
  open,
}) => {
  const [{ stall, tray, traysOn, button, rack, type, untried }, hand] = [screen(page), mouse(page)];
  await open("/playground");
  await screen(page).pause();
  await type(`kubectl cordon dev-worker2; kubectl create deployment shop --image=nginx; ${pin("bare", "dev-worker")}`);
  await type(`${pin("timed", "dev-worker")}; sleep 5; kubectl uncordon dev-worker2; placing by-hand`);
  await hand.move(rack("Key cleaning"), tray("timed"));
  await hand.move(rack("Lock cleaning"), stall("dev-worker"));

  await expect(stall("dev-worker").locator("[data-state=Terminating]")).toHaveCount(2);
  await expect(tray("timed").locator(".ring")).toHaveText("20s");
  await expect(untried.locator("[data-tray^=shop-]")).toHaveCount(1);
  await button("Skip to the next event").click();
  await expect(tray("timed")).toHaveAttribute("data-state", "Terminating");
  await button("60×").click();
  await button("Play").click();
  await expect(traysOn("dev-worker")).toHaveCount(0);
  await expect(page.locator("[data-tray]")).toHaveCount(1);
});

test("a running tray never moves, and a pod cannot give a key back", async ({ page, open }) => {
  const [{ stall, tray, traysOn, button, rack, type, log }, hand] = [screen(page), mouse(page)];
  await open("/playground");
  await type(pin("soup", "dev-worker"));
  await hand.move(tray("soup"), stall("dev-worker2"));
  await expect(page.getByRole("dialog")).toContainText("It has no owner, so nothing will replace it.");
  await button("Leave it").click();
  await expect(traysOn("dev-worker")).toHaveCount(1);

  await hand.move(rack("Key oven"), tray("soup"));
  const uid = await tray("soup").getAttribute("data-uid");
  await tray("soup").click();
  await button(/^Take away the key oven/).click();
  await expect(page.getByRole("dialog")).toContainText("That is a new pod");
  await button("Replace the tray").click();
  await expect(log).toContainText("pod/soup replaced");
  await expect(tray("soup")).not.toHaveAttribute("data-uid", uid);
  await expect(tray("soup").locator(".chip.key")).toHaveCount(0);
});

test("a key for all of an owner's trays goes to its template, and comes out of it", async ({ page, open }) => {
  const { button, rack, type } = screen(page);
  const [trays, keys] = [page.locator("[data-tray]"), page.locator("[data-tray] .chip.key")];
  await open("/playground");
  await type("kubectl create deployment shop --image=nginx --replicas=2");
  await button("60×").click();
  await mouse(page).move(rack("Key oven"), trays.first());
  await type("kubectl label nodes dev-worker offer=missed");
  await expect(button("Give it to all of shop")).toBeHidden();
  await mouse(page).move(rack("Key oven"), trays.filter({ has: page.locator(".chip.key") }));
  await button("Give it to all of shop").click();
  await type("sleep 100");
  await expect(trays).toHaveCount(2);
  await expect(keys).toHaveCount(2);
  await trays.first().click();
  await button(/^Take away the key oven/).click();
  await button("Change the template").click();
  await expect(keys).toHaveCount(0);
});

test("one command is one step of undo, and a reset too; each can be done again", async ({ page, open }) => {
  const { button, type } = screen(page);
  const trays = page.locator("[data-tray]");
  await open("/playground");
  await expect(button("Undo")).toBeDisabled();
  await type(
    "kubectl create deployment shop --image=nginx --replicas=2\nkubectl scale deploy/shop --replicas=5\nkubectl get pods",
  );
  await expect(trays).toHaveCount(5);
  await button("Scene").click();
  await button("Reset").click();
  await expect(trays).toHaveCount(0);
  for (const left of [5, 2, 0]) {
    await button("Undo").click();
    await expect(trays).toHaveCount(left);
  }
  for (const left of [2, 5, 0]) {
    await button("Redo").click();
    await expect(trays).toHaveCount(left);
  }
  await expect(button("Redo")).toBeDisabled();
});

test("the terminal takes here-documents, recalls commands, and keeps text as text", async ({ page, open }) => {
  const { terminal, log, type, news } = screen(page);
  await open("/playground");
  await expect(terminal).toHaveAttribute("autocorrect", "off");
  await terminal.pressSequentially("cat <<EOF\n<img src=x onerror=alert(1)>\nEOF\n");
  await expect(log.locator(".output")).toHaveText("<img src=x onerror=alert(1)>");
  await expect(page.locator("img")).toHaveCount(0);

  await type("kubectl taint nodes dev-worker oven=big:noschedule");
  await expect(log).toContainText("error: invalid taint effect: noschedule, unsupported taint effect");
  await expect(news).toContainText("unsupported taint effect. Did you mean NoSchedule? Capital letters count.");
  await terminal.press("ArrowUp");
  await expect(terminal).toHaveValue("kubectl taint nodes dev-worker oven=big:noschedule");
});

test("limits end with a message and leave the cluster as it was", async ({ page, open }) => {
  const { log, type } = screen(page);
  await open("/playground");
  await type("kubectl create deployment shop --image=nginx --replicas=2000000000");
  await expect(log).toContainText("limit of 10000 pods");
  await type(`cat <<EOF | kubectl apply -f -\n${"[".repeat(100_000)}\nEOF`);
  await expect(log).toContainText("error parsing STDIN");
  await expect(page.locator("[data-tray]")).toHaveCount(0);
});

test("the clock keeps running for a tray that only the five-minute retry will place", async ({ page, open }) => {
  const { button, type, stuck, traysOn } = screen(page);
  const shuns = { labelSelector: { matchLabels: { run: "guest" } }, topologyKey: "kubernetes.io/hostname" };
  const spec = { affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [shuns] } } };
  await open("/playground");
  await type(
    `kubectl delete node dev-worker2; kubectl run loner --image=nginx --overrides='${JSON.stringify({ spec })}'`,
  );
  await type("kubectl run guest --image=nginx; kubectl delete pod loner");
  await expect(stuck.locator("[data-tray=guest]")).toBeVisible();
  await button("Skip to the next event").click();
  await expect(traysOn("dev-worker")).toHaveCount(1);
});

test("a pantry stands in its hall, and its cord is taut until its tray can come back", async ({ page, open }) => {
  const { hall, preset, type, traysOn } = screen(page);
  await open("/playground");
  await preset("Held by its pantry");
  await expect(
    hall("zone-b").getByRole("img", { name: "Pantry data-till-1, in zone-b, used by till-1" }),
  ).toBeVisible();
  const taut = page.locator(".cords .taut");
  await expect(taut).toHaveAttribute("d", /^M/);
  await type("kubectl uncordon b1");
  await expect(traysOn("b1")).toHaveCount(1);
  await expect(taut).toHaveAttribute("d", "");
});

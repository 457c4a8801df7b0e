// Asking why, and turning back time.
import { bare, expect, pin, screen, test } from "./app.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const apply = (object) => `kubectl apply -f - <<'EOF'\n${JSON.stringify(object)}\nEOF`;
function workload(kind, name, more, spec = {}) {
  const labels = { app: name };
  const template = { metadata: { labels }, spec: { containers: [{ name, image: "nginx" }], ...spec } };
  return apply({
    apiVersion: "apps/v1",
    kind,
    metadata: { name },
    spec: { selector: { matchLabels: labels }, template, ...more },
  });
}

test("a waiting tray: the differing character, every filter, Kubernetes' message, and a fix", async ({
  page,
  open,
}) => {
  const { tray, type, side } = screen(page);
  await open("/playground");
  await type("kubectl taint nodes dev-worker oven=big:NoSchedule; kubectl label nodes dev-worker oven=big");
  await type(bare("pizza", { nodeSelector: { oven: "big" }, tolerations: [{ key: "oven", value: "Big" }] }));
  await tray("pizza").click();
  await expect(side.getByRole("heading").first()).toHaveText("Why is pizza waiting?");
  await expect(side.locator(".gist")).toContainText(
    'Its key has the value "Big", but the lock on dev-worker has "big".',
  );
  await expect(side.locator(".why-picture li")).toHaveText([
    "dev-worker Locked. oven=big",
    "2 stalls Wrong stall. no oven=big",
  ]);
  await expect(side.getByRole("table")).toHaveCount(0);
  await side.getByText("The details").click();
  await expect(side.locator(".fitting mark")).toHaveText(["b", "B"]);
  // Kubernetes reports only the control plane's lock; its missing label is shown as well.
  const control = side.locator(".filters tr", { has: page.getByRole("rowheader", { name: "dev-control-plane" }) });
  await expect(control.locator("td")).toHaveText(["passes", "fails", "fails", "passes", "passes", "passes", "passes"]);
  await expect(side).toContainText("0/3 nodes are available: 1 node(s) didn't match Pod's node affinity/selector, 2");
  await side
    .getByRole("button", { name: /^Fix it/ })
    .first()
    .click();
  await expect(page.locator("[data-stall=dev-worker] [data-tray=pizza]")).toBeVisible();
});

test("a placed tray keeps the scores and ties of its own moment", async ({ page, open }) => {
  const { tray, type, side } = screen(page);
  const totals = side.locator(".scores strong");
  await open("/playground");
  await type("kubectl run first --image=nginx");
  await type("kubectl taint nodes dev-worker2 spot:PreferNoSchedule; kubectl run second --image=nginx");
  await tray("first").click();
  await expect(side).toContainText("a real cluster might have chosen either");
  await side.getByText("The details").click();
  await expect(totals).toHaveText([/tie/, /tie/]);
  await tray("second").click();
  await expect(side).toContainText("this one scored highest, mainly because it has fewer soft locks.");
  await expect(side.getByRole("listitem").filter({ hasText: "TaintToleration" })).toContainText("300 · 0");
});

test("spread: each hall's sum, and the locked stall that still counts", async ({ page, open }) => {
  const { type, side, stuck } = screen(page);
  const rule = { maxSkew: 1, topologyKey: "kubernetes.io/hostname", whenUnsatisfiable: "DoNotSchedule" };
  const topologySpreadConstraints = [{ ...rule, labelSelector: { matchLabels: { app: "shop" } } }];
  await open("/playground");
  await type(workload("Deployment", "shop", { replicas: 3 }, { topologySpreadConstraints }));
  await stuck.locator("[data-tray]").click();
  await expect(side.locator(".gist")).toContainText("while dev-control-plane has none.");
  await side.getByText("The details").click();
  await expect(side.locator(".sums code")).toHaveText(["0 + 1 − 0 = 1 ≤ 1", "1 + 1 − 0 = 2 > 1", "1 + 1 − 0 = 2 > 1"]);
  await expect(side).toContainText("dev-control-plane: locked to this tray but still counted");
});

test("a DaemonSet says why a stall has none of its trays", async ({ page, open }) => {
  const { type, side, traysOn, button } = screen(page);
  const reason = "The DaemonSet has no key for node-role.kubernetes.io/control-plane:NoSchedule.";
  await open("/playground");
  await type(workload("DaemonSet", "logs"));
  await traysOn("dev-worker").click();
  await side.getByText("The details").click();
  await expect(side.locator(".verdicts li")).toHaveText([`dev-control-plane ${reason}`]);
  await button("Menu of dev-control-plane").click();
  await expect(page.getByRole("dialog")).toContainText(`logs ${reason}`);
});

test("an eviction is explained while it counts down and when it is over", async ({ page, open }) => {
  const { type, side, traysOn, button } = screen(page);
  const tolerations = [{ key: "repair", operator: "Exists", effect: "NoExecute", tolerationSeconds: 60 }];
  const facts = side.locator(".facts dd");
  await open("/playground");
  await screen(page).pause();
  await type(
    `kubectl cordon dev-worker2\n${workload("Deployment", "shop", {}, { tolerations })}\nkubectl uncordon dev-worker2`,
  );
  await type("sleep 10; kubectl taint nodes dev-worker repair:NoExecute");
  await traysOn("dev-worker").click();
  const known = ["repair:NoExecute on dev-worker", "repair:NoExecute op=Exists for 60s", /^12:01:10/];
  await side.getByText("The details").click();
  await expect(facts).toHaveText([...known, "Its owner will make one then."]);
  await side.getByRole("button", { name: "Close" }).click();
  await type("sleep 100");
  await button(/^Why is shop \w+ gone/).click();
  await side.getByText("The details").click();
  await expect(facts).toHaveText([...known, /which landed on dev-worker2$/]);
  await button("Follow the replacement").click();
  await expect(side.getByRole("heading").first()).toContainText("on dev-worker2?");

  await page.getByRole("tab", { name: "Events" }).click();
  await page.getByRole("listitem").filter({ hasText: "TaintManagerEviction" }).getByRole("button").click();
  await expect(side).toContainText("the key's time for repair:NoExecute ran out");
});

test("the timeline looks ahead, goes back, replays, and branches in a way that can be undone", async ({
  page,
  open,
}) => {
  const { type, tray, button, stall } = screen(page);
  const [slider, legend, time] = [page.getByRole("slider"), page.locator(".legend"), page.locator(".time")];
  const tolerations = [{ key: "repair", operator: "Exists", effect: "NoExecute", tolerationSeconds: 60 }];
  await open("/playground");
  await screen(page).pause();
  await type(`${pin("soup", "dev-worker")}; ${bare("stew", { nodeName: "dev-worker", tolerations })}; sleep 10`);
  await type("kubectl taint nodes dev-worker repair:NoExecute");
  await expect(legend).toContainText(
    "From the lock on dev-worker to the last tray: evicted after 60 s, gone after 90 s.",
  );
  await expect(page.locator(".plot .coming")).toHaveCount(3);
  await expect(page.locator(".plot .locked")).toHaveCount(1);

  const { width } = await slider.boundingBox();
  await slider.click({ position: { x: width - 2, y: 10 } });
  await expect(time).toHaveText("12:01:40");
  await expect(legend.locator("span")).toHaveText(["0 ready", "0 waiting", "2 evicted"]);
  for (let steps = 0; steps < 4; steps++) await slider.press("ArrowLeft");
  await expect(tray("soup")).toHaveAttribute("data-state", "Running");
  await expect(stall("dev-worker").locator(".lock")).toHaveCount(0);
  await button("Skip to the next event").click();
  await expect(tray("soup")).toHaveAttribute("data-state", "Terminating");

  await slider.press("ArrowLeft");
  await type("sleep 500");
  await expect(page.locator("[data-state=Running]")).toHaveCount(2);
  await button("Undo").click();
  await button("Undo").click();
  await expect(tray("stew")).toHaveAttribute("data-state", "Counting down");
});

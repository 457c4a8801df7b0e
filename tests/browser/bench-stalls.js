// The longest task of the page's thread during each kind of long work, on the largest cluster that the page takes.
import { readFileSync, writeFileSync } from "node:fs";
import { LAPTOP, fillPlayground, ms, openSite } from "./timing.js";

const NODES = Number(process.env.NODES ?? 1000);
/** The automatic save begins within this time of a change. */
const AUTOSAVE_MS = 900;

const site = await openSite(LAPTOP);
const { page, devtools, go, press, fill, run, until, gone } = site;

/** Waits until the page has done almost nothing for a moment. */
async function rest() {
  for (let before = -1, now = 0; now - before > 0.04;) {
    before = await site.metric("TaskDuration");
    await page.waitForTimeout(200);
    now = await site.metric("TaskDuration");
  }
}

async function measure(name, act) {
  const events = [];
  const collect = ({ value }) => events.push(...value);
  devtools.on("Tracing.dataCollected", collect);
  const includedCategories = ["disabled-by-default-devtools.timeline"];
  await devtools.send("Tracing.start", { traceConfig: { includedCategories, excludedCategories: ["*"] } });
  const start = performance.now();
  await act();
  const whole = performance.now() - start;
  await rest();
  await Promise.all([
    new Promise((ended) => devtools.once("Tracing.tracingComplete", ended)),
    devtools.send("Tracing.end"),
  ]);
  devtools.off("Tracing.dataCollected", collect);
  const threads = events.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid);
  const tasks = events.filter(({ name, tid }) => name === "RunTask" && threads.includes(tid));
  const longest = (field) => ms(tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000);
  console.log(`${name.padEnd(44)} longest ${longest("dur")}   CPU ${longest("tdur")}   whole ${ms(whole)}`);
}

const openDialog = (name) => press("button.scene").then(() => press("dialog button", name));
async function groupBy(label) {
  await page.evaluate((label) => {
    const select = document.querySelector("#board-menu select");
    select.value = label;
    select.dispatchEvent(new Event("change", { bubbles: true }));
  }, label);
  await rest();
}
const closeDialog = () => press("dialog .close");
const choose = (selector, path) => page.locator(selector).setInputFiles(path);

/** Every node has a taint, and one pod has no toleration for it. */
function dump() {
  const taint = { key: "oven", effect: "NoSchedule" };
  const object = (kind, name, spec, status) => ({ apiVersion: "v1", kind, metadata: { name }, spec, status });
  const allocatable = { cpu: "4", memory: "8Gi", pods: "110" };
  const node = (_, n) => object("Node", `n${n}`, { taints: [taint] }, { allocatable });
  const containers = [{ name: "main", image: "nginx" }];
  const pod = (_, n) =>
    object("Pod", `shop${n}`, { containers, tolerations: [taint], nodeName: `n${n % NODES}` }, { phase: "Running" });
  const items = [
    ...Array.from({ length: NODES }, node),
    ...Array.from({ length: NODES * 9 }, pod),
    object("Pod", "soup", { containers }, { phase: "Pending" }),
  ];
  return JSON.stringify({ apiVersion: "v1", kind: "List", items });
}

await go("/about");
await measure("open a lesson", () => go("/learn/zones-and-racks/outage/prove").then(() => until(".stall")));
await measure("play a game to its end", async () => {
  await go("/play/bad-day");
  await press("button", "Open the doors");
  await press("button", "To the end");
  await until(".review");
});
await go("/about");
await measure("open a stored game", () => go("/play/bad-day").then(() => until(".review")));
const { service } = JSON.parse(readFileSync(new URL("../fixtures/service-1.json", import.meta.url), "utf8"));
await measure("open a friend's game", () => go(service).then(() => until(".rival")));

await measure("make the nodes and the pods", () => fillPlayground(site, NODES));
await measure("scale down, and save automatically", async () => {
  await run("kubectl scale deploy/shop0 --replicas=1; sleep 60");
  await page.waitForTimeout(AUTOSAVE_MS);
});
await measure("list all pods", () => run("kubectl get pods -o wide"));
await measure("group by host, and by zone again", async () => {
  await groupBy("kubernetes.io/hostname");
  await groupBy("topology.kubernetes.io/zone");
});
await measure("evict a zone's pods, and undo", async () => {
  await run("kubectl taint nodes -l topology.kubernetes.io/zone=a closed:NoExecute");
  await rest();
  await press(".undo");
});
await measure("make pods that wait, and undo", async () => {
  await run(`placing by-hand; kubectl delete deploy/shop1 --wait; kubectl create deploy tea --image=a --replicas=400`);
  await rest();
  for (let step = 0; step < 3; step++) await press(".undo");
});
await measure("ask why, and test the fixes", async () => {
  await run(`kubectl run soup --image=nginx --overrides='{"spec":{"nodeSelector":{"oven":"big"}}}'`);
  await press("[data-tray=soup]");
  await until(".cure");
});
await press(".side .close");

await measure("make a named save", async () => {
  await openDialog("Saves");
  await fill(".saves input", "big");
  await press(".saves [type=submit]");
  await until(".saves li", "trays");
});
await measure("open a named save", () => press("[aria-label='Open big']").then(() => gone(".saves")));
let file;
await measure("make a file", async () => {
  await openDialog("Saves");
  const [download] = await Promise.all([page.waitForEvent("download"), press("button", "Save as a file")]);
  file = await download.path();
});
await measure("open a file", () => choose(".saves [type=file]", file).then(() => gone(".saves")));
await measure("make a link", () => openDialog("Share").then(() => until(".handout")));
await closeDialog();
await measure("export", () => openDialog("Export").then(() => until(".export .primary[aria-disabled=false]")));
await closeDialog();
await measure("leave the page just after a change", async () => {
  await run("kubectl cordon n1");
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
});
await measure("start with that playground", () => page.reload().then(() => until(`[data-stall=n${NODES - 3}] .dot`)));
await measure("open a link", async () => {
  await go("/");
  await press("button", "Open a lesson");
  await choose("dialog [type=file]", file);
  await until(`[data-stall=n${NODES - 3}] .dot`);
});
await measure("change a link's scene", () => run("kubectl cordon n2").then(() => page.waitForTimeout(AUTOSAVE_MS)));
writeFileSync(file, dump());
await measure("go to the doctor, which reads a dump", async () => {
  await go("/doctor");
  await choose("main [type=file]", file);
  await until(".doctor-status", "Pending");
});
await site.close();

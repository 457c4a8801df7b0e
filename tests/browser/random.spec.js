// Somebody who clicks, drags, types, undoes and reloads at random. RANDOM_STEPS and RANDOM_SEED make a longer run.
import { readdirSync } from "node:fs";
import { expect, test } from "./app.js";

const STEPS = Number(process.env.RANDOM_STEPS ?? 120);
const SEED = Number(process.env.RANDOM_SEED ?? 1);

const idsIn = (folder) =>
  readdirSync(new URL(`../../public/${folder}`, import.meta.url)).map((file) => file.split(".")[0]);
/** A jump picks a row, and then one of its routes. */
const ROUTES = [
  idsIn("lessons").map((id) => `/learn/${id}`),
  ["/play", "/play/daily", ...idsIn("levels").map((id) => `/play/${id}`)],
  ["/drills", "/drills/exam", "/drills/rush", "/drills/1/land/lunch", "/drills/1/claim/lunch"],
  ["/doctor"],
  ["/workshop", "/workshop/45-minutes", "/assign", "/class", "/builder"],
  ["/", "/glossary", "/about"],
];
const CONTROLS = 'button:enabled, a[href^="#"], summary, [data-stall], input[type=range], input[type=checkbox]';
const FIELDS = "textarea:enabled, input[type=text]:enabled";
const WORDS = ["", "3", "-1", "12", "a, b", "oven=big", "500m", "1Gi", "Zone", "<b>", "'", "é😀", "a: [", "\t- x"];
const KEYS = ["Tab", "Shift+Tab", "Escape", "Space", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Control+z"];
const COMMANDS = [
  "kubectl create deployment {app} --image=nginx --replicas={count}",
  "kubectl create deployment {app} --image=nginx --replicas={count}",
  "kubectl run {app}{count} --image=nginx",
  "kubectl scale deploy/{app} --replicas={count}",
  "kubectl set resources deploy/{app} --requests=cpu={count}",
  "kubectl rollout restart deploy/{app}",
  "kubectl create pdb {app} --selector=app={app} --min-available={count}",
  "kubectl edit deploy/{app}",
  "kubectl delete deploy/{app}",
  "kubectl delete pod {tray} --wait=false",
  "kubectl taint nodes {stall} {app}=x:{effect}",
  "kubectl taint nodes --all {app}-",
  "kubectl drain {stall} --ignore-daemonsets --force --timeout=60s",
  "kubectl uncordon {stall}",
  "kubectl delete node {stall}",
  "node-state {stall} {state}",
  "place {tray} {stall}",
  "sleep {count}0",
  "kubectl {word} {word}",
];

/** A linear congruential generator, from 0 to 1. */
function generator(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** In the page: the middle of one of the matching things that a pointer can reach. */
function aim([selector, draw]) {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const shown = [...scope.querySelectorAll(selector)].filter((thing) => thing.checkVisibility());
  const thing = shown[Math.floor(draw * shown.length)];
  thing?.scrollIntoView({ block: "nearest", behavior: "instant" });
  const box = thing?.getBoundingClientRect();
  const [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : [-1, -1];
  const under = document.elementFromPoint(x, y);
  return under && !under.closest('a:not([href^="#"])') ? [x, y] : null;
}

/** In the page: what kubectl and the board say at one instant, or null if asking would disturb what is going on. */
async function bothAccounts() {
  const prompt = document.querySelector(".playground .prompt textarea");
  const isNarrowed = document.querySelector(".filter input")?.value || document.querySelector(".board .more");
  if (!prompt || isNarrowed || document.querySelector("dialog[open], [data-holding], .news .confirm")) return null;
  // The view follows in microtasks, so no tick of the clock can come between the two accounts.
  const settled = async () => {
    for (let turn = 0; turn < 200; turn++) await null;
  };
  const columns = "NAME:.metadata.name,NODE:.spec.nodeName,END:.metadata.deletionTimestamp";
  prompt.value = `kubectl get pods -A --no-headers -o custom-columns=${columns}`;
  prompt.dispatchEvent(new Event("input", { bubbles: true }));
  prompt.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  await settled();
  if (document.querySelector("dialog[open]")) return null;
  const rows = document.querySelector(".screen .entry:last-of-type .output")?.textContent.split("\n") ?? [];
  const stalls = [...document.querySelectorAll("[data-stall]")].map((stall) => stall.dataset.stall);
  const told = rows.map((row) => row.split(/ +/));
  const shown = [...document.querySelectorAll(".board [data-tray]")];
  return {
    kubectl: told.map(([name, node, end]) => `${name} ${stalls.includes(node) && node} ${end !== "<none>"}`).sort(),
    board: shown
      .map((tray) => [tray.dataset, tray.closest("[data-stall]")?.dataset.stall ?? false])
      .map(([{ tray, state }, stall]) => `${tray} ${stall} ${state === "Terminating"}`)
      .sort(),
  };
}

test("random use breaks nothing, and the board agrees with kubectl @release", async ({ page, open }) => {
  test.setTimeout(180_000 + STEPS * 3000);
  const draw = generator(SEED);
  const pick = (choices) => choices[Math.floor(draw() * choices.length)];
  const find = (selector) => page.evaluate(aim, [selector, draw()]);
  const names = (kind) => page.$$eval(`[data-${kind}]`, (all, kind) => all.map((one) => one.dataset[kind]), kind);
  async function click(selector) {
    const place = await find(selector);
    if (place) await page.mouse.click(...place);
    return place;
  }
  async function enter(selector, text) {
    if (!(await click(selector))) return;
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText(text);
    await page.keyboard.press("Enter");
  }
  async function command() {
    const choices = {
      app: ["shop", "tea", "oven"],
      count: [0, 1, 2, 3, 7],
      effect: ["NoSchedule", "NoExecute", "PreferNoSchedule"],
      state: ["healthy", "healthy", "offline", "not-ready", "disk-pressure"],
      word: WORDS,
      stall: await names("stall"),
      tray: await names("tray"),
    };
    await click(".console [role=tab]:first-of-type");
    await enter(
      ".prompt textarea:enabled",
      pick(COMMANDS).replace(/{(\w+)}/g, (_, kind) => pick(choices[kind])),
    );
  }
  async function drag() {
    const [from, to] = [await find("[data-holds]"), await find("[data-takes]")];
    if (!from || !to) return;
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    await page.mouse.up();
  }
  const go = (route) => page.evaluate((route) => (location.hash = route), route);
  const weighted = [
    [30, () => click(CONTROLS)],
    [22, command],
    [14, drag],
    [8, () => page.keyboard.press(pick(KEYS))],
    [6, () => page.keyboard.press("Escape")],
    [5, () => enter(FIELDS, pick(WORDS))],
    [6, () => click(`[aria-label=${pick(["Undo", "Undo", "Redo"])}]`)],
    [3, () => go("/playground")],
    [4, () => go(pick(pick(ROUTES)))],
    [1, () => page.evaluate(() => history.length > 3 && history.back())],
    [1, () => page.reload().then(() => page.locator("main").first().waitFor())],
  ].flatMap(([weight, move]) => Array(weight).fill(move));

  await open("/playground");
  let [compared, mostTrays] = [0, 0];
  const stepsOn = {};
  for (let step = 1; step <= STEPS; step++) {
    await pick(weighted)();
    const screen = new URL(page.url()).hash.split("/")[1] || "home";
    stepsOn[screen] = (stepsOn[screen] ?? 0) + 1;
    if (step % 250 === 0) console.log(`step ${step}: ${compared} comparisons, ${JSON.stringify(stepsOn)}`);
    expect(await page.locator("dialog.fault").count(), `a crash at step ${step}`).toBe(0);
    const accounts = await page.evaluate(bothAccounts);
    if (!accounts) continue;
    expect(accounts.board, `the board after step ${step}`).toEqual(accounts.kubectl);
    [compared, mostTrays] = [compared + 1, Math.max(mostTrays, accounts.board.length)];
  }
  console.log(`${STEPS} steps, ${compared} comparisons, at most ${mostTrays} trays`);
  expect(compared).toBeGreaterThan(STEPS / 20);
  expect(mostTrays).toBeGreaterThan(0);
});

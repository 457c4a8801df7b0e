// A little of everything in Firefox or WebKit: hosted, then with the host gone, then as one file. See scripts/smoke.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { DIST, host } from "./host.js";
import { launch, until } from "./webdriver.js";

const [kind, binary] = process.argv.slice(2);
const browser = await (kind === "firefox"
  ? launch("geckodriver", { "moz:firefoxOptions": { binary, args: ["-headless"] } })
  : launch("WebKitWebDriver", {}));

const ENTER = "\ue007";
const button = (name) => `//button[normalize-space()="${name}"]`;
const showing = (text) => `//main[contains(., "${text}")]`;

function watchForFaults() {
  window.faults = [];
  addEventListener("error", (event) => window.faults.push(event.message));
  addEventListener("securitypolicyviolation", (event) => window.faults.push(`blocked by ${event.violatedDirective}`));
}

async function play(address, pod) {
  await browser.open(`${address}#/playground`);
  await browser.find("[data-stall=dev-worker]");
  await browser.run(watchForFaults);
  assert.equal(await browser.run(() => getComputedStyle(document.querySelector("header.top")).display), "flex");
  await browser.drag('//*[@aria-label="Rack"]//button[contains(., "Lock oven")]', "[data-stall=dev-worker]");
  await browser.find(showing("kubectl taint nodes dev-worker oven=big:NoSchedule"));
  await browser.type("[aria-label=Terminal]", `kubectl run ${pod} --image=nginx${ENTER}`);
  await browser.find(`[data-stall=dev-worker2] [data-tray=${pod}]`);

  await browser.click('nav a[href="#/doctor"]');
  await browser.click(button("Try an example"));
  await browser.find(showing("kubectl patch"));
  await browser.click('nav a[href="#/play"]');
  await browser.find(showing("Rush"));
  await browser.click('nav a[href="#/"]');
  await browser.click(".way-in a");
  await browser.find("main.lesson [data-stall]");
  assert.deepEqual(await browser.run(() => window.faults), []);

  await browser.run(() => void (location.hash = "/playground"));
  await browser.reload();
  await browser.find(`[data-tray=${pod}]`);
}

/** The two ways in that do not wait for the whole app. Each needs a copy of the site that was never opened. */
async function arrive(puzzles, lesson) {
  await browser.open(puzzles);
  await browser.drag("[data-tray=soup]", "[data-stall=soup-stall]");
  await browser.find("[data-stall=soup-stall] [data-tray=soup]");
  await browser.open(`${lesson}?lang=es#/learn/lunch-rush`);
  await browser.find(showing("Arrastra"));
  await browser.drag("[data-tray]", "[data-stall=dev-worker]");
  await browser.find("[data-stall=dev-worker] [data-tray]");
}

const site = await host({ "/some/where/": DIST, "/puzzles/": DIST, "/lesson/": DIST });
try {
  await arrive(`${site.origin}/puzzles/`, `${site.origin}/lesson/`);
  await play(`${site.origin}/some/where/`, "soup");
  await browser.find("html[data-offline=ready]");
  await site.close();
  await browser.reload();
  await browser.find("[data-tray=soup]");
  const oneFile = async () => (await (await fetch("lunch-rush.html")).text()).includes('<script id="app/main-');
  await until("the one-file edition with the host gone", () => browser.run(oneFile));
  await play(pathToFileURL(`${DIST}/lunch-rush.html`).href, "salad");
  console.log(`${browser.name} plays the hosted site, also offline, and the one file`);
} finally {
  await Promise.all([browser.quit(), site.close()]);
}

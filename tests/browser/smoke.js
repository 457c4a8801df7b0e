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
  await browser.drag('//*[@aria-label="Rack"]//button[contains(@aria-label, "Lock oven")]', "[data-stall=dev-worker]");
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
  await browser.find("main.lesson");
  assert.deepEqual(await browser.run(() => window.faults), []);

  await browser.click('nav a[href="#/playground"]');
  await browser.reload();
  await browser.find(`[data-tray=${pod}]`);
}

const site = await host({ "/some/where/": DIST });
try {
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

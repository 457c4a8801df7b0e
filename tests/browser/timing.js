// What the benchmarks of the page share. docs/maintainers/performance.md has their method.
import { chromium } from "@playwright/test";
import { DIST, host } from "./host.js";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };

/**
 * Opens the site. The helpers that it returns use the DOM directly: Playwright's locators search the whole page in the
 * page's own thread, which on a large board would be the longest task.
 */
export async function openSite(device) {
  const site = await host({ "/": DIST });
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const page = await browser.newPage({ ...device, serviceWorkers: "block" });
  page.on("pageerror", (error) => console.error(error));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.addInitScript(() => {
    const matching = (selector, text = "") =>
      [...document.querySelectorAll(selector)].find((element) => element.textContent.includes(text));
    const waitUntil = async (isTrue, what) => {
      const deadline = performance.now() + 60_000;
      while (!isTrue()) {
        if (performance.now() > deadline) throw new Error(`Waited in vain for ${what}`);
        await new Promise((later) => setTimeout(later, 30));
      }
    };
    window.bench = {
      find: (...wanted) => waitUntil(() => matching(...wanted), wanted).then(() => matching(...wanted)),
      gone: (...wanted) => waitUntil(() => !matching(...wanted), `the end of ${wanted}`),
      painted: () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))),
    };
  });

  const metric = async (name) =>
    (await devtools.send("Performance.getMetrics")).metrics.find((one) => one.name === name).value;
  const until = (...wanted) => page.evaluate((wanted) => window.bench.find(...wanted).then(() => {}), wanted);
  const gone = (...wanted) => page.evaluate((wanted) => window.bench.gone(...wanted), wanted);

  /** Clicks the element, or presses Enter in a text area. Gives the times to the end of the next frame. */
  async function press(...wanted) {
    const cpuBefore = await metric("TaskDuration");
    const wall = await page.evaluate(async (wanted) => {
      const element = await window.bench.find(...wanted);
      const start = performance.now();
      if (element.tagName !== "TEXTAREA") element.click();
      else element.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
      await window.bench.painted();
      return performance.now() - start;
    }, wanted);
    return { wall, cpu: ((await metric("TaskDuration")) - cpuBefore) * 1000 };
  }

  const fill = (selector, value) =>
    page.evaluate(
      async ([selector, value]) => {
        const field = await window.bench.find(selector);
        field.focus();
        field.value = value;
        field.dispatchEvent(new Event("input", { bubbles: true }));
        await window.bench.painted();
      },
      [selector, value],
    );

  return {
    page,
    devtools,
    metric,
    until,
    gone,
    press,
    fill,
    go: (route) => page.goto(`${site.origin}/#${route}`).then(() => until("header.top")),
    /** Runs a script in the terminal, to its end. */
    async run(script) {
      await fill(PROMPT, script);
      await press(PROMPT);
      await gone("[aria-busy], dialog .working");
    },
    close: () => browser.close().then(site.close),
  };
}

export const PROMPT = ".prompt textarea";

/** Fills the playground with this many nodes in three zones, and ten pods for each. The clock is stopped. */
export async function fillPlayground({ page, go, press, gone, run, until }, nodes) {
  await go("/playground");
  await press("button", "Start empty");
  await press("#board-menu button", "Stop the clock");
  await press("[aria-label='Add stalls']");
  await page.getByRole("dialog").getByLabel("Name").fill("n1");
  await page.getByLabel("How many").fill(String(nodes - 3));
  await page.getByRole("dialog").getByLabel("Zone").fill("a, b, c");
  await press("dialog button", "Add the stalls");
  await until(`[data-stall=n${nodes - 3}]`);
  await gone("dialog .working");
  const shop = (_, n) => `kubectl create deployment shop${n} --image=nginx --replicas=${nodes / 2}`;
  await run(`${Array.from({ length: 20 }, shop).join("\n")}\nsleep 10`);
  await until("[data-state=Running]");
}

/** The time between each two frames, while `act` runs. */
export async function frameTimes(page, act) {
  await page.evaluate(() => {
    const frames = (window.frameTimes = []);
    let last;
    requestAnimationFrame(function count(now) {
      if (last) frames.push(now - last);
      last = now;
      if (window.frameTimes === frames) requestAnimationFrame(count);
    });
  });
  await act();
  return page.evaluate(() => {
    const frames = window.frameTimes;
    window.frameTimes = null;
    return frames;
  });
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
export const ms = (time) => `${time.toFixed(0).padStart(4)} ms`;

export function reportActions(name, times) {
  const walls = times.map(({ wall }) => wall);
  const cpu = median(times.map(({ cpu }) => cpu));
  console.log(`${name.padEnd(44)} median ${ms(median(walls))}   worst ${ms(Math.max(...walls))}   CPU ${ms(cpu)}`);
}

export function reportFrames(name, frames) {
  const dropped = frames.reduce((sum, time) => sum + Math.max(0, Math.round((time * 60) / 1000) - 1), 0);
  console.log(`${name.padEnd(44)} ${frames.length} frames, ${dropped} dropped, worst ${ms(Math.max(...frames))}`);
}

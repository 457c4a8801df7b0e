// The little of WebDriver that the smoke test needs. Playwright drives only its own builds of Firefox and WebKit.
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MILLIS = 60_000;

/** Tries until the result is truthy, and gives it. */
export async function until(what, attempt) {
  let failure;
  for (const start = Date.now(); Date.now() - start < PATIENCE_MILLIS; await sleep(100)) {
    const result = await attempt().catch((error) => void (failure = error));
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${what}`, { cause: failure });
}

async function freePort() {
  const probe = createServer();
  await new Promise((listening) => probe.listen(0, "127.0.0.1", listening));
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

export async function launch(program, capabilities) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  const send = async (method, path, body) => {
    const headers = { "content-type": "application/json" };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await until(program, () => send("GET", "/status"));
  const session = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  const post = (path, body = {}) => send("POST", `/session/${session.sessionId}${path}`, body);
  const find = (selector) => {
    const using = selector.startsWith("//") ? "xpath" : "css selector";
    return until(selector, () => post("/element", { using, value: selector }));
  };
  const tell = async (selector, verb, body) => post(`/element/${Object.values(await find(selector))[0]}/${verb}`, body);
  // By way of an empty page, so that nothing of the last one can be taken for the next.
  const open = (url) => post("/url", { url: "about:blank" }).then(() => post("/url", { url }));
  await post("/window/rect", { width: 1366, height: 900 });
  return {
    name: `${session.capabilities.browserName} ${session.capabilities.browserVersion}`,
    find,
    open,
    // WebDriver's own refresh is a hard one in Firefox, which goes past the service worker.
    reload: async () => open(await send("GET", `/session/${session.sessionId}/url`)),
    click: (selector) => until(`a click on ${selector}`, () => tell(selector, "click").then(() => true)),
    type: (selector, text) => tell(selector, "value", { text }),
    /** The function runs in the page, and may be async. */
    run: (work) => post("/execute/sync", { script: `return (${work})()`, args: [] }),
    async drag(from, to) {
      const move = (origin, x = 0) => ({ type: "pointerMove", origin, x, y: 0, duration: 50 });
      const [start, end] = [await find(from), await find(to)];
      const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [move(start), down, move(start, 15), move(end, 5), move(end), up];
      await post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    async quit() {
      await send("DELETE", `/session/${session.sessionId}`).finally(() => driver.kill());
    },
  };
}

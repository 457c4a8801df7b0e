// Starts the wasm. A first visit to the home page gets the puzzles of the main module while the app is on its way.
// src/ui/mod.rs is the other side, and docs/maintainers/architecture.md has the whole sequence.
{
  const PUZZLES = 4;
  const byId = (id) => document.getElementById(id);
  const isHome = () => /^#?\/*(learn)?\/*$/.test(location.hash);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  const stored = (key, storage = "localStorage") => {
    try {
      return lunchRush.storage(storage).getItem(`lunch-rush/${key}`);
    } catch {
      return null;
    }
  };
  /** Anybody else has work stored that may need any part of the engine, or has all files at hand. */
  const isNewcomer = () =>
    !stored("progress") &&
    stored("presenting", "sessionStorage") === null &&
    !lunchRush.isOneFile() &&
    !navigator.serviceWorker?.controller;

  /** Shows a failure on the first card, until the visitor or a connection that is back asks for another try. */
  const retrying = async (load) => {
    for (;;) {
      try {
        return await load();
      } catch (error) {
        console.warn(error);
        await parsed;
        lunchRush.showProblem(lunchRush.text("page-download-failed"));
        const retry = byId("boot-retry");
        retry.hidden = false;
        await new Promise((again) => (retry.onclick = window.ononline = again));
        lunchRush.reloadIfOutdated();
        retry.hidden = true;
        lunchRush.showProblem("");
      }
    }
  };

  const startMain = async () => {
    const openAssets = async () => (await lunchRush.openFile("assets.json")).json();
    const [module, { style, art, glue }] = await retrying(() => Promise.all([lunchRush.compileMain(), openAssets()]));
    await parsed;
    document.head.append(Object.assign(document.createElement("style"), { textContent: style }));
    document.body.insertAdjacentHTML("beforeend", art);
    // The build has made wasm-bindgen's module end with a call of `lunchRush.glued`.
    const wasm = await new Promise((resolve) => {
      lunchRush.glued = resolve;
      document.body.append(Object.assign(document.createElement("script"), { type: "module", textContent: glue }));
    });
    await wasm.default({ module_or_path: module });
    return wasm;
  };

  /** The id and the text of the lesson that a newcomer has come for. Without them the app waits for all lessons. */
  const linkedLesson = async () => {
    const id = /^#\/learn\/([\w-]+)(\/|$)/.exec(location.hash)?.[1];
    if (!isNewcomer() || !lunchRush.hasFile(`lesson-${id}.yaml`)) return [];
    return [id, await (await lunchRush.openFile(`lesson-${id}.yaml`)).text()];
  };

  /** Until the app is there, any other address shows the download's progress in place of the puzzles. */
  const followAddress = () => {
    if (!byId("boot")) return;
    byId("first").classList.toggle("elsewhere", !isHome());
    scrollTo(0, 0);
    if (!isHome()) byId("boot").querySelector("h1").focus();
  };

  /** The app calls this just before it draws. */
  lunchRush.clearFirstPaint = () => {
    const hadFocus = byId("boot").contains(document.activeElement);
    byId("boot").remove();
    byId("first-top").remove();
    if (hadFocus) requestAnimationFrame(() => document.querySelector("main h1")?.focus());
  };

  const loadApp = async (main) => {
    const lesson = linkedLesson().catch(() => []);
    lunchRush.prefetchApp();
    const wasm = await main;
    const [id, text] = await lesson;
    await retrying(() => wasm.loadApp(id, text));
    return wasm;
  };

  const start = async () => {
    document.documentElement.dataset.offline = lunchRush.isOneFile() ? "one-file" : "no";
    const main = startMain();
    if (isHome() && isNewcomer() && Number(stored("opening")) < PUZZLES) {
      addEventListener("hashchange", followAddress);
      (await lunchRush.withTexts(main, { isOpening: true })).showOpening();
    }
    (await lunchRush.withTexts(loadApp(main), { isOpening: false })).startApp();
  };

  if (!lunchRush.isOneFile() && location.protocol === "file:") {
    // A browser fetches no wasm from a folder, but the other edition lies beside this page.
    location.replace(`lunch-rush.html${location.search}${location.hash}`);
  } else if (lunchRush.isSupported) {
    start();
  }
}

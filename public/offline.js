// Offline use, installing, and the offer of a new version. `data-offline` and `data-installable` on the root element
// choose what the world map says about them.
{
  const state = document.documentElement.dataset;
  const CHECK_EVERY_MILLIS = 3_600_000;
  const byId = (id) => document.getElementById(id);

  const offer = (registration) => {
    if (byId("update")) return;
    document.body.append(lunchRush.fromTemplate("update-template"));
    const cameFrom = document.activeElement;
    byId("update-later").onclick = () => {
      byId("update").remove();
      (cameFrom.isConnected && cameFrom !== document.body ? cameFrom : document.querySelector("main h1"))?.focus();
    };
    byId("update-now").onclick = () => {
      // Only the tab that asked reloads. Another has all it needs in memory, and plays on.
      if (!registration.waiting) return location.reload();
      registration.waiting.addEventListener("statechange", ({ target }) => {
        if (target.state !== "activating") location.reload();
      });
      registration.waiting.postMessage("take over");
    };
  };

  const follow = (registration) => {
    const look = () => {
      if (registration.waiting && registration.active) offer(registration);
      const isComing = registration.installing || registration.waiting;
      state.offline = registration.active ? "ready" : isComing ? "soon" : "no";
    };
    const watch = () => {
      const worker = registration.installing ?? registration.waiting;
      // The registration's own fields follow a moment later.
      worker?.addEventListener("statechange", () => setTimeout(look));
      look();
    };
    const keepLanguage = () => {
      const workers = [registration.installing, registration.waiting, registration.active];
      for (const worker of workers) worker?.postMessage({ language: lunchRush.language() });
    };
    keepLanguage();
    lunchRush.followLanguage(keepLanguage);
    registration.addEventListener("updatefound", watch);
    watch();
    // The browser looks for a new version at each visit, but an installed app may stay open for days.
    setInterval(() => registration.update().catch(() => {}), CHECK_EVERY_MILLIS);
  };

  /** Called once the app has all its parts, so that it does not wait for any of this. */
  lunchRush.keepForOffline = async () => {
    // Neither the one-file edition nor `trunk serve` has a service worker.
    if (!document.querySelector("link[rel=manifest]")) return;
    try {
      const workers = navigator.serviceWorker;
      // Registering again would bring back a worker that has just retired.
      const isServed = workers.controller?.scriptURL === new URL("worker.js", location.href).href;
      follow(await (isServed ? workers.getRegistration() : workers.register("worker.js", { updateViaCache: "none" })));
    } catch {
      // Plain HTTP and some private windows have no service workers. All else works.
    }
  };

  addEventListener("beforeinstallprompt", (invitation) => {
    // Or a phone would put its own banner over the lesson.
    invitation.preventDefault();
    state.installable = "";
    lunchRush.install = () => {
      delete state.installable;
      invitation.prompt();
    };
  });
}

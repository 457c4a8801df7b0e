// Says why, if the app cannot start. It must run in old browsers too, so it is plain ES5.
(function () {
  var problem = "";

  function show() {
    var status = document.getElementById("boot-status");
    if (status) {
      status.textContent = problem || lunchRush.text("page-loading");
      status.className = problem ? "boot-status failed" : "boot-status";
      document.getElementById("boot-progress").hidden = Boolean(problem);
    }
  }

  /** An empty text takes the problem away. */
  lunchRush.showProblem = function (text) {
    problem = text;
    show();
  };

  function failed() {
    lunchRush.showProblem(problem || lunchRush.text("page-start-failed"));
  }

  /** The newest features that the app cannot do without. docs/hosting.md says which browsers have them. */
  function isRecent() {
    return CSS.supports("selector(:has(a))") && CSS.supports("color", "color-mix(in srgb, red, red)");
  }

  if (typeof WebAssembly !== "object") problem = lunchRush.text("page-no-wasm");
  else if (!isRecent()) problem = lunchRush.text("page-old-browser");
  lunchRush.isSupported = !problem;
  window.addEventListener("error", failed, true);
  window.addEventListener("unhandledrejection", failed);
  show();
})();

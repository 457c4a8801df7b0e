// Says why, if the app cannot start. It must run in old browsers too, so it is plain ES5.
(function () {
  var problem = "";

  function show() {
    var status = document.getElementById("boot-status");
    if (status) {
      status.textContent = problem || lunchRush.text("page-loading");
      status.className = problem ? "boot-status failed" : "boot-status";
    }
  }

  function failed() {
    problem = problem || lunchRush.text("page-start-failed");
    show();
  }

  if (typeof WebAssembly !== "object" || !("noModule" in document.createElement("script"))) {
    problem = lunchRush.text("page-no-wasm");
  }
  window.addEventListener("error", failed, true);
  window.addEventListener("unhandledrejection", failed);
  document.addEventListener("readystatechange", show);
})();

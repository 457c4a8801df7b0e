// Says why, if the app cannot start. It must run in old browsers too, so it is plain ES5.
window.lunchRush = {};

(function () {
  var problem = "";

  function show() {
    var status = document.getElementById("boot-status");
    if (status) {
      status.textContent = problem || "Opening the stalls…";
      status.className = problem ? "boot-status failed" : "boot-status";
    }
  }

  function failed() {
    problem =
      problem ||
      "Lunch Rush could not start. Reload the page; if that does not help, try an up-to-date Firefox, Chrome, Edge or Safari.";
    show();
  }

  if (typeof WebAssembly !== "object" || !("noModule" in document.createElement("script"))) {
    problem =
      "This browser cannot run WebAssembly, which Lunch Rush needs. Try an up-to-date Firefox, Chrome, Edge or Safari.";
  }
  window.addEventListener("error", failed, true);
  window.addEventListener("unhandledrejection", failed);
  document.addEventListener("readystatechange", show);
})();

// Tells the styles which part of the window the on-screen keyboard leaves. Chrome and Firefox shrink the window, as the
// viewport tag asks. Safari lays the keyboard over the window and pans, which only `visualViewport` reports.
(() => {
  const root = document.documentElement;
  // Below this there is no room for both a task and a sheet.
  const SHORT_PX = 520;

  function follow() {
    const { height, offsetTop, scale } = visualViewport;
    // A pinch also shrinks the visual viewport, and the page must then stay as it is.
    const covered = Math.abs(scale - 1) < 0.01 ? Math.max(0, Math.floor(root.clientHeight - height)) : 0;
    const above = Math.min(covered, Math.max(0, offsetTop));
    root.style.setProperty("--hidden-above", `${above}px`);
    root.style.setProperty("--hidden-below", `${covered - above}px`);
    root.toggleAttribute("data-short", root.clientHeight - covered < SHORT_PX);
  }
  visualViewport.addEventListener("resize", follow);
  visualViewport.addEventListener("scroll", follow);
  follow();
})();

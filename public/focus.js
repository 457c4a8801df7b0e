// Keeps the keyboard's place. When the focused control goes away and the app names no successor, the focus goes to
// the nearest part of the page that is still there, and not back to the top.
(() => {
  const PLACES = "[role=group], section, dialog, aside, form, .card, main";
  // The app hands the focus on within a frame or two, and knows better.
  const DELAY_MS = 80;
  let focused;
  let places = [];
  let timer;

  function rescue() {
    timer = undefined;
    const isGone = focused && (!focused.getClientRects().length || focused.disabled || focused.closest("[inert]"));
    const isLost = () => [document.body, focused, null].includes(document.activeElement);
    if (!isGone || !isLost()) return;
    for (const place of [...places, document.querySelector("main h1")].filter((place) => place?.isConnected)) {
      if (!place.hasAttribute("tabindex")) place.tabIndex = -1;
      place.focus({ preventScroll: true });
      if (document.activeElement === place) return;
    }
  }
  const changes = { childList: true, subtree: true, attributeFilter: ["class", "disabled", "hidden", "inert"] };
  new MutationObserver(() => (timer ??= setTimeout(rescue, DELAY_MS))).observe(document, changes);

  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element)) return;
    focused = target;
    places = [];
    for (let place = target; (place = place.parentElement?.closest(PLACES));) places.push(place);
  });
})();

// A double click counts once. The first click often changes what is under the pointer, and the second would act on
// something that nobody has seen: the next save, the next question, the next tray. A control that is meant to be
// pressed again and again, such as Undo, has the attribute data-repeats.
(() => {
  // Safari on a touch screen gives every tap a click count of 1.
  const DOUBLE_TAP_MS = 300;
  const DOUBLE_TAP_PX = 24;
  let lastTap;
  let isSecondTap = false;
  let lastRepeating;

  addEventListener(
    "pointerdown",
    (event) => {
      const isNear = (tap) => Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY) < DOUBLE_TAP_PX;
      isSecondTap =
        event.pointerType === "touch" &&
        lastTap !== undefined &&
        event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
        isNear(lastTap);
    },
    true,
  );

  addEventListener(
    "click",
    (event) => {
      // A key press and a script have no click count.
      if (event.detail === 0) return;
      const repeating = event.target.closest?.("[data-repeats]");
      const isMeant = repeating && repeating === lastRepeating;
      if ((event.detail > 1 || isSecondTap) && !isMeant) {
        event.preventDefault();
        event.stopImmediatePropagation();
        return;
      }
      lastTap = event;
      lastRepeating = repeating;
    },
    true,
  );

  // A held Enter key clicks many times a second, and the focus moves on to the next button meanwhile.
  addEventListener(
    "keydown",
    (event) => {
      const clicks = event.key === "Enter" && event.target.matches?.(":is(button, a, input):not([data-repeats])");
      if (event.repeat && clicks) event.preventDefault();
    },
    true,
  );
})();

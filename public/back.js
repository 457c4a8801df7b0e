// On a phone a dialog looks like a page, so Back closes it. The dialog gets an entry in the history, with the page's own
// address. That entry stays when the dialog closes in another way: taking it out is asynchronous, and could undo a
// navigation that follows. The next dialog uses it again, and Back passes over it.
(() => {
  // An embed shares its history with the page around it.
  if (self !== top) return;
  const phone = matchMedia("(max-width: 899px)");
  const openDialog = () => [...document.querySelectorAll("dialog.dialog[open]")].at(-1);
  const isAtEntry = () => history.state?.dialog === "over";
  let wasAtEntry = isAtEntry();

  function addEntry() {
    if (!phone.matches || isAtEntry() || !openDialog()) return;
    history.replaceState({ dialog: "under" }, "");
    history.pushState({ dialog: "over" }, "");
    wasAtEntry = true;
  }
  new MutationObserver(addEntry).observe(document, { subtree: true, attributeFilter: ["open"] });

  addEventListener("popstate", ({ state }) => {
    const hasLeftEntry = wasAtEntry && state?.dialog === "under";
    wasAtEntry = isAtEntry();
    if (!hasLeftEntry) return;
    const dialog = openDialog();
    if (dialog) dialog.close();
    else history.back();
  });
})();

// Presenter mode's browser glue: the clicker, type that fills the screen, and the notes window.
// The app puts the class "presenting" on the root, and the buttons on the page.
(() => {
  const root = document.documentElement;
  const isOn = () => root.classList.contains("presenting");
  const find = (selector) => document.querySelector(selector);

  const UNRUN = ".command:not([data-pressed], .has-run)";
  const LOOKS = "[data-command^='kubectl get'], [data-command^='kubectl describe']";

  // A click forward presses the first of these that is on the page.
  const FORWARD = [
    ".showing button",
    ".news .reveal",
    ".news .confirm",
    "dialog[open] > .close",
    ".playground .clock .skip",
    `:is(.story[data-looks], .playground .side) ${UNRUN}`,
    // A task's solution makes its changes, so only the commands that look beforehand are run from its text.
    `.doing .story ${UNRUN}:is(${LOOKS}):not(.command:not(${LOOKS}) ~ *)`,
    "main .reveal",
    "main .watch",
    // A round of questions has no end of its own, so a workshop plan names its last question.
    () => `.plan-next[data-last="${CSS.escape(location.hash)}"]`,
    "main button.next",
    ".plan-next",
    "main .next",
    "main .button.primary:any-link",
  ];
  const BACK = [
    "dialog[open] > .close",
    ".news .put-back",
    ".cards .back",
    "main .back",
    ".playground .undo",
    ".plan-back",
  ];
  const WAYS = { PageDown: FORWARD, ArrowRight: FORWARD, PageUp: BACK, ArrowLeft: BACK };
  const usable = (entry) =>
    find(`${typeof entry === "function" ? entry() : entry}:not([aria-disabled=true], [hidden])`);
  const buttonOf = (way) => way.map(usable).find(Boolean);

  /** Shows the next page of output that is too long even in the smallest type. Returns whether there was one. */
  function pageOutput() {
    const output = find("dialog[open] .played") ?? find(".lesson .console .screen");
    if (!output || find(".showing") || output.clientHeight < 50) return false;
    const before = output.scrollTop;
    output.scrollBy({ top: output.clientHeight * 0.8, behavior: "instant" });
    return output.scrollTop > before + 2;
  }

  function step(way) {
    if (way === FORWARD && pageOutput()) return;
    buttonOf(way)?.click();
    // The terminal folds a long command, and a room cannot unfold it.
    requestAnimationFrame(() => find(".exam .entry:last-of-type details")?.toggleAttribute("open", true));
  }

  const TOOLS = {
    T: () => toggle("shows-terminal") && find(".console .prompt textarea")?.focus(),
    N: () => toggle("shows-notes"),
    S: openNotes,
    F: () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.())?.catch(() => {}),
  };
  const toggle = (name) => root.classList.toggle(name);

  function press(event) {
    if (!isOn() || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    // A field keeps its arrows and letters. A clicker's page keys work everywhere.
    const isInField = event.target.matches?.("input, textarea, select");
    if (isInField && !event.key.startsWith("Page")) return;
    const isScrolling = event.key === " " && event.target.matches?.("body, h1");
    const way = isScrolling ? FORWARD : WAYS[event.key];
    const tool = TOOLS[event.key.toUpperCase()];
    if (!way && !tool) return;
    event.preventDefault();
    if (event.repeat) return;
    if (way) step(way);
    else tool();
  }
  addEventListener("keydown", press);
  addEventListener("click", (event) => TOOLS[event.target.closest?.("[data-tool]")?.dataset.tool]?.());

  // The notes window is a blank one that this page writes into, so it needs no address, file or server.
  let notesWindow;
  function openNotes() {
    if (notesWindow?.closed === false) return notesWindow.focus();
    notesWindow = open("", "_blank", "popup,width=620,height=720");
    find("[data-tool=S]").firstChild.textContent = lunchRush.text(
      notesWindow ? "page-notes-open" : "page-notes-blocked",
    );
    if (!notesWindow) return;
    const page = notesWindow.document;
    // Rules are copied as objects, which a strict content security policy allows.
    const sheet = new notesWindow.CSSStyleSheet();
    const rules = [...document.styleSheets].flatMap((own) => [...own.cssRules]);
    sheet.replaceSync(rules.map((rule) => rule.cssText).join("\n"));
    page.adoptedStyleSheets = [sheet];
    page.title = lunchRush.text("page-notes-title");
    page.documentElement.lang = root.lang;
    page.body.className = "notes-window";
    page.body.append(page.createElement("header"), page.createElement("main"));
    notesWindow.addEventListener("keydown", press);
    shownNotes = undefined;
  }
  addEventListener("pagehide", () => notesWindow?.close());

  let shownNotes;
  function copyNotes() {
    if (notesWindow?.closed !== false) return;
    const [head, body] = notesWindow.document.body.children;
    const next = buttonOf(FORWARD);
    const button = next?.getAttribute("aria-label") ?? next?.textContent;
    const coming = next ? lunchRush.text("page-notes-next", { button }) : lunchRush.text("page-notes-next-nothing");
    if (head.textContent !== coming) head.textContent = coming;
    const notes = find(".notes > .prose");
    const text = notes?.textContent ?? lunchRush.text("page-notes-none");
    if (text === shownNotes) return;
    shownNotes = text;
    body.replaceChildren(notes?.cloneNode(true) ?? text);
    notesWindow.scrollTo(0, 0);
  }

  // Type starts at its largest on each screen and only shrinks, so that it does not pump while a scene plays.
  const SMALLEST = 0.6;
  let screen;
  /** Returns whether there was a smaller size. */
  function lower(element, property) {
    const size = Number(element.style.getPropertyValue(property) || 1);
    if (size > SMALLEST) element.style.setProperty(property, (size - 0.04).toFixed(2));
    return size > SMALLEST;
  }
  function shrink(element, property, overflows) {
    while (overflows() && lower(element, property));
  }
  const scrolls = (element) => element && element.scrollHeight > element.clientHeight + 2;

  function fit() {
    const [main, dialog, card] = ["main", "dialog[open]", ".lesson:not(.text-only) .lesson-card"].map(find);
    if (!main) return;
    const now = [location.hash, main.dataset.part, find("h1")?.textContent, !dialog, root.className];
    const key = [...now, innerWidth, innerHeight].join();
    if (key !== screen) {
      screen = key;
      root.style.removeProperty("--fit");
      card?.style.removeProperty("--card-fit");
      root.style.removeProperty("--file-fit");
      root.style.removeProperty("--output-fit");
    }
    // A tray in flight may reach past the edge for a moment.
    const stalls = find("[data-motion]") ? null : find(".playground .stalls");
    const isTooTall = () => main.getBoundingClientRect().bottom + scrollY > innerHeight + 0.5;
    const brief = find(".brief");
    const panels = [stalls, dialog, find(".cards"), card ? null : brief];
    shrink(root, "--fit", () => isTooTall() || panels.some(scrolls));
    if (card) shrink(card, "--card-fit", () => scrolls(brief));
    shrink(root, "--file-fit", () => scrolls(find(".fix .editor-frame")));
    shrink(root, "--output-fit", () => !root.classList.contains("shows-terminal") && scrolls(find(".console .screen")));
    // The board fits itself again a frame after each step.
    if (find(".lesson .board[data-scrolls]")) lower(root, "--fit");
  }

  let frame;
  function follow() {
    cancelAnimationFrame(frame);
    if (!isOn()) return notesWindow?.close();
    fit();
    copyNotes();
    find("[data-tool=T]")?.setAttribute("aria-pressed", root.classList.contains("shows-terminal"));
    find("[data-tool=N]")?.setAttribute("aria-pressed", root.classList.contains("shows-notes"));
    frame = requestAnimationFrame(follow);
  }
  new MutationObserver(follow).observe(root, { attributeFilter: ["class"] });
})();

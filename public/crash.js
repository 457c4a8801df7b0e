// What the page does after a panic or a trap. The wasm can no longer be trusted, so none of this depends on it.
{
  /** Has a character for each crash since the page last ran soundly. src/ui/dialogs/saves/crashes.rs reads it. */
  const CRASHES = "lunch-rush/crashes";
  /** Set from a fresh start until the page has run soundly. */
  const AFRESH = "lunch-rush/afresh";
  const SOUND_AFTER_MILLIS = 30_000;

  const attempt = (work) => {
    try {
      return work();
    } catch {
      return null;
    }
  };
  const note = (key) => attempt(() => lunchRush.storage("sessionStorage").getItem(key)) ?? "";
  const setNote = (key, value) => attempt(() => lunchRush.storage("sessionStorage").setItem(key, value));

  const stored = () => {
    const storage = lunchRush.storage("localStorage");
    const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index));
    const own = keys.filter((key) => key.startsWith("lunch-rush/") && key !== "lunch-rush/first-copy");
    return Object.fromEntries(own.map((key) => [key, storage.getItem(key)]));
  };

  const restart = () => {
    // The address may be the cause, as with a link that holds a scene.
    history.replaceState(null, "", "#/");
    location.reload();
  };

  let writePlayground = () => null;
  /** The function gives the playground as a save: as it is now, or else as it was last saved. */
  lunchRush.rescueWith = (write) => (writePlayground = write);

  /** As src/exchange/progress_file.rs writes it. Progress that cannot be parsed is given as it is. */
  const progressFile = ({ "lunch-rush/progress": progress, "lunch-rush/service": service }) => {
    const withStars = () =>
      JSON.stringify({ ...JSON.parse(progress ?? '{"format":1,"lessons":{}}'), service: JSON.parse(service) });
    return (service && attempt(withStars)) ?? progress;
  };

  const gatherWork = () => {
    const saved = attempt(stored) ?? {};
    const typed = [...document.querySelectorAll("textarea")].map((field) => field.value).filter((text) => text.trim());
    const playground =
      attempt(() => writePlayground(true)) ?? attempt(() => writePlayground(false)) ?? saved["lunch-rush/playground"];
    return {
      "playground.lunch-rush.json": playground,
      "lunch-rush-progress.json": progressFile(saved),
      "lunch-rush-typed.txt": typed.join("\n---\n"),
    };
  };

  const show = (cause) => {
    const work = gatherWork();
    const dialog = lunchRush.fromTemplate("crash-template");
    const part = (name) => dialog.querySelector(`[data-part=${name}]`);
    for (const button of dialog.querySelectorAll("[data-file]")) {
      const { file } = button.dataset;
      button.hidden = !work[file];
      button.onclick = () => lunchRush.download(file, work[file]);
    }
    part("cause").textContent = cause;
    part("reload").onclick = () => location.reload();
    part("afresh").onclick = () => {
      setNote(CRASHES, "xx");
      setNote(AFRESH, "yes");
      restart();
    };
    // If a fresh playground did not help, something else that is stored may be the cause.
    part("last-resort").hidden = !note(AFRESH);
    part("download-all").onclick = () => {
      lunchRush.download("lunch-rush-storage.json", JSON.stringify(attempt(stored), null, 2));
      part("clear").hidden = false;
    };
    part("clear").onclick = () => {
      attempt(() => Object.keys(stored()).forEach((key) => lunchRush.storage("localStorage").removeItem(key)));
      restart();
    };
    // There is nothing behind it to go back to.
    dialog.onclose = () => dialog.showModal();
    document.body.append(dialog);
    dialog.showModal();
  };

  let hasCrashed = false;
  lunchRush.hasCrashed = () => hasCrashed;
  lunchRush.crashed = (cause) => {
    if (hasCrashed) return;
    hasCrashed = true;
    setNote(CRASHES, `${note(CRASHES)}x`);
    // Not from within the panic.
    setTimeout(() => show(cause));
  };

  // Running out of memory or of stack is no panic, and only shows as an error.
  const judge = (error) => {
    const isFatal = error instanceof WebAssembly.RuntimeError || /call stack|recursion/.test(error?.message);
    if (isFatal) lunchRush.crashed(String(error));
  };
  addEventListener("error", (event) => judge(event.error));
  addEventListener("unhandledrejection", (event) => judge(event.reason));

  setTimeout(() => hasCrashed || [CRASHES, AFRESH].forEach((key) => setNote(key, "")), SOUND_AFTER_MILLIS);
}

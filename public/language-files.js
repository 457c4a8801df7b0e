// Fetches a language's texts, at the start and when the visitor chooses another. The page changes without a reload.
{
  /** A wasm that is ready waits this long for its texts. If they come later, the page changes then. */
  const PATIENCE_MILLIS = 4000;
  const byId = (id) => document.getElementById(id);
  const contents = new Map([["en", {}]]);
  /** The language that was asked for last. An answer for any other has come too late. */
  let wanted = lunchRush.language();

  const fetchContent = async (name) => (await lunchRush.openFile(`${name}.json`)).json();

  const contentOf = async (tag) => {
    if (!contents.has(tag)) contents.set(tag, await fetchContent(`language-${tag}`));
    return contents.get(tag);
  };

  /** The notice is in the language that failed, since the visitor may read no other. */
  const reportFailure = (tag, retry) => {
    const notice = lunchRush.fromTemplate("language-template");
    const { texts, direction } = lunchRush.listedLanguage(tag);
    for (const element of notice.querySelectorAll("[data-text]")) {
      const text = texts[element.dataset.text];
      if (!text) continue;
      Object.assign(element, { textContent: text, lang: tag, dir: direction });
      delete element.dataset.text;
    }
    document.body.append(notice);
    const dismiss = () => {
      if (notice.contains(document.activeElement)) document.querySelector("main h1")?.focus();
      notice.remove();
    };
    byId("language-later").onclick = dismiss;
    byId("language-retry").onclick = () => {
      dismiss();
      retry();
    };
  };

  /** Resolves to whether the page now shows that language. */
  const show = async (tag, retry) => {
    wanted = tag;
    byId("language-failed")?.remove();
    const content = await contentOf(tag).catch(console.warn);
    if (wanted !== tag) return false;
    if (content) {
      lunchRush.showLanguage(tag, content);
    } else {
      if (!contents.has(lunchRush.language())) lunchRush.showLanguage("en", {});
      if (!byId("language-failed")) reportFailure(tag, retry);
    }
    return Boolean(content);
  };

  /** A language in the address would win at the next reload, so it changes too. An embedded board stores nothing. */
  const remember = (tag) => {
    const address = new URL(location.href);
    const isStored = !location.hash.startsWith("#/embed") && lunchRush.storeLanguage(tag);
    if (isStored && !address.searchParams.has("lang")) return;
    address.searchParams.set("lang", tag);
    history.replaceState(history.state, "", address);
  };

  lunchRush.chooseLanguage = async (tag, done) => {
    if (await show(tag, () => lunchRush.chooseLanguage(tag))) remember(tag);
    done?.();
  };

  const showFirst = (tag) => show(tag, () => showFirst(tag));

  const showForOpening = async (tag) => {
    const content = await fetchContent(`opening-${tag}`).catch(console.warn);
    if (content && wanted === tag && lunchRush.language() === tag && !contents.has(tag))
      lunchRush.showLanguage(tag, content);
  };

  /** Fetches the texts of the puzzles or of the app while their wasm loads. Resolves to that when both are there. */
  lunchRush.withTexts = async (wasm, { isOpening }) => {
    if (wanted === "en") return wasm;
    const texts = isOpening ? showForOpening(wanted) : showFirst(wanted);
    await wasm;
    await Promise.race([texts, new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MILLIS))]);
    return wasm;
  };
}

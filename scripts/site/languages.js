// Makes the files of each language, and puts their list into the page. public/language.js reads it there.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { pack } from "./pack.js";
import { captures } from "./text-checks.js";

const pageIds = (catalogue) => captures(catalogue, /^(page-[\w-]+) *=/gm);
export const escapeHtml = (text) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The texts that may show before a language's file has arrived, or because it has not. The page holds them. */
const EARLY_TEXTS = /^page-(tagline|loading|start-failed|download-|language-|old-browser|no-wasm)/;

/** The source of each message and term, by its id. */
export const messagesOf = (catalogue) =>
  new Map(catalogue.split(/^(?=[-a-z][\w-]* *=)/im).map((entry) => [entry.split(/ *=/)[0], entry]));

/** The same for the terms, each message whose id is in the wasm, and the messages that those refer to. */
export function messagesUsedBy(wasm, catalogue) {
  const entries = messagesOf(catalogue);
  const strings = [...new Set(wasm.toString("latin1").match(/[a-z\d-]{3,}/g))].join(" ");
  const used = new Set([...entries.keys()].filter((id) => id.startsWith("-") || strings.includes(id)));
  for (const id of used) for (const other of captures(entries.get(id) ?? "", /\{ *([a-z][\w-]*) *\}/g)) used.add(other);
  return new Map([...entries].filter(([id]) => used.has(id)));
}

/** Words each `page-` message that can be worded. An argument becomes `{name}`, which the page fills in. */
function pageTexts(tag, catalogue) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(catalogue));
  const places = Object.fromEntries(captures(catalogue, /\$(\w+)/g).map((name) => [name, `{${name}}`]));
  const texts = {};
  for (const id of pageIds(catalogue)) {
    const pattern = bundle.getMessage(id)?.value;
    const errors = [];
    const text = pattern && bundle.formatPattern(pattern, places, errors);
    if (text && !errors.length) texts[id] = text;
  }
  return texts;
}

/** The English texts, and the page with them filled in. Throws unless the page and its scripts use exactly those. */
export function englishPage(catalogue, html, scripts) {
  const texts = pageTexts("en", catalogue);
  const used = captures([html, ...scripts].join("\n"), /"(page-[\w-]+)"/g);
  const missing = used.filter((id) => !(id in texts));
  const unused = Object.keys(texts).filter((id) => !used.includes(id));
  if (missing.length) throw new Error(`public/locales/en/page.ftl lacks or cannot word ${missing.join(", ")}`);
  if (unused.length) throw new Error(`neither index.html nor its scripts use ${unused.join(", ")}`);
  const filled = html
    .replace(/data-text="(page-[\w-]+)"[^>]*>/g, (tagEnd, id) => tagEnd + escapeHtml(texts[id]))
    .replace(/content="(page-[\w-]+)"/g, (_, id) => `content="${escapeHtml(texts[id])}"`);
  return { texts, html: filled };
}

/** A language's two files, and what the page knows of it. The small one has only what the main module uses. */
export function packLanguage({ tag, name, direction }, { catalogue, overlays }, mainWasm) {
  const texts = pageTexts(tag, catalogue);
  const whole = pack(`language-${tag}.json`, JSON.stringify({ texts, catalogue, overlays }));
  const used = [...messagesUsedBy(mainWasm, catalogue).values()].join("");
  const opening = pack(`opening-${tag}.json`, JSON.stringify({ catalogue: used }));
  const early = Object.fromEntries(Object.entries(texts).filter(([id]) => EARLY_TEXTS.test(id)));
  return { tag, whole, opening, listed: { name, direction, texts: early } };
}

/** Fills in the page's list of languages. It is a data block, so the policy needs no hash for it. */
export function listLanguages(html, languages) {
  const list = { en: { name: "English", direction: "ltr", texts: {} } };
  for (const { tag, listed } of languages) list[tag] = listed;
  const json = JSON.stringify(list).replaceAll("<", "\\u003c");
  return html.replace(/(<script id="languages"[^>]*>)[^<]*/, (_, start) => start + json);
}

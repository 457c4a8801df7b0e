// Puts the texts of public/locales/ into the page. public/language.js reads them there.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";

const captures = (text, pattern) => [...text.matchAll(pattern)].map((found) => found[1]);
const pageIds = (catalogue) => captures(catalogue, /^(page-[\w-]+) *=/gm);
export const escapeHtml = (text) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** An object from each language's tag to the text of its .ftl files, without comments. */
export function readCatalogues(folder) {
  const catalogues = {};
  const languages = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  for (const tag of languages.map((entry) => entry.name).sort()) {
    if (!/^[a-z]{2,3}(-[A-Za-z\d]{2,8})*$/.test(tag)) {
      throw new Error(`${join(folder, tag)} must be named by a language tag, such as de or pt-BR`);
    }
    const names = readdirSync(join(folder, tag)).filter((name) => name.endsWith(".ftl"));
    const files = names.sort().map((name) => readFileSync(join(folder, tag, name), "utf8").replace(/^\uFEFF/, ""));
    catalogues[tag] = files
      .join("\n")
      .replaceAll("\r\n", "\n")
      .replace(/^#.*\n?/gm, "");
  }
  return catalogues;
}

/** The terms, each message whose id is in the wasm, and the messages that those refer to. */
export function messagesUsedBy(wasm, catalogue) {
  const entries = new Map(catalogue.split(/^(?=[-a-z][\w-]* *=)/im).map((entry) => [entry.split(/ *=/)[0], entry]));
  const strings =
    wasm
      .toString("latin1")
      .match(/[\w-]{3,}/g)
      ?.join(" ") ?? "";
  const used = new Set([...entries.keys()].filter((id) => id.startsWith("-") || strings.includes(id)));
  for (const id of used) for (const other of captures(entries.get(id) ?? "", /\{ *([a-z][\w-]*) *\}/g)) used.add(other);
  return [...used].map((id) => entries.get(id)).join("");
}

/** Words each `page-` message of one language. An argument becomes `{name}`, which the page fills in. */
function pageTexts(tag, catalogues) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(catalogues[tag]));
  const places = Object.fromEntries(captures(catalogues.en, /\$(\w+)/g).map((name) => [name, `{${name}}`]));
  const texts = {};
  for (const id of pageIds(catalogues[tag])) {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`${id} of the language ${tag} does not parse`);
    const errors = [];
    texts[id] = bundle.formatPattern(pattern, places, errors);
    if (errors.length) throw new Error(`${id} of the language ${tag} cannot be worded: ${errors[0].message}`);
  }
  return texts;
}

/** The English texts, and the page with them filled in. Throws unless the page and its scripts use exactly those. */
export function englishPage(catalogues, html, scripts) {
  const texts = pageTexts("en", catalogues);
  const used = captures([html, ...scripts].join("\n"), /"(page-[\w-]+)"/g);
  const missing = used.filter((id) => !(id in texts));
  const unused = Object.keys(texts).filter((id) => !used.includes(id));
  if (missing.length) throw new Error(`public/locales/en/page.ftl lacks ${missing.join(", ")}`);
  if (unused.length) throw new Error(`neither index.html nor its scripts use ${unused.join(", ")}`);
  const filled = html
    .replace(/data-text="(page-[\w-]+)"[^>]*>/g, (tagEnd, id) => tagEnd + escapeHtml(texts[id]))
    .replace(/content="(page-[\w-]+)"/g, (_, id) => `content="${escapeHtml(texts[id])}"`);
  return { texts, html: filled };
}

/** Adds a data block for each language but English. A browser does not run one, so the policy needs no hash for it. */
export function addLanguages(html, catalogues) {
  const tags = Object.keys(catalogues).filter((tag) => tag !== "en");
  const blocks = tags.map((tag) => {
    const json = JSON.stringify({ texts: pageTexts(tag, catalogues), catalogue: catalogues[tag] });
    return `<script type="application/json" data-language="${tag}">${json.replaceAll("<", "\\u003c")}</script>\n`;
  });
  // In the head, so that the first paint does not stay English while they arrive.
  return html.replace("</head>", (end) => blocks.join("") + end);
}

// Trunk's last step. It makes the site out of what Trunk has staged: one page that holds its scripts under
// a strict policy, the files that it fetches, the service worker and the one-file edition.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { keepCustom } from "./custom.js";
import { englishPage, listLanguages, packLanguage } from "./languages.js";
import { minify } from "./minify.js";
import { pack, writePacked } from "./pack.js";
import { policyTag } from "./policy.js";
import { previewTags } from "./preview.js";
import { readEnglish, readLanguages, readTranslation } from "./translations.js";
import { readWasm } from "./wasm.js";

const { TRUNK_STAGING_DIR, TRUNK_DIST_DIR, TRUNK_SOURCE_DIR, TRUNK_PROFILE } = process.env;
const { LUNCH_RUSH_ONE_FILE, LUNCH_RUSH_URL } = process.env;
const INSTALLED_WITH = ["manifest.json", "icon-192.png", "icon-512.png"];
/** They tell an old browser why the app cannot start, so an old browser must be able to read them. */
const ES5_SCRIPTS = ["public/language.js", "public/boot.js"];
const DECODER = ["scripts/site/node_modules/xz-decompress/dist/package/xz-decompress.min.js", "public/unpack.js"];
const ADD_ONS =
  /ValidatingAdmissionPolicy|NodePool|node-pool|cluster-autoscaler|karpenter|reclaim-node|why-scale|descheduler/;
const FIRST_FILES = ["main.wasm", "assets.json"];
/** The first paint needs these. The other styles are packed. */
const FIRST_STYLES = ["style/base.css", "style/pages.css"];

const staged = (name) => join(TRUNK_STAGING_DIR, name);
const source = (name) => readFileSync(join(TRUNK_SOURCE_DIR, name), "utf8").replace(/\r\n/g, "\n");
const digest = (bytes, encoding) => createHash("sha256").update(bytes).digest(encoding);

function take(name) {
  const bytes = readFileSync(staged(name));
  rmSync(staged(name));
  return bytes;
}

/** Takes Trunk's tags out of index.html. The styles and scripts that they name go into the page itself. */
function readPage(catalogue) {
  const styles = [];
  const scripts = [];
  const html = source("index.html").replace(/\s*<(link|script)\s+data-trunk\b[^>]*>(<\/script>)?/g, (tag, kind) => {
    const path = /\b(?:href|src)="([^"]+)"/.exec(tag)?.[1];
    const paths = kind === "script" ? scripts : tag.includes('rel="css"') && styles;
    if (paths) {
      paths.push(path);
      rmSync(staged(basename(path)), { force: true });
    }
    return "";
  });
  const english = englishPage(catalogue, html, scripts.map(source));
  const define = { ENGLISH_TEXTS: JSON.stringify(english.texts) };
  const sheet = (paths) => minify(paths.map(source).join("\n"), { loader: "css" });
  return {
    html: english.html,
    description: english.texts["page-description"],
    firstStyle: sheet(styles.filter((path) => FIRST_STYLES.includes(path))),
    style: sheet(styles.filter((path) => !FIRST_STYLES.includes(path))),
    scripts: scripts.map((path) =>
      minify(source(path), ES5_SCRIPTS.includes(path) ? { target: "es5", format: "iife", define } : {}),
    ),
  };
}

/** Each lesson that can start before the common part of the wasm is there, which has the engine's add-ons. */
function packLessons() {
  const lessons = readdirSync(join(TRUNK_SOURCE_DIR, "public/lessons")).map((name) => [
    name,
    source(`public/lessons/${name}`),
  ]);
  const plain = lessons.filter(([, text]) => !ADD_ONS.test(text));
  return plain.map(([name, text]) => pack(`lesson-${name}`, text));
}

const isRelease = TRUNK_PROFILE === "release";
const english = readEnglish(TRUNK_SOURCE_DIR);
const { html, description, firstStyle, style, scripts } = readPage(english.catalogue);
const wasm = readWasm(staged("wasm"), english.catalogue);
rmSync(staged("wasm"), { recursive: true });
const languages = readLanguages(TRUNK_SOURCE_DIR, english).map((language) =>
  packLanguage(language, readTranslation(language, english), wasm.main),
);
const app = [
  pack("assets.json", JSON.stringify({ style, art: source("public/art.svg"), glue: wasm.glue })),
  // A debug build's would take minutes to compress.
  ...Object.entries(wasm.modules).map(([name, bytes]) => pack(name, bytes, { isCompressed: isRelease })),
];
const files = [...app, ...packLessons(), ...languages.flatMap(({ whole, opening }) => [whole, opening])];
for (const file of files) writePacked(TRUNK_STAGING_DIR, file);
// `trunk serve` adds a script that reloads the page, and fills in its address at each request.
const reloader = /<script[^>]*>(?:(?!<\/script>)[^])*__TRUNK_ADDRESS__[^]*?<\/script>/.exec(take("index.html"))?.[0];

const inline = { styles: [firstStyle, style], scripts: [...scripts, wasm.glue] };
if ([firstStyle, ...scripts].some((text) => /<\/(script|style)|<!--/i.test(text))) {
  throw new Error("a style or script holds text that would end its element early");
}

const sizes = Object.fromEntries(files.map(({ path, bytes }) => [path, bytes.length]));
const fileList = `<script id="files" type="application/json">${JSON.stringify({ sizes, app: wasm.app })}</script>`;
// The two editions differ in these lines alone, so the service worker can make one out of the other.
const hostedHead = [
  policyTag(inline, reloader ? "development" : "hosted"),
  '<meta name="hosted" content="">',
  // Every visit needs these two, and so they need not wait for the rest of the page.
  ...app
    .filter(({ name }) => FIRST_FILES.includes(name))
    .map(({ path }) => `<link rel="preload" href="${path}" as="fetch" crossorigin>`),
  ...(reloader ? [] : ['<link rel="manifest" href="manifest.json">']),
].join("");
const aloneHead = policyTag(inline, "alone");

const icon = `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(source("public/icon.svg").trim())}">`;
const tags = [fileList, ...scripts.map((script) => `<script>${script}</script>`)];
const preview = previewTags(description, LUNCH_RUSH_URL);
const page = listLanguages(html, languages)
  .replace("</body>", () => `${tags.join("\n")}${reloader ?? ""}\n</body>`)
  .replace("</head>", () => `${icon}\n<style>${firstStyle}</style>\n</head>`)
  .replace("</title>", (end) => `${end}\n${preview}`)
  .replace(/<meta charset[^>]*>/, (charset) => `${charset}\n${hostedHead}`);
writeFileSync(staged("index.html"), page);

const oneFile = source("public/one-file.js");
if (!reloader) {
  const integrity = (bytes) => `sha256-${digest(bytes, "base64")}`;
  // The app has the puzzles and the lessons too, so their own files are not kept.
  const kept = [...INSTALLED_WITH.map((path) => ({ path, bytes: readFileSync(staged(path)) })), ...app];
  const worker = minify([...DECODER.map(source), oneFile, source("public/worker.js")].join(";\n"));
  const build = {
    version: digest(page + kept.map(({ bytes }) => integrity(bytes)) + worker, "hex").slice(0, 16),
    files: Object.fromEntries(kept.map(({ path, bytes }) => [path, integrity(bytes)])),
    languages: languages.map(({ tag, whole }) => ({ tag, name: whole.path, integrity: integrity(whole.bytes) })),
    hostedHead,
    aloneHead,
  };
  writeFileSync(staged("worker.js"), `const BUILD = ${JSON.stringify(build)};\n${worker}\n`);
}

// A debug build's is large, and seldom needed.
if (isRelease || LUNCH_RUSH_ONE_FILE) {
  const asOneFile = new Function(`${oneFile}; return asOneFile`)();
  const blocks = [...app, ...languages.map(({ whole }) => whole)].map(({ path, bytes }) => [
    path,
    bytes.toString("base64"),
  ]);
  writeFileSync(staged("lunch-rush.html"), asOneFile(page, { hostedHead, aloneHead }, blocks));
}

// Last, so that an edit made during the build is kept too. Each output folder has a backup of its own.
const backupName = encodeURIComponent(`${relative(TRUNK_SOURCE_DIR, TRUNK_DIST_DIR)}-custom`);
const backup = join(TRUNK_SOURCE_DIR, ".backup", backupName);
const notes = keepCustom({ live: join(TRUNK_DIST_DIR, "custom"), staged: staged("custom"), backup });
for (const note of notes) console.error(note);

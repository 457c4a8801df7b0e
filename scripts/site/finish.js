// Trunk's last step. It makes the site out of what Trunk has staged: one page that holds every style and script under
// a strict policy, the wasm, the service worker and the one-file edition.
import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { keepCustom } from "./custom.js";
import { addLanguages, englishPage, readCatalogues } from "./languages.js";
import { minify } from "./minify.js";
import { policyTag } from "./policy.js";

const { TRUNK_STAGING_DIR, TRUNK_DIST_DIR, TRUNK_SOURCE_DIR, TRUNK_PROFILE, LUNCH_RUSH_ONE_FILE } = process.env;
const INSTALLED_WITH = ["manifest.json", "icon-192.png", "icon-512.png"];
/** They tell an old browser why the app cannot start, so an old browser must be able to read them. */
const ES5_SCRIPTS = ["public/language.js", "public/boot.js"];

const staged = (name) => join(TRUNK_STAGING_DIR, name);
const source = (name) => readFileSync(join(TRUNK_SOURCE_DIR, name), "utf8").replace(/\r\n/g, "\n");
const digest = (bytes, encoding) => createHash("sha256").update(bytes).digest(encoding);

function take(name) {
  const bytes = readFileSync(staged(name));
  rmSync(staged(name));
  return bytes;
}

/** Takes Trunk's tags out of index.html. The styles and scripts that they name go into the page itself. */
function readPage(catalogues) {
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
  const english = englishPage(catalogues, html, scripts.map(source));
  const define = { ENGLISH_TEXTS: JSON.stringify(english.texts) };
  return {
    html: addLanguages(english.html, catalogues),
    style: minify(styles.map(source).join("\n"), { loader: "css" }),
    scripts: scripts.map((path) =>
      minify(source(path), ES5_SCRIPTS.includes(path) ? { target: "es5", format: "iife", define } : {}),
    ),
  };
}

/** wasm-bindgen's module, followed by the call that starts it. */
function readGlue() {
  const glue = take("lunch-rush-web.js").toString();
  const start = /\b(\w+) as default\b|^export default (\w+);/m.exec(glue)?.slice(1).find(Boolean);
  if (!start) throw new Error("wasm-bindgen's module has no default export to start it with");
  if (/^import\s/m.test(glue)) throw new Error("the wasm imports a JS snippet; list it in index.html as a script");
  return minify(`${glue}\nlunchRush.start(${start});`, { format: "esm" });
}

const { html, style, scripts } = readPage(readCatalogues(join(TRUNK_SOURCE_DIR, "public/locales")));
const glue = readGlue();
const wasm = take("lunch-rush-web_bg.wasm");
const wasmName = `lunch-rush-${digest(wasm, "hex").slice(0, 16)}.wasm`;
// `trunk serve` adds a script that reloads the page, and fills in its address at each request.
const reloader = /<script[^>]*>(?:(?!<\/script>)[^])*__TRUNK_ADDRESS__[^]*?<\/script>/.exec(take("index.html"))?.[0];

const inline = { style, scripts: [...scripts, glue] };
if ([style, ...inline.scripts].some((text) => /<\/(script|style)|<!--/i.test(text))) {
  throw new Error("a style or script holds text that would end its element early");
}

// The two editions differ in these lines alone, so the service worker can make one out of the other.
const hostedHead = [
  policyTag(inline, reloader ? "development" : "hosted"),
  `<link id="engine" rel="preload" href="${wasmName}" as="fetch" crossorigin>`,
  ...(reloader ? [] : ['<link rel="manifest" href="manifest.json">']),
].join("");
const aloneHead = policyTag(inline, "alone");

const icon = `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(source("public/icon.svg").trim())}">`;
const tags = [...scripts.map((script) => `<script>${script}</script>`), `<script type="module">${glue}</script>`];
const page = html
  .replace("</body>", () => `${source("public/art.svg")}${tags.join("\n")}${reloader ?? ""}\n</body>`)
  .replace("</head>", () => `${icon}\n<style>${style}</style>\n</head>`)
  .replace(/<meta charset[^>]*>/, (charset) => `${charset}\n${hostedHead}`);
writeFileSync(staged("index.html"), page);
writeFileSync(staged(wasmName), wasm);

const oneFile = source("public/one-file.js");
if (!reloader) {
  const integrity = (name) => [name, `sha256-${digest(readFileSync(staged(name)), "base64")}`];
  const files = Object.fromEntries([wasmName, ...INSTALLED_WITH].map(integrity));
  const worker = minify(oneFile + source("public/worker.js"));
  const version = digest(page + JSON.stringify(files) + worker, "hex").slice(0, 16);
  const build = { version, files, wasm: wasmName, hostedHead, aloneHead };
  writeFileSync(staged("worker.js"), `const BUILD = ${JSON.stringify(build)};\n${worker}\n`);
}

// A debug build's wasm takes too long to pack at every change.
if (TRUNK_PROFILE === "release" || LUNCH_RUSH_ONE_FILE) {
  const asOneFile = new Function(`${oneFile}; return asOneFile`)();
  const packed = gzipSync(wasm, { level: TRUNK_PROFILE === "release" ? 9 : 1 }).toString("base64");
  writeFileSync(staged("lunch-rush.html"), asOneFile(page, { hostedHead, aloneHead }, packed));
}

// Last, so that an edit made during the build is kept too. Each output folder has a backup of its own.
const backupName = encodeURIComponent(`${relative(TRUNK_SOURCE_DIR, TRUNK_DIST_DIR)}-custom`);
const backup = join(TRUNK_SOURCE_DIR, ".backup", backupName);
const notes = keepCustom({ live: join(TRUNK_DIST_DIR, "custom"), staged: staged("custom"), backup });
for (const note of notes) console.error(note);

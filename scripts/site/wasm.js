// Reads what scripts/split-wasm has made: the modules, and the script that joins them.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { messagesOf, messagesUsedBy } from "./languages.js";
import { minify } from "./minify.js";

const LOADER = "__wasm_split.js";

const leb128 = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >> 7)]);

function withCustomSection(wasm, name, text) {
  const body = Buffer.concat([Buffer.from(leb128(name.length)), Buffer.from(name + text)]);
  return Buffer.concat([wasm, Buffer.from([0, ...leb128(body.length)]), body]);
}

/** The part's own module, and those that it shares with other parts. The loader names the parts above each of those. */
function modulesOf(part, loader) {
  const chunks = [...loader.matchAll(/\/\* (.*) \*\/\nconst __(chunk_\d+) /g)];
  const shared = chunks.filter(([, parts]) => parts.split(", ").includes(part));
  return [...shared.map(([, , chunk]) => `${chunk}.wasm`), `split_${part}.wasm`];
}

/** wasm-bindgen's module with the splitter's loader, which hands itself to public/load.js. */
function bundleGlue(folder, loader) {
  // The page's policy and the one-file edition rule out a plain fetch.
  const define = {
    fetch: "lunchRush.compileAt",
    "WebAssembly.instantiateStreaming": "lunchRush.instantiate",
    "import.meta.url": '"file:///"',
    // The app reports a part that fails. Leaving the page during a download is no error.
    "console.error": "console.warn",
  };
  writeFileSync(join(folder, LOADER), transformSync(loader, { define }).code);
  const stdin = { contents: 'import * as app from "./main.js"; lunchRush.glued(app);', resolveDir: folder };
  return minify(
    buildSync({ stdin, bundle: true, format: "esm", write: false, logLevel: "error" }).outputFiles[0].text,
    { format: "esm" },
  );
}

/** The main module and the app's each carry the English that they use. The common part has all the rest. */
export function readWasm(folder, catalogue) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".wasm"));
  const modules = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
  const loader = readFileSync(join(folder, LOADER), "utf8");
  const app = modulesOf("app", loader);
  const main = modules["main.wasm"];

  const left = messagesOf(catalogue);
  const carry = (name, ids) => {
    const messages = ids.map((id) => left.get(id) ?? "");
    for (const id of ids) left.delete(id);
    modules[name] = withCustomSection(modules[name], "messages", messages.join(""));
  };
  carry("main.wasm", [...messagesUsedBy(main, catalogue).keys()]);
  carry("split_app.wasm", [...messagesUsedBy(Buffer.concat(app.map((name) => modules[name])), catalogue).keys()]);
  carry("split_common.wasm", [...left.keys()]);
  return { modules, main, app, glue: bundleGlue(folder, loader) };
}

import { transformSync } from "esbuild";

/** The oldest that work, as docs/hosting.md lists them. esbuild adds the prefixes that they need to the styles. */
const BROWSERS = ["chrome111", "firefox121", "safari16.4", "ios16.4"];

/** The target keeps esbuild from shortening a script into newer syntax than its browsers know. */
export function minify(text, options = {}) {
  return transformSync(text, { minify: true, charset: "utf8", target: BROWSERS, ...options }).code.trimEnd();
}

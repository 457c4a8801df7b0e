import { transformSync } from "esbuild";

/** The target keeps esbuild from shortening a script into newer syntax than its browsers know. */
export function minify(text, options = {}) {
  return transformSync(text, { minify: true, charset: "utf8", target: "es2021", ...options }).code.trimEnd();
}

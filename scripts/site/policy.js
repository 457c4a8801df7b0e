// The Content-Security-Policy. It is a tag in the page, so that it needs no setting on the host.
import { createHash } from "node:crypto";

const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** Only the page's own styles and scripts apply. The edition is "hosted", "alone" or "development". */
export function policyTag({ styles, scripts }, edition) {
  const alone = {
    "default-src": "'none'",
    "script-src": `${scripts.map(hashOf).join(" ")} 'wasm-unsafe-eval'`,
    "style-src": styles.map(hashOf).join(" "),
    "img-src": "data:",
    "base-uri": "'none'",
    "form-action": "'none'",
  };
  const hosted = {
    ...alone,
    "img-src": "'self' data:",
    "connect-src": "'self'",
    "manifest-src": "'self'",
    "worker-src": "'self'",
  };
  // The script that `trunk serve` adds changes with each request, so it has no hash.
  const development = { ...hosted, "script-src": "'unsafe-inline' 'wasm-unsafe-eval'", "connect-src": "'self' ws:" };
  const directives = Object.entries({ alone, hosted, development }[edition]).map((pair) => pair.join(" "));
  return `<meta http-equiv="Content-Security-Policy" content="${directives.join("; ")}">`;
}

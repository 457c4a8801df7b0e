// The files that the page fetches. They are compressed here, because many hosts do not compress, and none as well.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";

/** The page's decoder knows no other check. One thread gives the same bytes on every machine. */
const XZ = ["--check=crc32", "--threads=1", "--lzma2=preset=6,lc=4,pb=0,dict=4M"];

/** The hash in the path keeps two versions from being mixed. public/files.js finds the file by `name`. */
export function pack(name, content, { isCompressed = true } = {}) {
  const bytes = isCompressed ? execFileSync("xz", XZ, { input: content, maxBuffer: Infinity }) : Buffer.from(content);
  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 16);
  const { name: stem, ext } = parse(name);
  return { name, bytes, path: `app/${stem}-${hash}${ext}${isCompressed ? ".xz" : ""}` };
}

export function writePacked(site, { path, bytes }) {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(join(site, path), bytes);
}

// Drops comments and indentation. Gzip takes care of most of what a real minifier would add to that.

const lines = (text) => text.split("\n").map((line) => line.trim());

/** Only comments that have their lines to themselves go, and line breaks stay, so no statement changes. */
export function compactScript(text) {
  return lines(text.replace(/^\s*\/\*[^]*?\*\//gm, ""))
    .filter((line) => line && !line.startsWith("//"))
    .join("\n");
}

/** For styles as Prettier lays them out: a declaration starts a line and ends with a semicolon. */
export function compactStyle(text) {
  return lines(text.replace(/\/\*[^]*?\*\//g, ""))
    .filter(Boolean)
    .map((line) => line.replace(/^([\w-]+): (?=.*;$)/, "$1:").replace(/ \{$/, "{"))
    .join("\n")
    .replace(/([{};,])\n/g, "$1")
    .replace(/;\}/g, "}");
}

// Fails on a style that names a physical side, so that a right-to-left language needs no layout of its own.
// A drawing or a measured position does not turn round. Its line says so with the comment /* physical */.
// It also fails on one kind of selector that makes every action slow.
import { readFileSync, readdirSync } from "node:fs";

const FOLDER = new URL("../../style/", import.meta.url);
const SIDE_PROPERTY = /^((scroll-)?(margin|padding)-|border-((top|bottom)-)?)?(left|right)(-\w+)?$/;
/** With one selector like this anywhere, Chromium restyles the whole page at nearly every change. */
const RESTYLES_ALL = /:has\(.*\)(?<!,) (.*[^,] |[>~+] )?(\*|:not\([^)]*\))( \{|,)$/;

/** Splits at the spaces that are not inside brackets. */
function partsOf(value) {
  const flat = value.replace(/\([^()]*\)/g, (inner) => inner.replace(/[() ]/g, "_"));
  return flat === value ? value.split(" ") : partsOf(flat);
}

function isPhysical(property, value) {
  // That centres, in either direction.
  if (property === "left" && value === "50%") return false;
  if (["text-align", "float", "clear"].includes(property)) return ["left", "right"].includes(value);
  if (["margin", "padding", "inset", "border-width"].includes(property)) {
    const [, right, , left = right] = partsOf(value);
    return left !== right;
  }
  return SIDE_PROPERTY.test(property);
}

for (const name of readdirSync(FOLDER).filter((name) => name.endsWith(".css"))) {
  for (const [index, line] of readFileSync(new URL(name, FOLDER), "utf8").split("\n").entries()) {
    if (RESTYLES_ALL.test(line)) {
      console.error(
        `style/${name}:${index + 1}: ${line.trim()} After :has(), end with a class, a tag or an attribute.`,
      );
      process.exitCode = 1;
    }
    const [, property, value] = /^\s*([a-z-]+): (.*);$/.exec(line) ?? [];
    if (!property || !isPhysical(property, value)) continue;
    console.error(`style/${name}:${index + 1}: ${line.trim()} Use inline-start or inline-end, or add /* physical */.`);
    process.exitCode = 1;
  }
}

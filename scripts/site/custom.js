// Trunk replaces all of dist/, so what a host has put in dist/custom/ is carried into the new site.
import { createHash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";

const LIST = "lessons.json";
const SCHEMA = "lesson.schema.json";
/** What a build took from public/custom/, so that the next one can tell its own files from the host's. */
const RECORD = ".built.json";

const hashOf = (path) => createHash("sha256").update(fs.readFileSync(path)).digest("hex");
const isLink = (path) => fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
const remove = (path) => fs.rmSync(path, { recursive: true, force: true });

function readJson(path) {
  try {
    return JSON.parse(fs.readFileSync(path, "utf8").replace(/^\uFEFF/, ""));
  } catch {
    return undefined;
  }
}

function readList(folder) {
  const list = readJson(join(folder, LIST));
  return list?.format === 1 && Array.isArray(list.lessons) ? list : undefined;
}

/** Every name under the folder, where those of folders end with a slash. Links are not followed. */
function namesIn(folder, under = "") {
  if (!fs.existsSync(folder)) return [];
  return fs.readdirSync(join(folder, under), { withFileTypes: true }).flatMap((entry) => {
    const name = under + entry.name;
    return entry.isDirectory() ? [`${name}/`, ...namesIn(folder, `${name}/`)] : [name];
  });
}

const isFolder = (name) => name.endsWith("/");
const filesIn = (folder) => namesIn(folder).filter((name) => !isFolder(name) && name !== RECORD);

function copy(from, to) {
  fs.mkdirSync(dirname(to), { recursive: true });
  if (isFolder(from)) return fs.mkdirSync(to, { recursive: true });
  remove(to);
  return isLink(from) ? fs.symlinkSync(fs.readlinkSync(from), to) : fs.copyFileSync(from, to);
}

/** Makes in the host's list the changes that the one in public/custom/ has had since the last build. */
function mergeList(folder, before, now) {
  const list = readList(folder);
  if (!list) return false;
  const stays = list.lessons.filter((name) => now.includes(name) || !before.includes(name));
  const added = now.filter((name) => !before.includes(name) && !stays.includes(name));
  if (added.length || stays.length < list.lessons.length) {
    remove(join(folder, LIST));
    fs.writeFileSync(join(folder, LIST), `${JSON.stringify({ ...list, lessons: [...stays, ...added] }, null, 2)}\n`);
  }
  return true;
}

/**
 * Lays the host's files in `live` over the fresh copy of public/custom/ in `staged`, and returns what to tell the host.
 * They go by way of `backup`, because Trunk deletes `live` before it moves `staged` there, and may stop in between.
 */
export function keepCustom({ live, staged, backup }) {
  if (isLink(live)) {
    copy(live, staged);
    return [];
  }
  const before = { hashes: {}, listed: [], ...readJson(join(live, RECORD)) };
  const hashes = Object.fromEntries(filesIn(staged).map((name) => [name, hashOf(join(staged, name))]));
  const now = { hashes, listed: readList(staged)?.lessons ?? [] };
  const isOurs = (name) => {
    if (name === RECORD || name === SCHEMA) return true;
    if (isFolder(name) || isLink(join(live, name))) return false;
    if (name === LIST && !before.hashes[LIST] && readList(live)?.lessons.length === 0) return true;
    return hashOf(join(live, name)) === (before.hashes[name] ?? hashes[name]);
  };

  // The same id on both sides shows that the last build arrived whole. What `live` lacks then, the host has deleted.
  if (before.id && before.id === readJson(join(backup, RECORD))?.id) remove(backup);
  for (const name of namesIn(live)) if (!isOurs(name)) copy(join(live, name), join(backup, name));
  for (const name of namesIn(backup)) copy(join(backup, name), join(staged, name));

  const kept = filesIn(backup);
  const isMerged = kept.includes(LIST) && mergeList(staged, before.listed, now.listed);
  const hidesAChange = (name) => hashes[name] && hashes[name] !== before.hashes[name] && !(name === LIST && isMerged);

  // With nothing kept there is no id, so that the same source still gives the same site.
  const record = JSON.stringify(kept.length ? { ...now, id: randomUUID() } : now);
  fs.writeFileSync(join(staged, RECORD), record);
  if (!kept.length) {
    remove(backup);
    return [];
  }
  fs.writeFileSync(join(backup, RECORD), record);
  return [
    `Kept ${kept.length} of your files in ${live}.`,
    ...kept.filter(hidesAChange).map((name) => `${join(live, name)} is used. Delete it to get public/custom/${name}.`),
  ];
}

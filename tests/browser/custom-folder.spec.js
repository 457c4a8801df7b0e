// A host's lessons in dist/custom/ outlive a rebuild. The real hook runs, between the steps that Trunk takes around it.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

const own = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
const list = (...lessons) => JSON.stringify({ format: 1, lessons });
const GLUE = "export default 1;";

function checkout(root) {
  const at = (name) => join(root, name);
  const remove = (name) => fs.rmSync(at(name), { recursive: true, force: true });
  const read = (name) => fs.readFileSync(at(name), "utf8");
  const write = (folder, files) => {
    for (const [name, text] of Object.entries(files)) {
      fs.mkdirSync(dirname(at(`${folder}/${name}`)), { recursive: true });
      fs.writeFileSync(at(`${folder}/${name}`), text);
    }
  };
  const stage = (glue = GLUE) => {
    remove("dist/.stage");
    fs.cpSync(at("public/custom"), at("dist/.stage/custom"), { recursive: true });
    const wasm = ["main.wasm", "split_app.wasm", "split_common.wasm", "__wasm_split.js"].map((name) => `wasm/${name}`);
    const empty = ["index.html", "manifest.json", "icon-192.png", "icon-512.png", ...wasm];
    write("dist/.stage", Object.fromEntries(empty.map((name) => [name, ""])));
    write("dist/.stage", { "wasm/main.js": glue });
    const env = { TRUNK_SOURCE_DIR: root, TRUNK_DIST_DIR: at("dist"), TRUNK_STAGING_DIR: at("dist/.stage") };
    execFileSync(process.execPath, [own("scripts/site/finish.js")], {
      env: { ...env, PATH: process.env.PATH },
      stdio: "pipe",
    });
  };
  const build = () => {
    stage();
    for (const name of fs.readdirSync(at("dist"))) if (name !== ".stage") remove(`dist/${name}`);
    for (const name of fs.readdirSync(at("dist/.stage"))) fs.renameSync(at(`dist/.stage/${name}`), at(`dist/${name}`));
    remove("dist/.stage");
  };
  const custom = () => {
    const names = fs.readdirSync(at("dist/custom"), { recursive: true }).filter((name) => /^\w.*\./.test(name));
    return Object.fromEntries(names.map((name) => [name, read(`dist/custom/${name}`)]));
  };
  write(".", {
    "index.html": "",
    "public/icon.svg": "",
    "public/art.svg": "",
    "public/one-file.js": "",
    "public/worker.js": "",
    "public/unpack.js": "",
    "public/lessons/only.yaml": "",
    "scripts/site/node_modules/xz-decompress/dist/package/xz-decompress.min.js": "",
  });
  write("public/locales/en", { "page.ftl": "" });
  return { at, remove, read, write, stage, build, custom };
}

const OURS = { "lesson.schema.json": "schema", "lessons.json": list() };
const HOSTS = { "lessons.json": list("a.yaml", "day-2/b.yaml"), "a.yaml": "a", "day-2/b.yaml": "b" };

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use, info) => {
    const site = checkout(info.outputPath("checkout"));
    site.write("public/custom", OURS);
    site.build();
    await use(site);
  },
});

test("the host's files stay through rebuilds, and ours are refreshed", ({ site }) => {
  site.write("dist/custom", HOSTS);
  site.write("public/custom", { "lesson.schema.json": "newer" });
  site.build();
  site.build();
  expect(site.custom()).toEqual({ ...HOSTS, "lesson.schema.json": "newer" });
});

test("what the host edits or deletes stays so", ({ site }) => {
  site.write("dist/custom", HOSTS);
  site.build();
  site.write("dist/custom", { "a.yaml": "edited", "lessons.json": "{ half typed" });
  site.remove("dist/custom/day-2");
  site.build();
  expect(site.custom()).toEqual({ ...OURS, "a.yaml": "edited", "lessons.json": "{ half typed" });
});

test("lessons in public/custom are added, edited and removed from there", ({ site }) => {
  site.write("public/custom", HOSTS);
  site.build();
  expect(site.custom()).toEqual({ ...OURS, ...HOSTS });
  const edits = { "a.yaml": "edited", "lessons.json": list("a.yaml") };
  site.write("public/custom", edits);
  site.remove("public/custom/day-2");
  site.build();
  expect(site.custom()).toEqual({ ...OURS, ...edits });
});

test("after edits in both folders the lists are merged, and neither text is lost", ({ site }) => {
  site.write("public/custom", { "lessons.json": list("a.yaml", "old.yaml", "hidden.yaml"), "a.yaml": "first" });
  site.build();
  site.write("public/custom", { "lessons.json": list("a.yaml", "hidden.yaml", "new.yaml"), "a.yaml": "public" });
  site.write("dist/custom", { "lessons.json": list("own.yaml", "a.yaml", "old.yaml"), "a.yaml": "dist" });
  site.build();
  site.build();
  expect(JSON.parse(site.custom()["lessons.json"]).lessons).toEqual(["own.yaml", "a.yaml", "new.yaml"]);
  expect([site.custom()["a.yaml"], site.read("public/custom/a.yaml")]).toEqual(["dist", "public"]);
  site.remove("dist/custom/a.yaml");
  site.build();
  expect(site.custom()["a.yaml"]).toBe("public");
});

test("a site with no record of its build keeps its lessons", ({ site }) => {
  site.remove("dist/custom/.built.json");
  site.write("dist/custom", { ...HOSTS, "lesson.schema.json": "older" });
  site.build();
  expect(site.custom()).toEqual({ ...OURS, ...HOSTS });
});

test("a hook that fails leaves the lessons where they are", ({ site }) => {
  site.write("dist/custom", HOSTS);
  expect(() => site.stage("no module")).toThrow("main.js");
  expect(site.custom()).toEqual({ ...OURS, ...HOSTS });
});

for (const gone of ["dist/custom/day-2", "dist/custom", "dist"]) {
  test(`a build that stops once ${gone} is deleted loses nothing`, ({ site }) => {
    site.write("dist/custom", { ...HOSTS, "day-2/b.yaml": "draft" });
    site.build();
    site.write("dist/custom", HOSTS);
    site.stage();
    site.remove(gone);
    site.stage();
    site.build();
    expect(site.custom()).toEqual({ ...OURS, ...HOSTS });
  });
}

test("links stay links", ({ site }) => {
  site.write("mine", HOSTS);
  fs.symlinkSync("../../mine/a.yaml", site.at("dist/custom/a.yaml"));
  site.build();
  expect(fs.readlinkSync(site.at("dist/custom/a.yaml"))).toBe("../../mine/a.yaml");
  site.remove("dist/custom");
  fs.symlinkSync("../mine", site.at("dist/custom"));
  site.build();
  expect(fs.readlinkSync(site.at("dist/custom"))).toBe("../mine");
  expect(site.custom()).toEqual(HOSTS);
});

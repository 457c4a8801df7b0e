import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, screen, test } from "./app.js";

/** For all that is served until the playground has run a command, each file gzipped. */
const MAX_KILOBYTES = 1900;

test("the download to a working playground is within its budget", { tag: "@release" }, async ({ page, open }) => {
  const served = [];
  page.on("response", (response) => served.push(new URL(response.url()).pathname.replace("/some/where/", "")));
  await open("/playground");
  await screen(page).type("kubectl run soup --image=nginx");
  await expect(screen(page).tray("soup")).toBeVisible();

  const file = (path) => readFileSync(new URL(`../../dist/${path || "index.html"}`, import.meta.url));
  const kilobytes = served.reduce((sum, path) => sum + gzipSync(file(path), { level: 9 }).length, 0) / 1000;
  console.log(`${served.length} files, ${Math.round(kilobytes)} kB gzipped`);
  expect(served, "the wasm must be among the files counted").toContainEqual(expect.stringMatching(/\.wasm$/));
  expect(kilobytes).toBeLessThanOrEqual(MAX_KILOBYTES);
});

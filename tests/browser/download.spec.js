import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, screen, test } from "./app.js";

test("the download to a working playground is within 5% of the figure in the manual", async ({ page, open }) => {
  const manual = readFileSync(new URL("../../docs/performance.md", import.meta.url), "utf8");
  const stated = Number(manual.match(/The download is \*\*([\d,]+) kB\*\*/)[1].replace(",", ""));
  const served = [];
  page.on("response", (response) => served.push(new URL(response.url()).pathname.replace("/some/where/", "")));
  await open("/playground");
  await screen(page).type("kubectl run soup --image=nginx");
  await expect(screen(page).tray("soup")).toBeVisible();

  const file = (path) => readFileSync(new URL(`../../dist/${path || "index.html"}`, import.meta.url));
  const kilobytes = served.reduce((sum, path) => sum + gzipSync(file(path), { level: 9 }).length, 0) / 1000;
  console.log(`${served.length} files, ${Math.round(kilobytes)} kB gzipped`);
  expect(kilobytes).toBeLessThan(stated * 1.05);
  expect(kilobytes, "it has shrunk: lower the figure in docs/performance.md").toBeGreaterThan(stated * 0.9);
});

// A static host with no settings, on loopback.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

/** `scripts/test` names its quick build here. */
export const DIST = process.env.LUNCH_RUSH_SITE ?? fileURLToPath(new URL("../../dist", import.meta.url));

/** Serves each folder under its path, which ends with a slash. `served` lists the paths of the files sent whole. */
export async function host(folders) {
  const served = [];
  const server = createServer((request, response) => {
    const { url } = request;
    const path = Object.keys(folders).find((path) => url.startsWith(path));
    if (!path) return response.writeHead(404).end();
    response.on("finish", () => response.statusCode === 200 && served.push(url));
    request.url = url.slice(path.length - 1);
    return sirv(folders[path], { dev: true, etag: true })(request, response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    served,
    close: () => new Promise((closed) => server.close(closed).closeAllConnections()),
  };
}

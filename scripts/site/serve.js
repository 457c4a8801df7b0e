// The server behind scripts/serve: node serve.js FOLDER [--lan]
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import compression from "compression";
import sirv from "sirv";
import { renderUnicodeCompact } from "uqr";

const [folder, reach] = process.argv.slice(2);
const [isLan, wanted] = [reach === "--lan", process.env.PORT];
const FIRST_PORT = 8080;
/** Adapters of containers, virtual machines and tunnels, which the room cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vbox|vmnet|cni|podman|tun|utun|tap|wg|tailscale|vEthernet)/;

function giveUp(why) {
  console.error(`Cannot serve: ${why}.`);
  process.exit(1);
}

// Files are looked up at each request, so a lesson list can be edited while the room plays.
const files = sirv(folder, { dev: true, etag: true });
const compress = compression();
const server = createServer((request, response) => {
  const isHidden = /(\/|\\|%2f|%5c)(\.|%2e)/i.test(request.url);
  if (isHidden || !["GET", "HEAD"].includes(request.method)) return response.writeHead(isHidden ? 404 : 405).end();
  // Nothing here is fetched in parts, and sirv throws on a range that runs backwards.
  delete request.headers.range;
  return compress(request, response, () => files(request, response));
});

function roomAddresses() {
  const all = Object.entries(networkInterfaces()).flatMap(([name, list]) => list.map((it) => ({ ...it, name })));
  const outward = all.filter(({ family, internal }) => family === "IPv4" && !internal);
  const real = outward.filter(({ name }) => !VIRTUAL.test(name));
  return real.length ? real : outward;
}

/** The library draws the light squares, so the colours are set, or a light terminal would show it inverted. */
function qrCode(text) {
  const lines = renderUnicodeCompact(text, { border: 3 }).split("\n");
  return lines.map((line) => (process.stdout.isTTY ? `\x1b[97;40m${line}\x1b[0m` : line)).join("\n");
}

function announce() {
  const at = (address) => `http://${address}:${server.address().port}/`;
  console.log(`Lunch Rush is at ${at("127.0.0.1")} (Ctrl-C stops it)`);
  if (!isLan) return;
  const addresses = roomAddresses();
  for (const { address, name } of addresses) {
    console.log(`\n${qrCode(at(address))}\nFor the room, on ${name}: ${at(address)}`);
  }
  console.log(
    addresses.length
      ? "\nAnyone on that network can open it. Open it there yourself too, so that the links you share work for all."
      : "This machine is on no network yet. Join the room's, or start a hotspot, and run this again.",
  );
}

let port = wanted ? Number(wanted) : FIRST_PORT;
if (!Number.isInteger(port) || port < 0 || port > 65535) giveUp(`PORT is "${wanted}", which is no port number`);
const listen = () => server.listen(port, isLan ? "0.0.0.0" : "127.0.0.1");
server.on("listening", announce).on("error", (error) => {
  if (error.code !== "EADDRINUSE") giveUp(error.message);
  if (wanted) giveUp(`port ${port} is in use. Choose another PORT, or leave it unset`);
  port += 1;
  listen();
});
listen();

// Where the app comes from: a static host, or one file that holds it all. src/ui/platform/host.rs is the other side.
{
  const home = () => new URL(".", location.href).href;
  /** The files beside the site that have been read, as pairs of name and text. The one-file edition takes them along. */
  const read = new Map();

  lunchRush.isOneFile = () => !document.querySelector("meta[name=hosted]");

  const keepCopy = async (address, text) => {
    const cache = await caches.open(`lunch-rush ${home()} beside`);
    await cache.put(address, new Response(text));
  };

  const fetchBeside = async (name) => {
    const address = new URL(name, home()).href;
    if (!address.startsWith(home())) return ["outside", ""];
    // The service worker knows such a request by its mode.
    const response = await fetch(address, { mode: "same-origin", cache: "no-cache" }).catch(() => null);
    if (!response) return ["unreachable", ""];
    if (!response.ok) return ["refused", String(response.status)];
    // Unlike `response.text()`, a FileReader follows a byte-order mark.
    const reader = new FileReader();
    reader.readAsText(await response.blob(), "utf-8");
    await new Promise((resolve) => reader.addEventListener("loadend", resolve));
    const text = String(reader.result);
    read.set(name, text);
    // There are no caches over plain HTTP.
    await keepCopy(address, text).catch(() => {});
    return ["read", text];
  };

  const carried = async (name) => {
    const files = new Map(JSON.parse(document.getElementById("beside").textContent));
    return ["read", files.get(name) ?? ""];
  };

  /** Calls back with the outcome, and with the file's text or the status that the host refused it with. */
  lunchRush.readBeside = (name, done) =>
    (lunchRush.isOneFile() ? carried(name) : fetchBeside(name)).then(
      ([outcome, detail]) => done(outcome, detail),
      () => done("unreachable", ""),
    );

  lunchRush.download = (name, text) => {
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };

  /** Through fetch, because a link that downloads goes past the service worker. */
  lunchRush.downloadOneFile = async (done) => {
    const text = await fetch("lunch-rush.html")
      .then((response) => response.text())
      .catch(() => "");
    const at = text.lastIndexOf('<script id="beside" type="text/plain">[]');
    if (at >= 0) {
      const beside = JSON.stringify([...read]).replaceAll("<", "\\u003c");
      lunchRush.download("lunch-rush.html", text.slice(0, at) + text.slice(at).replace("[]", () => beside));
    }
    done(at >= 0);
  };
}

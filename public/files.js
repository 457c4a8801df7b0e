/* global unpack */
// Opens the app's own files by their plain names, such as "main.wasm": from the host, or from the one-file edition.
{
  const { sizes, app } = JSON.parse(document.getElementById("files").textContent);
  const paths = new Map(Object.keys(sizes).map((path) => [path.replace(/^app\/|-\w{16}(?=\.)|\.xz$/g, ""), path]));
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /** The bytes that have come of each download, from the first one's start until none is running. */
  const received = new Map();
  const showProgress = (path, bytes) => {
    received.set(path, bytes);
    const sum = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
    const share = sum([...received.values()]) / sum([...received.keys()].map((path) => sizes[path]));
    for (const bar of document.querySelectorAll("progress[data-download]")) bar.value = share;
    if (share >= 1) received.clear();
  };

  let isOutdated = false;
  /** A host that answers with anything but the file has a new version by now, whose files have other names. */
  lunchRush.reloadIfOutdated = () => isOutdated && location.reload();

  const download = async (path) => {
    const response = await fetch(path);
    if (!response.ok || response.headers.get("content-type")?.startsWith("text/html")) {
      isOutdated ||= response.status < 500;
      throw new Error(`${path}: status ${response.status}`);
    }
    // The service worker has decoded it already.
    if (response.headers.has("lunch-rush-unpacked")) return response;
    let bytes = 0;
    showProgress(path, bytes);
    const transform = (chunk, output) => {
      showProgress(path, (bytes += chunk.length));
      output.enqueue(chunk);
    };
    // Files are decoded one at a time, and the others must go on arriving meanwhile.
    return respond(
      path,
      response.body.pipeThrough(new TransformStream({ transform }, {}, { highWaterMark: Infinity })),
    );
  };

  const readBlock = async (path) => {
    await parsed;
    const binary = atob(document.getElementById(path).textContent);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
    return respond(path, new Response(bytes).body);
  };

  const respond = (path, stream) =>
    new Response(path.endsWith(".xz") ? unpack(stream) : stream, { headers: { "content-type": "application/wasm" } });

  lunchRush.hasFile = (name) => paths.has(name);
  lunchRush.openFile = (name) => (lunchRush.isOneFile() ? readBlock : download)(paths.get(name));

  const modules = new Map();
  const compile = (name) => {
    if (!modules.has(name)) {
      const module = WebAssembly.compileStreaming(lunchRush.openFile(name));
      modules.set(name, module);
      module.catch(() => modules.delete(name) && received.clear());
    }
    return modules.get(name);
  };

  const messages = [];
  const keepMessages = (module) => {
    for (const section of WebAssembly.Module.customSections(module, "messages"))
      messages.push(new TextDecoder().decode(section));
    return module;
  };
  lunchRush.takeMessages = () => messages.splice(0).join("");

  lunchRush.compileMain = () => compile("main.wasm").then(keepMessages);
  lunchRush.prefetchApp = () => app.forEach(compile);
  // scripts/site/wasm.js puts these two into the splitter's loader.
  lunchRush.compileAt = (address) => compile(address.pathname.slice(1));
  lunchRush.instantiate = async (module, imports) => WebAssembly.instantiate(keepMessages(await module), imports);
}

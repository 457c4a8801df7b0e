/* global BUILD, asOneFile, unpack */
// The service worker. The build puts BUILD, unpack.js and one-file.js before it. docs/hosting.md says what it promises.
const HOME = self.registration.scope;
// Caches belong to the whole host, so their names say which copy they are for. public/host.js fills BESIDE.
const VERSIONS = `lunch-rush ${HOME} version `;
const OWN = VERSIONS + BUILD.version;
const BESIDE = `lunch-rush ${HOME} beside`;
const PAGE = "index.html";
const LANGUAGE_FILE = /^app\/language-([\w-]+)-\w+\.json\.xz$/;
/** A file is kept decoded, so that a later visit starts sooner. The one-file edition needs the copy with this ending. */
const AS_SERVED = ".as-served";
const HOST_TIMEOUT_MILLIS = 3000;

const appFiles = () => Object.keys(BUILD.files).filter((name) => name.startsWith("app/"));
const kept = (name) => caches.match(HOME + name, { cacheName: OWN, ignoreVary: true });
const keptAsServed = (name) => kept(name.endsWith(".xz") ? name + AS_SERVED : name);

function fetchChecked(name, integrity) {
  const fetchBy = (cache) => fetch(name, { integrity, cache });
  return fetchBy("force-cache").catch(() => fetchBy("reload"));
}

/** The names and the responses under which a file is kept. */
async function copiesOf(name, integrity) {
  const response = await fetchChecked(name, integrity);
  if (!name.endsWith(".xz")) return [[name, response]];
  const content = await new Response(unpack(response.clone().body)).blob();
  const type = name.endsWith(".wasm.xz") ? "application/wasm" : "application/json";
  const unpacked = new Response(content, { headers: { "content-type": type, "lunch-rush-unpacked": "yes" } });
  return [
    [name, unpacked],
    [name + AS_SERVED, response],
  ];
}

async function keep(copies) {
  const cache = await caches.open(OWN);
  await Promise.all(copies.map(([name, response]) => cache.put(name, response)));
}

/** The languages that any version has kept. This one keeps them too, so that they still work offline after an update. */
async function usedLanguages() {
  const versions = (await caches.keys()).filter((name) => name.startsWith(VERSIONS));
  const requests = await Promise.all(versions.map(async (name) => (await caches.open(name)).keys()));
  const tags = requests.flat().map(({ url }) => LANGUAGE_FILE.exec(url.slice(HOME.length))?.[1]);
  return BUILD.languages.filter(({ tag }) => tags.includes(tag));
}

async function keepLanguage(wanted) {
  const language = BUILD.languages.find(({ tag }) => tag === wanted);
  if (!language || (await kept(language.name))) return;
  await keep(await copiesOf(language.name, language.integrity));
}

/** While a host is being updated it has files of two versions. Then this fails, and a later visit tries again. */
async function fetchVersion() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const text = await page.text();
  const marks = [BUILD.hostedHead, ...appFiles(), ...BUILD.languages.map(({ name }) => name)];
  if (!marks.every((mark) => text.includes(mark))) throw new Error("the host's page is of another version");
  const languages = (await usedLanguages()).map(({ name, integrity }) => [name, integrity]);
  const wanted = [...Object.entries(BUILD.files), ...languages];
  const copies = await Promise.all(wanted.map(([name, integrity]) => copiesOf(name, integrity)));
  // A new response, as a page may not be answered with one that was redirected.
  return [[PAGE, new Response(text, { headers: page.headers })], ...copies.flat()];
}

/** The newest other version stays, for a tab that has its page and has yet to ask for a part of its wasm. */
async function dropOldVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(VERSIONS) && name !== OWN);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** A port of one's own machine is soon used for something else, which this worker must not hide. */
async function retireIfReplaced() {
  if (!["localhost", "127.0.0.1", "[::1]"].includes(location.hostname)) return;
  const answer = await fetch(location.href, { cache: "no-store" }).catch(() => null);
  if (answer?.status === 404 || (answer?.ok && !(await answer.text()).includes("BUILD"))) {
    await self.registration.unregister();
  }
}

async function inBase64(response) {
  const packed = new Uint8Array(await response.arrayBuffer());
  let binary = "";
  for (let at = 0; at < packed.length; at += 8192) binary += String.fromCharCode(...packed.subarray(at, at + 8192));
  return btoa(binary);
}

async function oneFile(request) {
  const names = appFiles();
  const [page, ...app] = await Promise.all([PAGE, ...names].map(keptAsServed));
  if (!page || !app.every(Boolean)) return fetch(request);
  const languages = BUILD.languages.map(async ({ name, integrity }) => {
    return [name, (await keptAsServed(name)) ?? (await fetchChecked(name, integrity).catch(() => null))];
  });
  // Without the host, the file has only the languages that were used.
  const used = (await Promise.all(languages)).filter(([, response]) => response);
  const files = [...names.map((name, index) => [name, app[index]]), ...used];
  const packed = await Promise.all(files.map(async ([name, response]) => [name, await inBase64(response)]));
  const headers = { "content-type": "text/html; charset=utf-8" };
  return new Response(asOneFile(await page.text(), BUILD, packed), { headers });
}

/** A host's own lessons change without a new version, so the copy serves only when the host does not. */
async function freshOrKept(request) {
  const copy = await caches.match(request, { cacheName: BESIDE, ignoreVary: true });
  if (!copy) return fetch(request);
  const late = new Promise((giveUp) => setTimeout(giveUp, HOST_TIMEOUT_MILLIS));
  const fresh = await Promise.race([fetch(request).catch(() => null), late]);
  return fresh && fresh.status < 500 ? fresh : copy;
}

self.addEventListener("install", (event) => event.waitUntil(fetchVersion().then(keep)));
self.addEventListener("activate", (event) => event.waitUntil(dropOldVersions().then(() => self.clients.claim())));
self.addEventListener("message", (event) => {
  // A new version waits until a visitor asks for it, or until every tab is closed.
  if (event.data === "take over") self.skipWaiting();
  else event.waitUntil(keepLanguage(event.data?.language));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const name = request.url.slice(HOME.length).split(/[?#]/)[0] || PAGE;
  const orFetch = (response) => response ?? fetch(request);
  if (name === PAGE) {
    event.respondWith(kept(PAGE).then(orFetch));
    event.waitUntil(retireIfReplaced());
  } else if (name === "lunch-rush.html") {
    event.respondWith(oneFile(request));
  } else if (name.startsWith("app/")) {
    event.respondWith(caches.match(HOME + name, { ignoreVary: true }).then(orFetch));
  } else if (Object.hasOwn(BUILD.files, name)) {
    event.respondWith(kept(name).then(orFetch));
  } else if (request.mode === "same-origin") {
    event.respondWith(freshOrKept(request));
  }
});

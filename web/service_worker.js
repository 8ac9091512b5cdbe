// Keeps the static site's game for use offline, with a cache for each build.
//
// The network is always asked for the page first, so an upgrade shows at the next load. A build's
// files never change, so they come from the cache. All else, host.json included, is left alone.

const ROOT = new URL("./", location.href).href;
const BUILDS = `${ROOT}builds/`;
// packaging/web/bundle.py fills these in, so each build's worker differs and is installed anew.
const BUILD_PATH = "@BUILD@";
const NEEDED_FILES = "@NEEDED_FILES@".split(" ");
const BUILD = ROOT + BUILD_PATH;
const ICON = `${ROOT}icon.svg`;
/** A network that is slower than this to give the page counts as absent. */
const PATIENCE_MS = 4000;

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));

addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const [url] = event.request.url.split(/[?#]/);
  if (url === ROOT || url === `${ROOT}index.html` || url === ICON) {
    event.respondWith(fromNetworkFirst(event.request, url === ICON ? ICON : ROOT));
  } else if (url.startsWith(BUILDS)) {
    event.respondWith(fromCacheFirst(url, event));
  }
});

// A page names the fonts that it has used.
addEventListener("message", (event) => {
  if (String(event.data).startsWith(BUILDS)) event.waitUntil(keep(event.data).catch(() => {}));
});

/** If it fails, the worker before it stays with a whole game, and the next visit tries again. */
async function install() {
  const page = await fetch(ROOT, { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(BUILD_PATH)) {
    throw new Error("The site's page is of another build.");
  }
  await Promise.all(NEEDED_FILES.map((name) => keep(BUILD + name)));
  const cache = await caches.open(BUILD);
  await cache.add(ICON);
  await cache.put(ROOT, page);
  await Promise.allSettled((await usedFonts()).map((name) => keep(BUILD + name)));
  await skipWaiting();
}

async function activate() {
  await clients.claim();
  // A page that is still open starts its engine from its own build, and holds a lock of that name.
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  for (const build of await otherBuilds()) {
    if (!held.some((lock) => lock.name === build)) await caches.delete(build);
  }
}

/** @returns {Promise<string[]>} */
async function otherBuilds() {
  return (await caches.keys()).filter((name) => name.startsWith(BUILDS) && name !== BUILD);
}

/** @returns {Promise<string[]>} The paths of the fonts that other builds have needed. */
async function usedFonts() {
  const names = new Set();
  for (const build of await otherBuilds()) {
    for (const { url } of await (await caches.open(build)).keys()) {
      if (url.startsWith(`${build}fonts/`)) names.add(url.slice(build.length));
    }
  }
  return [...names];
}

/**
 * @param {string} url A file of a build.
 * @returns {string} That build's folder, which names its cache.
 */
function buildOf(url) {
  return url.slice(0, url.indexOf("/", BUILDS.length) + 1);
}

/** @param {string} url A file of a build. */
async function keep(url) {
  const cache = await caches.open(buildOf(url));
  if (await cache.match(url, { ignoreVary: true })) return;
  const response = await fetch(url);
  if (!isFile(response)) throw new Error(`${url} is missing.`);
  await cache.put(url, response);
}

/**
 * Some hosts answer for a missing file with a page, which must not be kept in its place.
 * @param {Response} response
 */
function isFile(response) {
  return response.status === 200 && !response.headers.get("content-type")?.startsWith("text/html");
}

/**
 * @param {string} url
 * @param {string} cacheName
 * @returns {Promise<Response | undefined>} Nothing, too, if the storage fails.
 */
function findKept(url, cacheName) {
  return caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/**
 * @param {string} url
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function fromCacheFirst(url, event) {
  const kept = await findKept(url, buildOf(url));
  if (kept) return kept;
  const response = await fetch(url);
  if (isFile(response)) {
    const copy = response.clone();
    event.waitUntil(caches.open(buildOf(url)).then((cache) => cache.put(url, copy)).catch(() => {}));
  }
  return response;
}

/**
 * @param {Request} request
 * @param {string} keptAs
 * @returns {Promise<Response>}
 */
async function fromNetworkFirst(request, keptAs) {
  // A page from the browser's own cache could name a build that is gone.
  const fresh = fetch(request.url, { cache: "no-cache", redirect: request.redirect });
  const answer = fresh.catch(() => undefined);
  const kept = await findKept(keptAs, BUILD);
  if (!kept) return fresh;
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([answer, timeout]);
  return response && response.status < 500 ? response : kept;
}

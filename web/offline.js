// The page's side of working offline. Only a static site does, and only in a secure context.

/** This build's folder, which also names its cache and its lock. */
const BUILD = new URL("./", import.meta.url).href;

/** Keeps this build's cache from being cleared by an upgrade for as long as the page is open. */
export function holdBuild() {
  navigator.locks?.request(BUILD, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

/** @param {URL} root The bundle's folder. */
export async function keepForOffline(root) {
  if (!navigator.serviceWorker) return;
  const script = new URL("service_worker.js", root);
  const registration = await navigator.serviceWorker.register(script, { updateViaCache: "none" });
  await navigator.serviceWorker.ready;
  // The worker never saw the fonts that were asked for before it started.
  const observer = new PerformanceObserver((list) => {
    for (const { name } of list.getEntries()) {
      if (name.startsWith(`${BUILD}fonts/`)) registration.active?.postMessage(name);
    }
  });
  observer.observe({ type: "resource", buffered: true });
}

/**
 * Removes what a static site left at an address that is now a host's.
 * @param {URL} root The bundle's folder.
 */
export async function stopKeeping(root) {
  const registration = await navigator.serviceWorker?.getRegistration(root);
  if (registration?.scope !== root.href) return;
  await registration.unregister();
  for (const name of await caches.keys()) {
    if (name.startsWith(`${root}builds/`)) await caches.delete(name);
  }
}

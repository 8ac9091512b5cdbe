// The engine's bench, in a Web Worker.

import { pathInBundle } from "./paths.js";

/**
 * @param {import("./tab.js").Tab} tab It is taken to the site's empty page.
 * @param {import("./site.js").Site} site
 * @param {number} count How many times to run it. The first also makes the engine's tables.
 * @returns {Promise<{nodes: number, seconds: number}[]>}
 */
export async function benchInWorker(tab, site, count) {
  const source = `
    import init, { bench } from "${site.url}${pathInBundle("tengen_worker.js")}";
    const timed = () => {
      const start = performance.now();
      return { nodes: bench(), seconds: (performance.now() - start) / 1000 };
    };
    init().then(() => postMessage(Array.from({ length: ${count} }, timed))).catch(reportError);`;
  await tab.page.goto(site.blankUrl);
  return tab.page.evaluate((source) => {
    const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(script, { type: "module" });
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message ?? "The worker did not load."));
    }).finally(() => worker.terminate());
  }, source);
}

// Measures the browser game. `scripts/bench-web` runs it.

import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { benchInWorker, cli, Match, pathInBundle, startSolo, withLab } from "./harness/index.js";

const VISITS = 3;
const BENCHES = 3;
const IDLE_SECONDS = 10;
const MOVES = 3;
const SAMPLE_MS = 500;
const LAPTOP = { width: 1180, height: 820 };

/** @typedef {import("./harness/tab.js").Tab} Tab */
/** @typedef {Parameters<Parameters<typeof withLab>[0]>[0]} Lab */

/** @type {(name: string, figure: string) => void} */
const print = (name, figure) => console.log(`${name.padEnd(44)} ${figure}`);
/** @type {(bytes: number) => string} */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(bytes < 2e7 ? 2 : 0)} MB`;
/** @type {(values: number[]) => number} */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
/** @type {(sizes: Map<string, number>) => number} */
const total = (sizes) => [...sizes.values()].reduce((sum, bytes) => sum + bytes, 0);

/**
 * All that comes down the wire on a first visit, headers included.
 * @param {Lab} lab
 * @param {string} name
 * @param {string} url
 * @param {boolean} isSecure
 */
async function measureDownload(lab, name, url, isSecure) {
  const wire = await lab.proxy(url, { isSecure });
  const tab = await lab.open(wire.url);
  const atMenu = megabytes(wire.bytes);
  await (await startSolo(tab)).move();
  if (isSecure) await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  print(`fetched, ${name}`, `${atMenu} by the menu, ${megabytes(wire.bytes)} by the AI's first move`);
  await tab.browser.close();
}

/**
 * From the start of the navigation until the loading screen has gone.
 * @param {Lab} lab
 * @param {string} url
 */
async function measureStart(lab, url) {
  const first = [];
  const second = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const tab = await lab.open(url, { device: LAPTOP });
    first.push(await tab.started());
    await tab.rest();
    await tab.page.goto("about:blank");
    await tab.page.goto(url);
    second.push(await tab.started());
    await tab.browser.close();
  }
  print(`menu, first visit, median of ${VISITS}`, `${median(first).toFixed(0)} ms`);
  print(`menu, second visit, median of ${VISITS}`, `${median(second).toFixed(0)} ms`);
}

/** @param {Lab} lab */
async function measureEngine(lab) {
  const tab = await (await lab.browser()).newTab();
  print("browser", await tab.browser.driver.version());
  const [, ...runs] = await benchInWorker(tab, await lab.site(), 1 + BENCHES);
  await tab.browser.close();
  const speeds = [];
  for (let run = 0; run < BENCHES; run++) speeds.push((await cli("bench")).nodes_per_second);
  const native = median(speeds);
  const worker = median(runs.map(({ nodes, seconds }) => nodes / seconds));
  print(`engine, native, median of ${BENCHES}`, `${native} nodes a second`);
  const share = `${(worker / native).toFixed(2)} of native`;
  print(`engine, worker, median of ${BENCHES}`, `${worker.toFixed(0)} nodes a second, ${share}`);
}

/**
 * The proportional set sizes of a browser's processes, which count a shared page once in all.
 * @param {number} root The main process's id.
 * @returns {Map<string, number>} Bytes, by the kind of process.
 */
function processMemory(root) {
  const read = (id, name) => {
    try {
      return readFileSync(`/proc/${id}/${name}`, "latin1");
    } catch {
      return "";
    }
  };
  const ids = readdirSync("/proc").map(Number).filter(Boolean);
  const parents = new Map(ids.map((id) => [id, Number(/^PPid:\s+(\d+)/m.exec(read(id, "status"))?.[1])]));
  const isOurs = (id) => id === root || (parents.has(id) && isOurs(parents.get(id)));
  const sizes = new Map([["pages", 0], ["graphics", 0], ["the rest", 0]]);
  for (const id of ids.filter(isOurs)) {
    const line = read(id, "cmdline");
    let kind = "the rest";
    if (/--type=renderer|\0tab\0*$/.test(line)) kind = "pages";
    else if (/--type=gpu-process|\0gpu\0*$/.test(line)) kind = "graphics";
    const bytes = 1024 * Number(/^Pss:\s+(\d+)/m.exec(read(id, "smaps_rollup"))?.[1] ?? 0);
    sizes.set(kind, sizes.get(kind) + bytes);
  }
  return sizes;
}

/**
 * @param {string} name
 * @param {Map<string, number>} sizes
 */
function printProcesses(name, sizes) {
  const parts = [...sizes].map(([kind, bytes]) => `${kind} ${megabytes(bytes)}`);
  print(name, `${megabytes(total(sizes))}: ${parts.join(", ")}`);
}

/** Runs in the page. It notes the memory that each worker reports after a job. */
function watchWorkers() {
  window.workerBytes = new Map();
  window.Worker = class extends Worker {
    constructor(...values) {
      super(...values);
      this.addEventListener("message", ({ data }) => data.bytes && workerBytes.set(this, data.bytes));
    }
  };
}

/**
 * A WebAssembly memory never shrinks, so its size is also its peak.
 * @param {Tab} tab
 * @param {string} url
 * @returns {Promise<string>}
 */
async function wasmMemory(tab, url) {
  // Starting a module again only returns its exports.
  const size = async (script) => (await (await import(script)).default()).memory.buffer.byteLength;
  const page = await tab.page.evaluate(size, url + pathInBundle("tengen.js"));
  const engine = url + pathInBundle("tengen_worker.js");
  const workers = await Promise.all(tab.page.workers().map((it) => it.evaluate(size, engine)));
  const largest = await tab.page.evaluate(() => Math.max(0, ...workerBytes.values()));
  const left = workers.map(megabytes).join(" + ") || "none";
  return `page ${megabytes(page)}, workers now ${left}, largest worker ${megabytes(largest)}`;
}

/**
 * A few moves against the hard AI, and then a rest.
 * @param {Lab} lab
 * @param {string} url
 * @param {"2d" | "3d"} view
 */
async function measureGame(lab, url, view) {
  const tab = await (await lab.browser({ device: LAPTOP })).newTab();
  const sample = () => processMemory(tab.browser.driver.process().pid);
  await tab.page.evaluateOnNewDocument(watchWorkers);
  const empty = sample();
  const samples = [];
  const timer = setInterval(() => samples.push(sample()), SAMPLE_MS).unref();

  await tab.page.goto(url);
  await tab.started();
  if (view === "3d") await tab.press("switch-to-3d");
  await tab.press("new-game");
  await tab.click("radio", "10");
  await tab.press("start");
  await tab.reaches("Game");
  const match = new Match(tab);
  for (let move = 0; move < MOVES; move++) await match.move();
  await tab.rest();
  const { frames, draws } = await tab.drawnDuring(() => sleep(1000 * IDLE_SECONDS));
  clearInterval(timer);

  const [peak] = samples.sort((a, b) => total(b) - total(a));
  printProcesses(`processes, ${view}, with an empty tab`, empty);
  printProcesses(`processes, ${view}, at their peak`, peak);
  print(`the game's share of that peak, ${view}`, megabytes(total(peak) - total(empty)));
  print(`WebAssembly memory, ${view}`, await wasmMemory(tab, url));
  print(`idle for ${IDLE_SECONDS} s, ${view}`, `${frames} frames, ${draws} draw calls`);
  await tab.browser.close();
}

await withLab(async (lab) => {
  await measureEngine(lab);
  const host = await lab.server("home1", "--web-bind", "127.0.0.1");
  await measureDownload(lab, "from a host", host.url, false);
  await measureDownload(lab, "from the static site", (await lab.site()).url, true);
  await measureStart(lab, host.url);
  for (const view of ["2d", "3d"]) await measureGame(lab, host.url, view);
}, "bench");

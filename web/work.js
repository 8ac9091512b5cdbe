// The pool of Web Workers that do the engine's work. They share one compiled module and no memory,
// so a search is stopped by ending its worker, and a spare one stands ready.

/** How a job ended, as `src/runtime/work/web.rs` reads it. */
const FINISHED = 0;
const NOT_LOADED = 1;
const CRASHED = 2;

/** An analysis may never end, so it must not have the only worker. */
const MAX_BUSY = 2;
const MAX_TRIES = 3;
/** A worker's memory never shrinks, so one that has grown past this is not kept. */
const MAX_IDLE_BYTES = 64 << 20;
const PREFETCH_DELAY_MS = 1000;
const RETRY_DELAY_MS = 1500;
const DOWNLOAD_TIMEOUT_MS = 60_000;
const START_TIMEOUT_MS = 30_000;
/** Someone who steps through a game cancels a search at each move, so the next waits for a pause. */
const SETTLE_MS = 150;
/** Chromium lets an ended worker compute on for this long, and it holds its memory meanwhile. */
const LINGER_MS = 2000;
const MAX_LINGERING = 2;

/** @typedef {{ id: number, request: Uint8Array, failures: number }} Job */

/**
 * @typedef {object} Member
 * @property {Worker} worker
 * @property {boolean} isReady
 * @property {boolean} isUsed Whether it may hold an engine's hash table.
 * @property {Job | null} job
 * @property {number} startTimer
 */

/** @type {Job[]} */
let queue = [];
/** @type {Set<Member>} */
const members = new Set();
/** @type {WebAssembly.Module | null} */
let engine = null;
let isDownloading = false;
/** After a failure, workers are started only for a job that waits. */
let wantsSpare = false;
/**
 * The last request. A spare worker makes the tables for its rules.
 * @type {Uint8Array | null}
 */
let sample = null;
let lingering = 0;
/** No job or worker is started until these timers have run. */
const pauses = { settle: 0, retry: 0 };

/** @type {(id: number, report: Uint8Array) => void} */
let onReport = () => {};
/** @type {(id: number, ending: number) => void} */
let onEnd = () => {};

/**
 * Neither is called for a job that was cancelled, nor from within a call to this module.
 * @param {typeof onReport} report
 * @param {typeof onEnd} end
 */
export function listenToJobs(report, end) {
  onReport = report;
  onEnd = end;
}

/** Fetches the engine and starts a worker, once the page has had a moment to itself. */
export function prepareWorkers() {
  setTimeout(() => {
    wantsSpare = true;
    advance();
  }, PREFETCH_DELAY_MS);
}

/**
 * @param {number} id
 * @param {Uint8Array} request A view of the game's memory, which holds only during this call.
 */
export function startJob(id, request) {
  sample = request.slice();
  queue.push({ id, request: sample, failures: 0 });
  queueMicrotask(advance);
}

/**
 * It does nothing to a job that has ended.
 * @param {number} id
 */
export function cancelJob(id) {
  const member = [...members].find((it) => it.job?.id === id);
  if (!member && !queue.some((job) => job.id === id)) return;
  queue = queue.filter((job) => job.id !== id);
  if (member) {
    dismiss(member);
    lingering += 1;
    setTimeout(() => {
      lingering -= 1;
      advance();
    }, LINGER_MS);
  }
  pause("settle", SETTLE_MS);
}

/**
 * @param {keyof typeof pauses} reason
 * @param {number} milliseconds
 */
function pause(reason, milliseconds) {
  clearTimeout(pauses[reason]);
  pauses[reason] = setTimeout(() => {
    pauses[reason] = 0;
    advance();
  }, milliseconds);
}

/** Hands out the jobs that can be run now, and sees that a worker is there for the next. */
function advance() {
  if (pauses.settle || pauses.retry || lingering > MAX_LINGERING) return;
  const free = () => [...members].filter((it) => !it.job);
  const hasRoom = () => members.size - free().length < MAX_BUSY;
  while (queue.length > 0 && hasRoom()) {
    const ready = free().filter((it) => it.isReady);
    const member = ready.find((it) => it.isUsed) ?? ready[0];
    if (!member) break;
    const [job] = queue.splice(0, 1);
    member.job = job;
    member.worker.postMessage({ type: "work", request: job.request });
  }
  if (free().length > 0 || !hasRoom() || !(wantsSpare || queue.length > 0)) return;
  if (engine) startWorker();
  else if (!isDownloading) download();
}

async function download() {
  isDownloading = true;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), DOWNLOAD_TIMEOUT_MS);
  try {
    const url = new URL("tengen_worker_bg.wasm", import.meta.url);
    const response = await fetch(url, { signal: abort.signal });
    if (!response.ok) throw new Error(`status ${response.status}`);
    engine = await WebAssembly.compile(await response.arrayBuffer());
  } catch (error) {
    failToLoad(error);
  } finally {
    clearTimeout(timer);
    isDownloading = false;
  }
  advance();
}

function startWorker() {
  /** @type {Member | null} */
  let started = null;
  try {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @type {Member} */
    const member = { worker, isReady: false, isUsed: false, job: null, startTimer: 0 };
    started = member;
    members.add(member);
    member.startTimer = setTimeout(() => lose(member, "it did not start"), START_TIMEOUT_MS);
    worker.onmessage = ({ data }) => receive(member, data);
    worker.onmessageerror = () => lose(member, "a message could not be read");
    worker.onerror = (event) => {
      // Otherwise it would count as an error of the page.
      event.preventDefault();
      lose(member, event.message ?? "its script could not be loaded");
    };
    worker.postMessage({ type: "start", module: engine, sample });
  } catch (error) {
    if (started) dismiss(started);
    failToLoad(error);
  }
}

/**
 * @param {Member} member
 * @param {any} message As `worker.js` posts it.
 */
function receive(member, message) {
  if (!members.has(member)) return;
  const { job } = member;
  if (message.type === "failed") {
    lose(member, message.cause);
  } else if (message.type === "ready") {
    clearTimeout(member.startTimer);
    member.isReady = true;
    wantsSpare = true;
    advance();
  } else if (job && message.type === "report") {
    onReport(job.id, message.report);
  } else if (job && message.type === "done") {
    rest(member, message.bytes);
    onEnd(job.id, FINISHED);
    advance();
  }
}

/**
 * Of the idle workers, only the one that worked last keeps its tables.
 * @param {Member} member
 * @param {number} bytes Its memory.
 */
function rest(member, bytes) {
  for (const other of members) {
    if (other.isUsed && !other.job) dismiss(other);
  }
  member.job = null;
  member.isUsed = true;
  if (bytes > MAX_IDLE_BYTES) dismiss(member);
}

/** @param {Member} member */
function dismiss(member) {
  members.delete(member);
  clearTimeout(member.startTimer);
  member.worker.terminate();
}

/**
 * A worker has crashed, or never started.
 * @param {Member} member
 * @param {string} cause
 */
function lose(member, cause) {
  if (!members.has(member)) return;
  dismiss(member);
  if (!member.job) return failToLoad(cause);
  console.error("The engine's worker crashed:", cause);
  queue.unshift(member.job);
  retry([member.job], CRASHED);
}

/** @param {unknown} cause */
function failToLoad(cause) {
  console.warn("The engine could not be loaded:", cause);
  wantsSpare = false;
  retry([...queue], NOT_LOADED);
}

/**
 * Counts a failure against these queued jobs, and gives up on those that have had their tries.
 * @param {Job[]} jobs
 * @param {number} ending
 */
function retry(jobs, ending) {
  pause("retry", RETRY_DELAY_MS);
  for (const job of jobs) {
    job.failures += 1;
    if (job.failures >= MAX_TRIES && queue.includes(job)) {
      queue = queue.filter((other) => other !== job);
      onEnd(job.id, ending);
    }
  }
}

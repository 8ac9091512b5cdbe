// The data folder in a browser. The game works on a copy in memory, which is stored behind it.
//
// Only the tab whose token is in the database may write. Another takes its place only if that tab
// has gone or does not answer, and has stored nothing that the other has not loaded.

import { apply, changesBetween, lengthOf, read, write } from "./storage_blocks.js";
import { load, loadOwner, randomId, store } from "./storage_database.js";
import { joinTabs, leaveNote, leftBy, removeNotes, tellTabs } from "./storage_tabs.js";

/** @typedef {import("./storage_blocks.js").Files} Files */
/** @typedef {import("./storage_database.js").Owner} Owner */
/** @typedef {"saving" | "second-tab" | "full" | "refused" | "unread"} State */

/** A database that takes longer to load is hung, and the game starts without it. */
const LOAD_MS = 10_000;
const RETRY_MS = 5000;
/** How often a start is tried again because another tab wrote in the meantime. */
const START_TRIES = 3;

/** @type {Files} What the game sees. */
let files = new Map();
/** @type {Files} What the database held at `revision`. */
let stored = new Map();
/** @type {Files | undefined} What the transaction under way is storing. */
let storing;
/** @type {string | undefined} It stays undefined while nothing has been loaded or stored. */
let revision;
let token = "";
/** @type {string | undefined} The token of an owner that has gone, or does not answer. */
let absentOwner;
let isOwner = false;
/** @type {State} */
let state = "saving";
let onChange = () => {};

/** Transactions run one after another, in this queue. */
let queue = Promise.resolve();
let isSaveQueued = false;
let retryTimer;
/** After an import the game's copy is out of date, and must never be stored. */
let isReplaced = false;

/**
 * Loads the files. It never rejects: without storage the game plays on, and says so.
 * @returns {Promise<void>}
 */
export async function openStorage() {
  token = randomId();
  joinTabs(token, () => isOwner && enqueue(save));
  addEventListener("pagehide", leave);
  addEventListener("pageshow", (event) => event.persisted && comeBack());
  await enqueue(start);
  addEventListener("focus", () => enqueue(checkOwner));
  document.addEventListener("visibilitychange", () => document.hidden || enqueue(checkOwner));
  if (isOwner) askToPersist().catch(() => {});
}

/** @returns {string[]} */
export function fileNames() {
  return [...files.keys()];
}

/**
 * @param {string} name
 * @returns {number | undefined} Nothing if there is no such file.
 */
export function fileLength(name) {
  return files.has(name) ? lengthOf(files.get(name)) : undefined;
}

/**
 * @param {string} name
 * @param {number} start
 * @param {number} length
 * @returns {Uint8Array} Fewer bytes if the file ends first.
 */
export function readFile(name, start, length) {
  return files.has(name) ? read(files.get(name), start, length) : new Uint8Array();
}

/**
 * Puts bytes in place of all that a file holds from `start` on. It makes the file if need be.
 * @param {string} name
 * @param {number} start
 * @param {Uint8Array} bytes
 */
export function writeFile(name, start, bytes) {
  files.set(name, write(files.get(name), start, bytes));
  saveSoon();
}

/** @param {string} name */
export function removeFile(name) {
  files.delete(name);
  saveSoon();
}

/** @returns {State} */
export function storageState() {
  return state;
}

/** @returns {boolean} */
export function isSecondTab() {
  return state === "second-tab";
}

/** @param {() => void} callback Called whenever `storageState()` has changed. */
export function onStorageChange(callback) {
  onChange = callback;
}

/**
 * Stores these files in place of any with their names, all or none, and starts the game again.
 * @param {Map<string, Uint8Array>} imported
 * @returns {Promise<State>} "saving", or why nothing was changed.
 */
export function importFiles(imported) {
  return enqueue(async () => {
    const after = new Map(files);
    for (const [name, bytes] of imported) after.set(name, write(undefined, 0, bytes));
    const outcome = await commit(after);
    if (outcome === "saving") {
      isReplaced = true;
      location.reload();
    }
    return outcome;
  });
}

/**
 * @template T
 * @param {() => Promise<T>} job
 * @returns {Promise<T>}
 */
function enqueue(job) {
  const done = queue.then(job);
  queue = done.catch(console.error);
  return done;
}

async function start() {
  for (let tries = 0; tries < START_TRIES; tries++) {
    let loaded;
    try {
      const timeout = new Promise((_, reject) => setTimeout(reject, LOAD_MS, "no answer"));
      loaded = await Promise.race([load(), timeout]);
    } catch (error) {
      console.warn("the storage cannot be read:", error);
      return setState("refused");
    }
    const { owner } = loaded;
    stored = loaded.files;
    files = new Map(stored);
    revision = owner?.revision;
    const left = owner ? await leftBy(owner.token) : [];
    if (!left) return setState("second-tab");
    apply(files, left);
    absentOwner = owner?.token;
    setState(await commit(new Map(files)));
    if (state !== "second-tab") return;
  }
}

/** It runs once the game's present task is over, so it never stores half of a change. */
function saveSoon() {
  if (isSaveQueued) return;
  isSaveQueued = true;
  enqueue(async () => {
    isSaveQueued = false;
    // A failure waits for its timer, as each try would only write more in vain.
    if (state === "saving" && changesBetween(stored, files).length > 0) await save();
  });
}

async function save() {
  if (isReplaced) return;
  let outcome = await commit(new Map(files));
  // A connection that was dropped fails once, which is not worth a notice.
  if (outcome === "refused" && state === "saving") outcome = await commit(new Map(files));
  setState(outcome);
}

/**
 * Finds out whether this tab has lost the storage, or can take it. Only a tab that the player turns
 * to does this, or it would take the storage from one that is merely being reloaded.
 */
async function checkOwner() {
  const owner = await loadOwner().catch(() => undefined);
  if (owner && owner.token !== token && owner.revision === revision) {
    // Changes that it left are newer than this tab's copy, which only a reload can mend.
    absentOwner = (await leftBy(owner.token))?.length === 0 ? owner.token : undefined;
  }
  await save();
}

/**
 * @param {Files} after
 * @returns {Promise<State>}
 */
async function commit(after) {
  /** @param {Owner} owner */
  const mayWrite = (owner) =>
    owner.token === token || (owner.token === absentOwner && owner.revision === revision);
  storing = after;
  try {
    const owner = await store(stored, after, token, mayWrite);
    const wasOwner = isOwner;
    isOwner = owner.token === token;
    if (!isOwner) return revision === undefined && state !== "saving" ? "unread" : "second-tab";
    stored = after;
    revision = owner.revision;
    absentOwner = undefined;
    if (!wasOwner) {
      removeNotes();
      tellTabs();
    }
    return "saving";
  } catch (error) {
    console.warn("the storage cannot be written:", error);
    return error?.name === "QuotaExceededError" ? "full" : "refused";
  } finally {
    storing = undefined;
  }
}

/** @param {State} next */
function setState(next) {
  clearTimeout(retryTimer);
  if (next === "full" || next === "refused") retryTimer = setTimeout(enqueue, RETRY_MS, save);
  if (next === state) return;
  state = next;
  onChange();
}

function leave() {
  if (!isOwner) return;
  // The transaction under way may or may not be finished. These changes are right after either.
  const between = storing ?? stored;
  const changes = [...changesBetween(stored, between), ...changesBetween(between, files)];
  leaveNote(token, isReplaced ? [] : changes);
}

/** The browser kept the page, and the player has gone back to it. */
function comeBack() {
  removeNotes(token);
  enqueue(checkOwner);
}

/** Asks that the data is not cleared to make room. Firefox would put that question to the player. */
async function askToPersist() {
  if (!navigator.userAgent.includes("Firefox/")) await navigator.storage?.persist?.();
}

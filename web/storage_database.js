// The files in IndexedDB: loading them all, and the one transaction that changes them.

import { apply, changesBetween } from "./storage_blocks.js";

/** @typedef {import("./storage_blocks.js").Files} Files */
/**
 * @typedef {object} Owner
 * @property {string} token Of the one tab that may write.
 * @property {string} revision It changes whenever a file does.
 */

const NAME = "tengen";
const VERSION = 1;
/** Its keys are a file's name and a block's index. */
const BLOCKS = "blocks";
/** It holds one `Owner`, under this same name. */
const OWNER = "owner";

/** @type {IDBDatabase | undefined} */
let database;

/** @returns {string} */
export function randomId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** @returns {Promise<{files: Files, owner: Owner | undefined}>} */
export async function load() {
  const [keys, values, owner] = await transact("readonly", (blocks, owners) => [
    blocks.getAllKeys(),
    blocks.getAll(),
    owners.get(OWNER),
  ]);
  const changes = new Map();
  // The keys come in order, so a file's last block says how many it has.
  for (const [at, [name, index]] of keys.result.entries()) {
    if (!changes.has(name)) changes.set(name, { name, count: 0, blocks: [] });
    changes.get(name).count = index + 1;
    changes.get(name).blocks.push([index, values.result[at]]);
  }
  const files = new Map();
  apply(files, [...changes.values()]);
  return { files, owner: owner.result };
}

/** @returns {Promise<Owner | undefined>} */
export async function loadOwner() {
  return (await transact("readonly", (_, owners) => owners.get(OWNER))).result;
}

/**
 * Stores `after` in place of `before`, whole or not at all, and makes this tab the owner. The owner
 * is checked within the transaction, so no other tab can come between.
 * @param {Files} before What this tab takes to be stored.
 * @param {Files} after
 * @param {string} token This tab's.
 * @param {(owner: Owner) => boolean} mayWrite
 * @returns {Promise<Owner>} Another tab, if nothing was written.
 */
export async function store(before, after, token, mayWrite) {
  let owner;
  await transact("readwrite", (blocks, owners) => {
    const request = owners.get(OWNER);
    request.onsuccess = () => {
      owner = request.result;
      if (owner && !mayWrite(owner)) return;
      // With no owner the storage is new, or was cleared while the page was open.
      const changes = changesBetween(owner ? before : new Map(), after);
      for (const { name, count, blocks: changed } of changes) {
        blocks.delete(IDBKeyRange.bound([name, count], [name, Infinity]));
        for (const [index, block] of changed) blocks.put(block, [name, index]);
      }
      const revision = owner && changes.length === 0 ? owner.revision : randomId();
      if (owner?.token === token && owner.revision === revision) return;
      owner = { token, revision };
      owners.put(owner, OWNER);
    };
  });
  return owner;
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(blocks: IDBObjectStore, owners: IDBObjectStore) => T} work
 * @returns {Promise<T>} Once the transaction is complete.
 */
async function transact(mode, work) {
  database ??= await open();
  try {
    const transaction = database.transaction([BLOCKS, OWNER], mode, { durability: "strict" });
    const result = work(transaction.objectStore(BLOCKS), transaction.objectStore(OWNER));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return result;
  } catch (error) {
    // Safari drops the connections of a tab in the background, so the next try makes a new one.
    disconnect();
    throw error;
  }
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(BLOCKS);
      request.result.createObjectStore(OWNER);
    };
    request.onsuccess = () => {
      request.result.onversionchange = disconnect;
      request.result.onclose = disconnect;
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
  });
}

function disconnect() {
  database?.close();
  database = undefined;
}

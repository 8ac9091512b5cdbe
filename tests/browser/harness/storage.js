// A tab's storage: what it holds, and how much room it has.

/** @typedef {import("./tab.js").Tab} Tab */

const ROOM_BYTES = 16_000_000;

/**
 * A checksum of each block in the database, which docs/development/formats.md describes.
 * @param {Tab} tab
 * @returns {Promise<Record<string, number>>}
 */
export function storedBlocks(tab) {
  return tab.page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await done(indexedDB.open("tengen"));
    const store = database.transaction("blocks").objectStore("blocks");
    const [keys, blocks] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    database.close();
    const checksum = (bytes) => bytes.reduce((sum, byte) => (31 * sum + byte) | 0, bytes.length);
    return Object.fromEntries(keys.map((key, index) => [key, checksum(blocks[index])]));
  });
}

/** Chromium's own limit on what an origin stores. */
export class Quota {
  /**
   * Call it before the page is loaded, or the browser goes on believing in a whole disk.
   * @param {Tab} tab
   * @param {string} url
   * @returns {Promise<Quota>}
   */
  static async limit(tab, url) {
    const quota = new Quota(tab, await tab.page.createCDPSession(), new URL(url).origin);
    await quota.makeRoom();
    return quota;
  }

  /**
   * @param {Tab} tab
   * @param {import("puppeteer-core").CDPSession} session
   * @param {string} origin
   */
  constructor(tab, session, origin) {
    this.tab = tab;
    this.session = session;
    this.origin = origin;
  }

  makeRoom() {
    return this.#set(ROOM_BYTES);
  }

  async exhaust() {
    await this.#set(1);
    // Chromium remembers the free room for half a minute, unless a write asks for more than that.
    const outcome = await this.tab.page.evaluate(writeBallast, 2 * ROOM_BYTES);
    if (outcome !== "QuotaExceededError") throw new Error(`The storage is not full: ${outcome}.`);
  }

  /** @param {number} quotaSize */
  async #set(quotaSize) {
    await this.session.send("Storage.overrideQuotaForOrigin", { origin: this.origin, quotaSize });
  }
}

/**
 * Runs in the page.
 * @param {number} length
 * @returns {Promise<string>} "stored", or the name of the error.
 */
function writeBallast(length) {
  return new Promise((resolve) => {
    const request = indexedDB.open("ballast");
    request.onupgradeneeded = () => {
      request.result.createObjectStore("ballast").put(new Blob([new Uint8Array(length)]), 0);
      request.transaction.onabort = ({ target }) => resolve(target.error.name);
    };
    request.onsuccess = () => resolve("stored");
    request.onerror = () => resolve(request.error.name);
  });
}

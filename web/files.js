// Files in and out of the page: the picker, drops and downloads.

import { storageState } from "./storage.js";

/**
 * @typedef {object} Upload
 * @property {string} name
 * @property {Uint8Array} bytes Empty if the file could not be read.
 * @property {string} [error] The browser's reason for that.
 */

/** Safari reads a download's address some time after the click. */
const DOWNLOAD_LIFETIME_MS = 60_000;

/** Ends the wait for the picker, in browsers that do not tell when it is cancelled. */
let abandonPicker = () => {};

let hasUnsavedEdits = false;

/**
 * Hands bytes to the browser as a file to save.
 * @param {string} name
 * @param {Uint8Array} bytes They are copied at once, so they may be a view of the game's memory.
 */
export function download(name, bytes) {
  // With a type that it knows, a browser would show the file or change its extension.
  const url = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  const anchor = Object.assign(document.createElement("a"), { href: url, download: name });
  document.body.append(anchor);
  anchor.click();
  anchor.remove();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_LIFETIME_MS);
}

/**
 * Asks the player for a file. It never rejects, and gives no files if they cancel.
 * @param {string} accept As for `<input>`. iOS greys out extensions that it does not know, so ""
 *   is best for those.
 * @param {number} [maxBytes] A longer file is cut one byte past this, which shows it to be too long.
 * @returns {Promise<Upload[]>}
 */
export async function chooseFiles(accept, maxBytes = Infinity) {
  const files = await pick(accept);
  return Promise.all(files.map((file) => read(file, maxBytes)));
}

/**
 * Calls back with the first file of each drop on the page.
 * @param {number} maxBytes As for `chooseFiles`.
 * @param {(upload: Upload) => void} callback
 */
export function onDrop(maxBytes, callback) {
  // Left to itself, the browser would leave the game to show the file.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) read(file, maxBytes).then(callback);
  });
}

/**
 * While there are unsaved edits, the browser asks before it leaves a page that would lose them.
 * @param {boolean} areThere
 */
export function setUnsavedEdits(areThere) {
  if (areThere === hasUnsavedEdits) return;
  hasUnsavedEdits = areThere;
  if (areThere) addEventListener("beforeunload", askToStay);
  else removeEventListener("beforeunload", askToStay);
}

/** @param {BeforeUnloadEvent} event */
function askToStay(event) {
  // Stored edits come back from their journal.
  if (storageState() === "saving") return;
  event.preventDefault();
  event.returnValue = true;
}

/**
 * @param {string} accept
 * @returns {Promise<File[]>}
 */
function pick(accept) {
  abandonPicker();
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.style.cssText = "max-width:80vw;padding:24px;border-radius:8px;background:#fff;color:#000";
  // Safari tells nothing to an input that is not in the document.
  const backdrop = document.createElement("div");
  backdrop.style.cssText =
    "position:fixed;inset:0;z-index:10;display:none;place-items:center;background:#0009";
  backdrop.append(input);
  document.body.append(backdrop);
  return new Promise((resolve) => {
    const finish = () => {
      backdrop.remove();
      document.getElementById("game")?.focus();
      resolve(Array.from(input.files ?? []));
    };
    abandonPicker = finish;
    input.addEventListener("change", finish);
    input.addEventListener("cancel", finish);
    backdrop.addEventListener("pointerdown", (event) => event.target === backdrop && finish());
    try {
      // The game asks a frame or two after the tap. Safari allows this then, but not `click()`.
      input.showPicker();
    } catch {
      // The tap is too long ago, or the browser too old. A tap on the input itself always works.
      backdrop.style.display = "grid";
      input.focus();
    }
  });
}

/**
 * @param {File} file
 * @param {number} maxBytes
 * @returns {Promise<Upload>}
 */
async function read(file, maxBytes) {
  try {
    const part = file.size > maxBytes ? file.slice(0, maxBytes + 1) : file;
    return { name: file.name, bytes: new Uint8Array(await part.arrayBuffer()) };
  } catch (error) {
    return { name: file.name, bytes: new Uint8Array(), error: String(error?.message ?? error) };
  }
}

// Copying and pasting. A page on plain HTTP has no `navigator.clipboard`, and any browser may refuse
// it, so each way has an older one behind it, and last a box in which the player does it by hand.

import { canvas, create } from "./overlay.js";

let wake = () => {};
let words = { copy: "", paste: "", close: "" };
/** @type {{text: string, source: "Keys" | "Field" | "Request"} | null} */
let pasted = null;
/** @type {string | null} What the `copy` event that we have asked for is to carry. */
let copying = null;

/** @param {() => void} wakeGame */
export function startClipboard(wakeGame) {
  wake = wakeGame;
  addEventListener("keydown", letPasteThrough, true);
  // Safari pastes outside a field only if this is cancelled.
  addEventListener("beforepaste", (event) => isField(event.target) || event.preventDefault());
  addEventListener("paste", readPaste, true);
  addEventListener("copy", writeCopy, true);
  addEventListener("cut", (event) => event.stopPropagation(), true);
}

/**
 * @param {string} copy
 * @param {string} paste
 * @param {string} close
 */
export function setClipboardWords(copy, paste, close) {
  words = { copy, paste, close };
}

/** @returns {string | undefined} The last paste that the game has not seen, as JSON. */
export function takePaste() {
  // Rust's JSON refuses half of a surrogate pair.
  const text = pasted?.text.replace(/\p{Surrogate}/gu, "\uFFFD");
  const json = pasted ? JSON.stringify({ ...pasted, text }) : undefined;
  pasted = null;
  return json;
}

/** @param {string} text */
export function copyText(text) {
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .catch(() => {
      if (!copyByCommand(text)) showBox(words.copy, text);
    });
}

/** The text comes back through `takePaste`, unless the player thinks better of it. */
export function askForPaste() {
  Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .then(
      (text) => deliver(text, "Request"),
      () => showBox(words.paste, null),
    );
}

/**
 * @param {string} text
 * @param {"Keys" | "Field" | "Request"} source
 */
function deliver(text, source) {
  pasted = { text, source };
  wake();
}

/**
 * @param {EventTarget | null} target
 * @returns {boolean}
 */
function isField(target) {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/**
 * winit would cancel the key, and no `paste` event would come.
 * @param {KeyboardEvent} event
 */
function letPasteThrough(event) {
  const isV = /^[ -~]$/.test(event.key) ? event.key.toLowerCase() === "v" : event.code === "KeyV";
  const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (isV && isChord && event.target === canvas()) event.stopPropagation();
}

/** @param {ClipboardEvent} event */
function readPaste(event) {
  // bevy_egui listens on the document.
  event.stopPropagation();
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const box = document.getElementById("clipboard");
  if (!box) {
    deliver(text, isField(event.target) ? "Field" : "Keys");
  } else if (box.dataset.purpose === "paste") {
    event.preventDefault();
    box.close();
    deliver(text, "Request");
  }
}

/** @param {ClipboardEvent} event */
function writeCopy(event) {
  event.stopPropagation();
  if (copying === null || !event.clipboardData) return;
  event.clipboardData.setData("text/plain", copying);
  event.preventDefault();
  copying = null;
}

/**
 * @param {string} text
 * @returns {boolean} Whether the browser took it.
 */
function copyByCommand(text) {
  // Safari copies only while something is selected.
  const span = create("span", {
    position: "fixed",
    opacity: "0",
    userSelect: "text",
    webkitUserSelect: "text",
  });
  span.textContent = text;
  document.body.append(span);
  getSelection()?.selectAllChildren(span);
  copying = text;
  const isCopied = document.execCommand("copy") && copying === null;
  copying = null;
  span.remove();
  return isCopied;
}

/**
 * @param {string} advice
 * @param {string | null} text What to copy, or null for a box to paste into.
 */
function showBox(advice, text) {
  document.getElementById("clipboard")?.remove();
  const box = /** @type {HTMLDialogElement} */ (
    create("dialog", {
      width: "min(320px, 80vw)",
      margin: "12vh auto auto",
      padding: "20px",
      border: "1px solid #493f35",
      borderRadius: "12px",
      background: "#1a1714",
      color: "#f2ebe0",
      font: "16px/1.4 system-ui, sans-serif",
    })
  );
  box.id = "clipboard";
  box.dataset.purpose = text === null ? "paste" : "copy";
  box.setAttribute("aria-label", advice);
  const control = {
    boxSizing: "border-box",
    width: "100%",
    marginTop: "12px",
    padding: "10px",
    border: "none",
    borderRadius: "8px",
    color: "inherit",
    font: "inherit",
  };
  const area = /** @type {HTMLTextAreaElement} */ (
    create("textarea", { ...control, height: "6em", background: "#110f0d", resize: "none" })
  );
  area.value = text ?? "";
  area.readOnly = text !== null;
  area.spellcheck = false;
  // Android's keyboards paste with no `paste` event, and many letters at once.
  area.addEventListener("input", (event) => {
    if (area.value.length > 1 && (event.data ?? area.value) === area.value && !event.isComposing) {
      box.close();
      deliver(area.value, "Request");
    }
  });
  const label = create("label", {});
  label.append(advice, area);
  const button = create("button", { ...control, background: "#383029" });
  button.textContent = words.close;
  button.addEventListener("click", () => box.close());
  box.addEventListener("close", () => {
    box.remove();
    canvas().focus();
  });
  box.append(label, button);
  document.body.append(box);
  box.showModal();
  area.select();
}

// Typing. A real input, the editor, lies over the game's focused field, so that the on-screen
// keyboard, input methods, autocorrect and pasting are the browser's own.

import { canvas, canvasRect, create, place, setAttributes } from "./overlay.js";

/**
 * @typedef {object} Field
 * @property {string} id
 * @property {"Line" | "Password" | "Chat" | "Lines"} kind
 * @property {string} text
 * @property {import("./overlay.js").Rect} rect
 * @property {boolean} focused
 */
/** @typedef {{fields: Field[], zoom: number, colors: number[][]}} Report */
/** @typedef {"Open" | "Close" | {Edit: string} | {Key: object}} Act */
/** @typedef {{id: string, kind: string, input: HTMLInputElement, isComposing: boolean}} Editor */

/** How far a finger may stray in a tap, in CSS pixels. */
const TAP_SLACK = 10;
const TOUCH_END_MS = 100;
/** iOS zooms the page in on any smaller text. */
const LEAST_FONT_SIZE = 16;
/** The key code of a press that an input method has taken. */
const COMPOSING = 229;

let wake = () => {};
let lastJson = "";
/** @type {Report} */
let report = { fields: [], zoom: 1, colors: [] };
/** @type {{field: string, act: Act}[]} */
const acts = [];
/** Whether the report is from after the last act. Until then the editor knows better. */
let isSettled = true;
/** @type {Editor | null} */
let editor = null;
/** @type {{x: number, y: number, isTap: boolean} | null} */
let press = null;

/** @param {() => void} wakeGame */
export function startKeyboard(wakeGame) {
  wake = wakeGame;
  // bevy_egui would give its own input the focus after each touch.
  document.getElementById("egui_text_agent")?.setAttribute("disabled", "");
  const game = canvas();
  // winit focuses the canvas at every press, which would close the keyboard under the finger.
  game.focus = () => {
    if (!editor) HTMLElement.prototype.focus.call(game, { preventScroll: true });
  };
  addEventListener("keydown", leaveToBrowser, true);
  addEventListener("pointerdown", beginPress, true);
  addEventListener("pointermove", followPress, true);
  addEventListener("pointercancel", () => endPress(false), true);
  addEventListener("pointerup", liftPointer, true);
  // iOS opens its keyboard only for a focus that is given inside this event.
  addEventListener("touchend", () => endPress(true), true);
  window.visualViewport?.addEventListener("resize", () => {
    editor?.input.scrollIntoView({ block: "nearest" });
  });
}

/** @returns {string | undefined} The oldest act that the game has not seen, as JSON. */
export function takeTyping() {
  return acts.length > 0 ? JSON.stringify(acts.shift()) : undefined;
}

/** @param {string} json A `Report`, after each frame. */
export function showFields(json) {
  if (json === lastJson && isSettled) return;
  lastJson = json;
  report = JSON.parse(json);
  isSettled = acts.length === 0;
  // A change of focus calls into the game, which is still in its frame.
  queueMicrotask(follow);
}

/**
 * Opens the editor of a field. Call it inside the player's own event.
 * @param {string} id
 */
export function editField(id) {
  const field = report.fields.find((field) => field.id === id);
  if (!field) return;
  send(id, "Open");
  open(field);
}

/**
 * @param {string} field
 * @param {Act} act
 */
function send(field, act) {
  const last = acts.at(-1);
  if (act.Edit !== undefined && last?.field === field && last.act.Edit !== undefined) acts.pop();
  acts.push({ field, act });
  isSettled = false;
  wake();
}

/**
 * winit cancels every key on the canvas, even those that reload the page, zoom it or leave it.
 * @param {KeyboardEvent} event
 */
function leaveToBrowser(event) {
  const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
  const isBrowsers =
    /^F(5|6|11|12)$/.test(event.key) ||
    (isChord && /^[-+=ilr0-9]$/i.test(event.key)) ||
    (event.altKey && /^Arrow(Left|Right)$/.test(event.key));
  if (isBrowsers && event.target === canvas()) event.stopPropagation();
}

/** @param {PointerEvent} event */
function beginPress(event) {
  if (event.target !== canvas()) return;
  press = { x: event.offsetX, y: event.offsetY, isTap: event.isPrimary && event.button === 0 };
}

/** @param {PointerEvent} event */
function followPress(event) {
  if (press && event.pointerType === "touch") {
    press.isTap &&= Math.hypot(event.offsetX - press.x, event.offsetY - press.y) <= TAP_SLACK;
  }
}

/**
 * A touch is left to `touchend`, which some desktop browsers never send.
 * @param {PointerEvent} event
 */
function liftPointer(event) {
  if (event.pointerType !== "touch") return endPress(true);
  const lifted = press;
  setTimeout(() => press === lifted && endPress(true), TOUCH_END_MS);
}

/** @param {boolean} isLifted */
function endPress(isLifted) {
  if (!press) return;
  const { x, y, isTap } = press;
  press = null;
  const field = report.fields.find(({ rect: [left, top, width, height] }) => {
    return x >= left && x < left + width && y >= top && y < top + height;
  });
  if (field && isTap && isLifted) {
    editField(field.id);
  } else if (field && field.id !== editor?.id) {
    // egui gives a field the focus even for a swipe that merely starts on it.
    send(field.id, "Close");
  } else {
    follow();
  }
}

/** Brings the editor into line with the game. */
function follow() {
  if (isSettled && !press) {
    const focused = report.fields.find((field) => field.focused);
    if (!focused) {
      close();
    } else if (focused.id !== editor?.id) {
      open(focused);
    } else if (!editor.isComposing && editor.input.value !== asEdited(focused.text)) {
      editor.input.value = focused.text;
    }
  }
  const field = report.fields.find((field) => field.id === editor?.id);
  if (field) dress(editor.input, field);
}

/**
 * @param {string} text
 * @returns {string} The text as an input gives it back.
 */
function asEdited(text) {
  return text.replace(/\r\n?/g, "\n");
}

/** @param {Field} field */
function open(field) {
  if (editor?.id === field.id) return editor.input.focus();
  const old = editor;
  const input = makeInput(field);
  const opened = { id: field.id, kind: field.kind, input, isComposing: false };
  listen(opened);
  editor = opened;
  dress(input, field);
  document.body.append(input);
  // Focus goes straight from one to the other, so that the keyboard stays up.
  input.focus();
  input.setSelectionRange(input.value.length, input.value.length);
  old?.input.remove();
}

function close() {
  if (!editor) return;
  const { input } = editor;
  editor = null;
  if ([input, document.body].includes(document.activeElement)) canvas().focus();
  input.remove();
  // iOS leaves the page where it scrolled to for the keyboard.
  scrollTo(0, 0);
}

/**
 * @param {Field} field
 * @returns {HTMLInputElement}
 */
function makeInput({ id, kind, text }) {
  const input = /** @type {HTMLInputElement} */ (
    create(kind === "Lines" ? "textarea" : "input", {
      position: "fixed",
      boxSizing: "border-box",
      margin: "0",
      padding: kind === "Lines" ? "0" : "0 10px",
      border: "none",
      borderRadius: kind === "Lines" ? "0" : "8px",
      fontFamily: "system-ui, sans-serif",
      resize: "none",
      userSelect: "text",
      webkitUserSelect: "text",
    })
  );
  const isProse = kind === "Chat" || kind === "Lines";
  const widget = document.getElementById(`widget-${id}`);
  setAttributes(input, {
    class: "editor",
    type: { Password: "password", Lines: null, Line: "text", Chat: "text" }[kind],
    enterkeyhint: { Chat: "send", Lines: null, Line: "go", Password: "go" }[kind],
    autocomplete: "off",
    autocapitalize: isProse ? "sentences" : "off",
    autocorrect: isProse ? "on" : "off",
    // Some browsers send the text away to check it.
    spellcheck: kind === "Chat" ? null : false,
    "aria-label": widget?.getAttribute("aria-label"),
    placeholder: kind === "Chat" ? widget?.getAttribute("aria-label") : null,
  });
  input.value = text;
  return input;
}

/**
 * @param {HTMLElement} input
 * @param {Field} field
 */
function dress(input, { kind, rect: [left, top, width, height] }) {
  const [x, y] = canvasRect();
  place(input, [x + left, y + top, width, height]);
  const [background, color, accent] = report.colors.map(([r, g, b]) => `rgb(${r}, ${g}, ${b})`);
  Object.assign(input.style, {
    background,
    color,
    caretColor: accent,
    outline: kind === "Lines" ? "none" : `1.5px solid ${accent}`,
    outlineOffset: "-1px",
    fontSize: `${Math.max(LEAST_FONT_SIZE, 14.5 * report.zoom)}px`,
    // It keeps the keyboard while its field is scrolled away.
    opacity: height < 8 ? "0" : "1",
  });
}

/** @param {Editor} opened */
function listen(opened) {
  const { id, input } = opened;
  const edit = () => opened === editor && send(id, { Edit: input.value });
  input.addEventListener("input", edit);
  input.addEventListener("compositionstart", () => (opened.isComposing = true));
  input.addEventListener("compositionend", () => {
    opened.isComposing = false;
    edit();
  });
  input.addEventListener("keydown", (event) => pressKey(opened, event));
  input.addEventListener("keyup", (event) => event.stopPropagation());
  // Android's keyboards may report Enter only as this.
  input.addEventListener("beforeinput", (event) => {
    if (opened.kind !== "Lines" && /^insert(LineBreak|Paragraph)$/.test(event.inputType)) {
      event.preventDefault();
      enter(opened);
    }
  });
  input.addEventListener("blur", () => {
    // When the whole window loses the focus, the input gets it back with the window.
    if (opened !== editor || !document.hasFocus()) return;
    send(id, "Close");
    setTimeout(() => opened === editor && document.activeElement !== input && close());
  });
}

/**
 * @param {Editor} opened
 * @param {KeyboardEvent} event
 */
function pressKey(opened, event) {
  // bevy_egui listens on the document.
  event.stopPropagation();
  if (event.isComposing || event.keyCode === COMPOSING) return;
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;
  const isGames = command ? /^[os]$/.test(event.key) : /^(Tab|Escape)$/.test(event.key);
  if (event.key === "Enter" && opened.kind !== "Lines") {
    event.preventDefault();
    if (!event.repeat) enter(opened);
  } else if (isGames) {
    event.preventDefault();
    send(opened.id, { Key: { name: event.key, shift: event.shiftKey, command } });
  }
}

/** @param {Editor} opened */
function enter(opened) {
  send(opened.id, { Key: { name: "Enter", shift: false, command: false } });
  // At once, or the next message would start with this one.
  if (opened.kind === "Chat") {
    opened.input.value = "";
    opened.isComposing = false;
  }
}

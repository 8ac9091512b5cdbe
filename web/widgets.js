// Keeps an invisible element over each of the game's widgets, for screen readers.
// Names may be other players' words, so they are only ever written as text.

import { startGrid } from "./grid.js";
import { editField } from "./keyboard.js";
import { canvas, canvasRect, create, place, setAttributes, throttled } from "./overlay.js";

/**
 * @typedef {object} Widget
 * @property {string} id
 * @property {string} role AccessKit's name for it.
 * @property {string} name
 * @property {string | null} description
 * @property {string | null} value
 * @property {(number | null)[]} range The value, the least and the most.
 * @property {boolean | null} checked
 * @property {boolean | null} selected
 * @property {boolean} disabled
 * @property {boolean} clickable
 * @property {boolean} live
 * @property {boolean} clipped
 * @property {import("./overlay.js").Rect | null} rect
 * @property {Widget[]} children
 */
/** @typedef {{element: HTMLElement, widget: Widget, json: string}} Shown */

/** @type {Record<string, string>} */
const ROLES = {
  Button: "button",
  CheckBox: "checkbox",
  ComboBox: "combobox",
  Group: "group",
  Image: "img",
  Link: "link",
  MultilineTextInput: "textbox",
  PasswordInput: "textbox",
  ProgressIndicator: "progressbar",
  RadioButton: "radio",
  RadioGroup: "radiogroup",
  Slider: "slider",
  SpinButton: "spinbutton",
  Status: "status",
  TextInput: "textbox",
  Window: "dialog",
};
/** @type {Record<string, string>} */
const SLIDER_KEYS = {
  ArrowUp: "Increment",
  ArrowRight: "Increment",
  ArrowDown: "Decrement",
  ArrowLeft: "Decrement",
};
const ANNOUNCEMENT_MS = 5000;
const UNSEEN = { position: "fixed", contain: "strict", opacity: "0", pointerEvents: "none" };

// Containment makes it the origin of the fixed elements inside it, however they nest.
const root = create("div", UNSEEN);
const controls = create("div", {});
const announcements = create("div", { ...UNSEEN, top: "0", width: "1px", height: "1px" });

let wake = () => {};
let latest = "";
/** @type {Map<string, Shown>} By the element's id. */
let shown = new Map();
/** @type {{id: string, action: string}[]} */
const actions = [];

/** @param {() => void} wakeGame */
export function startWidgets(wakeGame) {
  wake = wakeGame;
  root.id = "widgets";
  root.append(controls);
  setAttributes(announcements, { id: "announcements", "aria-live": "polite" });
  document.body.append(root, announcements);
  // The keys go to the canvas, which points at the widget that has the game's focus.
  setAttributes(canvas(), { role: "application", "aria-controls": "widgets" });
  if (!canvas().hasAttribute("aria-label")) canvas().setAttribute("aria-label", "Tengen");
  const cover = () => place(root, canvasRect());
  new ResizeObserver(cover).observe(canvas());
  addEventListener("resize", cover);
  cover();
  controls.addEventListener("click", activate);
  controls.addEventListener("keydown", (event) => {
    const widget = shown.get(event.target.id)?.widget;
    if (widget?.role === "Slider" && SLIDER_KEYS[event.key]) ask(widget, SLIDER_KEYS[event.key]);
  });
  startGrid(root, wakeGame);
}

/** @param {string} json The screen's name, the focus and the widgets, whenever they change. */
export function showWidgets(json) {
  latest = json;
  update();
}

/** @returns {string | undefined} The oldest request that the game has not seen, as JSON. */
export function takeAction() {
  return actions.length > 0 ? JSON.stringify(actions.shift()) : undefined;
}

/**
 * @param {Widget} widget
 * @param {string} action
 */
function ask({ id }, action) {
  actions.push({ id, action });
  wake();
}

/** @param {MouseEvent} event */
function activate(event) {
  const widget = shown.get(event.target.id)?.widget;
  if (!widget || widget.disabled) return;
  if (widget.clipped) ask(widget, "ScrollIntoView");
  if (roleOf(widget) === "textbox") editField(widget.id);
  else if (widget.clickable) ask(widget, "Click");
}

const update = throttled(() => {
  const { screen, focus, widgets } = JSON.parse(latest);
  const before = shown;
  shown = new Map();
  fill(controls, widgets, before);
  setAttributes(root, { "data-screen": screen });
  const focused = `widget-${focus}`;
  setAttributes(canvas(), { "aria-activedescendant": shown.has(focused) ? focused : null });
});

/**
 * Elements are kept and left in place where they can be, so that a reader keeps its position.
 * @param {HTMLElement} parent
 * @param {Widget[]} widgets
 * @param {Map<string, Shown>} before
 */
function fill(parent, widgets, before) {
  const elements = widgets.map((widget) => reflect(widget, before));
  const wanted = new Set(elements);
  for (const child of [...parent.children]) {
    if (!wanted.has(child)) child.remove();
  }
  let next = parent.firstElementChild;
  for (const element of elements) {
    if (element === next) next = next.nextElementSibling;
    else parent.insertBefore(element, next);
  }
}

/**
 * @param {Widget} widget
 * @param {Map<string, Shown>} before
 * @returns {HTMLElement}
 */
function reflect(widget, before) {
  const id = `widget-${widget.id}`;
  const old = before.get(id);
  const element = old?.element ?? create("div", { position: "fixed", overflow: "hidden" });
  const json = JSON.stringify({ ...widget, children: null });
  if (json !== old?.json) {
    element.id = id;
    describe(element, widget);
    place(element, widget.rect ?? [0, 0, 1, 1]);
  }
  if (widget.live && widget.name !== old?.widget.name) announce(spoken(widget.name));
  shown.set(id, { element, widget, json });
  fill(element, widget.children, before);
  return element;
}

/**
 * @param {Widget} widget
 * @returns {string}
 */
function roleOf({ role, clickable }) {
  return ROLES[role] ?? (clickable ? "button" : role === "Label" ? "paragraph" : "group");
}

/**
 * @param {string} name
 * @returns {string} The name without its icons, which are private characters.
 */
function spoken(name) {
  return name.replace(/\p{Private_Use}/gu, "").trim();
}

/**
 * @param {HTMLElement} element
 * @param {Widget} widget
 */
function describe(element, widget) {
  const role = roleOf(widget);
  const isText = role === "paragraph" || role === "status";
  const isToggle = role === "checkbox" || role === "radio";
  const [now, least, most] = widget.range;
  setAttributes(element, {
    role,
    "aria-label": isText ? null : spoken(widget.name),
    "aria-description": widget.description,
    "aria-disabled": widget.disabled || null,
    "aria-checked": isToggle ? widget.checked === true : null,
    "aria-pressed": role === "button" ? widget.checked : null,
    "aria-selected": widget.selected,
    "aria-multiline": widget.role === "MultilineTextInput" || null,
    "aria-valuenow": now,
    "aria-valuemin": least,
    "aria-valuemax": most,
    // It is said once, by `announce`.
    "aria-live": role === "status" ? "off" : null,
    "data-clipped": widget.clipped || null,
  });
  const text = isText ? spoken(widget.name) : (widget.value ?? "");
  if (widget.children.length === 0 && element.textContent !== text) element.textContent = text;
}

/**
 * Readers pass over a live region that is itself new, so all is said in one that stays.
 * @param {string} text
 */
function announce(text) {
  if (!text) return;
  const line = create("div", {});
  line.textContent = text;
  announcements.append(line);
  setTimeout(() => line.remove(), ANNOUNCEMENT_MS);
}

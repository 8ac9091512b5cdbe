// What the elements that lie over the canvas have in common.

/** @typedef {[number, number, number, number]} Rect Left, top, width and height, in CSS pixels. */

/** @returns {HTMLCanvasElement} */
export function canvas() {
  return /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
}

/**
 * The canvas's place in the page. Unlike its bounding box, this stays put while iOS pans to a field.
 * @returns {Rect}
 */
export function canvasRect() {
  const game = canvas();
  let left = 0;
  let top = 0;
  for (let element = game; element; element = element.offsetParent) {
    left += element.offsetLeft;
    top += element.offsetTop;
  }
  return [left, top, game.offsetWidth, game.offsetHeight];
}

/**
 * Styles go through the CSSOM, which a content security policy allows.
 * @param {string} tag
 * @param {Partial<CSSStyleDeclaration>} style
 * @returns {HTMLElement}
 */
export function create(tag, style) {
  const element = document.createElement(tag);
  Object.assign(element.style, style);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Rect} rect
 */
export function place(element, rect) {
  const [left, top, width, height] = rect.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
}

/**
 * Sets attributes, and removes those that are null or undefined. It leaves alone what is already
 * right, because a screen reader may speak at any write.
 * @param {Element} element
 * @param {Record<string, string | number | boolean | null | undefined>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) {
      element.removeAttribute(name);
    } else if (element.getAttribute(name) !== String(value)) {
      element.setAttribute(name, String(value));
    }
  }
}

const THROTTLE_MS = 80;

/**
 * Gives a function that has `work` run after the game's frame, and only now and then in an animation.
 * @param {() => void} work
 * @returns {() => void}
 */
export function throttled(work) {
  let isDue = false;
  let last = -Infinity;
  return () => {
    if (isDue) return;
    isDue = true;
    const run = () => {
      isDue = false;
      last = performance.now();
      work();
    };
    const wait = last + THROTTLE_MS - performance.now();
    if (wait > 0) setTimeout(run, wait);
    else queueMicrotask(run);
  };
}

// What the game needs of its browser tab: the canvas, a slow frame while hidden, and the title.

import { crashed } from "./page.js";
import { after } from "./timers.js";

const HIDDEN_FRAME_MS = 500;
const TITLE_MARK = "● ";

const canvas = () => /** @type {HTMLCanvasElement} */ (document.getElementById("game"));

export function prepareCanvas() {
  canvas().addEventListener("webglcontextlost", () => crashed("The WebGL context was lost."));
  addEventListener("focus", unmarkTitle);
  document.addEventListener("visibilitychange", unmarkTitle);
  giveFramesWhileHidden();
}

/**
 * The game reads its host's news only in a frame, and winit asks for frames in a way that a hidden
 * tab never answers. A timer answers there instead, so that a move or a challenge is still heard.
 * Nothing runs unless the game asks.
 */
function giveFramesWhileHidden() {
  const request = requestAnimationFrame.bind(window);
  const cancel = cancelAnimationFrame.bind(window);
  /** @type {Map<number, FrameRequestCallback>} */
  const waiting = new Map();
  let timer = 0;

  function answer() {
    timer = 0;
    if (!document.hidden) return;
    for (const [handle, callback] of [...waiting]) {
      if (!waiting.delete(handle)) continue;
      cancel(handle);
      callback(performance.now());
    }
  }

  function setTimer() {
    if (document.hidden && waiting.size > 0) timer ||= after(HIDDEN_FRAME_MS, answer);
  }

  window.requestAnimationFrame = (callback) => {
    const handle = request((time) => {
      waiting.delete(handle);
      callback(time);
    });
    waiting.set(handle, callback);
    setTimer();
    return handle;
  };
  window.cancelAnimationFrame = (handle) => {
    waiting.delete(handle);
    cancel(handle);
  };
  document.addEventListener("visibilitychange", setTimer);
}

/** @returns {Uint32Array} The width and height that the canvas is to fill, in CSS pixels. */
export function canvasSize() {
  const { clientWidth, clientHeight } = canvas().parentElement;
  return Uint32Array.of(clientWidth || innerWidth || 1, clientHeight || innerHeight || 1);
}

/** @returns {string} Language tags with commas between, the most wanted first. */
export function preferredLanguages() {
  return [...(navigator.languages ?? []), navigator.language].join(",");
}

export function isHidden() {
  return document.hidden;
}

export function isHandheld() {
  return matchMedia("(pointer: coarse)").matches;
}

export function markTitle() {
  const isInFront = !document.hidden && document.hasFocus();
  if (!isInFront && !document.title.startsWith(TITLE_MARK)) {
    document.title = TITLE_MARK + document.title;
  }
}

function unmarkTitle() {
  if (!document.hidden && document.title.startsWith(TITLE_MARK)) {
    document.title = document.title.slice(TITLE_MARK.length);
  }
}

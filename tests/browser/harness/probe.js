// Functions that run inside the page, and so can use nothing from outside themselves.

/**
 * @typedef {object} Widget
 * @property {string} role
 * @property {string} name
 * @property {string} text A field's value.
 * @property {boolean} checked
 * @property {boolean} disabled
 * @property {boolean} clipped
 * @property {string} [point] A cell's.
 * @property {string} [stone] A cell's: "black", "white" or "".
 * @property {number} x Of its centre.
 * @property {number} y
 * @property {number} width
 */

/** Runs before the page's own scripts. It counts frames and draw calls, and notes the start. */
export function installProbe() {
  const probe = { frames: 0, draws: 0, busyAt: 0, asked: new Set(), startedAt: 0 };
  window.probe = probe;
  const request = requestAnimationFrame.bind(window);
  const cancel = cancelAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => {
    const handle = request((time) => {
      probe.asked.delete(handle);
      probe.frames += 1;
      callback(time);
      probe.busyAt = performance.now();
    });
    probe.asked.add(handle);
    return handle;
  };
  window.cancelAnimationFrame = (handle) => {
    probe.asked.delete(handle);
    cancel(handle);
  };

  const gl = window.WebGL2RenderingContext?.prototype ?? {};
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = gl[name];
    gl[name] = function (...values) {
      probe.draws += 1;
      probe.busyAt = performance.now();
      return draw.apply(this, values);
    };
  }

  const timer = setInterval(() => {
    const isUncovered = document.getElementById("cover")?.dataset.state === "playing";
    if (!isUncovered || !document.querySelector("#widgets[data-screen]")) return;
    clearInterval(timer);
    request(() => (probe.startedAt = performance.now()));
  }, 20);
}

/** Resolves once the game sleeps, or has drawn enough of an animation for its mirror to follow. */
export async function settle() {
  const MIRROR_LAG_MS = 100;
  const { probe } = window;
  const enough = probe.frames + 3;
  const isAsleep = () => probe.asked.size === 0 && performance.now() - probe.busyAt > MIRROR_LAG_MS;
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  await sleep(MIRROR_LAG_MS);
  while (!isAsleep() && probe.frames < enough && !document.hidden) await sleep(20);
}

/**
 * @param {string} selector
 * @returns {Widget[]} In the order in which the game draws them.
 */
export function readMirror(selector) {
  return [...document.querySelectorAll(`#widgets ${selector}`)].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const is = (name) => element.getAttribute(name) === "true";
    return {
      role: element.getAttribute("role"),
      name: element.getAttribute("aria-label") ?? element.textContent,
      text: element.textContent,
      checked: is("aria-checked") || is("aria-pressed"),
      disabled: is("aria-disabled"),
      clipped: is("data-clipped"),
      point: element.dataset.point,
      stone: element.dataset.stone,
      x: x + width / 2,
      y: y + height / 2,
      width,
    };
  });
}

/** @returns {string | undefined} The sentence on show in place of a game that cannot run. */
export function readProblem() {
  return document.querySelector('#cover[data-state="failed"] #problems')?.innerText;
}

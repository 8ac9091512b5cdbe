// Starts the game: checks the browser, loads everything side by side, and watches for a crash.

import { showLoading, showProblem, showProgress } from "./cover.js";

/** A module whose one function has a local variable of the type `v128`. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];
/** A page that loses its graphics sooner than this would only lose them again. */
const MIN_RUN_MS = 15000;

function hasSimd() {
  return typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SIMD_PROBE));
}

function hasWebGl2() {
  // On a canvas of its own, as the first request for a context fixes its options.
  const context = document.createElement("canvas").getContext("webgl2");
  const extension = context && context.getExtension("WEBGL_lose_context");
  if (extension) extension.loseContext();
  return Boolean(context);
}

/** @returns {Promise<() => Promise<unknown>>} What starts the game. */
async function load() {
  const url = new URL("tengen_bg.wasm", import.meta.url);
  const size = Number(document.body.dataset.gameBytes);
  const [module, game] = await Promise.all([
    import("./download.js").then((it) => it.downloadModule(url, size, showProgress)),
    import("./tengen.js"),
    import("./storage.js").then((it) => it.openStorage()),
    import("./page.js").then((it) => it.preparePage()),
  ]);
  return () => game.default({ module_or_path: module });
}

/** A panic reports itself, but a trap, such as the one for want of memory, does not. */
function watchForTraps() {
  const check = (/** @type {unknown} */ error) => {
    if (error instanceof WebAssembly.RuntimeError) showProblem("crashed", error);
  };
  addEventListener("error", (event) => check(event.error));
  addEventListener("unhandledrejection", (event) => check(event.reason));
}

/** A phone may take the graphics from a hidden page. Only a reload gets them, and the seat, back. */
function watchForLostGraphics() {
  const startedAt = Date.now();
  const reloadIfSeen = () => document.hidden || location.reload();
  document.getElementById("game").addEventListener("webglcontextlost", () => {
    if (!document.hidden && Date.now() - startedAt < MIN_RUN_MS) return;
    document.addEventListener("visibilitychange", reloadIfSeen);
    reloadIfSeen();
  });
}

async function main() {
  showLoading();
  if (!hasSimd()) return showProblem("no-simd");
  if (!hasWebGl2()) return showProblem("no-webgl");
  let start;
  try {
    start = await load();
  } catch (error) {
    const isTooOld = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
    return showProblem(isTooOld ? "no-simd" : "download-failed", error);
  }
  watchForTraps();
  watchForLostGraphics();
  await start();
}

main().catch((error) => showProblem("crashed", error));

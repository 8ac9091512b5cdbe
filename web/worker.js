// A Web Worker that runs the engine. `work.js` starts it, and sends it one request at a time.

import init, { answer, prepare } from "./tengen_worker.js";

/** @type {WebAssembly.Memory} */
let memory;

/**
 * @param {WebAssembly.Module} module The compiled engine.
 * @param {Uint8Array | null} sample A request like those to come.
 */
async function start(module, sample) {
  ({ memory } = await init({ module_or_path: module }));
  if (sample) prepare(sample);
  postMessage({ type: "ready" });
}

/** @param {Uint8Array} request */
function work(request) {
  answer(request, (/** @type {Uint8Array} */ report) => postMessage({ type: "report", report }));
  postMessage({ type: "done", bytes: memory.buffer.byteLength });
}

self.onmessage = async ({ data }) => {
  try {
    if (data.type === "start") await start(data.module, data.sample);
    else work(data.request);
  } catch (error) {
    postMessage({ type: "failed", cause: String(error) });
  }
};

self.onmessageerror = () => postMessage({ type: "failed", cause: "a message could not be read" });

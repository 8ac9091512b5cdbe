// Downloads the game's WebAssembly, and compiles it as it arrives.

/** A download that brings nothing for this long has failed. */
const STALL_MS = 45_000;

/**
 * It rejects with a `WebAssembly.CompileError` only if the whole file has arrived.
 * @param {URL} url
 * @param {number} size The unpacked size, which the headers of a compressed file do not give.
 * @param {(share: number) => void} onProgress
 * @returns {Promise<WebAssembly.Module>}
 */
export async function downloadModule(url, size, onProgress) {
  const abort = new AbortController();
  let timer = 0;
  function stayAlive() {
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(new Error("The download has stalled.")), STALL_MS);
  }

  try {
    stayAlive();
    const response = await fetch(url, { signal: abort.signal });
    if (!response.ok) throw new Error(`The server answered with status ${response.status}.`);
    // The compiler gets the response itself, as only then does a browser keep the compiled code.
    const reader = response.clone().body.getReader();
    const compiling = compile(response);
    compiling.catch(() => {});
    let received = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      stayAlive();
      received += chunk.value.length;
      onProgress(received / size);
    }
    if (received !== size) throw new Error(`${received} bytes arrived in place of ${size}.`);
    return compiling;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Response} response
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(response) {
  // Streaming demands this type, which not every static host knows.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

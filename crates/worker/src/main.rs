//! The program of a Web Worker, which `web/worker.js` calls. Outside a browser it does nothing.

#[cfg(target_family = "wasm")]
mod exports;

fn main() {
    #[cfg(target_family = "wasm")]
    exports::log_panics();
}

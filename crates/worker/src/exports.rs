//! What JavaScript may call.

use std::sync::LazyLock;

use js_sys::{Function, Uint8Array};
use tengen_work::Engines;
use wasm_bindgen::prelude::*;

static ENGINES: LazyLock<Engines> = LazyLock::new(Engines::default);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

/// Otherwise a panic would say only that it was "unreachable".
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

/// Does the work that `request` asks for, and calls `report` with the bytes of each report.
#[wasm_bindgen]
pub fn answer(request: &[u8], report: &Function) -> Result<(), JsError> {
    let mut send = |bytes: &[u8]| {
        if report.call1(&JsValue::NULL, &JsValue::from(Uint8Array::from(bytes))).is_err() {
            log_error("a report could not be sent to the page");
        }
    };
    tengen_work::answer(request, &ENGINES, &mut send).map_err(JsError::from)
}

/// Makes the engine's tables for requests like this one.
#[wasm_bindgen]
pub fn prepare(request: &[u8]) -> Result<(), JsError> {
    tengen_work::prepare_for(request).map_err(JsError::from)
}

/// Runs the searches of `tengen-cli bench`, and returns their nodes. The first call also makes the
/// engine's tables, so it is the second that should be timed.
#[wasm_bindgen]
pub fn bench() -> f64 {
    tengen_engine::bench().nodes as f64
}

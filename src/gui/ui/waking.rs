//! How the page's listeners bring about a frame.

use wasm_bindgen::prelude::*;

use crate::runtime::Waker;

/// A JavaScript function that wakes the window.
pub fn waking(waker: &Waker) -> JsValue {
    let waker = waker.clone();
    Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value()
}

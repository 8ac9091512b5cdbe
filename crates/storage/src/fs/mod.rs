//! The files of the data folder: the system's own, or in a browser those that the page keeps.
//!
//! An item that `std::fs` has too means what it does there.

#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
#[cfg_attr(target_family = "wasm", path = "web.rs")]
mod platform;

pub use platform::*;

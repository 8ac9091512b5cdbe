//! Locking a folder and replacing a file, in a browser.

use std::{io, path::Path};

use wasm_bindgen::prelude::wasm_bindgen;

use super::StorageError;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = isSecondTab)]
    fn is_second_tab() -> bool;
}

/// Every tab has a copy of the folder to itself. `web/storage.js` decides whose copy is stored.
pub struct Lock;

impl Lock {
    pub fn take(_folder: &Path, _name: &str) -> Result<Lock, StorageError> {
        Ok(Lock)
    }

    /// False while another tab's copy is the one that is stored.
    pub fn is_held(&self) -> bool {
        !is_second_tab()
    }
}

/// Writes a file whole or not at all. No other site can read it.
pub fn replace(path: &Path, bytes: &[u8], _is_private: bool) -> io::Result<()> {
    tengen_storage::fs::write(path, bytes)
}

//! `wasm-bindgen --target web`, without the test runner, HTTP server and TLS that its program builds.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, folder, name] = arguments.as_slice() else {
        bail!("Usage: tengen-bindgen WASM FOLDER NAME");
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .web(true)?
        .omit_default_module_path(false)
        // The names of functions are much of the file, and only a crash's trace shows them.
        .remove_name_section(std::env::var_os("TENGEN_KEEP_NAMES").is_none())
        .remove_producers_section(true)
        .generate(folder)
}

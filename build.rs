//! Sets `cfg(web)` for the browser game, and gives the Windows programs their icon, name and stack.

include!("packaging/windows_stack.rs");

fn main() {
    println!("cargo::rustc-check-cfg=cfg(web)");
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-cfg=web");
    }
    give_windows_a_full_stack();
    println!("cargo::rerun-if-changed=assets/icon/tengen.ico");
    // In a build script `cfg` describes the machine that builds, and the variable the one built for.
    #[cfg(windows)]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set_icon("assets/icon/tengen.ico")
            .set("ProductName", "Tengen")
            // The firewall's prompt shows this as the program's name.
            .set("FileDescription", "Tengen")
            .compile()
            .expect("the icon needs the Windows SDK's resource compiler");
    }
}

// Included by the build scripts of the packages that have programs.

/// As on Linux and macOS. The window's systems and the commands' searches run on the main thread,
/// to which Windows gives only 1 MB.
fn give_windows_a_full_stack() {
    const STACK_BYTES: u32 = 8 << 20;
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let is_msvc = std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc");
        let flag = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
        println!("cargo::rustc-link-arg-bins={flag}{STACK_BYTES}");
    }
}

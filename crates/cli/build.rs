//! Gives the Windows programs the stack that they have elsewhere.

include!("../../packaging/windows_stack.rs");

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    give_windows_a_full_stack();
}

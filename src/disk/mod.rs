//! What every stored file shares: a lock against a second program, privacy, and setting a damaged file aside.

mod error;
mod json;
#[cfg_attr(not(web), path = "native.rs")]
#[cfg_attr(web, path = "web.rs")]
mod platform;
mod private;
mod text;

pub use error::StorageError;
pub use json::{JsonFile, Stored};
pub use platform::Lock;
pub use private::{create_private, make_private};
pub use tengen_storage::make_folder;
pub use text::Decoded;

/// Sets a damaged file aside, and returns the error that says so. Any other error is returned
/// unchanged, and so is damage to a file that cannot be renamed.
pub fn set_aside_if_damaged(storage_error: StorageError, companions: &[&str]) -> StorageError {
    let StorageError::Damaged { path, cause } = storage_error else { return storage_error };
    match tengen_storage::set_aside(&path, companions) {
        Ok(kept) => StorageError::SetAside { kept, cause },
        Err(_) => StorageError::Damaged { path, cause },
    }
}

//! The web page that the game runs in. On the desktop there is none, and it offers nothing.

#[cfg(not(web))]
mod native;
mod serving_host;
#[cfg(web)]
mod web;

#[cfg(not(web))]
pub use native::*;
pub use serving_host::ServingHost;
#[cfg(web)]
pub use web::*;

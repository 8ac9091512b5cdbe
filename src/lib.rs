//! The game as Bevy plugins, shared by `tengen`, `tengen-server` and `tengen-bot`.
//!
//! This library is the inside of those programs and of their tests, not an interface for others:
//! it changes freely. `docs/development/architecture.md` is the map.

// Bevy's queries are long types by nature.
#![allow(clippy::type_complexity)]

pub mod ai;
#[cfg(not(web))]
pub mod bot;
pub mod client;
pub mod disk;
pub mod export;
pub mod game;
#[cfg(feature = "gui")]
pub mod gui;
pub mod host;
pub mod hosting;
pub mod link;
pub mod net;
mod options;
pub mod page;
pub mod platform;
pub mod profile;
pub mod protocol;
pub mod runtime;
#[cfg(not(web))]
pub mod server;
pub mod wording;

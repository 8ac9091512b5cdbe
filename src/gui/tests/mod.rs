//! The window's features together, with nothing rendered: their screens, keys and commands.

mod aid;
mod friend;
mod keys;
mod navigation;
mod records;
mod scene;
mod screens;

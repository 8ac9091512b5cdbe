//! The window's features together, with nothing rendered: their screens, keys and commands.

mod aid;
mod engines;
mod friend;
mod kept;
mod keys;
mod library;
mod lines;
mod lobby;
mod navigation;
mod organiser;
mod play;
mod projector;
mod records;
mod review;
mod scene;
mod screens;
mod served;
mod tournament;
mod training;
mod tree;

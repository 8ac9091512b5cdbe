//! The host: a headless app that referees every game, whether solo, at one screen or networked.
//!
//! `startup` lists its plugins, and `schedule` sets the order of their systems. Its modules import
//! one another one way only, which `tests/it/structure.rs` checks.

mod access;
mod accounts;
mod admin;
mod admission;
mod arrivals;
mod ban_target;
mod challenges;
mod closing;
mod dispatch;
mod engines;
mod expiry;
mod friends;
mod idle;
mod invitation;
mod live_games;
mod lobby;
mod matchmaking;
mod missed;
mod moderation;
mod net_events;
mod opening_time;
mod opponent_path;
mod organiser;
mod outbox;
mod owner;
mod pages;
mod presence;
mod publish;
mod rate_limiter;
mod rating;
mod record;
mod referee;
mod request_queue;
mod roles;
mod schedule;
mod seating;
mod source;
mod startup;
mod status;
mod store;
mod store_events;
mod subscriptions;
mod tables;
mod tick;
mod timers;
mod tournaments;
mod visits;
mod win;

pub use access::open;
pub use admin::apply_admin;
pub use closing::Shutdown;
pub use invitation::InvitationChanged;
pub use outbox::Owner;
pub use startup::{app, start_for_window};
pub use store::{AdminDb, AdminDbError, Database, StoredGame};

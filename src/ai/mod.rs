//! Seats that the engine plays. The host adds this plugin, and so does the bot.

mod think;

pub use think::{AiPlayer, AiRequest, Thinking, plugin};

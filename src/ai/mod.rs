//! Seats that the engine plays. The host adds this plugin, and so does the bot.

mod memory;
mod think;

pub use memory::{Memory, MemoryEvent};
pub use think::Thinking;
pub(crate) use think::{AiPlayer, AiRequest, plugin};

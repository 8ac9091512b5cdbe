//! Seats that an engine plays: ours, or one that the player has added. The host adds this plugin,
//! and so does the bot.

mod external;
mod memory;
mod think;

pub use external::{EnginePrograms, EngineSeat};
pub use memory::{Memory, MemoryEvent};
pub use think::Thinking;
pub(crate) use think::{AiPlayer, AiRequest};

use bevy::prelude::*;

use crate::game::GameSystems;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<AiRequest>().init_resource::<EnginePrograms>();
    app.add_systems(Update, think::send_answers.in_set(GameSystems::Answer));
    // Our own engine takes every turn that another has not claimed.
    let turns = (think::follow_turns, external::ask_engines, think::start_searches);
    app.add_systems(Update, turns.chain().in_set(GameSystems::Think));
    app.add_systems(
        Update,
        memory::learn_from_losses.run_if(resource_exists::<Memory>).in_set(GameSystems::Think),
    );
}

//! What the player can ask of the kept analysis.

use bevy::prelude::*;
use tengen_text::phrase;

use super::{JobKind, Kept, job};
use crate::gui::{
    records::Records,
    ui::{ConfirmDialog, Gui, GuiCommand},
};

/// The depths on offer for a job. The second is the usual one.
const DEPTHS: [i32; 4] = [12, 16, 20, 24];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeptCommand {
    /// Says what the job does, and asks how deep.
    AskDepth(JobKind),
    Start(JobKind, i32),
    Stop,
    ToggleMarks,
    AskToClear,
    Clear,
}

impl GuiCommand for KeptCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

fn handle(
    In(command): In<KeptCommand>,
    mut kept: ResMut<Kept>,
    records: Res<Records>,
    mut gui: Gui,
) {
    match command {
        KeptCommand::AskDepth(kind) => gui.ask(depth_dialog(kind)),
        KeptCommand::Start(kind, depth) => {
            if let Some(open) = &records.open {
                job::start(&mut kept, open, kind, depth, &gui);
            }
        }
        KeptCommand::Stop => job::end(&mut kept, &mut gui),
        KeptCommand::ToggleMarks => kept.hides_marks = !kept.hides_marks,
        KeptCommand::AskToClear => gui.ask(
            ConfirmDialog::new(phrase!("ask-clear-kept"))
                .line(phrase!("ask-clear-kept-explained"))
                .confirm(phrase!("learning-clear"), KeptCommand::Clear),
        ),
        KeptCommand::Clear => {
            kept.job = None;
            if let Some(keeper) = &kept.keeper {
                keeper.clear();
            }
        }
    }
}

fn depth_dialog(kind: JobKind) -> ConfirmDialog {
    let (title, explanation) = match kind {
        JobKind::Line => (phrase!("kept-deepen"), phrase!("kept-deepen-explained")),
        JobKind::Subtree => (phrase!("kept-subtree"), phrase!("kept-subtree-explained")),
    };
    let label = |depth: i32| phrase!("kept-to-depth", depth = depth);
    let start = |depth: i32| KeptCommand::Start(kind, depth);
    let [quick, usual, deep, deepest] = DEPTHS;
    ConfirmDialog::new(title)
        .line(explanation)
        .line(phrase!("kept-job-explained"))
        .choice(label(quick), start(quick))
        .default_answer(label(usual), start(usual))
        .choice(label(deep), start(deep))
        .choice(label(deepest), start(deepest))
}

//! What the player can ask of the engine: by its pane, by a key, or by a point on the board.

use bevy::{input::keyboard::Key, prelude::*};
use tengen_coach::AnalysisMode;
use tengen_rules::Point;

use super::{
    engine_lines::{Analysis, Restriction},
    engine_menu::EngineMenu,
};
use crate::gui::{
    board::PointChosen,
    records::{FileCommand, Pane, RecordSource, Records},
    ui::{BoxedCommand, Gui, GuiCommand, KeyPress, KeysAppExt, Navigation, NoticeKind, Screen},
};

#[derive(Clone, Debug, PartialEq)]
pub enum AnalysisCommand {
    /// Analyses the open record if it has unsaved edits, and otherwise an empty board.
    OpenBoard,
    /// Switches the engine on or off.
    Switch(bool),
    /// Asks another question, with the engine on.
    SetMode(AnalysisMode),
    OpenMenu,
    /// Makes clicks on the board restrict the search, or with `None` play moves again.
    ChoosePoints(Option<Restriction>),
    /// Restricts a point as it lies on screen, or frees it if it is so restricted already.
    Restrict(Restriction, Point),
    /// Searches all moves again.
    ClearFilter,
}

impl GuiCommand for AnalysisCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.add_keys(Some(Screen::Record), keys);
    app.add_observer(choose_point.run_if(in_state(Screen::Record)));
}

fn keys(
    In(press): In<KeyPress>,
    analysis: Res<Analysis>,
    navigation: Res<Navigation>,
) -> Option<BoxedCommand> {
    if !press.is_for_board() || navigation.has_panel() {
        return None;
    }
    match press.key {
        Key::Space => press.once(AnalysisCommand::Switch(!analysis.is_on)),
        Key::Escape if analysis.choosing.is_some() => {
            press.once(AnalysisCommand::ChoosePoints(None))
        }
        _ => None,
    }
}

/// One tap is enough even for a finger, as a second takes it back.
fn choose_point(chosen: On<PointChosen>, analysis: Res<Analysis>, mut gui: Gui) {
    if let Some(restriction) = analysis.choosing {
        gui.send(AnalysisCommand::Restrict(restriction, chosen.point));
    }
}

fn handle(
    In(command): In<AnalysisCommand>,
    mut gui: Gui,
    mut records: ResMut<Records>,
    mut analysis: ResMut<Analysis>,
) {
    match command {
        AnalysisCommand::OpenBoard => {
            records.tab = Pane::Engine;
            if records.open.as_ref().is_some_and(|open| open.document.is_modified()) {
                analysis.switch(true);
                gui.open(Screen::Record);
            } else {
                gui.send(FileCommand::Open(RecordSource::EmptyBoard));
            }
        }
        AnalysisCommand::Switch(is_on) => analysis.switch(is_on),
        AnalysisCommand::SetMode(mode) => {
            gui.navigation.close::<EngineMenu>();
            analysis.set_mode(mode);
        }
        AnalysisCommand::OpenMenu => gui.navigation.open_dialog(EngineMenu),
        AnalysisCommand::ChoosePoints(restriction) => analysis.choosing = restriction,
        AnalysisCommand::Restrict(restriction, point) => {
            gui.notices.clear(NoticeKind::Failure);
            if let Err(why) = analysis.restrict(restriction, point) {
                gui.fail(why);
            }
        }
        AnalysisCommand::ClearFilter => analysis.clear_filter(),
    }
}

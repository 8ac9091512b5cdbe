//! Moving about in the open record, and editing it.

use bevy::{input::keyboard::Key, prelude::*};
use tengen_library::Edit;
use tengen_records::NodeId;
use tengen_rules::{Point, Rule, Symmetry};
use tengen_text::{Phrase, phrase};

use super::{
    open_record::{OpenRecord, Tool},
    play_on::setup_from,
    screen::Pane,
};
use crate::{
    gui::{
        app::UpdateSystems,
        board::{MoveInput, PointChosen, WheelStepped},
        session::SessionView,
        ui::{
            BoxedCommand, Focus, Gui, GuiCommand, KeyPress, KeysAppExt, NoticeKind, Screen, Sound,
        },
    },
    link::HostCommand,
};

#[derive(Resource, Default)]
pub struct Records {
    /// It stays open behind other screens, with its unsaved edits.
    pub open: Option<OpenRecord>,
    /// The last one chosen. If it has a place of its own, the explorer takes its place as a tab.
    pub tab: Pane,
    /// The one chosen in the Edit tab.
    pub tool: Tool,
    /// Another feature takes the clicks on the board just now.
    pub is_board_lent: bool,
}

impl Records {
    /// What a click on the board does just now.
    pub fn tool_in_use(&self) -> Tool {
        if self.tab == Pane::Edit { self.tool.clone() } else { Tool::Move }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum RecordCommand {
    ShowTab(Pane),
    UseTool(Tool),
    /// Which game of a collection.
    Select(usize),
    Go(NodeId),
    /// To a node of some record, turned so that it looks like the board on show.
    Jump(usize, NodeId, Symmetry),
    /// So many moves along the line on show.
    Step(isize),
    NextFork,
    PreviousFork,
    /// So many variations down.
    SwitchVariation(isize),
    Click(Point),
    /// Adds these moves, as they lie on screen, and goes to the first.
    AddLine(Vec<Point>),
    /// Makes a new line of the move that has just led into a known one.
    AddAsNewLine,
    Turn(Symmetry),
    Edit(Edit),
    Undo,
    Redo,
    /// Gives this rule to the open records that state none, and to later ones.
    AssumeRule(Rule),
    PlayOn,
}

impl GuiCommand for RecordCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Records>().add_keys(Some(Screen::Record), keys);
    app.add_observer(click.run_if(in_state(Screen::Record)));
    app.add_observer(step_by_wheel.run_if(in_state(Screen::Record)));
    app.add_systems(Update, warn_of_journal.in_set(UpdateSystems::Tasks));
}

/// Says once that the journal has failed. Its thread may do so long after the edit, and a recovered
/// record may come with a failure.
fn warn_of_journal(mut gui: Gui, records: Res<Records>, mut warned_of: Local<Option<u64>>) {
    let open = records.open.as_ref();
    let failure = open.and_then(|open| Some((open.id, open.document.journal_error()?)));
    if let Some((record, error)) = failure
        && *warned_of != Some(record)
    {
        gui.warn(error.clone());
    }
    *warned_of = failure.map(|(record, _)| record);
}

fn keys(In(press): In<KeyPress>) -> Option<BoxedCommand> {
    let chord = press.command_sign().filter(|_| press.focus != Focus::Text);
    let is_leaping = press.is_commanding && press.focus != Focus::Text;
    match (chord, &press.key) {
        (Some('z'), _) if !press.is_shifted => press.repeating(RecordCommand::Undo),
        (Some('z' | 'y'), _) => press.repeating(RecordCommand::Redo),
        (_, Key::ArrowLeft) if is_leaping => press.repeating(RecordCommand::PreviousFork),
        (_, Key::ArrowRight) if is_leaping => press.repeating(RecordCommand::NextFork),
        _ if let Some(moves) = press.step() => press.repeating(RecordCommand::Step(moves)),
        _ if !press.is_for_board() => None,
        (_, Key::ArrowUp) => press.repeating(RecordCommand::SwitchVariation(-1)),
        (_, Key::ArrowDown) => press.repeating(RecordCommand::SwitchVariation(1)),
        (_, Key::Delete) => press.once(RecordCommand::Edit(Edit::Delete)),
        _ => None,
    }
}

fn click(
    chosen: On<PointChosen>,
    records: Res<Records>,
    mut input: ResMut<MoveInput>,
    mut gui: Gui,
) {
    if !records.is_board_lent && input.accepts(&chosen) {
        gui.send(RecordCommand::Click(chosen.point));
    }
}

fn step_by_wheel(wheel: On<WheelStepped>, mut gui: Gui) {
    gui.send(RecordCommand::Step(wheel.0));
}

fn handle(
    In(command): In<RecordCommand>,
    mut gui: Gui,
    mut records: ResMut<Records>,
    session: SessionView,
) {
    gui.notices.clear(NoticeKind::Failure);
    let tool = records.tool_in_use();
    let records = &mut *records;
    let result = match (command, &mut records.open) {
        (RecordCommand::ShowTab(tab), _) => {
            records.tab = tab;
            return;
        }
        (RecordCommand::UseTool(tool), _) => {
            records.tool = tool;
            return;
        }
        (_, None) => return,
        (RecordCommand::PlayOn, _) if session.is_online() => Err(phrase!("play-on-online")),
        (RecordCommand::PlayOn, Some(open)) => {
            setup_from(open, &gui.settings).map(|setup| {
                // The game beneath may be cut off from its host, and the next must not inherit that.
                gui.navigate(|stack| stack.forget(Screen::Game));
                gui.send(HostCommand::Start(setup));
            })
        }
        (command, Some(open)) => {
            if let RecordCommand::AssumeRule(rule) = command {
                gui.settings.record_rule = Some(rule);
            }
            let moves = open.snapshot.moves;
            let result = apply(open, command, tool);
            if open.snapshot.moves == moves + 1 {
                gui.play(Sound::Stone);
            }
            result
        }
    };
    if let Err(why) = result {
        gui.fail(why);
    }
}

/// Those commands that concern the record alone.
fn apply(open: &mut OpenRecord, command: RecordCommand, tool: Tool) -> Result<(), Phrase> {
    match command {
        RecordCommand::Select(index) => {
            open.document.select(index);
            open.go_afresh(open.tree().root());
        }
        RecordCommand::Go(node) => open.go(node),
        RecordCommand::Jump(record, node, turn) => {
            if open.document.records().get(record).is_some_and(|it| it.tree.contains(node)) {
                open.document.select(record);
                open.jump(node, turn);
            }
        }
        RecordCommand::Step(moves) => open.step(moves),
        RecordCommand::NextFork => open.next_fork(),
        RecordCommand::PreviousFork => open.previous_fork(),
        RecordCommand::SwitchVariation(down) => open.switch_variation(down),
        RecordCommand::Turn(turn) => {
            open.symmetry = open.symmetry.then(turn);
            open.go(open.node);
        }
        RecordCommand::Click(shown) => open.click(shown, tool)?,
        RecordCommand::AddLine(line) => open.add_line(line)?,
        RecordCommand::AddAsNewLine => open.add_as_new_line()?,
        RecordCommand::Edit(edit) => open.edit(edit)?,
        RecordCommand::Undo => {
            if let Some(node) = open.document.undo() {
                open.go_afresh(node);
            }
        }
        RecordCommand::Redo => {
            if let Some(node) = open.document.redo() {
                open.go_afresh(node);
            }
        }
        RecordCommand::AssumeRule(rule) => {
            open.document.assume_rule(rule);
            open.go(open.node);
        }
        RecordCommand::ShowTab(_) | RecordCommand::UseTool(_) | RecordCommand::PlayOn => {}
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use tengen_library::Document;

    use super::*;

    fn after(open: &mut OpenRecord, commands: impl IntoIterator<Item = RecordCommand>) -> String {
        for command in commands {
            apply(open, command, Tool::Move).unwrap();
        }
        open.record().position_text(open.node)
    }

    fn click(name: &str) -> RecordCommand {
        RecordCommand::Click(name.parse().unwrap())
    }

    #[test]
    fn stepping_back_and_on_stays_in_a_variation_and_undo_leaves_it() {
        let mut open = OpenRecord::new(Document::new(default(), None));
        after(
            &mut open,
            [click("h8"), click("h9"), RecordCommand::Step(-1), click("i9"), click("j10")],
        );
        assert_eq!(
            after(&mut open, [RecordCommand::Step(isize::MIN), RecordCommand::Step(isize::MAX)]),
            "h8i9j10"
        );
        assert_eq!(
            after(
                &mut open,
                [
                    RecordCommand::Step(-1),
                    RecordCommand::SwitchVariation(-1),
                    RecordCommand::Step(5)
                ]
            ),
            "h8h9"
        );
        assert_eq!(
            after(
                &mut open,
                [
                    RecordCommand::SwitchVariation(1),
                    RecordCommand::Edit(Edit::Delete),
                    RecordCommand::Step(5)
                ]
            ),
            "h8h9"
        );
        assert_eq!(after(&mut open, [RecordCommand::Undo, RecordCommand::Step(5)]), "h8i9j10");
    }

    #[test]
    fn a_click_on_a_turned_board_lands_under_the_pointer_and_the_record_keeps_its_own_way_up() {
        let mut open = OpenRecord::new(Document::new(default(), None));
        assert_eq!(
            after(&mut open, [RecordCommand::Turn(Symmetry::QUARTER_TURN), click("o14")]),
            "b15"
        );
        assert_eq!(open.shown(open.snapshot.last.unwrap()).to_string(), "o14");
        assert_eq!(open.starts()[0].moves, ["o14".parse().unwrap()]);
    }

    #[test]
    fn an_added_line_is_undone_and_redone_in_one_step() {
        let mut open = OpenRecord::new(Document::new(default(), None));
        let line = ["i9", "j10", "a1"].map(|name| name.parse().unwrap());
        assert_eq!(after(&mut open, [click("h8"), RecordCommand::AddLine(line.to_vec())]), "h8i9");
        assert_eq!(after(&mut open, [RecordCommand::Undo, RecordCommand::Step(5)]), "h8");
        assert_eq!(after(&mut open, [RecordCommand::Redo]), "h8i9j10a1");
    }
}

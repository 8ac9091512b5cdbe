//! The open record, and where the player stands in it.

use bevy::prelude::*;
use tengen_coach::{InvalidPosition, searchable};
use tengen_library::{Document, Edit};
use tengen_records::{Mark, NodeId, Record, Snapshot, Tree};
use tengen_rules::{Board, Color, FoulPolicy, Move, Point, Position, Rules, Symmetry};
use tengen_text::{Phrase, phrase};

use super::{Study, StudyTab, Wish};
use crate::{
    game,
    gui::{
        desk::{Desk, Drafts},
        hosts::Hosts,
        notices::{Kind, Notices},
        sound::Sound,
    },
    profile::{OpponentKind, Settings},
    protocol::{HostCommand, Setup, Start},
};

/// The line on show reaches this far each way, so that no depth of tree slows a frame.
const MAX_LINE_MOVES: usize = 1000;

/// What a click on the board does.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Move,
    Stone(Color),
    Mark(Mark),
    Letter,
}

pub struct Open {
    /// Tells this document from those that were open before.
    pub id: u64,
    pub document: Document,
    pub node: NodeId,
    /// From the record's points to those on screen.
    pub symmetry: Symmetry,
    /// The nodes that lead here, and on.
    pub line: Vec<NodeId>,
    pub snapshot: Snapshot,
    /// New whenever the board on show may be.
    pub stamp: u64,
}

impl Open {
    pub fn new(document: Document) -> Open {
        let tree = &document.record().tree;
        let start =
            tree.walk(tree.root()).find(|it| tree.notes(it.0).is_some_and(|notes| notes.start));
        let (node, snapshot) =
            (start.map_or(tree.root(), |it| it.0), document.record().board_at(tree.root()));
        let mut open = Open {
            id: fastrand::u64(..),
            document,
            node,
            symmetry: default(),
            line: Vec::new(),
            snapshot,
            stamp: 0,
        };
        open.go(node);
        open
    }

    pub fn record(&self) -> &Record {
        self.document.record()
    }

    pub fn tree(&self) -> &Tree {
        &self.record().tree
    }

    pub fn rules(&self) -> Rules {
        Rules {
            rule: self.record().rule.unwrap_or_default(),
            size: self.record().size,
            ..default()
        }
    }

    pub fn shown(&self, point: Point) -> Point {
        self.symmetry.apply(point, self.record().size)
    }

    /// As it lies on screen.
    pub fn position(&self) -> Result<Position, InvalidPosition> {
        let mut board = Board::new(self.record().size);
        self.snapshot.stones.iter().for_each(|it| _ = board.place(self.shown(it.point), it.color));
        searchable(self.rules(), board, self.snapshot.to_move)
    }

    pub fn shown_move(&self, played: Move) -> Move {
        played.point().map_or(played, |point| self.shown(point).into())
    }

    pub fn place_in_line(&self) -> usize {
        self.line.iter().position(|&node| node == self.node).unwrap_or_default()
    }

    /// Stepping back keeps the line, so that stepping on again returns the same way.
    fn go(&mut self, node: NodeId) {
        let tree = self.tree();
        let tip = self.line.last().copied().filter(|_| self.line.contains(&node)).unwrap_or(node);
        let mut line = tree.path(if tree.contains(tip) { tip } else { node });
        let onward =
            std::iter::successors(line.last().copied(), |&last| tree.children(last).next());
        line.extend(onward.skip(1).take(MAX_LINE_MOVES).collect::<Vec<NodeId>>());
        let here = line.iter().position(|&it| it == node).unwrap_or_default();
        line.truncate(here + MAX_LINE_MOVES);
        line.drain(..here.saturating_sub(MAX_LINE_MOVES));
        self.snapshot = self.record().board_at(node);
        (self.line, self.node, self.stamp) = (line, node, fastrand::u64(..));
    }

    fn go_afresh(&mut self, node: NodeId) {
        self.line.clear();
        self.go(node);
    }

    fn edit_for_click(&self, point: Point, tool: Tool) -> Edit {
        let marks = self.tree().notes(self.node).map_or(&[][..], |notes| &notes.marks);
        match tool {
            Tool::Move => Edit::Play(point.into()),
            Tool::Stone(color) => Edit::SetUp(
                point,
                Some(color).filter(|_| self.snapshot.board().get(point) != Some(color)),
            ),
            Tool::Mark(mark) => Edit::ToggleMark(point, mark),
            Tool::Letter => {
                let present =
                    marks.iter().find(|it| it.0 == point && matches!(it.1, Mark::Label(_)));
                let mut letters = ('A'..='Z').map(|letter| Mark::Label(letter.to_string()));
                let unused = letters.find(|label| marks.iter().all(|it| it.1 != *label));
                Edit::ToggleMark(
                    point,
                    present.map(|it| it.1.clone()).or(unused).unwrap_or(Mark::Circle),
                )
            }
        }
    }

    fn grant(&mut self, wish: Wish, tool: Tool) -> Result<(), Phrase> {
        match wish {
            Wish::Select(index) => {
                self.document.select(index);
                self.go_afresh(self.tree().root());
            }
            Wish::Go(node) if self.tree().contains(node) => self.go(node),
            Wish::Jump(record, node, turn)
                if self.document.records().get(record).is_some_and(|it| it.tree.contains(node)) =>
            {
                self.document.select(record);
                self.symmetry = turn.then(self.symmetry);
                self.go_afresh(node);
            }
            Wish::Step(moves) => self.go(self.line
                [self.place_in_line().saturating_add_signed(moves).min(self.line.len() - 1)]),
            Wish::Sidestep(down) => {
                let parent = self.tree().parent(self.node);
                let siblings: Vec<NodeId> =
                    parent.into_iter().flat_map(|it| self.tree().children(it)).collect();
                let here = siblings.iter().position(|&it| it == self.node);
                here.and_then(|here| siblings.get(here.checked_add_signed(down)?))
                    .into_iter()
                    .for_each(|&it| self.go(it));
            }
            Wish::Turn(turn) => {
                self.symmetry = self.symmetry.then(turn);
                self.go(self.node);
            }
            Wish::Click(shown) => {
                let point = self.symmetry.inverse().apply(shown, self.record().size);
                if tool == Tool::Move && self.snapshot.board().get(point).is_some() {
                    return Err(tengen_rules::IllegalMove::Occupied(shown).into());
                }
                self.grant(Wish::Edit(self.edit_for_click(point, tool)), Tool::Move)?;
            }
            Wish::AddLine(line) => {
                let (start, mut tip) = (self.node, self.node);
                for shown in line {
                    let point = self.symmetry.inverse().apply(shown, self.record().size);
                    tip = self.document.edit(tip, Edit::Play(point.into()))?;
                }
                self.go_afresh(tip);
                self.go(start);
                self.grant(Wish::Step(1), tool)?;
            }
            Wish::Edit(edit) => {
                let node = self.document.edit(self.node, edit)?;
                self.go(node);
            }
            Wish::Undo => self.document.undo().into_iter().for_each(|node| self.go_afresh(node)),
            Wish::Redo => self.document.redo().into_iter().for_each(|node| self.go_afresh(node)),
            _ => {}
        }
        Ok(())
    }

    /// With its moves if the rules allow them all, and otherwise as bare stones. As seen on screen.
    fn starts(&self) -> [Start; 2] {
        let bare = |snapshot: &Snapshot, to_move: Color, moves: Vec<Move>| {
            let [black, white] = Color::BOTH.map(|color| {
                snapshot
                    .stones
                    .iter()
                    .filter(|it| it.color == color)
                    .map(|it| self.shown(it.point))
                    .collect()
            });
            Start { black, white, to_move, moves }
        };
        let root = self.record().board_at(self.tree().root());
        let plays: Vec<(Color, Move)> =
            self.tree().path(self.node).into_iter().filter_map(|it| self.tree().play(it)).collect();
        let moves = plays.iter().map(|play| self.shown_move(play.1)).collect();
        [
            bare(&root, plays.first().map_or(root.to_move, |play| play.0), moves),
            bare(&self.snapshot, self.snapshot.to_move, Vec::new()),
        ]
    }
}

pub(super) fn grant(world: &mut World, wish: Wish) -> Result<(), Phrase> {
    let drafts = world.resource::<Drafts>();
    let tool = if drafts.study_tab == StudyTab::Edit { drafts.tool.clone() } else { Tool::Move };
    let Some(open) = &mut world.resource_mut::<Study>().into_inner().open else { return Ok(()) };
    let (moves, was_safe) = (open.snapshot.moves, open.document.journal_trouble().is_none());
    open.grant(wish, tool)?;
    let trouble = open.document.journal_trouble().filter(|_| was_safe).cloned();
    if open.snapshot.moves == moves + 1 {
        world.write_message(Sound::Stone);
    }
    trouble.into_iter().for_each(|why| world.resource_mut::<Notices>().post(Kind::Warning, why));
    Ok(())
}

/// The player takes the side to move, against the AI at their last level.
pub(super) fn play_on(world: &mut World) -> Result<(), Phrase> {
    if world.resource::<Desk>().is_online() {
        return Err(phrase!("play-on-online"));
    }
    let Some(open) = &world.resource::<Study>().open else { return Ok(()) };
    let rules = Rules { fouls: FoulPolicy::Refuse, ..open.rules() };
    let color = Some(open.snapshot.to_move);
    let plain = Settings {
        rules,
        color,
        opponent: OpponentKind::Ai,
        clock: None,
        ..world.resource::<Settings>().clone()
    }
    .setup();
    let [told, bare] = open.starts().map(|start| Setup { start: Some(start), ..plain.clone() });
    let position = |setup: &Setup| game::begin(setup).ok().map(|game| game.position().clone());
    let here =
        position(&bare).filter(|it| it.outcome().is_none()).ok_or(phrase!("play-on-over"))?;
    let is_told = position(&told).is_some_and(|it| {
        it.board() == here.board() && it.to_move() == here.to_move() && it.outcome().is_none()
    });
    world.resource::<Hosts>().order(HostCommand::Start(if is_told { told } else { bare }));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(open: &mut Open, wishes: impl IntoIterator<Item = Wish>) -> String {
        wishes.into_iter().for_each(|wish| open.grant(wish, Tool::Move).unwrap());
        open.record().position_text(open.node)
    }

    fn click(name: &str) -> Wish {
        Wish::Click(name.parse().unwrap())
    }

    #[test]
    fn stepping_back_and_on_stays_in_a_variation_and_undo_leaves_it() {
        let mut open = Open::new(Document::new(default(), None));
        after(&mut open, [click("h8"), click("h9"), Wish::Step(-1), click("i9"), click("j10")]);
        assert_eq!(after(&mut open, [Wish::Step(isize::MIN), Wish::Step(isize::MAX)]), "h8i9j10");
        assert_eq!(after(&mut open, [Wish::Step(-1), Wish::Sidestep(-1), Wish::Step(5)]), "h8h9");
        assert_eq!(
            after(&mut open, [Wish::Sidestep(1), Wish::Edit(Edit::Delete), Wish::Step(5)]),
            "h8h9"
        );
        assert_eq!(after(&mut open, [Wish::Undo, Wish::Step(5)]), "h8i9j10");
    }

    #[test]
    fn a_click_on_a_turned_board_lands_under_the_pointer_and_the_record_keeps_its_own_way_up() {
        let mut open = Open::new(Document::new(default(), None));
        assert_eq!(after(&mut open, [Wish::Turn(Symmetry::QUARTER_TURN), click("o14")]), "b15");
        assert_eq!(open.shown(open.snapshot.last.unwrap()).to_string(), "o14");
        assert_eq!(open.starts()[0].moves, ["o14".parse().unwrap()]);
    }
}

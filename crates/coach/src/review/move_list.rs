//! The moves of a record's line that make one game.

use serde::{Deserialize, Serialize};
use tengen_records::{NodeId, Record};
use tengen_rules::{FoulPolicy, Move, Position, Rules};
use tengen_text::{Phrase, phrase};

use super::choices::Choices;
use crate::{InvalidPosition, position::set_up_text, searchable};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MoveList {
    /// After the last move. Undoing walks it back to where the game starts.
    pub(super) end: Position,
    pub(super) choices: Choices,
    nodes: Vec<NodeId>,
    left_out: usize,
}

impl MoveList {
    /// The line through `node`, and on along first variations. It stops at a five, and where the record
    /// sets up stones or lets a colour move twice.
    pub fn through(record: &Record, node: NodeId) -> Result<MoveList, Phrase> {
        let tree = &record.tree;
        let onward =
            std::iter::successors(tree.children(node).next(), |&last| tree.children(last).next());
        let mut line = tree
            .path(node)
            .into_iter()
            .chain(onward)
            .skip_while(|&it| tree.play(it).is_none())
            .peekable();
        let &first = line.peek().ok_or(phrase!("review-no-moves"))?;
        let (mover, opener) = tree.play(first).ok_or(phrase!("review-no-moves"))?;
        let mut board = record.board_at(first).board();
        if let Some(point) = opener.point() {
            board.lift(point);
        }
        let rules =
            Rules { rule: record.rule.unwrap_or_default(), size: record.size, ..Rules::default() };
        searchable(rules, board.clone(), mover)?;
        // A record plays on past a foul that nobody claimed.
        let mut end = Position::set_up(Rules { fouls: FoulPolicy::Claim, ..rules }, board, mover)
            .ok_or(InvalidPosition::TwoFives)?;
        let mut nodes: Vec<NodeId> = Vec::new();
        let mut left_out: usize = 0;
        let mut is_broken = false;
        for step in line {
            is_broken |=
                step != first && tree.notes(step).is_some_and(|notes| !notes.set_up.is_empty());
            let Some((color, played)) = tree.play(step) else { continue };
            is_broken = is_broken || color != end.to_move() || end.make(played).is_err();
            if is_broken {
                left_out += 1;
            } else {
                nodes.push(step);
            }
        }
        if nodes.is_empty() {
            return Err(phrase!("review-no-moves"));
        }
        let choices = Choices::read(record, &nodes);
        Ok(MoveList { end, choices, nodes, left_out })
    }

    /// A game that was played under no opening rule. It has no nodes.
    pub fn of(end: Position) -> MoveList {
        MoveList { end, choices: Choices::default(), nodes: Vec::new(), left_out: 0 }
    }

    pub fn moves(&self) -> &[Move] {
        self.end.moves()
    }

    /// The position after the last move.
    pub fn end(&self) -> &Position {
        &self.end
    }

    /// Spells out all that a review depends on, and nothing else: the rules, the first stones, the
    /// moves and the choices of the opening. Reviews are stored under it, so it must not change.
    pub fn key(&self) -> String {
        let mut start = self.end.clone();
        while start.undo().is_some() {}
        let Rules { rule, size, .. } = start.rules();
        let Choices { opening, color, offers } = &self.choices;
        let color = color.map(|choice| (choice.stones, choice.taken));
        let parts = (rule, size, opening, set_up_text(&start), self.moves(), color, offers);
        serde_json::to_string(&parts).expect("they are plain data")
    }

    /// Whether the record still holds these moves, from the same stones and with the same opening.
    pub fn is_in(&self, record: &Record) -> bool {
        let last = self.nodes.last().filter(|&&last| record.tree.contains(last));
        last.is_some_and(|&last| {
            let now = MoveList::through(record, last);
            now.is_ok_and(|now| now.nodes.starts_with(&self.nodes) && now.choices == self.choices)
                && record.board_at(last).board() == *self.end.board()
        })
    }

    /// The record's node for each move.
    pub fn nodes(&self) -> &[NodeId] {
        &self.nodes
    }

    /// Says how many of the line's moves are not part of it, if any.
    pub fn shortfall(&self) -> Option<Phrase> {
        (self.left_out > 0)
            .then(|| phrase!("review-left-out", count = self.left_out, number = self.nodes.len()))
    }
}

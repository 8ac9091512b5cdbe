//! Both explorers against a slow count that turns whole boards.

use std::collections::BTreeMap;

use fastrand::Rng;
use tengen_library::{LibraryId, NextMove, Tally, TreeIndex};
use tengen_records::{GameResult, NodeId, Notes, Record, Tree};
use tengen_rules::{Board, Color, Move, Rule, Size, Symmetry};

use crate::games::*;

fn turned(board: &Board, turn: Symmetry) -> Board {
    let mut image = Board::new(board.size());
    for (at, color) in board.stones() {
        image.place(turn.apply(at, board.size()), color);
    }
    image
}

/// A position on a line, and the move made from it.
type Step = (Board, Color, Option<Move>);

fn steps(record: &Record, end: NodeId) -> Vec<Step> {
    let step = |node: NodeId| {
        let (color, played) = record.tree.play(node)?;
        let board = record.board_at(record.tree.parent(node)?).board();
        let is_free = played.point().is_none_or(|point| board.is_empty(point));
        Some((board, color, is_free.then_some(played)))
    };
    let last = record.board_at(end);
    let along = record.tree.path(end).into_iter().filter_map(step);
    along.chain([(last.board(), last.to_move, None)]).collect()
}

/// For each time that a line meets the position: its move, in every orientation that fits.
fn meetings(line: &[Step], board: &Board, to_move: Color) -> Vec<Vec<Move>> {
    let meet = |(ours, color, played): &Step| {
        let alike = ours.stone_count() == board.stone_count() && *color == to_move;
        let fits: Vec<Symmetry> =
            Symmetry::all().filter(|&turn| alike && turned(ours, turn) == *board).collect();
        let image = |turn: &Symmetry| match (*played)? {
            Move::Stone(point) => Some(turn.apply(point, board.size()).into()),
            Move::Pass => Some(Move::Pass),
        };
        (!fits.is_empty()).then(|| sorted(fits.iter().filter_map(image)))
    };
    line.iter().filter_map(meet).collect()
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort();
    items.dedup();
    items
}

fn count(tally: &mut Tally, result: Option<GameResult>) {
    tally.total += 1;
    match result.map(|result| result.winner) {
        Some(Some(Color::Black)) => tally.black_wins += 1,
        Some(Some(Color::White)) => tally.white_wins += 1,
        Some(None) => tally.draws += 1,
        None => {}
    }
}

fn by_twins(moves: &[NextMove]) -> BTreeMap<Vec<Move>, Tally> {
    assert!(moves.is_sorted_by(|one, other| one.tally.total >= other.tally.total));
    let twins = |next: &NextMove| sorted(next.twins.iter().map(|&p| p.into()).chain([next.played]));
    let map: BTreeMap<_, _> = moves.iter().map(|next| (twins(next), next.tally)).collect();
    assert_eq!(map.len(), moves.len());
    map
}

fn any_size(rng: &mut Rng) -> Size {
    Size::try_from([15, 15, 22][rng.usize(..3)]).unwrap()
}

fn any_game(rng: &mut Rng) -> Record {
    let size = any_size(rng);
    let mut record = any_tree(size, 12, rng);
    if rng.u8(..4) > 0 {
        record.tree = Tree::from_moves((0..rng.usize(..9)).map(|_| any_move(size, rng)));
    }
    record.info.result = any_result(rng);
    Record { rule: Some([Rule::Renju, Rule::Renju, Rule::Caro][rng.usize(..3)]), ..record }
}

#[test]
fn the_library_agrees_with_a_slow_count_as_games_come_change_and_go() {
    let mut rng = Rng::with_seed(1);
    let (mut library, folder) = library();
    // These fill most of the first shard, so that the games below lie in two.
    let filler: String = (0..8_100).map(|n| format!("(;GM[4]SZ[9]PB[{n}];B[aa])")).collect();
    assert_eq!(import(&mut library, folder.path(), &filler).added, 8_100);
    let mut games: BTreeMap<LibraryId, Record> = BTreeMap::new();
    for _ in 0..300 {
        let game = any_game(&mut rng);
        match (rng.u8(..8), rng.choice(games.keys().copied())) {
            (0, Some(id)) => {
                library.delete(id).unwrap();
                games.remove(&id);
            }
            (1, Some(id)) => {
                library.update(id, &game).unwrap();
                games.insert(id, game);
            }
            _ => {
                games.insert(library.keep(&game, None).unwrap(), game);
            }
        }
    }
    let main = |game: &Record| steps(game, game.tree.main_line().last().unwrap());
    let lines: Vec<(LibraryId, &Record, Vec<Step>)> =
        games.iter().rev().map(|(&id, game)| (id, game, main(game))).collect();
    for (id, game, line) in &lines {
        assert_eq!(&library.get(*id).unwrap(), *game);
        let (board, to_move, _) = &line[rng.usize(..line.len())];
        let board = turned(board, Symmetry::all().nth(rng.usize(..8)).unwrap());
        let mut tally = Tally::default();
        let mut moves = BTreeMap::new();
        let mut ids: Vec<LibraryId> = Vec::new();
        for (id, other, line) in lines.iter().filter(|other| other.1.rule == game.rule) {
            let Some(first) = meetings(line, &board, *to_move).into_iter().next() else { continue };
            ids.push(*id);
            count(&mut tally, other.result());
            count(moves.entry(first).or_default(), other.result());
        }
        moves.remove(&Vec::new());
        let found = library.explore(game.rule.unwrap(), &board, *to_move).unwrap();
        assert_eq!((found.tally, by_twins(&found.moves)), (tally, moves), "{board:?}");
        assert!(found.examples.iter().map(|example| example.id).eq(ids.into_iter().take(5)));
    }
}

#[test]
fn a_tree_index_agrees_with_a_slow_count_and_its_nodes_hold_the_positions() {
    for seed in 0..10 {
        let mut rng = Rng::with_seed(seed);
        let size = any_size(&mut rng);
        let records: Vec<Record> = (0..3).map(|_| any_tree(size, 150, &mut rng)).collect();
        let mut lines: Vec<(Vec<Step>, Option<GameResult>)> = Vec::new();
        for record in &records {
            let nodes = record.tree.walk(record.tree.root()).map(|(node, _)| node);
            let ends = nodes.filter(|&node| record.tree.children(node).next().is_none());
            let mut result = record.result();
            lines.extend(ends.map(|end| (steps(record, end), result.take())));
        }
        let index = TreeIndex::new(&records);
        for (board, to_move, _) in lines.iter().map(|(line, _)| &line[seed as usize % line.len()]) {
            let board = turned(board, Symmetry::all().nth(rng.usize(..8)).unwrap());
            let mut moves: BTreeMap<Vec<Move>, Tally> = BTreeMap::new();
            for (line, result) in &lines {
                for twins in sorted(meetings(line, &board, *to_move)) {
                    count(moves.entry(twins).or_default(), *result);
                }
            }
            moves.remove(&Vec::new());
            let branches = index.explore(&board, *to_move);
            let found: Vec<NextMove> = branches.iter().map(|branch| branch.next.clone()).collect();
            assert_eq!(by_twins(&found), moves, "seed {seed}: {board:?}");
            for branch in branches {
                let mut after = board.clone();
                branch.next.played.point().map(|point| after.place(point, *to_move));
                let there = records[branch.record].board_at(branch.node).board();
                assert_eq!(turned(&there, branch.turn), after);
            }
        }
    }
}

#[test]
fn a_tree_gives_its_own_orientation_its_labels_and_its_fives() {
    let mut record = record(
        "(;GM[4]RU[Standard];B[hh](;W[gi];B[ih];W[aa];B[jh];W[ab];B[kh];W[ac](;B[lh])(;B[mh];W[ad];B[lh]))
          (;W[hi]))",
    );
    let first = record.tree.main_line().nth(1).unwrap();
    let second = record.tree.main_line().nth(2).unwrap();
    record.tree.set_notes(second, Notes { label: "a".into(), ..Notes::default() });
    let board = record.board_at(first).board();
    let branches = TreeIndex::new(&[record]).explore(&board, Color::White);
    let [best, other] = &branches[..] else { panic!("{branches:?}") };
    assert_eq!((best.next.played, best.next.twins.len()), (point("g7").into(), 3));
    assert_eq!((best.label.as_str(), best.node, best.turn), ("a", second, Symmetry::IDENTITY));
    // The second line ends in six, which is no win under this rule.
    assert_eq!(best.next.tally, Tally { total: 2, black_wins: 1, draws: 0, white_wins: 0 });
    assert_eq!((other.next.played, other.label.as_str()), (point("h7").into(), ""));
}

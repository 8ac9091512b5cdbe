//! Where the stones of the tree stand. Only the surroundings of the current line are laid out, so
//! the work does not grow with the tree.
//!
//! The line runs straight along lane 0. Its alternatives stand beside it in their order, and each
//! runs on for a few moves, as far as its own next fork.

use std::{iter, ops::RangeInclusive};

use tengen_records::{NodeId, Tree};

use crate::gui::records::open_record::MAX_CHILDREN;

/// Each way from the current node, the layout reaches so many moves, or so many alternatives.
const MAX_ROWS: usize = 250;
const MAX_BRANCHES: usize = 600;
const MAX_BRANCH_ROWS: usize = 10;
/// A branch moves out by as many lanes as this to pass later ones. Otherwise it is cut short.
const MAX_SWERVE: i32 = 3;

/// A node's place. The current node is in row 0 and lane 0, and its children are in row 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub node: NodeId,
    pub row: i32,
    pub lane: i32,
    /// The moves up to and with it.
    pub number: u32,
    /// Whether it is one of several children.
    pub starts_branch: bool,
    /// Whether it has children that are not laid out.
    pub is_cut: bool,
}

#[derive(Default)]
pub struct TreeLayout {
    /// The line comes first.
    pub spots: Vec<Spot>,
}

/// The lanes in use on one side of the line: the outermost one of each row, from the first row.
struct Side {
    sign: i32,
    outermost: Vec<i32>,
}

impl TreeLayout {
    /// `here` is the current node's index in `line`, and `moves` its number.
    pub fn of(tree: &Tree, line: &[NodeId], here: usize, moves: u32) -> TreeLayout {
        let first = here - reach(tree, line[..here].iter().rev());
        let last = here + reach(tree, line[here..line.len() - 1].iter());
        let before = line[first..=here].iter().filter(|&&node| tree.play(node).is_some()).count();
        let mut number = moves.saturating_sub(before as u32);
        let mut spots: Vec<Spot> = Vec::new();
        for (index, &node) in line.iter().enumerate().take(last + 1).skip(first) {
            number += u32::from(tree.play(node).is_some());
            spots.push(Spot {
                node,
                row: index as i32 - here as i32,
                lane: 0,
                number,
                starts_branch: tree.parent(node).is_some_and(|above| tree.is_fork(above)),
                is_cut: index == last && tree.children(node).next().is_some(),
            });
        }

        let rows = spots.len();
        let mut sides =
            [-1, 1].map(|sign| Side { sign, outermost: vec![0; rows + MAX_BRANCH_ROWS] });
        // From the last fork back, so that earlier branches pass outside later ones.
        for index in (1..rows).rev() {
            let (fork, followed) = (spots[index - 1], spots[index].node);
            let mut earlier: Vec<NodeId> = tree.children(fork.node).take(MAX_CHILDREN).collect();
            let place = earlier.iter().position(|&child| child == followed);
            let mut later = earlier.split_off(place.unwrap_or(earlier.len()));
            later.retain(|&child| child != followed);
            earlier.reverse();
            for (side, heads) in sides.iter_mut().zip([earlier, later]) {
                for head in heads {
                    side.add(tree, fork, head, index, &mut spots);
                }
            }
        }
        TreeLayout { spots }
    }

    pub fn rows(&self) -> RangeInclusive<i32> {
        self.extent(|spot| spot.row)
    }

    pub fn lanes(&self) -> RangeInclusive<i32> {
        self.extent(|spot| spot.lane)
    }

    fn extent(&self, of: fn(&Spot) -> i32) -> RangeInclusive<i32> {
        let values = || self.spots.iter().map(of);
        values().min().unwrap_or(0)..=values().max().unwrap_or(0)
    }
}

impl Side {
    /// Lays out the branch from `head`, a child of `fork` that stands in the row with this index.
    fn add(&mut self, tree: &Tree, fork: Spot, head: NodeId, index: usize, spots: &mut Vec<Spot>) {
        let only_child =
            |&node: &NodeId| tree.children(node).next().filter(|_| !tree.is_fork(node));
        let branch = iter::successors(Some(head), only_child).take(MAX_BRANCH_ROWS);
        let nodes: Vec<NodeId> = branch.collect();
        let outermost = &mut self.outermost[index..index + nodes.len()];
        let nearest = outermost[0] + 1;
        let clear = outermost.iter().max().map_or(nearest, |lane| lane + 1);
        let lane = if clear <= nearest + MAX_SWERVE { clear } else { nearest };
        let length = outermost.iter().take_while(|&&taken| taken < lane).count();
        outermost[..length].fill(lane);
        let mut number = fork.number;
        for (step, &node) in nodes[..length].iter().enumerate() {
            number += u32::from(tree.play(node).is_some());
            spots.push(Spot {
                node,
                row: fork.row + 1 + step as i32,
                lane: self.sign * lane,
                number,
                starts_branch: step == 0,
                is_cut: step + 1 == length && tree.children(node).next().is_some(),
            });
        }
    }
}

/// How many of these nodes, nearest first, have their children laid out. The nearest always has.
fn reach<'a>(tree: &Tree, nodes: impl Iterator<Item = &'a NodeId>) -> usize {
    let mut branches: usize = 0;
    let fits = |node: &&NodeId| {
        let has_room = branches < MAX_BRANCHES;
        branches += tree.children(**node).take(MAX_CHILDREN).count().saturating_sub(1);
        has_room
    };
    nodes.take(MAX_ROWS).take_while(fits).count()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use tengen_records::read_text;
    use tengen_rules::{Color, Move, Size};

    use super::*;

    #[test]
    fn alternatives_keep_their_order_and_an_earlier_branch_passes_outside_a_later_one() {
        let text = "(;GM[4];B[hh](;W[aa])(;W[bb](;B[cc])(;B[dd]))(;W[ee];B[ff];W[gg]))";
        let tree = read_text(text).unwrap().records.remove(0).tree;
        let first = tree.main_line().nth(1).unwrap();
        let second = tree.children(first).nth(1).unwrap();
        let line = tree.path(tree.children(second).next().unwrap());
        let spots = TreeLayout::of(&tree, &line, 2, 2).spots;
        let mut places: Vec<String> = Vec::new();
        for spot in &spots[1..] {
            let played = tree.play(spot.node).unwrap().1;
            places.push(format!("{}.{played} {},{}", spot.number, spot.row, spot.lane));
        }
        assert_eq!(
            places.join("  "),
            "1.h8 -1,0  2.b14 0,0  3.c13 1,0  3.d12 1,1  2.a15 0,-1  2.e11 0,2  3.f10 1,2  4.g9 2,2"
        );
    }

    #[test]
    fn a_huge_tree_has_few_spots_which_hold_every_move_from_here_and_never_overlap() {
        let mut tree = Tree::default();
        let mut line = vec![tree.root()];
        for depth in 0..400 {
            let play = |point| Some((Color::BOTH[depth % 2], Move::Stone(point)));
            let children: Vec<NodeId> =
                Size::default().points().map(|point| tree.add(line[depth], play(point))).collect();
            for &child in children.iter().step_by(3) {
                tree.add(child, None);
            }
            line.push(children[depth % children.len()]);
        }
        let spots = TreeLayout::of(&tree, &line, 200, 200).spots;
        assert!(spots.len() < 3_000, "{}", spots.len());
        let nodes: HashSet<NodeId> = spots.iter().map(|spot| spot.node).collect();
        for fork in [line[199], line[200]] {
            assert!(tree.children(fork).all(|child| nodes.contains(&child)));
        }
        let places: HashSet<(i32, i32)> = spots.iter().map(|spot| (spot.row, spot.lane)).collect();
        assert_eq!(places.len(), spots.len());
    }
}

//! The review of the open record's line, and what the player can do with it.

use bevy::prelude::*;
use tengen_coach::{MoveList, MoveVerdict, Review, ReviewedMove, Reviewer};
use tengen_library::Edit;
use tengen_records::NodeId;
use tengen_rules::{Color, Rule, Symmetry};
use tengen_text::{Phrase, phrase};

use super::{Coach, ledger, tab_on_show};
use crate::{
    gui::{
        desk::Desk,
        frames::Frames,
        job::Job,
        notices::{Kind, Notices},
        study::{self, Open, Study, StudyTab, Wish},
    },
    profile::Settings,
    runtime::Waker,
};

/// A search's line is a guess past this many moves. A proof is saved whole.
const MAX_VARIATION_MOVES: usize = 7;

pub struct Reviewing {
    pub score: Result<MoveList, Phrase>,
    /// The moves judged so far.
    pub done: usize,
    pub review: Option<Review>,
    /// How many of the player's slips became puzzles.
    pub new_puzzles: usize,
    subject: Subject,
    job: Option<Job<(usize, Option<Review>)>>,
    /// Where the player stood at the start.
    node: NodeId,
    /// That of the board when the score was last checked against the record.
    stamp: u64,
}

/// A document, one of its records, and that record's rule.
type Subject = (u64, usize, Rule);

fn subject(open: &Open) -> Subject {
    (open.id, open.document.current(), open.rules().rule)
}

impl Reviewing {
    fn start(open: &Open, wake: &Waker) -> Reviewing {
        let score =
            MoveList::through(open.record(), open.line.last().copied().unwrap_or(open.node));
        let job = score.clone().ok().map(|score| {
            Job::start(wake, move |stop, report| {
                let mut reviewer = Reviewer::new(Reviewer::DEFAULT_EFFORT);
                let review = reviewer.review(&score, stop, &mut |done| report((done, None)));
                report((score.moves().len(), review));
            })
        });
        Reviewing {
            score,
            done: 0,
            review: None,
            new_puzzles: 0,
            subject: subject(open),
            job,
            node: open.node,
            stamp: open.stamp,
        }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn nodes(&self) -> &[NodeId] {
        self.score.as_ref().map_or(&[], MoveList::nodes)
    }

    /// The move that led to a node, with its index.
    pub fn at(&self, node: NodeId) -> Option<(usize, &ReviewedMove)> {
        let index = self.nodes().iter().position(|&it| it == node)?;
        Some((index, self.review.as_ref()?.moves.get(index)?))
    }

    pub(super) fn cancel(&mut self) {
        self.job = None;
    }
}

pub fn follow(world: &mut World) {
    let is_on_show = tab_on_show(world) == Some(StudyTab::Review);
    let is_away = tab_on_show(world).is_none();
    let finished = world.resource_scope(|world, mut coach: Mut<Coach>| {
        let open = world.resource::<Study>().open.as_ref()?;
        // Elsewhere it would take the cores from a game.
        coach
            .reviewing
            .take_if(|old| old.subject != subject(open) || (is_away && old.review.is_none()));
        coach.reviewing.take_if(|old| old.score.is_err() && old.node != open.node);
        coach.reviewing.take_if(|old| {
            std::mem::replace(&mut old.stamp, open.stamp) != open.stamp
                && old.score.as_ref().is_ok_and(|score| !score.is_in(open.record()))
        });
        if is_on_show && coach.reviewing.is_none() {
            coach.reviewing = Some(Reviewing::start(open, world.resource()));
        }
        let reviewing = coach.reviewing.as_mut()?;
        (reviewing.done, reviewing.review) = Job::poll(&mut reviewing.job)?;
        reviewing.review.clone()
    });
    finished.into_iter().for_each(|review| _ = present(world, &review));
}

/// Learns from the player's own side, and goes to the turning point unless they have moved on.
fn present(world: &mut World, review: &Review) -> Option<()> {
    world.resource_mut::<Frames>().settle();
    let (open, name) =
        (world.resource::<Study>().open.as_ref()?, &world.resource::<Settings>().name_or_login());
    let (info, node) = (&open.record().info, open.node);
    let own = Color::BOTH
        .into_iter()
        .zip([&info.black, &info.white])
        .find(|side| side.1 == name && !name.is_empty());
    // A variation was never played.
    let main_line = MoveList::through(open.record(), open.tree().root()).ok()?;
    let own = own.filter(|_| {
        world
            .resource::<Coach>()
            .reviewing
            .as_ref()
            .is_some_and(|it| it.nodes() == main_line.nodes())
    });
    // Nor were the moves that a game began from.
    let is_start = |&node: &NodeId| open.tree().notes(node).is_some_and(|notes| notes.start);
    let given = main_line.nodes().iter().position(is_start).map_or(0, |last| last + 1);
    let mut played = review.clone();
    played.moves.drain(..given.min(played.moves.len()));
    let made = own.map(|side| side.0).map(|color| {
        ledger::write(world, |progress| progress.learn_from(&played, color, ledger::now()))
    });
    let is_on_show = tab_on_show(world) == Some(StudyTab::Review);
    let reviewing = world.resource_mut::<Coach>().into_inner().reviewing.as_mut()?;
    reviewing.new_puzzles = made.unwrap_or(0);
    let turn = reviewing.nodes()
        [review.turning_point().filter(|_| is_on_show && reviewing.node == node)?];
    study::grant(world, Wish::Go(turn));
    Some(())
}

pub fn retry(world: &mut World, index: usize) -> Option<()> {
    let &node = world.resource::<Coach>().reviewing.as_ref()?.nodes().get(index)?;
    let before = world.resource::<Study>().open.as_ref()?.tree().parent(node)?;
    [Wish::Go(before), Wish::PlayOn].into_iter().for_each(|wish| study::grant(world, wish));
    Some(())
}

/// Each slip gets its sentence after the player's own comment, and the better line as a variation.
pub fn annotate(world: &mut World) -> Option<()> {
    let language = world.resource::<Desk>().language(world.resource());
    let reviewing = world.resource::<Coach>().reviewing.as_ref()?;
    let slips = reviewing.nodes().iter().zip(&reviewing.review.as_ref()?.moves);
    let slips: Vec<(NodeId, MoveVerdict, ReviewedMove)> =
        slips.filter_map(|(&node, it)| Some((node, it.bad_verdict()?, it.clone()))).collect();
    let open = world.resource_mut::<Study>().into_inner().open.as_mut()?;
    let mut count: usize = 0;
    for (node, verdict, slip) in slips {
        let Some(before) = open.tree().parent(node).filter(|_| open.tree().contains(node)) else {
            continue;
        };
        let remark = language.say(phrase!(
            "review-comment",
            verdict = phrase!(verdict),
            reason = slip.sentence(Symmetry::IDENTITY)
        ));
        let old = open.tree().notes(node).map_or("", |notes| &notes.comment);
        let comment = if old.contains(&remark) {
            old.to_owned()
        } else {
            format!("{old}\n\n{remark}").trim_start().to_owned()
        };
        let mut line = slip.better.iter().take(if slip.misses.is_some() {
            usize::MAX
        } else {
            MAX_VARIATION_MOVES
        });
        let added =
            line.try_fold(before, |at, &point| open.document.edit(at, Edit::Play(point.into())));
        count += usize::from(added.and(open.document.edit(node, Edit::Comment(comment))).is_ok());
    }
    let here = open.node;
    study::grant(world, Wish::Go(here));
    world.resource_mut::<Notices>().post(Kind::News, phrase!("review-annotated", count = count));
    Some(())
}

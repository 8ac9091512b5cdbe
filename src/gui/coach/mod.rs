//! Analysis, review, puzzles, lessons and the coach in solo play: their state and jobs. Nothing here draws.

mod aid;
mod analysis;
mod drill;
mod guard;

mod ledger;
mod review;

pub use aid::{Aid, Stake, ask_for_aid, give_aid};
pub use analysis::Analysis;
pub use drill::{Drill, Stage, Subject, Supply};
pub use guard::{Danger, Guard, holds_back};
pub use ledger::{Ledger, count_game, now};
pub use review::Reviewing;

use bevy::prelude::*;
use tengen_coach::AnalysisMode;
use tengen_rules::Point;

use super::{
    desk::{Drafts, Screen},
    study::{self, Source, Study, StudyTab, Wish},
};

#[derive(Resource, Default)]
pub struct Coach {
    pub analysis: Analysis,
    pub reviewing: Option<Reviewing>,
    pub drill: Option<Drill>,
    pub guard: Guard,
    pub ledger: Ledger,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum LearnTab {
    #[default]
    Lessons,
    Puzzles,
    Progress,
}

/// What the player asks of the coach.
#[derive(Clone, Debug, PartialEq)]
pub enum Plea {
    /// The open record, or else an empty board.
    Analyse,
    Ask(AnalysisMode),
    /// Stops the analysis, or starts it again.
    Pause(bool),
    /// The game that the player sits at.
    ReviewGame,
    /// The line on show, afresh.
    Review,
    CancelReview,
    /// Plays the AI from before this move of the review.
    Retry(usize),
    Annotate,
    /// By its place in the course.
    Lesson(usize),
    Puzzle(Supply),
    Answer(Point),
    Hint,
    /// The next step, lesson or puzzle.
    Next,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Coach>().add_systems(Startup, ledger::open);
    let follow = (analysis::follow, review::follow, drill::follow, guard::follow);
    app.add_systems(Update, follow.before(super::board::Choosing));
}

pub fn grant(world: &mut World, plea: Plea) {
    let mut coach = world.resource_mut::<Coach>();
    match plea {
        Plea::Analyse => {
            world.resource_mut::<Drafts>().study_tab = StudyTab::Analysis;
            match world
                .resource::<Study>()
                .open
                .as_ref()
                .is_some_and(|open| open.document.is_modified())
            {
                true => super::act::open(world, Screen::Study),
                false => study::grant(world, Wish::Open(Source::EmptyBoard)),
            }
        }
        Plea::Ask(question) => coach.analysis.ask(question),
        Plea::Pause(is_paused) => coach.analysis.pause(is_paused),
        Plea::ReviewGame => {
            world.resource_mut::<Drafts>().study_tab = StudyTab::Review;
            study::grant(world, Wish::Open(Source::Table));
        }
        Plea::Review => coach.reviewing = None,
        Plea::CancelReview => coach.reviewing.iter_mut().for_each(Reviewing::cancel),
        Plea::Retry(index) => _ = review::retry(world, index),
        Plea::Annotate => _ = review::annotate(world),
        Plea::Lesson(index) => drill::take_lesson(world, index),
        Plea::Puzzle(supply) => drill::set_puzzle(world, supply),
        Plea::Answer(point) => _ = drill::answer(world, point),
        Plea::Hint => _ = drill::hint(world),
        Plea::Next => _ = drill::next(world),
    }
}

/// The tab of the open record that is on show, if that screen is.
fn tab_on_show(world: &World) -> Option<StudyTab> {
    (*world.resource::<State<Screen>>().get() == Screen::Study)
        .then(|| world.resource::<Drafts>().study_tab)
}

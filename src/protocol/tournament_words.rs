//! The sentences for a tournament's refusals, states and notices, and the headings of its exports.
//! They are functions, as the types belong to a crate that knows no language.

use tengen_rules::Seat;
use tengen_text::{Language, Phrase, phrase};
use tengen_tournament::{
    Actor, Attendance, EndReason, GameResult, Headings, MAX_ADDED_SECONDS, MAX_COUNTDOWN_SECONDS,
    MAX_SWISS_ROUNDS, MAX_TITLE_LENGTH, Moderation, Notice, Phase, Refusal, System,
};

use super::TournamentNotice;

pub(super) fn describe_refusal(refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::NotOrganiser => phrase!("tournament-not-organiser"),
        Refusal::BadTitle => phrase!("tournament-bad-title", limit = MAX_TITLE_LENGTH),
        Refusal::BadName => phrase!("name-hidden-character"),
        Refusal::BadCountdown => phrase!("tournament-bad-countdown", limit = MAX_COUNTDOWN_SECONDS),
        Refusal::BadRounds => phrase!("tournament-bad-rounds", limit = MAX_SWISS_ROUNDS),
        Refusal::BadTime => phrase!("tournament-bad-time", limit = MAX_ADDED_SECONDS),
        Refusal::TooManyRounds { players, max } => {
            phrase!("tournament-too-many-rounds", players = players, limit = max)
        }
        Refusal::RoundsAreFixed(rounds) => phrase!("tournament-rounds-are-fixed", count = rounds),
        Refusal::TooFewPlayers => phrase!("tournament-too-few-players"),
        Refusal::Full(limit) => phrase!("tournament-full", limit = limit),
        Refusal::AlreadyEntered => phrase!("tournament-already-entered"),
        Refusal::NotEntered => phrase!("tournament-not-entered"),
        Refusal::EntriesClosed => phrase!("tournament-entries-closed"),
        Refusal::NoRoundsLeft => phrase!("tournament-no-rounds-left"),
        Refusal::Removed => phrase!("tournament-removed"),
        Refusal::TooManyChanges => phrase!("tournament-too-many-changes"),
        Refusal::NotStarted => phrase!("tournament-not-started"),
        Refusal::AlreadyStarted => phrase!("tournament-already-started"),
        Refusal::RoundInPlay(games) => phrase!("tournament-round-in-play", count = games),
        Refusal::AlreadyCalled => phrase!("tournament-already-called"),
        Refusal::Over => phrase!("tournament-over"),
        Refusal::NoSuchBoard => phrase!("tournament-no-such-board"),
        Refusal::NotInPlay => phrase!("tournament-not-in-play"),
        Refusal::Unchanged => phrase!("tournament-unchanged"),
        Refusal::LogFull => phrase!("tournament-log-full"),
        Refusal::Inconsistent => phrase!("tournament-inconsistent"),
    }
}

/// The name of a system.
pub fn describe_system(system: System) -> Phrase {
    match system {
        System::Swiss { .. } => phrase!("tournament-swiss"),
        System::RoundRobin => phrase!("tournament-round-robin"),
        System::DoubleRoundRobin => phrase!("tournament-double-round-robin"),
    }
}

/// How far a tournament has come, in a few words. `round` is the last that has begun.
pub fn describe_phase(phase: Phase, round: u16, total_rounds: u16) -> Phrase {
    let next = round.saturating_add(1);
    match phase {
        Phase::Entries => phrase!("tournament-phase-entries"),
        Phase::Due => phrase!("tournament-phase-due", round = next),
        Phase::Waiting => phrase!("tournament-phase-waiting", round = next),
        Phase::Playing | Phase::Finishing => {
            phrase!("tournament-phase-playing", round = round, total = total_rounds)
        }
        Phase::Over(_) => phrase!("tournament-phase-over"),
    }
}

/// The sentence that says why a tournament is over.
pub fn describe_end(reason: EndReason) -> Phrase {
    match reason {
        EndReason::Completed => phrase!("tournament-end-completed"),
        EndReason::NoLegalPairing => phrase!("tournament-end-no-legal-pairing"),
        EndReason::TooFewPlayers => phrase!("tournament-end-too-few-players"),
        EndReason::Stopped => phrase!("tournament-end-stopped"),
    }
}

/// A result as a scoresheet has it, the opener's side first: `1 : 0`, `½ : ½` or `+ : −`.
pub fn result_text(result: GameResult) -> String {
    Seat::BOTH.map(|seat| result.sign(seat)).join(" : ")
}

/// What was done, and by whom: a line of the organiser's log.
pub fn describe_act(by: &Actor, notice: Notice) -> Phrase {
    let act = describe_notice(notice);
    match by {
        Actor::Organiser(name) => {
            phrase!("tournament-by-organiser", name = name.as_str(), act = act)
        }
        Actor::Owner => phrase!("tournament-by-owner", act = act),
        Actor::Host | Actor::Player => act,
    }
}

fn describe_notice(notice: Notice) -> Phrase {
    match notice {
        Notice::Created => phrase!("tournament-act-created"),
        Notice::Entered(name) => phrase!("tournament-act-entered", name = name),
        Notice::Attends(name, attendance) => match attendance {
            Attendance::Playing => phrase!("tournament-act-playing", name = name),
            Attendance::SittingOut => phrase!("tournament-act-sitting-out", name = name),
            Attendance::Withdrawn => phrase!("tournament-act-withdrawn", name = name),
            Attendance::Removed => phrase!("tournament-act-removed", name = name),
        },
        Notice::UsesRealBoard(name, true) => phrase!("tournament-act-real-board", name = name),
        Notice::UsesRealBoard(name, false) => phrase!("tournament-act-on-screen", name = name),
        Notice::Started(rounds) => phrase!("tournament-act-started", count = rounds),
        Notice::RoundCalled(round) => phrase!("tournament-act-called", round = round),
        Notice::Paced(true) => phrase!("tournament-act-automatic"),
        Notice::Paced(false) => phrase!("tournament-act-held"),
        Notice::Scored { round, players: [first, second], result, is_real_board } => {
            let score = result_text(result);
            let game = phrase!("tournament-game", first = first, score = score, second = second);
            if is_real_board {
                phrase!("tournament-act-game-entered", round = round, game = game)
            } else {
                phrase!("tournament-act-scored", round = round, game = game)
            }
        }
        Notice::TimeAdded(name, seconds) => {
            phrase!("tournament-act-time-added", name = name, count = seconds)
        }
        Notice::Moderated(name, action) => match action {
            Moderation::Kick => phrase!("tournament-act-kicked", name = name),
            Moderation::Ban => phrase!("tournament-act-banned", name = name),
            Moderation::Release => phrase!("tournament-act-released", name = name),
        },
        Notice::Ended(reason) => describe_end(reason),
    }
}

impl From<TournamentNotice> for Phrase {
    fn from(TournamentNotice { title, by, notice, .. }: TournamentNotice) -> Phrase {
        phrase!("tournament-notice", title = title, act = describe_act(&by, notice))
    }
}

/// The words of the standings' CSV and page. `summary` goes under the page's title.
pub fn export_headings(language: Language, summary: String) -> Headings {
    Headings {
        language: language.tag(),
        summary,
        rank: language.say(phrase!("standings-rank")),
        name: language.say(phrase!("standings-name")),
        rating: language.say(phrase!("standings-rating")),
        points: language.say(phrase!("standings-points")),
        buchholz: language.say(phrase!("standings-buchholz")),
        sonneborn_berger: language.say(phrase!("standings-sonneborn-berger")),
        bye: language.say(phrase!("standings-bye")),
        legend: language.say(phrase!("standings-legend")),
    }
}

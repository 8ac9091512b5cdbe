//! How far a tournament has come, the player's own part in it, and its terms.

use bevy_egui::egui::{Label, Ui};
use egui_phosphor::regular as icon;
use tengen_text::{Phrase, phrase};
use tengen_tournament::{Attendance, Phase};

use super::{TournamentCommand, page::PageView};
use crate::{
    gui::ui::{
        UiContext, clock, sidebar, terms, theme,
        widgets::{self, ButtonStyle},
    },
    protocol::{
        Assignment, ClientMessage, OwnEntry, Refusal, describe_end, describe_phase, describe_system,
    },
};

/// More who share first place are left to the standings.
const MAX_NAMED_WINNERS: usize = 3;

/// The card that says what is happening, and what the player can do about it.
pub fn state(ui: &mut Ui, cx: &mut UiContext, view: PageView) {
    let summary = view.summary;
    widgets::card(ui, view.countdown.map(|_| cx.colors.accent), |ui| {
        headline(ui, cx, view);
        if let Phase::Over(reason) = summary.phase {
            sidebar::paragraph(ui, cx.say(describe_end(reason)));
        }
        if summary.in_play > 0 {
            widgets::caption(ui, cx.say(phrase!("tourney-games-left", count = summary.in_play)));
        }
        if let Some(place) = own_place(view) {
            sidebar::paragraph(ui, cx.say(place));
        }
        match summary.own {
            _ if matches!(summary.phase, Phase::Over(_)) => {}
            Some(own) => own_part(ui, cx, view, own),
            None => invitation(ui, cx, view),
        }
    });
}

fn headline(ui: &mut Ui, cx: &mut UiContext, view: PageView) {
    let summary = view.summary;
    let (text, ink) = match winners(view) {
        Some(winners) => (winners, cx.colors.accent),
        None => {
            (describe_phase(summary.phase, summary.round, summary.total_rounds), cx.colors.text)
        }
    };
    let text = widgets::strong(cx.say(text), theme::HEADING).color(ink);
    widgets::announce(&ui.add(Label::new(text).wrap()));
    if let Some(left) = view.countdown {
        let face = clock::face(cx.seconds(left, true));
        widgets::line(ui, widgets::strong(face, theme::TITLE).color(cx.colors.accent));
    }
}

/// `None` until the last result is in.
fn winners(view: PageView) -> Option<Phrase> {
    let tournament = view.tournament?;
    let is_decided = matches!(tournament.phase(), Phase::Over(_))
        && tournament.round() > 0
        && tournament.in_play() == 0;
    let first = view.rows.iter().take_while(|row| row.standing.rank == 1);
    let names: Vec<&str> = first.map(|row| tournament.name(row.standing.player)).collect();
    match names.len() {
        _ if !is_decided => None,
        1 => Some(phrase!("tourney-winner", name = names[0])),
        2..=MAX_NAMED_WINNERS => Some(phrase!("tourney-winners", names = names.join(", "))),
        _ => None,
    }
}

fn own_place(view: PageView) -> Option<Phrase> {
    let me = view.me().filter(|_| view.summary.round > 0)?;
    let standing = view.rows.iter().find(|row| row.standing.player == me)?.standing;
    let points = standing.points.to_string();
    Some(phrase!(
        "tourney-own-place",
        rank = standing.rank,
        total = view.rows.len(),
        points = points
    ))
}

fn invitation(ui: &mut Ui, cx: &mut UiContext, view: PageView) {
    if view.summary.takes_entries {
        let enter = cx.button(ButtonStyle::Primary, phrase!("tourney-enter")).icon(icon::SIGN_IN);
        cx.show(ui, enter, ClientMessage::Attend(view.summary.id, Attendance::Playing));
    } else if let Some(why) = view.tournament.and_then(|it| it.check_entry().err()) {
        widgets::caption(ui, cx.say(Refusal::from(why)));
    }
}

/// A board of the player's own is a banner, as it must be seen on every screen.
fn own_part(ui: &mut Ui, cx: &mut UiContext, view: PageView, own: OwnEntry) {
    let summary = view.summary;
    let has_started = summary.phase != Phase::Entries;
    let has_next_round = !has_started || summary.round < summary.total_rounds;
    if own.assignment == Assignment::Bye && summary.phase == Phase::Playing {
        sidebar::paragraph(ui, cx.say(phrase!("tourney-own-bye", round = summary.round)));
    }
    let attendance = match own.attendance {
        Attendance::Playing => (!has_started).then(|| phrase!("tourney-own-entered")),
        Attendance::SittingOut => Some(phrase!("tourney-own-sitting-out")),
        Attendance::Withdrawn => Some(phrase!("tourney-own-withdrawn")),
        Attendance::Removed => Some(phrase!("tournament-removed")),
    };
    if let Some(attendance) = attendance {
        sidebar::paragraph(ui, cx.say(attendance));
    }
    let attend = |attendance: Attendance| ClientMessage::Attend(summary.id, attendance);
    let (name, change) = match own.attendance {
        _ if !has_next_round => return,
        Attendance::Removed => return,
        Attendance::Withdrawn => {
            let back = cx.button(ButtonStyle::Primary, phrase!("tourney-return"));
            return cx.show(ui, back.icon(icon::SIGN_IN), attend(Attendance::Playing));
        }
        Attendance::Playing => (phrase!("tourney-sit-out"), Attendance::SittingOut),
        Attendance::SittingOut => (phrase!("tourney-play-on"), Attendance::Playing),
    };
    ui.columns_const(|[left, right]| {
        cx.show(left, cx.button(ButtonStyle::Plain, name), attend(change));
        let withdraw = cx.button(ButtonStyle::Plain, phrase!("tourney-withdraw"));
        if has_started {
            cx.show(right, withdraw, TournamentCommand::AskToWithdraw(summary.id));
        } else {
            cx.show(right, withdraw, attend(Attendance::Withdrawn));
        }
    });
}

/// The way to the desk and the projector, and what is played.
pub fn details(ui: &mut Ui, cx: &mut UiContext, view: PageView) {
    other_screens(ui, cx, view);
    let summary = view.summary;
    let game = summary.setup.terms;
    let system = describe_system(summary.setup.settings.system);
    let format = match summary.total_rounds {
        0 => system,
        rounds => {
            phrase!("pair", first = system, second = phrase!("tourney-length", count = rounds))
        }
    };
    widgets::legend(ui, cx.say(phrase!("tourney-terms")));
    let players = phrase!("tourney-players", count = summary.players);
    for line in [format, players, terms::rules_name(game.rules), terms::stakes(game)] {
        sidebar::paragraph(ui, cx.say(line));
    }
    for line in terms::small_print(game.rules).chain([phrase!("tourney-small-print")]) {
        widgets::caption(ui, cx.say(line));
    }
}

/// For a player who is no organiser, the desk has only the exports.
pub fn other_screens(ui: &mut Ui, cx: &mut UiContext, view: PageView) {
    let id = view.summary.id;
    let desk = if view.is_organiser {
        cx.button(ButtonStyle::Plain, phrase!("tourney-organise")).icon(icon::CLIPBOARD_TEXT)
    } else {
        cx.button(ButtonStyle::Plain, phrase!("tourney-export")).icon(icon::EXPORT)
    };
    let projector =
        cx.button(ButtonStyle::Plain, phrase!("tourney-projector")).icon(icon::PROJECTOR_SCREEN);
    cx.show_row(
        ui,
        [
            (desk, TournamentCommand::OpenDesk(id)),
            (projector, TournamentCommand::OpenProjector(id)),
        ],
    );
}

//! `tengen-server status`: who is online and what is being played, for people or as JSON.

use serde_json::{Value, json};
use tengen_text::{Language, Phrase, phrase};
use tengen_tournament::{Phase, System};

use super::orders::{Server, no_answer};
use crate::{
    hosting::{Admin, AdminReply, GameInPlay, HostStatus},
    protocol::{TournamentSummary, describe_phase, describe_system},
    wording::{participant_name, terms_name},
};

/// Returns what to print.
pub fn run(server: &Server, is_json: bool, language: Language) -> Result<String, Phrase> {
    let Some(AdminReply::Status(status)) = server.order(&Admin::Status)? else {
        return Err(no_answer());
    };
    Ok(if is_json { to_json(&status, language).to_string() } else { to_text(&status, language) })
}

fn to_text(status: &HostStatus, language: Language) -> String {
    let games: Vec<String> = status.games.iter().map(|game| game_line(game, language)).collect();
    let tournaments: Vec<String> =
        status.tournaments.iter().map(|summary| tournament_line(summary, language)).collect();
    let sections = [
        (phrase!("admin-status-online", count = status.online.len()), &status.online),
        (phrase!("admin-status-organisers", count = status.organisers.len()), &status.organisers),
        (phrase!("admin-status-games", count = games.len()), &games),
        (phrase!("admin-status-tournaments", count = tournaments.len()), &tournaments),
    ];
    let mut lines: Vec<String> = Vec::new();
    for (heading, items) in sections {
        lines.push(language.say(heading));
        lines.extend(items.iter().map(|item| format!("  {item}")));
    }
    lines.join("\n")
}

fn game_line(game: &GameInPlay, language: Language) -> String {
    let [first, second] = names(game, language);
    let mut parts = vec![
        format!("{}  {first} – {second}", game.game.0),
        language.say(terms_name(game.terms)),
        language.say(phrase!("admin-status-moves", count = game.moves)),
    ];
    if let Some(place) = &game.tournament {
        let (round, board) = (place.board.round, place.board.number);
        parts.push(place.title.clone());
        parts.push(language.say(phrase!("admin-status-board", round = round, board = board)));
    }
    parts.join(" · ")
}

/// Its id comes first, as the other commands ask for that.
pub fn tournament_line(summary: &TournamentSummary, language: Language) -> String {
    let settings = &summary.setup.settings;
    let parts = [
        format!("{}  {}", summary.id.0, settings.title),
        language.say(describe_system(settings.system)),
        language.say(terms_name(summary.setup.terms)),
        language.say(phrase!("admin-status-players", count = summary.players)),
        language.say(describe_phase(summary.phase, summary.round, summary.total_rounds)),
    ];
    parts.join(" · ")
}

fn names(game: &GameInPlay, language: Language) -> [String; 2] {
    game.players.each_ref().map(|player| language.say(participant_name(player)))
}

fn to_json(status: &HostStatus, language: Language) -> Value {
    let games: Vec<Value> = status.games.iter().map(|game| game_json(game, language)).collect();
    let tournaments: Vec<Value> = status.tournaments.iter().map(tournament_json).collect();
    json!({
        "online": status.online,
        "organisers": status.organisers,
        "games": games,
        "tournaments": tournaments,
    })
}

fn game_json(game: &GameInPlay, language: Language) -> Value {
    let [first, second] = names(game, language);
    let place = game.tournament.as_ref();
    json!({
        "id": game.game.0,
        "first": first,
        "second": second,
        "rule": game.terms.rules.rule,
        "size": game.terms.rules.size.lines(),
        "rated": game.terms.rated,
        "moves": game.moves,
        "tournament": place.map(|place| place.tournament.0),
        "round": place.map(|place| place.board.round),
        "board": place.map(|place| place.board.number),
    })
}

pub fn tournament_json(summary: &TournamentSummary) -> Value {
    let system = match summary.setup.settings.system {
        System::Swiss { .. } => "swiss",
        System::RoundRobin => "round-robin",
        System::DoubleRoundRobin => "double-round-robin",
    };
    let phase = match summary.phase {
        Phase::Entries => "entries",
        Phase::Due => "countdown",
        Phase::Playing | Phase::Finishing => "playing",
        Phase::Waiting => "waiting",
        Phase::Over(_) => "over",
    };
    json!({
        "id": summary.id.0,
        "title": summary.setup.settings.title,
        "system": system,
        "phase": phase,
        "round": summary.round,
        "total_rounds": summary.total_rounds,
        "players": summary.players,
        "in_play": summary.in_play,
    })
}

//! What the commands print of a tournament: the list, the standings, a round, and the organisers' acts.

use serde_json::{Value, json};
use tengen_rules::Seat;
use tengen_text::{Language, Phrase, phrase};
use tengen_tournament::{Board, Phase, Points, Round, Standing, Tournament};

use crate::{
    export::summary,
    host::{AdminDb, AdminDbError},
    protocol::{
        Terms, TournamentId, TournamentSummary, describe_act, describe_end, export_headings,
        result_text,
    },
    server::status::{tournament_json, tournament_line},
    wording::local_time,
};

/// With so many logs that cannot be read, it is the database that is damaged.
const MAX_UNREADABLE: usize = 100;

/// Oldest first. One whose log cannot be read is left out.
pub fn list(database: &AdminDb, is_json: bool, language: Language) -> Result<String, Phrase> {
    let mut summaries: Vec<TournamentSummary> = Vec::new();
    let mut unreadable: usize = 0;
    for id in (1..=u64::MAX).map(TournamentId) {
        match database.tournament(id) {
            Ok((terms, found)) => summaries.push(TournamentSummary::of(id, terms, &found, None)),
            Err(AdminDbError::Damaged) if unreadable < MAX_UNREADABLE => unreadable += 1,
            Err(AdminDbError::UnknownTournament(_)) => break,
            Err(error) => return Err(error.into()),
        }
    }
    if is_json {
        let tournaments: Vec<Value> = summaries.iter().map(tournament_json).collect();
        return Ok(json!({ "tournaments": tournaments }).to_string());
    }
    let mut lines = vec![language.say(phrase!("admin-tournaments", count = summaries.len()))];
    lines.extend(summaries.iter().map(|found| format!("  {}", tournament_line(found, language))));
    Ok(lines.join("\n"))
}

/// Names come last, as only a terminal knows how wide they are.
pub fn standings(tournament: &Tournament, terms: Terms, language: Language) -> String {
    let headings = export_headings(language, summary(tournament, terms, language));
    let columns = [headings.rank, headings.points, headings.buchholz, headings.sonneborn_berger];
    let mut lines = vec![tournament.settings().title.clone(), headings.summary];
    if let Phase::Over(reason) = tournament.phase() {
        lines.push(language.say(describe_end(reason)));
    }
    lines.push(format!("\n{}  {}", columns.join("  "), headings.name));
    let widths = columns.each_ref().map(|heading| heading_width(heading));
    for standing in tournament.standings() {
        let numbers = [
            standing.rank.to_string(),
            standing.points.to_string(),
            standing.buchholz.to_string(),
            standing.sonneborn_berger.to_string(),
        ];
        let cells: Vec<String> =
            numbers.iter().zip(widths).map(|(number, width)| format!("{number:>width$}")).collect();
        lines.push(format!("{}  {}", cells.join("  "), tournament.name(standing.player)));
    }
    lines.join("\n")
}

/// Chinese, Japanese and Korean take two columns of a terminal.
fn heading_width(heading: &str) -> usize {
    heading.chars().map(|c| if c >= '\u{2E80}' { 2 } else { 1 }).sum()
}

pub fn standings_json(tournament: &Tournament) -> Value {
    let line = |standing: &Standing| {
        json!({
            "rank": standing.rank,
            "name": tournament.name(standing.player),
            "points": standing.points.to_f64(),
            "buchholz": standing.buchholz.to_f64(),
            "sonneborn_berger": standing.sonneborn_berger.to_f64(),
        })
    };
    let standings: Vec<Value> = tournament.standings().iter().map(line).collect();
    let rounds: Vec<Value> =
        tournament.rounds().iter().map(|round| round_json(tournament, round)).collect();
    let end = match tournament.phase() {
        Phase::Over(reason) => Some(reason),
        _ => None,
    };
    let is_finished = end.is_some() && tournament.in_play() == 0;
    json!({
        "title": tournament.settings().title,
        "finished": is_finished,
        "end": end,
        "total_rounds": tournament.total_rounds(),
        "standings": standings,
        "rounds": rounds,
    })
}

fn round_json(tournament: &Tournament, round: &Round) -> Value {
    let pairing = |board: &Board| {
        let [first, second] = board.players.map(|player| tournament.name(player));
        let [score, second_score] =
            Seat::BOTH.map(|seat| board.result.map(|result| score_json(result.points(seat))));
        json!({ "first": first, "second": second, "score": score, "second_score": second_score })
    };
    let bye = round.bye.map(|player| {
        let name = tournament.name(player);
        json!({ "first": name, "second": null, "score": 1, "second_score": null })
    });
    Value::Array(round.boards.iter().map(pairing).chain(bye).collect())
}

/// `1`, `0.5` or `0`.
fn score_json(points: Points) -> Value {
    if points == Points::HALF { json!(0.5) } else { json!(u8::from(points == Points::ONE)) }
}

/// With no number, it is the last round that has begun.
pub fn pairings(
    tournament: &Tournament,
    number: Option<u16>,
    language: Language,
) -> Result<String, Phrase> {
    let number = number.unwrap_or(tournament.round().max(1));
    let round = usize::from(number).checked_sub(1).and_then(|it| tournament.rounds().get(it));
    let Some(round) = round else { return Err(phrase!("admin-round-not-begun", round = number)) };
    let total = tournament.total_rounds();
    let mut lines =
        vec![language.say(phrase!("tournament-phase-playing", round = number, total = total))];
    for (index, board) in round.boards.iter().enumerate() {
        let [first, second] = board.players.map(|player| tournament.name(player));
        let result = board.result.map_or_else(|| "…".to_owned(), result_text);
        lines.push(format!("{:>4}  {result:^5}  {first} – {second}", index + 1));
    }
    if let Some(player) = round.bye {
        let bye = language.say(phrase!("standings-bye"));
        lines.push(format!("      {bye:^5}  {}", tournament.name(player)));
    }
    Ok(lines.join("\n"))
}

pub fn acts(tournament: &Tournament, language: Language) -> String {
    let mut lines: Vec<String> = Vec::new();
    for logged in tournament.log() {
        if let Some(notice) = tournament.notice(logged) {
            let time = local_time(logged.at).unwrap_or_default();
            lines.push(format!("{time}  {}", language.say(describe_act(&logged.by, notice))));
        }
    }
    lines.join("\n")
}

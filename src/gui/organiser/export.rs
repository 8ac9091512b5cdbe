//! Taking a tournament home: its standings from the log that we follow, and its games from the host.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_library::Origin;
use tengen_records::replace_file;
use tengen_text::{Phrase, phrase};
use tengen_tournament::{Board, BoardId, Tournament};

use super::view::DeskView;
use crate::{
    client::{ClientEvent, TournamentEvent},
    export::{standings_csv, standings_html, tournament_sgf},
    gui::{
        records::{FileRequest, saved_notice},
        session::{FromHost, SessionView, WentOffline},
        tournament::ShownTournament,
        ui::{
            Gui, GuiCommand, NoticeKind, UiContext,
            widgets::{self, ButtonStyle},
        },
    },
    protocol::{ClientMessage, Fact, GamesPage, Refusal, Terms, TournamentId},
};

const FIRST_BOARD: BoardId = BoardId { round: 1, number: 1 };
/// In characters. A title's 60 could be too many bytes for a file's name.
const MAX_STEM_LENGTH: usize = 40;

/// As a command, it asks where the file is to go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export {
    Page,
    Csv,
    Games,
}

impl GuiCommand for Export {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(choose_file, *self);
    }
}

/// The tournament is as it stood at the click, so the organiser is free to leave the desk.
struct WriteExport {
    kind: Export,
    id: TournamentId,
    terms: Terms,
    tournament: Tournament,
    path: PathBuf,
}

impl GuiCommand for WriteExport {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(write, *self);
    }
}

/// The games that are coming from the host, a page at a time.
struct Download {
    target: WriteExport,
    /// Where the page that we have asked for begins.
    from: BoardId,
    games: Vec<(BoardId, Vec<Fact>)>,
}

/// There is at most one.
#[derive(Resource, Default)]
pub struct Downloads(Option<Download>);

impl Download {
    fn request(&self) -> ClientMessage {
        ClientMessage::AskTournamentGames(self.target.id, self.from)
    }

    /// Returns whether there is more to ask for.
    fn add(&mut self, page: &GamesPage) -> bool {
        let place = |board: BoardId| (board.round, board.number);
        let tournament = &self.target.tournament;
        let from = place(self.from);
        let is_wanted =
            |id: BoardId| place(id) >= from && tournament.board(id).is_some_and(is_kept);
        self.games.extend(page.games.iter().filter(|(id, _)| is_wanted(*id)).cloned());
        // Each page must lead on, so that no host can keep us asking.
        let next = page.next.filter(|&next| place(next) > from && next.round <= tournament.round());
        self.from = next.unwrap_or(self.from);
        next.is_some()
    }
}

/// Whether the board has a finished game on the host.
fn is_kept(board: &Board) -> bool {
    board.game.is_some() && board.result.is_some()
}

fn count_games(tournament: &Tournament) -> usize {
    tournament.rounds().iter().flat_map(|round| &round.boards).filter(|it| is_kept(it)).count()
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Downloads>().add_observer(take_games).add_observer(give_up);
}

/// The three buttons, and how far the games have come.
pub fn show(ui: &mut Ui, cx: &mut UiContext, view: DeskView, downloads: &Downloads) {
    widgets::legend(ui, cx.say(phrase!("desk-export")));
    let page = cx.button(ButtonStyle::Entry, phrase!("desk-export-page")).icon(icon::PRINTER);
    cx.show(ui, page, Export::Page);
    let csv = cx.button(ButtonStyle::Entry, phrase!("desk-export-csv")).icon(icon::TABLE);
    cx.show(ui, csv, Export::Csv);
    let games = cx.button(ButtonStyle::Entry, phrase!("desk-export-games"));
    let is_ready = downloads.0.is_none() && count_games(view.tournament) > 0;
    cx.show(ui, games.icon(icon::DOWNLOAD_SIMPLE).enabled(is_ready), Export::Games);
    if let Some(download) = &downloads.0 {
        let (done, total) = (download.games.len(), count_games(&download.target.tournament));
        widgets::progress(ui, (done as f32 / total.max(1) as f32).min(1.0));
        widgets::caption(ui, cx.say(phrase!("desk-fetching", done = done, total = total)));
    }
}

fn choose_file(
    In(kind): In<Export>,
    mut gui: Gui,
    session: SessionView,
    shown: Res<ShownTournament>,
) {
    let Some(DeskView { id, terms, tournament, .. }) = DeskView::of(&session, &shown) else {
        return;
    };
    let (content, extension) = match kind {
        Export::Page => ("standings", "html"),
        Export::Csv => ("standings", "csv"),
        Export::Games => ("games", "sgf"),
    };
    let name = format!("{}{content}.{extension}", file_stem(&tournament.settings().title));
    let tournament = tournament.clone();
    let then = move |path: PathBuf| WriteExport { kind, id, terms, tournament, path };
    let mut request = FileRequest::to_write(&Origin::New, extension, then);
    request.name = Some(name);
    gui.notices.clear(NoticeKind::Failure);
    gui.send(request);
}

/// The title's words, each with a hyphen after it. Any other sign might mean something in a path.
fn file_stem(title: &str) -> String {
    let title: String = title.chars().take(MAX_STEM_LENGTH).collect();
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.flat_map(|word| [word, "-"]).collect()
}

fn write(
    In(target): In<WriteExport>,
    mut gui: Gui,
    session: SessionView,
    mut downloads: ResMut<Downloads>,
) {
    let language = gui.language();
    let text = match target.kind {
        Export::Page => standings_html(&target.tournament, target.terms, language),
        Export::Csv => standings_csv(&target.tournament, target.terms, language),
        Export::Games if !session.is_online() => return gui.warn(phrase!("desk-fetch-failed")),
        Export::Games => {
            let download = Download { target, from: FIRST_BOARD, games: Vec::new() };
            session.hosts.send(download.request());
            downloads.0 = Some(download);
            return;
        }
    };
    gui.spawn_blocking(move || save(&target.path, text.as_bytes()), report);
}

fn take_games(event: On<FromHost>, mut gui: Gui, mut downloads: ResMut<Downloads>) {
    let Some(download) = &mut downloads.0 else { return };
    match &**event {
        // The request went with the old connection.
        ClientEvent::Welcomed { .. } => gui.send(download.request()),
        ClientEvent::Refused(Refusal::TournamentGone | Refusal::TooFast | Refusal::Paused) => {
            downloads.0 = None;
            gui.warn(phrase!("desk-fetch-failed"));
        }
        ClientEvent::Tournament(TournamentEvent::Games(page))
            if page.tournament == download.target.id =>
        {
            if download.add(page) {
                gui.send(download.request());
            } else if let Some(Download { target, games, .. }) = downloads.0.take() {
                let language = gui.language();
                let work = move || {
                    let bytes = tournament_sgf(&target.tournament, &games, language)?;
                    save(&target.path, &bytes)
                };
                gui.spawn_blocking(work, report);
            }
        }
        _ => {}
    }
}

fn give_up(_: On<WentOffline>, mut gui: Gui, mut downloads: ResMut<Downloads>) {
    if downloads.0.take().is_some() {
        gui.warn(phrase!("desk-fetch-failed"));
    }
}

/// Returns what to tell the player.
fn save(path: &Path, bytes: &[u8]) -> Result<Phrase, Phrase> {
    Ok(saved_notice(path, replace_file(path, bytes)?))
}

fn report(In(result): In<Result<Phrase, Phrase>>, mut gui: Gui) {
    match result {
        Ok(text) => gui.inform(text),
        Err(why) => gui.warn(why),
    }
}

#[cfg(test)]
mod tests {
    use tengen_tournament::{Actor, Fact as TournamentFact, GameResult, Settings, System};

    use super::*;

    #[test]
    fn a_title_cannot_steer_its_file_out_of_the_folder() {
        assert_eq!(file_stem("Club night"), "Club-night-");
        assert_eq!(file_stem("../..\\C:/五子棋?"), "C-五子棋-");
        assert_eq!(file_stem("***"), "");
    }

    #[test]
    fn the_games_come_page_by_page_until_one_leads_no_further() {
        let settings = Settings::new("Club", System::RoundRobin);
        let mut tournament = Tournament::create(0, Actor::Owner, settings).unwrap();
        for name in ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"] {
            let entered = TournamentFact::Entered { name: name.into(), rating: None };
            tournament.record(0, Actor::Player, entered).unwrap();
        }
        tournament.record(0, Actor::Owner, tournament.start_fact(None)).unwrap();
        let mut games = 1..;
        let paired = tournament.next_round().unwrap().into_fact(|| games.next().unwrap());
        tournament.record(0, Actor::Host, paired).unwrap();
        let board = |number: u16| BoardId { round: 1, number };
        for number in [1, 2] {
            let scored = TournamentFact::Scored { board: board(number), result: GameResult::Drawn };
            tournament.record(0, Actor::Host, scored).unwrap();
        }

        let (id, terms, path) = (TournamentId(1), Terms::default(), PathBuf::new());
        let target = WriteExport { kind: Export::Games, id, terms, tournament, path };
        let mut download = Download { target, from: FIRST_BOARD, games: Vec::new() };
        let page = |numbers: &[u16], next: u16| GamesPage {
            tournament: id,
            games: numbers.iter().map(|&number| (board(number), Vec::new())).collect(),
            next: Some(board(next)),
        };
        assert!(download.add(&page(&[1], 2)));
        assert_eq!(download.request(), ClientMessage::AskTournamentGames(id, board(2)));
        // The first has come already, and the third was in play at the click.
        assert!(!download.add(&page(&[1, 2, 3], 2)));
        let kept: Vec<BoardId> = download.games.iter().map(|(board, _)| *board).collect();
        assert_eq!(kept, [board(1), board(2)]);
    }
}

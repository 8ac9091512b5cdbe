//! The column beside the board. Each screen is a function of a `Ui` and plain data, and reports
//! what the player wants as intents.

mod challenge;
mod chat;
mod clock;
mod connect;
mod drill;
mod file_dialog;
mod frame;
mod game;
mod import;
mod keys;
mod learn;
mod library;
mod lobby;
mod menu;
mod new_game;
mod progress;
mod question;
mod record;
mod saves;
mod settings;
#[cfg(test)]
mod study_tests;
mod terms;
#[cfg(test)]
mod tests;

pub use terms::{participant_name, seat_name};

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui};
use tengen_rules::Position;
use tengen_text::{Language, Phrase};

use super::{
    Layout,
    board::Shown,
    coach::{Coach, Plea},
    desk::{Client, Desk, Drafts, Field, Intent, Screen},
    frames::Frames,
    notices::{Notice, Notices},
    study::{Study, Wish},
    theme::Palette,
    widgets::{Button, Look},
};
use crate::{
    client::Session,
    game::{Board, LiveStatus, Log, Outcome, Players, Turn},
    profile::Settings,
    protocol::ClientMessage,
};

#[derive(Clone, Copy)]
struct Game<'a> {
    board: &'a Board,
    turn: &'a Turn,
    players: &'a Players,
    log: &'a Log,
    standing: &'a LiveStatus,
    outcome: Option<&'a Outcome>,
}

type GameParts<'a> =
    (&'a Board, &'a Turn, &'a Players, &'a Log, &'a LiveStatus, Option<&'a Outcome>);

impl<'a> From<GameParts<'a>> for Game<'a> {
    fn from((board, turn, players, log, standing, outcome): GameParts<'a>) -> Game<'a> {
        Game { board, turn, players, log, standing, outcome }
    }
}

struct Page<'a> {
    language: Language,
    colors: &'static Palette,
    /// The size of the interface in force, in percent.
    scale: u16,
    /// The one on the board.
    position: Option<&'a Position>,
    desk: &'a Desk,
    session: &'a Session,
    study: &'a Study,
    coach: &'a Coach,
    notices: &'a [Notice],
    game: Option<Game<'a>>,
    settings: &'a mut Settings,
    drafts: &'a mut Drafts,
    intents: Vec<Intent>,
    /// When a figure on show will next change.
    next_change: Option<Duration>,
}

impl Page<'_> {
    fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.language.say(phrase)
    }

    fn button(&self, look: Look, text: Phrase) -> Button {
        Button::new(look, self.say(text))
    }

    /// Shows a button that stands for an intent.
    fn offer(&mut self, ui: &mut egui::Ui, button: Button, intent: Intent) {
        self.want_if(button.show(ui), intent);
    }

    fn want_if(&mut self, is_wanted: bool, intent: Intent) {
        self.intents.extend(is_wanted.then_some(intent));
    }

    /// Whether this field is to take the keyboard. egui may take it back for the click that opened
    /// the field, so the wish lasts until a pass with no click.
    fn takes_focus(&mut self, ui: &egui::Ui, field: Field) -> bool {
        let is_wanted = self.drafts.focus == Some(field);
        if is_wanted && !ui.input(|input| input.pointer.any_click()) {
            self.drafts.focus = None;
        }
        is_wanted
    }

    /// Whole seconds, rounded up, of a time that may be running down.
    fn seconds(&mut self, left: Duration, is_running: bool) -> u64 {
        if is_running && !left.is_zero() {
            let soon = Duration::from_millis(u64::from(left.subsec_millis()) + 5);
            self.next_change = Some(self.next_change.map_or(soon, |other| other.min(soon)));
        }
        left.as_millis().div_ceil(1000) as u64
    }

    fn wish(&mut self, ui: &mut egui::Ui, button: Button, wish: Wish) {
        self.offer(ui, button, Intent::Study(wish));
    }

    fn plead(&mut self, ui: &mut egui::Ui, button: Button, plea: Plea) {
        self.offer(ui, button, Intent::Coach(plea));
    }

    /// Buttons side by side, of equal width.
    fn wishes<const N: usize>(&mut self, ui: &mut egui::Ui, buttons: [(Button, Wish); N]) {
        ui.columns(N, |columns| {
            columns
                .iter_mut()
                .zip(buttons)
                .for_each(|(ui, (button, wish))| self.wish(ui, button, wish))
        });
    }

    fn tell(&mut self, is_wanted: bool, message: ClientMessage) {
        self.want_if(is_wanted, Intent::Say(message));
    }

    fn show(&mut self, ui: &mut egui::Ui, screen: Screen) {
        self.drafts.preview = None;
        match (screen, &self.desk.challenging, self.game) {
            _ if self.desk.shows_keys => keys::show(ui, self),
            _ if self.desk.shows_settings => settings::show(ui, self),
            _ if let Some(name) = &self.desk.shown_player => lobby::player::show(ui, self, name),
            (Screen::Menu, ..) | (Screen::Game, _, None) => menu::show(ui, self),
            (Screen::NewGame, ..) => new_game::show(ui, self),
            (Screen::Saves, ..) => saves::show(ui, self),
            (Screen::Study, ..) if let Some(open) = &self.study.open => {
                record::show(ui, self, open)
            }
            (Screen::Library | Screen::Study, ..) => library::show(ui, self),
            (Screen::Drill, ..) if let Some(drill) = &self.coach.drill => {
                drill::show(ui, self, drill)
            }
            (Screen::Learn | Screen::Drill, ..) => learn::show(ui, self),
            (Screen::Host, ..) => connect::host(ui, self),
            (Screen::Join, ..) => connect::join(ui, self),
            (Screen::Lobby, Some(opponent), _) => challenge::compose(ui, self, opponent),
            (Screen::Lobby, None, _) => lobby::show(ui, self),
            (Screen::Game, _, Some(game)) => game::show(ui, self, game),
        }
        if let Some(question) = self.desk.question {
            question::show(ui.ctx(), self, question);
        } else if let Some(doubt) = &self.study.query {
            question::doubt(ui.ctx(), self, doubt);
        }
    }
}

pub fn draw(
    mut contexts: EguiContexts,
    (screen, layout, coach): (Res<State<Screen>>, Res<Layout>, Res<Coach>),
    (desk, client, study, notices): (Res<Desk>, Res<Client>, Res<Study>, Res<Notices>),
    (games, boards, shown): (Query<GameParts<'static>>, Query<&Board>, Res<Shown>),
    (mut settings, mut drafts): (ResMut<Settings>, ResMut<Drafts>),
    mut intents: MessageWriter<Intent>,
    mut frames: ResMut<Frames>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let game = client.current_game.as_ref().and_then(|current| games.get(current.game).ok());
    let mut edited = settings.clone();
    let mut page = Page {
        language: desk.language(&settings),
        colors: Palette::of(settings.theme),
        scale: layout.percent,
        position: shown.game.and_then(|game| boards.get(game).ok()).map(|board| &**board),
        desk: &desk,
        session: &client,
        study: &study,
        coach: &coach,
        notices: &notices.shown,
        game: game.map(Game::from),
        settings: &mut edited,
        drafts: &mut drafts,
        intents: Vec::new(),
        next_change: None,
    };
    let mut column = context.viewport_rect();
    column.min.x = layout.area.x / layout.zoom;
    let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(column);
    let mut ui = egui::Ui::new(context.clone(), "column".into(), builder);
    ui.painter().rect_filled(column, 0, page.colors.column);
    page.show(&mut ui, *screen.get());

    page.next_change.into_iter().for_each(|delay| frames.wake_in(delay));
    if !page.intents.is_empty() {
        intents.write_batch(page.intents);
        frames.one_more();
    }
    settings.set_if_neq(edited);
    Ok(())
}

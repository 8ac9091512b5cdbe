//! The form for a new tournament. As it opens, it is a four-round Swiss that runs by itself.

use bevy::prelude::*;
use bevy_egui::egui::{Label, Ui, vec2};
use egui_phosphor::regular as icon;
use tengen_text::{Phrase, phrase};
use tengen_tournament::{MAX_SWISS_ROUNDS, Settings, System};

use super::{commands::DeskCommand, controls::step_rounds};
use crate::{
    gui::ui::{
        Canvas, Screen, ScreenAppExt, UiContext, clock, page, sidebar, terms,
        widgets::{self, ButtonStyle},
    },
    protocol::{OrganiserAct, Terms, TimeControl, TournamentSetup, describe_system},
};

/// As many as fit into an evening.
const DEFAULT_ROUNDS: u16 = 4;
const DEFAULT_CLOCK: TimeControl = TimeControl::Increment { seconds: 300, increment: 3 };
const COUNTDOWNS: [u32; 9] = [0, 5, 10, 20, 30, 60, 120, 300, 600];
const MAX_WIDTH: f32 = 600.0;
/// From this width the three systems stand side by side.
const WIDTH_FOR_SYSTEMS: f32 = 520.0;

/// It lasts until the game is closed, as a club's next event is as a rule like its last.
#[derive(Resource)]
struct Form {
    setup: TournamentSetup,
    /// Those of a Swiss, kept while another system is chosen.
    rounds: u16,
    shows_all: bool,
}

impl Default for Form {
    fn default() -> Form {
        let settings = Settings::new("", System::Swiss { rounds: Some(DEFAULT_ROUNDS) });
        let terms = Terms { clock: Some(DEFAULT_CLOCK), ..default() };
        let setup = TournamentSetup { settings, terms };
        Form { setup, rounds: DEFAULT_ROUNDS, shows_all: false }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Form>().add_screen(Screen::NewTournament, draw);
}

fn draw(mut canvas: Canvas, mut form: ResMut<Form>) {
    canvas.page(|ui, cx| show(ui, cx, &mut form));
}

fn show(ui: &mut Ui, cx: &mut UiContext, form: &mut Form) {
    sidebar::header(ui, cx, Some(cx.say(phrase!("desk-new"))));
    let whole = ui.available_rect_before_wrap();
    let margin = ((whole.width() - MAX_WIDTH) / 2.0).max(0.0).round();
    let mut column = page::child(ui, "form", whole.shrink2(vec2(margin, 0.0)));
    sidebar::footer(&mut column, |ui| create(ui, cx, form));
    sidebar::body(&mut column, cx, "new tournament", |ui, cx| {
        let (name, hint) = (cx.say(phrase!("desk-title")), cx.say(phrase!("desk-default-title")));
        widgets::field(ui, &mut form.setup.settings.title, name, hint);
        edit_system(ui, cx, form);
        widgets::legend(ui, cx.say(phrase!("desk-games")));
        terms::edit_preset(ui, cx.language, &mut form.setup.terms.rules);
        clock::edit(ui, cx.language, &mut form.setup.terms.clock);
        widgets::switch(ui, &mut form.setup.terms.rated, cx.say(phrase!("rated")));
        terms::fold_button(ui, cx, &mut form.shows_all);
        if form.shows_all {
            edit_pace(ui, cx, &mut form.setup.settings);
            terms::edit_rules(ui, cx.language, &mut form.setup.terms.rules);
        }
    });
}

/// The button, under what it will create or else why it cannot.
fn create(ui: &mut Ui, cx: &mut UiContext, form: &Form) {
    let mut setup = form.setup.clone();
    setup.settings.title = match form.setup.settings.title.trim() {
        "" => cx.say(phrase!("desk-default-title")),
        typed => typed.to_owned(),
    };
    let checked = setup.check();
    match checked {
        Ok(()) => sidebar::paragraph(ui, cx.say(summary(setup.settings.system, setup.terms))),
        Err(why) => {
            let why = widgets::muted(cx.say(why)).color(cx.colors.danger);
            widgets::announce(&ui.add(Label::new(why).wrap()));
        }
    }
    let button = cx.button(ButtonStyle::Primary, phrase!("desk-create")).icon(icon::TROPHY);
    cx.show(ui, button.enabled(checked.is_ok()), DeskCommand::Act(OrganiserAct::Create(setup)));
}

/// All that is chosen, so that nothing which is folded away comes as a surprise.
fn summary(system: System, terms: Terms) -> Phrase {
    let rounds = match system {
        System::Swiss { rounds } => rounds.map(|it| phrase!("desk-round-count", count = it)),
        System::RoundRobin | System::DoubleRoundRobin => None,
    };
    let parts = [rounds, Some(terms::full_rules_name(terms.rules)), Some(terms::stakes(terms))];
    let join = |first: Phrase, second: Phrase| phrase!("pair", first = first, second = second);
    parts.into_iter().flatten().fold(describe_system(system), join)
}

fn edit_system(ui: &mut Ui, cx: &UiContext, form: &mut Form) {
    let system = &mut form.setup.settings.system;
    let swiss = System::Swiss { rounds: Some(form.rounds) };
    let options = [swiss, System::RoundRobin, System::DoubleRoundRobin]
        .map(|option| (option, cx.say(describe_system(option))));
    let columns = if ui.available_width() < WIDTH_FOR_SYSTEMS { 1 } else { options.len() };
    widgets::legend(ui, cx.say(phrase!("desk-system")));
    widgets::grid(ui, system, &options, columns);
    let explained = match *system {
        System::Swiss { .. } => phrase!("desk-swiss-explained"),
        System::RoundRobin => phrase!("desk-round-robin-explained"),
        System::DoubleRoundRobin => phrase!("desk-double-explained"),
    };
    widgets::caption(ui, cx.say(explained));
    if system.is_swiss() {
        form.rounds = step_rounds(ui, cx, form.rounds).clamp(1, MAX_SWISS_ROUNDS);
        *system = System::Swiss { rounds: Some(form.rounds) };
    }
}

fn edit_pace(ui: &mut Ui, cx: &UiContext, settings: &mut Settings) {
    widgets::switch(ui, &mut settings.is_automatic, cx.say(phrase!("desk-automatic")));
    let seconds = u32::from(settings.countdown_seconds);
    settings.countdown_seconds =
        clock::step_time(ui, cx.language, phrase!("desk-countdown"), seconds, &COUNTDOWNS) as u16;
    if settings.system.is_swiss() {
        widgets::switch(ui, &mut settings.allows_late_entry, cx.say(phrase!("desk-late-entry")));
    }
}

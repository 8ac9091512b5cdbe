//! Making a challenge or a seek, and the cards of those that are open.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Label, Ui},
};
use egui_phosphor::regular as icon;
use tengen_rules::Color;
use tengen_text::{Phrase, phrase};

use super::{lobby::LobbyState, player::PlayerPage};
use crate::{
    client::ClientEvent,
    gui::{
        app::{DrawSystems, UpdateSystems},
        board::DisplayedBoard,
        session::{FromHost, SessionView},
        ui::{
            BannerSlot, Banners, Canvas, Gui, GuiCommand, Navigation, Screen, ScreenAppExt, Shape,
            UiContext, clock, sidebar, terms, theme,
            widgets::{self, ButtonStyle},
        },
    },
    profile::Settings,
    protocol::{Challenge, ChallengeEnd, ClientMessage, Opponent, Terms},
};

/// The panel on which the terms of a challenge are chosen.
struct ChallengePanel {
    opponent: Opponent,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ChallengeCommand {
    Compose(Opponent),
    Send(Opponent, Terms),
}

impl GuiCommand for ChallengeCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.add_panel::<ChallengePanel, _>(draw).add_observer(follow_challenges);
    app.add_systems(EguiPrimaryContextPass, add_banners.in_set(DrawSystems::Banners));
    let backdrop = show_board.in_set(UpdateSystems::ChooseBoard).run_if(in_state(Screen::Lobby));
    app.add_systems(Update, backdrop);
}

/// The lobby has no board, but a panel that covers it has one.
fn show_board(settings: Res<Settings>, mut displayed: ResMut<DisplayedBoard>) {
    displayed.show_empty(settings.challenge_rules.unwrap_or(settings.rules).size);
}

fn handle(In(command): In<ChallengeCommand>, mut gui: Gui, mut player: ResMut<PlayerPage>) {
    match command {
        ChallengeCommand::Compose(opponent) => {
            gui.navigation.open_panel(ChallengePanel { opponent })
        }
        ChallengeCommand::Send(to, terms) => {
            gui.navigation.close::<ChallengePanel>();
            player.name = None;
            gui.send(ClientMessage::Challenge { to, terms });
        }
    }
}

fn follow_challenges(event: On<FromHost>, mut gui: Gui) {
    match &**event {
        ClientEvent::Challenged(_) => gui.call_player(),
        ClientEvent::ChallengeEnded { was_ours, other, why } => {
            if let Some(text) = challenge_notice(*was_ours, other.clone(), *why) {
                gui.inform(text);
            }
        }
        _ => {}
    }
}

fn challenge_notice(was_ours: bool, name: String, why: ChallengeEnd) -> Option<Phrase> {
    match (why, was_ours) {
        (ChallengeEnd::Declined, true) => Some(phrase!("challenge-declined", name = name)),
        (ChallengeEnd::Withdrawn, false) => Some(phrase!("challenge-withdrawn", name = name)),
        (ChallengeEnd::Expired, true) => Some(phrase!("challenge-unanswered", name = name)),
        (ChallengeEnd::Expired, false) => Some(phrase!("challenge-expired", name = name)),
        (ChallengeEnd::Busy, _) => Some(phrase!("challenge-busy", name = name)),
        (ChallengeEnd::Left, _) => Some(phrase!("player-left", name = name)),
        _ => None,
    }
}

fn add_banners(session: SessionView, mut banners: ResMut<Banners>) {
    let rematch = session.game().and_then(|game| session.client.rematch(game.log));
    for challenge in session.client.challenges.iter().cloned() {
        let is_ours = session.client.is_me(&challenge.from);
        let rematch = rematch.clone();
        banners.add(BannerSlot::Lobby, move |ui, cx| card(ui, cx, &challenge, is_ours, rematch));
    }
}

fn draw(mut canvas: Canvas, navigation: Res<Navigation>, mut lobby: ResMut<LobbyState>) {
    if let Some(panel) = navigation.panel::<ChallengePanel>() {
        canvas.sidebar(|ui, cx| compose(ui, cx, &panel.opponent, &mut lobby));
    }
}

fn compose(ui: &mut Ui, cx: &mut UiContext, opponent: &Opponent, lobby: &mut LobbyState) {
    let can_be_rated = !matches!(opponent, Opponent::Ai(_));
    let (name, send) = match opponent {
        Opponent::Named(name) => {
            (phrase!("player-name", name = name.as_str()), phrase!("challenge-send"))
        }
        Opponent::Ai(level) => {
            (phrase!("ai-name", level = terms::level_name(*level)), phrase!("start"))
        }
        Opponent::Anybody => (phrase!("anybody"), phrase!("seek-post")),
    };
    let mut rules = cx.settings.challenge_rules.unwrap_or(cx.settings.rules);
    sidebar::header(ui, cx, Some(cx.say(phrase!("challenge"))));
    sidebar::footer(ui, |ui| {
        let settings = &cx.settings;
        let rated = lobby.wants_rated && can_be_rated;
        let terms = Terms {
            rules,
            color: settings.challenge_color,
            clock: settings.challenge_clock,
            rated,
        };
        let send = cx.button(ButtonStyle::Primary, send).icon(icon::PAPER_PLANE_TILT);
        cx.show(ui, send, ChallengeCommand::Send(opponent.clone(), terms));
    });
    sidebar::body(ui, cx, "challenge", |ui, cx| {
        let opponent = widgets::strong(cx.say(name), theme::BODY);
        widgets::card(ui, None, |ui| {
            widgets::two_lines(ui, opponent, widgets::muted(cx.say(phrase!("opponent"))))
        });
        terms::edit_preset(ui, cx.language, &mut rules);
        terms::edit_color(ui, cx.language, &mut cx.settings.challenge_color, rules.opening);
        clock::edit(ui, cx.language, &mut cx.settings.challenge_clock);
        if can_be_rated {
            widgets::switch(ui, &mut lobby.wants_rated, cx.language.say(phrase!("rated")));
        }
        terms::fold_button(ui, cx, &mut lobby.shows_all_terms);
        if lobby.shows_all_terms {
            terms::edit_rules(ui, cx.language, &mut rules);
        } else {
            // The rules may be those of no preset.
            widgets::caption(ui, cx.say(terms::full_rules_name(rules)));
        }
    });
    cx.settings.challenge_rules = Some(rules);
}

/// With all its terms, from the reader's side. `rematch` is what a rematch of the current game would be.
pub fn card(
    ui: &mut Ui,
    cx: &mut UiContext,
    challenge: &Challenge,
    is_ours: bool,
    rematch: Option<(Opponent, Terms)>,
) {
    let is_seek = challenge.to == Opponent::Anybody;
    let our_color =
        challenge.terms.color.map(|color| if is_ours { color } else { Color::opponent(color) });
    let opponent =
        if is_ours { challenge.to.clone() } else { Opponent::Named(challenge.from.clone()) };
    let is_rematch =
        rematch == Some((opponent.clone(), Terms { color: our_color, ..challenge.terms }));
    let name = match (opponent, challenge.rating.filter(|_| !is_ours)) {
        (Opponent::Named(name), Some(rating)) => {
            phrase!("player-rated", name = name, rating = terms::rating(rating))
        }
        (Opponent::Named(name), None) => phrase!("player-name", name = name),
        _ => phrase!("anybody"),
    };
    let headline: Phrase = match (is_ours, is_seek, is_rematch) {
        (true, true, _) => phrase!("seek-waiting"),
        (true, false, _) => phrase!("challenge-waiting", name = name),
        (false, true, _) => name,
        (false, false, true) => phrase!("challenge-rematch", name = name),
        (false, false, false) => phrase!("challenge-received", name = name),
    };
    let seat = terms::own_seat(our_color, challenge.terms.rules.opening);
    let outline = if is_ours { cx.colors.hovered } else { cx.colors.accent };
    let rules = challenge.terms.rules;
    // A phone has little room for banners, and the answer must not be scrolled out of it.
    let is_cramped = cx.shape == Shape::Tall && !is_seek;
    let small_print = |ui: &mut Ui, cx: &UiContext| {
        for line in terms::small_print(rules).filter(|_| !is_rematch) {
            widgets::caption(ui, cx.say(line));
        }
    };
    widgets::card(ui, Some(outline), |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.add(Label::new(widgets::strong(cx.say(headline), theme::BODY)).wrap());
        let lines = [
            phrase!("pair", first = terms::rules_name(rules), second = seat),
            terms::stakes(challenge.terms),
        ];
        for line in lines.into_iter().filter(|_| !(is_cramped && is_rematch)) {
            ui.add(Label::new(widgets::muted(cx.say(line)).color(cx.colors.text)).wrap());
        }
        if !is_cramped && !is_ours {
            small_print(ui, cx);
        }
        ui.add_space(5.0);
        let [decline, accept] =
            [ClientMessage::Decline, ClientMessage::Accept].map(|it| it(challenge.id));
        if is_ours {
            cx.show(ui, cx.button(ButtonStyle::Small, phrase!("withdraw")), decline);
        } else if is_seek {
            cx.show(ui, cx.button(ButtonStyle::Primary, phrase!("accept")), accept);
        } else {
            ui.columns_const(|[left, right]| {
                cx.show(left, cx.button(ButtonStyle::Plain, phrase!("decline")), decline);
                cx.show(right, cx.button(ButtonStyle::Primary, phrase!("accept")), accept);
            });
        }
        if is_cramped && !is_ours {
            small_print(ui, cx);
        }
    });
}

//! The lobby's first tab: adjourned games, seeks, the host's AI players, and who is online.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, FontId, RichText, Sense, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icon;
use tengen_text::{Phrase, phrase};

use super::{LobbyView, hosting};
use crate::{
    client::Session,
    gui::{
        online::{
            challenge::{self, ChallengeCommand},
            player::PlayerCommand,
        },
        ui::{
            UiContext, fonts, terms, theme,
            widgets::{self, ButtonStyle, icon_button},
        },
    },
    protocol::{AdjournedGame, Browsing, ClientMessage, GameId, Opponent, PlayerInfo},
};

const ROW_HEIGHT: f32 = 56.0;
const ROOM_BESIDE_A_NAME: f32 = 112.0;

/// What the button in a row does.
#[derive(Clone)]
enum RowAction {
    Challenge(Opponent),
    Watch(GameId),
    Resume(GameId),
}

impl RowAction {
    fn icon(&self) -> &'static str {
        match self {
            RowAction::Challenge(_) => icon::SWORD,
            RowAction::Watch(_) => icon::EYE,
            RowAction::Resume(_) => icon::PLAY,
        }
    }

    fn name(&self) -> Phrase {
        match self {
            RowAction::Challenge(_) => phrase!("challenge"),
            RowAction::Watch(_) => phrase!("watch"),
            RowAction::Resume(_) => phrase!("resume"),
        }
    }

    fn send(self, cx: &mut UiContext) {
        match self {
            RowAction::Challenge(opponent) => cx.send(ChallengeCommand::Compose(opponent)),
            RowAction::Watch(game) | RowAction::Resume(game) => cx.send(ClientMessage::Sit(game)),
        }
    }
}

pub fn show(ui: &mut Ui, cx: &mut UiContext, view: &mut LobbyView) {
    let lobby = &view.session.lobby;
    hosting::invitation(ui, cx, view);
    if !lobby.adjourned.is_empty() {
        widgets::legend(ui, cx.say(phrase!("adjourned-games")));
        for game in lobby.adjourned.iter() {
            widgets::card(ui, game.is_awaited.then_some(cx.colors.accent), |ui| {
                adjourned(ui, cx, game)
            });
        }
    }
    cx.show(
        ui,
        cx.button(ButtonStyle::Plain, phrase!("seek-new")).icon(icon::MEGAPHONE),
        ChallengeCommand::Compose(Opponent::Anybody),
    );
    let session = view.session;
    let mut seeks = lobby.seeks.iter().filter(|seek| !session.is_me(&seek.from)).peekable();
    if seeks.peek().is_some() {
        widgets::legend(ui, cx.say(phrase!("seeks")));
        for seek in seeks {
            challenge::card(ui, cx, seek, false, None);
        }
    }
    widgets::legend(ui, cx.say(phrase!("lobby-online", count = lobby.online)));
    pager(ui, cx, view);
    for &level in &lobby.ai_levels {
        let name = cx.say(phrase!("ai-name", level = terms::level_name(level)));
        let action = RowAction::Challenge(Opponent::Ai(level));
        widgets::card(ui, None, |ui| {
            row(ui, cx, (name, cx.colors.good, phrase!("lobby-free")), Some(action), None)
        });
    }
    for player in lobby.players.iter() {
        player_card(ui, cx, session, player);
    }
    let is_alone = lobby.online < 2 && lobby.ai_levels.is_empty();
    widgets::caption(
        ui,
        cx.say(if is_alone { phrase!("lobby-alone") } else { phrase!("lobby-how-to") }),
    );
}

fn adjourned(ui: &mut Ui, cx: &mut UiContext, game: &AdjournedGame) {
    let progress = phrase!(
        "pair",
        first = phrase!(game.rules.rule),
        second = phrase!("move-count", count = game.moves)
    );
    let (light, detail) = if game.is_awaited {
        (cx.colors.good, phrase!("adjourned-awaited"))
    } else {
        (cx.colors.muted, progress)
    };
    let resume = RowAction::Resume(game.game);
    row(
        ui,
        cx,
        (cx.say(terms::participant_name(&game.opponent)), light, detail),
        Some(resume),
        None,
    );
}

/// Only a lobby too long for one page has them.
fn pager(ui: &mut Ui, cx: &mut UiContext, view: &mut LobbyView) {
    let lobby = &view.session.lobby;
    let before = view.state.search.clone();
    if lobby.pages < 2 && before.is_empty() {
        return;
    }
    let hint = cx.say(phrase!("lobby-search"));
    widgets::prompt(ui, &mut view.state.search, hint);
    let place = format!("{} / {}", lobby.page.saturating_add(1), lobby.pages);
    let names = [phrase!("page-previous"), phrase!("page-next")].map(|name| cx.say(name));
    let step = widgets::stepper(ui, cx.say(phrase!("page")), place, names);
    let browsing = Browsing {
        search: view.state.search.clone(),
        page: lobby.page.saturating_add_signed(step as i16),
    };
    cx.send_if(step != 0 || browsing.search != before, ClientMessage::Browse(browsing));
}

fn player_card(ui: &mut Ui, cx: &mut UiContext, session: &Session, player: &PlayerInfo) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    if !ui.is_rect_visible(rect) {
        return;
    }
    let is_me = session.is_me(&player.name);
    let opponent = Opponent::Named(player.name.clone());
    let is_challenged = !is_me && session.challenges.iter().any(|open| open.to == opponent);
    let (light, status, action) = match &player.playing {
        Some((game, other)) => {
            let watch = RowAction::Watch(*game);
            (
                cx.colors.accent,
                phrase!("lobby-playing", name = terms::participant_name(other)),
                Some(watch),
            )
        }
        None if is_me => (cx.colors.good, phrase!("you"), None),
        None if is_challenged => (cx.colors.accent, phrase!("lobby-challenged"), None),
        None => (cx.colors.good, phrase!("lobby-free"), Some(RowAction::Challenge(opponent))),
    };
    // Sensed first, so that the buttons lie on top of it.
    let area = ui.interact(rect, ui.id().with(&player.name), Sense::CLICK);
    if area.double_clicked()
        && let Some(action) = &action
    {
        action.clone().send(cx);
    }
    let mut card = ui.new_child(UiBuilder::new().id_salt(&player.name).max_rect(rect));
    let more = PlayerCommand::Show(player.name.clone());
    widgets::card(&mut card, None, |ui| {
        row(ui, cx, (player.name.clone(), light, status), action, Some(more))
    });
}

fn row(
    ui: &mut Ui,
    cx: &mut UiContext,
    (name, light, status): (String, Color32, Phrase),
    action: Option<RowAction>,
    more: Option<PlayerCommand>,
) {
    widgets::name_group(ui, &name);
    let font = FontId::new(theme::BODY, fonts::bold());
    let name_width = ui.painter().layout_no_wrap(name.clone(), font, cx.colors.text).size().x;
    let (name, status): (RichText, RichText) =
        (widgets::strong(name, theme::BODY), widgets::muted(cx.say(status)));
    let left = |ui: &mut Ui| {
        let (_, dot) = ui.allocate_space(vec2(9.0, 9.0));
        ui.painter().circle_filled(dot.center(), 4.0, light);
        widgets::two_lines(ui, name, status);
    };
    widgets::row(ui, 36.0, left, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        if let Some(more) = more {
            cx.send_if(
                icon_button(ui, icon::DOTS_THREE_VERTICAL, cx.say(phrase!("player-more"))),
                more,
            );
        }
        // A long name gets the room, and the button shrinks to its icon.
        if let Some(action) = action {
            let is_clicked = if name_width.max(90.0) + ROOM_BESIDE_A_NAME > ui.available_width() {
                icon_button(ui, action.icon(), cx.say(action.name()))
            } else {
                cx.button(ButtonStyle::Small, action.name()).show(ui)
            };
            if is_clicked {
                action.send(cx);
            }
        }
        ui.spacing_mut().item_spacing.x = theme::GAP;
    });
}

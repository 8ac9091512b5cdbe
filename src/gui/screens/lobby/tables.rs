//! The lobby's first tab: adjourned games, seeks, the host's AI players, and who is online.

use bevy_egui::egui::{Color32, FontId, RichText, Sense, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icon;
use tengen_text::{Phrase, phrase};

use super::{Page, hosting};
use crate::{
    gui::{
        desk::Intent,
        fonts,
        screens::{challenge, terms},
        theme,
        widgets::{self, Look, icon_button},
    },
    protocol::{AdjournedGame, Browsing, ClientMessage, Opponent, PlayerInfo},
};

const ROW_HEIGHT: f32 = 56.0;
const ROOM_BESIDE_A_NAME: f32 = 112.0;

pub fn show(ui: &mut Ui, page: &mut Page) {
    let lobby = &page.session.lobby;
    hosting::invitation(ui, page);
    if !lobby.adjourned.is_empty() {
        widgets::legend(ui, page.say(phrase!("adjourned-games")));
        lobby.adjourned.iter().for_each(|game| {
            widgets::card(ui, game.is_awaited.then_some(page.colors.accent), |ui| {
                adjourned(ui, page, game)
            })
        });
    }
    page.offer(
        ui,
        page.button(Look::Plain, phrase!("seek-new")).icon(icon::MEGAPHONE),
        Intent::Challenge(Opponent::Anybody),
    );
    let session = page.session;
    let mut seeks = lobby.seeks.iter().filter(|seek| !session.is_me(&seek.from)).peekable();
    if seeks.peek().is_some() {
        widgets::legend(ui, page.say(phrase!("seeks")));
        seeks.for_each(|seek| challenge::card(ui, page, seek));
    }
    widgets::legend(ui, page.say(phrase!("lobby-online", count = lobby.online)));
    pager(ui, page);
    for &level in &lobby.ai_levels {
        let name = page.say(phrase!("ai-name", level = terms::level_name(level)));
        let action = (icon::SWORD, phrase!("challenge"), Intent::Challenge(Opponent::Ai(level)));
        widgets::card(ui, None, |ui| {
            row(ui, page, (name, page.colors.good, phrase!("lobby-free")), Some(action), None)
        });
    }
    lobby.players.iter().for_each(|player| player_card(ui, page, player));
    let is_alone = lobby.online < 2 && lobby.ai_levels.is_empty();
    widgets::caption(
        ui,
        page.say(if is_alone { phrase!("lobby-alone") } else { phrase!("lobby-how-to") }),
    );
}

fn adjourned(ui: &mut Ui, page: &mut Page, game: &AdjournedGame) {
    let progress = phrase!(
        "pair",
        first = phrase!(game.rules.rule),
        second = phrase!("move-count", count = game.moves)
    );
    let (light, detail) = if game.is_awaited {
        (page.colors.good, phrase!("adjourned-awaited"))
    } else {
        (page.colors.muted, progress)
    };
    let resume = (icon::PLAY, phrase!("resume"), Intent::Say(ClientMessage::Sit(game.game)));
    row(
        ui,
        page,
        (page.say(terms::participant_name(&game.opponent)), light, detail),
        Some(resume),
        None,
    );
}

/// Only a lobby too long for one page has them.
fn pager(ui: &mut Ui, page: &mut Page) {
    let (lobby, before) = (&page.session.lobby, page.drafts.search.clone());
    if lobby.pages < 2 && before.is_empty() {
        return;
    }
    let hint = page.say(phrase!("lobby-search"));
    widgets::prompt(ui, &mut page.drafts.search, hint);
    let place = format!("{} / {}", lobby.page.saturating_add(1), lobby.pages);
    let names = [phrase!("page-previous"), phrase!("page-next")].map(|name| page.say(name));
    let step = widgets::stepper(ui, page.say(phrase!("page")), place, names);
    let browsing = Browsing {
        search: page.drafts.search.clone(),
        page: lobby.page.saturating_add_signed(step as i16),
    };
    page.tell(step != 0 || browsing.search != before, ClientMessage::Browse(browsing));
}

fn player_card(ui: &mut Ui, page: &mut Page, player: &PlayerInfo) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    if !ui.is_rect_visible(rect) {
        return;
    }
    let (is_me, rival) = (page.session.is_me(&player.name), Opponent::Named(player.name.clone()));
    let is_challenged = !is_me && page.session.challenges.iter().any(|open| open.to == rival);
    let (light, status, action) = match &player.playing {
        Some((game, other)) => {
            let watch = (icon::EYE, phrase!("watch"), Intent::Say(ClientMessage::Sit(*game)));
            (
                page.colors.accent,
                phrase!("lobby-playing", name = terms::participant_name(other)),
                Some(watch),
            )
        }
        None if is_me => (page.colors.good, phrase!("you"), None),
        None if is_challenged => (page.colors.accent, phrase!("lobby-challenged"), None),
        None => (
            page.colors.good,
            phrase!("lobby-free"),
            Some((icon::SWORD, phrase!("challenge"), Intent::Challenge(rival))),
        ),
    };
    // Sensed first, so that the buttons lie on top of it.
    let area = ui.interact(rect, ui.id().with(&player.name), Sense::CLICK);
    page.intents
        .extend(action.as_ref().filter(|_| area.double_clicked()).map(|action| action.2.clone()));
    let mut card = ui.new_child(UiBuilder::new().id_salt(&player.name).max_rect(rect));
    let more = Intent::ShowPlayer(player.name.clone());
    widgets::card(&mut card, None, |ui| {
        row(ui, page, (player.name.clone(), light, status), action, Some(more))
    });
}

fn row(
    ui: &mut Ui,
    page: &mut Page,
    (name, light, status): (String, Color32, Phrase),
    action: Option<(&'static str, Phrase, Intent)>,
    more: Option<Intent>,
) {
    widgets::name_group(ui, &name);
    let font = FontId::new(theme::BODY, fonts::bold());
    let name_width = ui.painter().layout_no_wrap(name.clone(), font, page.colors.text).size().x;
    let (name, status): (RichText, RichText) =
        (widgets::strong(name, theme::BODY), widgets::muted(page.say(status)));
    let left = |ui: &mut Ui| {
        let (_, dot) = ui.allocate_space(vec2(9.0, 9.0));
        ui.painter().circle_filled(dot.center(), 4.0, light);
        widgets::two_lines(ui, name, status);
    };
    widgets::row(ui, 36.0, left, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        if let Some(more) = more {
            page.want_if(
                icon_button(ui, icon::DOTS_THREE_VERTICAL, page.say(phrase!("player-more"))),
                more,
            );
        }
        // A long name gets the room, and the button shrinks to its icon.
        match action {
            Some((icon, text, intent))
                if name_width.max(90.0) + ROOM_BESIDE_A_NAME > ui.available_width() =>
            {
                page.want_if(icon_button(ui, icon, page.say(text)), intent);
            }
            Some((_, text, intent)) => page.offer(ui, page.button(Look::Small, text), intent),
            None => {}
        }
        ui.spacing_mut().item_spacing.x = theme::GAP;
    });
}

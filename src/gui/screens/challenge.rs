//! Making a challenge, and the cards of those that are open.

use bevy_egui::egui::{Label, Ui};
use egui_phosphor::regular as icon;
use tengen_rules::Color;
use tengen_text::phrase;

use super::{Page, frame, terms};
use crate::{
    gui::{
        desk::Intent,
        theme,
        widgets::{self, Look},
    },
    protocol::{Challenge, ClientMessage, PlayerId, Terms},
};

pub fn compose(ui: &mut Ui, page: &mut Page, to: PlayerId) {
    frame::header(ui, page, Some(page.say(phrase!("challenge"))));
    frame::footer(ui, |ui| {
        let terms = Terms { rules: page.settings.rules, color: page.settings.challenge_color };
        let send =
            page.button(Look::Primary, phrase!("challenge-send")).icon(icon::PAPER_PLANE_TILT);
        page.offer(ui, send, Intent::Say(ClientMessage::Challenge { to, terms }));
    });
    frame::body(ui, page, "challenge", |ui, page| {
        let opponent = widgets::strong(page.session.name_of(to), theme::BODY);
        widgets::card(ui, None, |ui| {
            widgets::two_lines(ui, opponent, widgets::muted(page.say(phrase!("opponent"))))
        });
        terms::edit_color(ui, page.language, &mut page.settings.challenge_color);
        terms::edit_rules(ui, page.language, &mut page.settings.rules);
    });
}

pub fn card(ui: &mut Ui, page: &mut Page, challenge: &Challenge) {
    let is_ours = Some(challenge.from) == page.session.me;
    let other = if is_ours { challenge.to } else { challenge.from };
    let our_color =
        challenge.terms.color.map(|color| if is_ours { color } else { Color::opponent(color) });
    let rematch =
        page.game.and_then(|game| page.session.rematch(game.board, game.turn, game.players));
    let is_rematch = rematch == Some((other, Terms { color: our_color, ..challenge.terms }));
    let name = page.session.name_of(other);
    let headline = match (is_ours, is_rematch) {
        (true, _) => phrase!("challenge-waiting", name = name),
        (false, true) => phrase!("challenge-rematch", name = name),
        (false, false) => phrase!("challenge-received", name = name),
    };
    let seat = our_color
        .map_or(phrase!("colors-by-chance"), |color| phrase!("you-play", color = phrase!(color)));

    widgets::card(ui, Some(if is_ours { theme::HOVERED } else { theme::ACCENT }), |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.add(Label::new(widgets::strong(page.say(headline), theme::BODY)).wrap());
        let rules = challenge.terms.rules;
        let summary = page.say(phrase!("pair", first = terms::rules_name(rules), second = seat));
        ui.add(Label::new(widgets::muted(summary).color(theme::TEXT)).wrap());
        terms::small_print(rules)
            .filter(|_| !is_rematch)
            .for_each(|line| widgets::caption(ui, page.say(line)));
        ui.add_space(5.0);
        let decline = Intent::Say(ClientMessage::Decline(challenge.id));
        if is_ours {
            return page.offer(ui, page.button(Look::Small, phrase!("withdraw")), decline);
        }
        ui.columns_const(|[left, right]| {
            page.offer(left, page.button(Look::Plain, phrase!("decline")), decline);
            let accept = Intent::Say(ClientMessage::Accept(challenge.id));
            page.offer(right, page.button(Look::Primary, phrase!("accept")), accept);
        });
    });
}

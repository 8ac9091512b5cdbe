//! Making a challenge or a seek, and the cards of those that are open.

use bevy_egui::egui::{Label, Ui};
use egui_phosphor::regular as icon;
use tengen_rules::Color;
use tengen_text::{Phrase, phrase};

use super::{Page, clock, frame, terms};
use crate::{
    gui::{
        desk::Intent,
        theme,
        widgets::{self, Look},
    },
    protocol::{Challenge, ClientMessage, Opponent, Terms},
};

pub fn compose(ui: &mut Ui, page: &mut Page, rival: &Opponent) {
    let can_be_rated = !matches!(rival, Opponent::Ai(_));
    let (opponent, send) = match rival {
        Opponent::Named(name) => {
            (phrase!("player-name", name = name.as_str()), phrase!("challenge-send"))
        }
        Opponent::Ai(level) => {
            (phrase!("ai-name", level = terms::level_name(*level)), phrase!("start"))
        }
        Opponent::Anybody => (phrase!("anybody"), phrase!("seek-post")),
    };
    frame::header(ui, page, Some(page.say(phrase!("challenge"))));
    frame::footer(ui, |ui| {
        let (settings, rated) = (&page.settings, page.drafts.rated && can_be_rated);
        let terms = Terms {
            rules: settings.rules,
            color: settings.challenge_color,
            clock: settings.challenge_clock,
            rated,
        };
        let send = page.button(Look::Primary, send).icon(icon::PAPER_PLANE_TILT);
        page.offer(ui, send, Intent::Say(ClientMessage::Challenge { to: rival.clone(), terms }));
    });
    frame::body(ui, page, "challenge", |ui, page| {
        let opponent = widgets::strong(page.say(opponent), theme::BODY);
        widgets::card(ui, None, |ui| {
            widgets::two_lines(ui, opponent, widgets::muted(page.say(phrase!("opponent"))))
        });
        terms::edit_preset(ui, page.language, &mut page.settings.rules);
        terms::edit_color(
            ui,
            page.language,
            &mut page.settings.challenge_color,
            page.settings.rules.opening,
        );
        clock::edit(ui, page.language, &mut page.settings.challenge_clock);
        if can_be_rated {
            widgets::switch(ui, &mut page.drafts.rated, page.language.say(phrase!("rated")));
        }
        terms::edit_rules(ui, page.language, &mut page.settings.rules);
    });
}

/// With all its terms, from the reader's side.
pub fn card(ui: &mut Ui, page: &mut Page, challenge: &Challenge) {
    let (is_ours, is_seek) =
        (page.session.is_me(&challenge.from), challenge.to == Opponent::Anybody);
    let our_color =
        challenge.terms.color.map(|color| if is_ours { color } else { Color::opponent(color) });
    let rival =
        if is_ours { challenge.to.clone() } else { Opponent::Named(challenge.from.clone()) };
    let rematch = page.game.and_then(|game| page.session.rematch(game.log));
    let is_rematch =
        rematch == Some((rival.clone(), Terms { color: our_color, ..challenge.terms }));
    let name = match (rival, challenge.rating.filter(|_| !is_ours)) {
        (Opponent::Named(name), Some(rank)) => {
            phrase!("player-rated", name = name, rating = terms::rating(rank))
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
    let opening = challenge.terms.rules.opening;
    let seat = match our_color {
        None => phrase!("colors-by-chance"),
        Some(_) if terms::has_swaps(opening) => terms::color_name(our_color, opening),
        Some(color) => phrase!("you-play", color = phrase!(color)),
    };
    let outline =
        if is_ours { Some(page.colors.hovered) } else { (!is_seek).then_some(page.colors.accent) };
    widgets::card(ui, outline, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.add(Label::new(widgets::strong(page.say(headline), theme::BODY)).wrap());
        let rules = challenge.terms.rules;
        for line in [
            phrase!("pair", first = terms::rules_name(rules), second = seat),
            terms::stakes(challenge.terms),
        ] {
            ui.add(Label::new(widgets::muted(page.say(line)).color(page.colors.text)).wrap());
        }
        terms::small_print(rules)
            .filter(|_| !is_rematch)
            .for_each(|line| widgets::caption(ui, page.say(line)));
        ui.add_space(5.0);
        let [decline, accept] =
            [ClientMessage::Decline, ClientMessage::Accept].map(|it| Intent::Say(it(challenge.id)));
        if is_ours {
            page.offer(ui, page.button(Look::Small, phrase!("withdraw")), decline);
        } else if is_seek {
            page.offer(ui, page.button(Look::Small, phrase!("accept")), accept);
        } else {
            ui.columns_const(|[left, right]| {
                page.offer(left, page.button(Look::Plain, phrase!("decline")), decline);
                page.offer(right, page.button(Look::Primary, phrase!("accept")), accept);
            });
        }
    });
}

//! The leaderboard, and the way to any player's page.

use bevy::prelude::*;
use bevy_egui::egui::{CursorIcon, Label, Sense, Ui};
use tengen_rules::Rule;
use tengen_text::phrase;

use super::LobbyView;
use crate::{
    gui::{
        online::player::PlayerCommand,
        ui::{UiContext, terms, theme, widgets},
    },
    protocol::{ClientMessage, clean_name},
};

pub fn show(ui: &mut Ui, cx: &mut UiContext, view: &mut LobbyView) {
    let hint = cx.say(phrase!("ranks-look-up"));
    if widgets::prompt(ui, &mut view.state.look_up, hint)
        && let Ok(name) = clean_name(&view.state.look_up)
    {
        cx.send(PlayerCommand::Show(name));
    }
    let rules = Rule::ALL.map(|rule| (rule, cx.say(rule)));
    let asks = widgets::grid(ui, &mut view.state.leaders_rule, &rules, 3);
    cx.send_if(asks, ClientMessage::AskLeaders(view.state.leaders_rule));
    let Some((_, leaders)) =
        view.session.leaders.as_ref().filter(|it| it.0 == view.state.leaders_rule)
    else {
        return;
    };
    if leaders.is_empty() {
        return widgets::caption(ui, cx.say(phrase!("ranks-none")));
    }
    widgets::card(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (place, (name, rating)) in (1_usize..).zip(leaders) {
            let ink = if view.session.is_me(name) { cx.colors.accent } else { cx.colors.text };
            let left = |ui: &mut Ui| {
                ui.add_sized([20.0, 20.0], Label::new(widgets::muted(place.to_string())));
                let label = Label::new(widgets::strong(name, theme::BODY).color(ink))
                    .truncate()
                    .sense(Sense::click());
                cx.send_if(
                    ui.add(label).on_hover_cursor(CursorIcon::PointingHand).clicked(),
                    PlayerCommand::Show(name.clone()),
                );
            };
            widgets::row(ui, 26.0, left, |ui| ui.label(terms::rating(*rating)));
        }
    });
    widgets::caption(ui, cx.say(phrase!("ranks-explained")));
}

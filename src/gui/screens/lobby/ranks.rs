//! The leaderboard, and the way to any player's page.

use bevy_egui::egui::{CursorIcon, Label, Sense, Ui};
use tengen_rules::Rule;
use tengen_text::phrase;

use super::Page;
use crate::{
    gui::{desk::Intent, screens::terms, theme, widgets},
    protocol::{ClientMessage, clean_name},
};

pub fn show(ui: &mut Ui, page: &mut Page) {
    let hint = page.say(phrase!("ranks-look-up"));
    if widgets::prompt(ui, &mut page.drafts.look_up, hint) {
        page.intents.extend(clean_name(&page.drafts.look_up).ok().map(Intent::ShowPlayer));
    }
    let rules = Rule::ALL.map(|rule| (rule, page.say(rule)));
    let asks = widgets::grid(ui, &mut page.drafts.leaders_rule, &rules, 3);
    page.tell(asks, ClientMessage::AskLeaders(page.drafts.leaders_rule));
    let Some((_, leaders)) =
        page.session.leaders.as_ref().filter(|it| it.0 == page.drafts.leaders_rule)
    else {
        return;
    };
    if leaders.is_empty() {
        return widgets::caption(ui, page.say(phrase!("ranks-none")));
    }
    widgets::card(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (place, (name, rank)) in (1_usize..).zip(leaders) {
            let ink = if page.session.is_me(name) { page.colors.accent } else { page.colors.text };
            let left = |ui: &mut Ui| {
                ui.add_sized([20.0, 20.0], Label::new(widgets::muted(place.to_string())));
                let label = Label::new(widgets::strong(name, theme::BODY).color(ink))
                    .truncate()
                    .sense(Sense::click());
                page.want_if(
                    ui.add(label).on_hover_cursor(CursorIcon::PointingHand).clicked(),
                    Intent::ShowPlayer(name.clone()),
                );
            };
            widgets::row(ui, 26.0, left, |ui| _ = ui.label(terms::rating(*rank)));
        }
    });
    widgets::caption(ui, page.say(phrase!("ranks-explained")));
}

//! The bar above the library's table: the search by player, and the filters.

use bevy_egui::egui::{ComboBox, RichText, Ui, vec2};
use egui_phosphor::regular as icon;
use tengen_library::{GameScore, Query, SortKey};
use tengen_rules::{NamedOpening, Rule};
use tengen_text::{Language, phrase};

use super::{list::figures, listing::Listing, table};
use crate::gui::ui::{
    terms, theme,
    widgets::{self, Button, ButtonStyle},
};

/// A narrower bar keeps the filters behind a button.
const WIDTH_FOR_ONE_ROW: f32 = 1080.0;
const MIN_FILTER_WIDTH: f32 = 140.0;

type Control = fn(&mut Ui, Language, &mut Query);

pub fn show(ui: &mut Ui, language: Language, listing: &mut Listing) {
    let query = &mut listing.query;
    let width = ui.available_width();
    if width >= WIDTH_FOR_ONE_ROW {
        let controls: [Control; 7] = [player, score, rule, opening, from, to, own];
        return side_by_side(ui, language, query, &controls, controls.len());
    }
    // No filter is ever in force out of sight.
    let unfiltered = Query { player: query.player.clone(), order: query.order, ..Query::default() };
    let is_open = listing.shows_filters || *query != unfiltered;
    let button = Button::new(ButtonStyle::Small, language.say(phrase!("library-filters")))
        .icon(if is_open { icon::X } else { icon::FUNNEL });
    let mut is_toggled = false;
    let toggle = |ui: &mut Ui| is_toggled = button.show(ui);
    widgets::row(ui, theme::CONTROL_HEIGHT, |ui| player(ui, language, query), toggle);
    if is_open {
        // A narrow table lacks some of the columns that sort it.
        let controls: [Control; 7] = [score, rule, opening, order, from, to, own];
        let per_row = if width >= 4.0 * MIN_FILTER_WIDTH { 4 } else { 2 };
        side_by_side(ui, language, query, &controls, per_row);
    }
    if is_toggled {
        listing.shows_filters = !is_open;
        *query = unfiltered;
    }
}

fn side_by_side(
    ui: &mut Ui,
    language: Language,
    query: &mut Query,
    controls: &[Control],
    per_row: usize,
) {
    for row in controls.chunks(per_row) {
        ui.columns(per_row, |columns| {
            for (ui, control) in columns.iter_mut().zip(row) {
                control(ui, language, query);
            }
        });
    }
}

fn player(ui: &mut Ui, language: Language, query: &mut Query) {
    widgets::prompt(ui, &mut query.player, language.say(phrase!("library-player")));
}

fn from(ui: &mut Ui, language: Language, query: &mut Query) {
    widgets::prompt(ui, &mut query.from, language.say(phrase!("library-from")));
}

fn to(ui: &mut Ui, language: Language, query: &mut Query) {
    widgets::prompt(ui, &mut query.to, language.say(phrase!("library-to")));
}

fn own(ui: &mut Ui, language: Language, query: &mut Query) {
    // As the fields beside it are taller.
    ui.add_space(((theme::CONTROL_HEIGHT - theme::target(ui)) / 2.0).max(0.0));
    widgets::switch(ui, &mut query.own, language.say(phrase!("library-own")));
}

fn score(ui: &mut Ui, language: Language, query: &mut Query) {
    let scores = [GameScore::BlackWins, GameScore::Draw, GameScore::WhiteWins];
    let options = scores.map(|score| (score, figures(score).to_owned()));
    filter(ui, language, SortKey::Score, &mut query.score, options);
}

fn rule(ui: &mut Ui, language: Language, query: &mut Query) {
    let options = Rule::ALL.map(|rule| (rule, language.say(rule)));
    filter(ui, language, SortKey::Rule, &mut query.rule, options);
}

fn opening(ui: &mut Ui, language: Language, query: &mut Query) {
    let options = NamedOpening::all().map(|it| (it, language.say(terms::named_opening(it))));
    filter(ui, language, SortKey::Opening, &mut query.opening, options);
}

fn order(ui: &mut Ui, language: Language, query: &mut Query) {
    let name = language.say(phrase!("library-sort", column = table::title(query.order.key)));
    let options = table::COLUMNS.map(|key| (key, language.say(table::title(key))));
    if let Some(key) = menu(ui, "order", name.clone(), name.into(), query.order.key, &options) {
        query.order = table::usual_order(key);
    }
}

/// A choice of one value of a column, or of any. With none chosen, it shows the column's name.
fn filter<T: Copy + PartialEq>(
    ui: &mut Ui,
    language: Language,
    key: SortKey,
    value: &mut Option<T>,
    options: impl IntoIterator<Item = (T, String)>,
) {
    let name = language.say(table::title(key));
    let mut all: Vec<(Option<T>, String)> = vec![(None, language.say(phrase!("library-any")))];
    all.extend(options.into_iter().map(|(option, text)| (Some(option), text)));
    let shown = match all.iter().find(|option| value.is_some() && option.0 == *value) {
        Some((_, text)) => RichText::new(text).color(theme::colors(ui).accent),
        None => RichText::new(&name).weak(),
    };
    if let Some(chosen) = menu(ui, table::title(key).id, name, shown, *value, &all) {
        *value = chosen;
    }
}

/// Returns the option that was clicked. `name` is what a screen reader calls the menu.
fn menu<T: Copy + PartialEq>(
    ui: &mut Ui,
    id: &str,
    name: String,
    shown: RichText,
    current: T,
    options: &[(T, String)],
) -> Option<T> {
    let mut clicked = None;
    // As tall as the text fields.
    ui.spacing_mut().button_padding = vec2(10.0, 10.0);
    let menu = ComboBox::from_id_salt(id).selected_text(shown).truncate().height(360.0);
    let menu = menu.width(ui.available_width()).show_ui(ui, |ui| {
        let height = theme::target(ui);
        ui.spacing_mut().interact_size.y = height;
        ui.spacing_mut().item_spacing.y = 0.0;
        for (option, text) in options {
            if ui.selectable_label(*option == current, text.as_str()).clicked() {
                clicked = Some(*option);
            }
        }
    });
    ui.ctx().accesskit_node_builder(menu.response.id, |node| node.set_label(name));
    clicked
}

//! Choosing and naming the terms of a game, for a new game and a challenge alike.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_rules::{Color, FoulPolicy, NamedOpening, Opening, Rule, Rules, Size};
use tengen_text::{Language, Phrase, explain_opening, phrase};

use super::{
    context::{Field, UiContext},
    widgets::{ButtonStyle, caption, choice, focusable_field, grid, legend, stepper},
};
pub use crate::wording::{
    full_rules_name, level_name, participant_name, rules_name, seat_name, stakes,
};
use crate::{protocol::Rating, wording::size_name};

/// The controls that choose a game's `Rules`.
pub fn edit_rules(ui: &mut Ui, language: Language, rules: &mut Rules) {
    let say = |phrase: Phrase| language.say(phrase);
    let before = *rules;
    legend(ui, say(phrase!("rule")));
    grid(ui, &mut rules.rule, &Rule::ALL.map(|rule| (rule, say(rule.into()))), 3);
    caption(ui, say(rule_explained(rules.rule)));
    if rules.rule == Rule::Renju {
        legend(ui, say(phrase!("fouls")));
        choice(ui, &mut rules.fouls, &FoulPolicy::ALL.map(|fouls| (fouls, say(fouls.into()))));
        caption(ui, say(fouls_explained(rules.fouls)));
    }
    let names = [phrase!("board-smaller"), phrase!("board-larger")].map(say);
    let step = stepper(ui, say(phrase!("board")), say(size_name(rules.size)), names);
    let is_customary = before.opening == Opening::customary(before.rule, before.size);
    let stepped = |steps: i32| Size::try_from((before.size.lines() + steps * step) as u8).ok();
    // An opening that the player chose is worth skipping an even size for.
    let fitting = [1, 2]
        .into_iter()
        .filter_map(stepped)
        .find(|&size| is_customary || before.opening.fits(size));
    rules.size = fitting.or(stepped(1)).unwrap_or(rules.size);

    if !rules.opening.fits(rules.size) || is_customary {
        rules.opening = Opening::customary(rules.rule, rules.size);
    }
    legend(ui, say(phrase!("opening")));
    let fitting = Opening::ALL.into_iter().filter(|opening| opening.fits(rules.size));
    let openings: Vec<(Opening, String)> =
        fitting.map(|opening| (opening, say(opening.into()))).collect();
    grid(ui, &mut rules.opening, &openings, 3);
    caption(ui, say(explain_opening(rules.opening)));
    if openings.len() < Opening::ALL.len() {
        caption(ui, say(phrase!("opening-others-need-centre")));
    }
}

/// One click for the terms that players most often want.
pub fn edit_preset(ui: &mut Ui, language: Language, rules: &mut Rules) {
    let on_15 = |rule: Rule, opening: Opening| Rules { rule, opening, ..Rules::default() };
    let presets = [
        (Rules::default(), phrase!("preset-casual")),
        (on_15(Rule::Standard, Opening::Swap2), phrase!("preset-gomoku")),
        (on_15(Rule::Caro, Opening::Free), Rule::Caro.into()),
        (
            Rules { fouls: FoulPolicy::Claim, ..on_15(Rule::Renju, Opening::Taraguchi10) },
            phrase!("preset-renju"),
        ),
    ];
    let options = presets.map(|(rules, name)| {
        let detail = match rules.opening {
            Opening::Free => rules_name(rules),
            opening => phrase!("pair", first = phrase!(rules.rule), second = phrase!(opening)),
        };
        (rules, [language.say(name), language.say(detail)])
    });
    let columns = if ui.available_width() < 290.0 { 1 } else { 2 };
    super::widgets::tiles(ui, rules, &options, columns);
}

/// Unfolds the options that few players need, or folds them away.
pub fn fold_button(ui: &mut Ui, cx: &UiContext, shows_all: &mut bool) {
    let (name, caret) = if *shows_all {
        (phrase!("options-fewer"), icon::CARET_UP)
    } else {
        (phrase!("options-more"), icon::CARET_DOWN)
    };
    *shows_all ^= cx.button(ButtonStyle::HalfEntry, name).icon(caret).show(ui);
}

/// Whether the colours may change hands, so that choosing Black only means choosing to open.
pub fn has_swaps(opening: Opening) -> bool {
    !matches!(opening, Opening::Free | Opening::Centre | Opening::Pro | Opening::LongPro)
}

pub fn named_opening(opening: NamedOpening) -> Phrase {
    phrase!("pair", first = opening.code().to_string(), second = phrase!(opening))
}

pub fn edit_color(ui: &mut Ui, language: Language, color: &mut Option<Color>, opening: Opening) {
    legend(
        ui,
        language.say(if has_swaps(opening) { phrase!("who-opens") } else { phrase!("your-color") }),
    );
    let options = [Some(Color::Black), None, Some(Color::White)];
    choice(ui, color, &options.map(|color| (color, language.say(color_name(color, opening)))));
}

pub fn color_name(color: Option<Color>, opening: Opening) -> Phrase {
    match (color, has_swaps(opening)) {
        (None, _) => phrase!("color-random"),
        (Some(color), false) => color.into(),
        (Some(Color::Black), true) => phrase!("you-open"),
        (Some(Color::White), true) => phrase!("they-open"),
    }
}

/// The reader's own side in a game that is offered to them.
pub fn own_seat(color: Option<Color>, opening: Opening) -> Phrase {
    match color {
        None => phrase!("colors-by-chance"),
        Some(_) if has_swaps(opening) => color_name(color, opening),
        Some(color) => phrase!("you-play", color = phrase!(color)),
    }
}

/// A question mark means that few games stand behind it.
pub fn rating(rating: Rating) -> String {
    format!("{}{}", rating.rating, if rating.is_provisional { "?" } else { "" })
}

/// What the name leaves out.
pub fn small_print(rules: Rules) -> impl Iterator<Item = Phrase> {
    let fouls = (rules.rule == Rule::Renju).then(|| fouls_explained(rules.fouls));
    let opening =
        phrase!("pair", first = phrase!(rules.opening), second = explain_opening(rules.opening));
    fouls.into_iter().chain((rules.opening != Opening::Free).then_some(opening))
}

pub fn rule_explained(rule: Rule) -> Phrase {
    match rule {
        Rule::Freestyle => phrase!("rule-freestyle-explained"),
        Rule::Standard => phrase!("rule-standard-explained"),
        Rule::Renju => phrase!("rule-renju-explained"),
        Rule::Caro => phrase!("rule-caro-explained"),
        Rule::CaroOverline => phrase!("rule-caro-overline-explained"),
    }
}

fn fouls_explained(fouls: FoulPolicy) -> Phrase {
    match fouls {
        FoulPolicy::Refuse => phrase!("fouls-refuse-explained"),
        FoulPolicy::Lose => phrase!("fouls-lose-explained"),
        FoulPolicy::Claim => phrase!("fouls-claim-explained"),
    }
}

/// Returns whether Enter was pressed in it.
pub fn name_field(ui: &mut Ui, cx: &mut UiContext) -> bool {
    let takes_focus = cx.takes_focus(ui, Field::Name);
    let (name, hint) = (cx.say(phrase!("your-name")), cx.say(phrase!("name-hint")));
    focusable_field(ui, &mut cx.settings.name, name, hint, takes_focus)
}

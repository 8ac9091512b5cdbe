//! The settings. They open over any screen, and the game goes on.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_engine::Experience;
use tengen_rules::Rule;
use tengen_text::{Language, Phrase, phrase};

use super::{Page, connect, frame};
use crate::{
    gui::{
        board::Grain,
        desk::{Intent, Question},
        theme,
        widgets::{self, Look, caption, choice, legend, switch},
    },
    profile::{ANALYSIS_MB, Quality, Theme, View, Wood},
    protocol::clean_name,
};

pub fn show(ui: &mut Ui, page: &mut Page) {
    frame::header(ui, page, Some(page.say(phrase!("settings"))));
    frame::body(ui, page, "settings", |ui, page| {
        edit_name(ui, page);
        edit_language(ui, page);
        edit_look(ui, page);
        let (language, settings) = (page.language, &mut *page.settings);
        ui.add_space(2.0);
        switch(ui, &mut settings.coordinates, language.say(phrase!("coordinates")));
        switch(ui, &mut settings.move_numbers, language.say(phrase!("move-numbers")));
        switch(ui, &mut settings.sound, language.say(phrase!("sound")));
        ui.add_enabled_ui(settings.sound, |ui| {
            widgets::slider(ui, &mut settings.volume, language.say(phrase!("volume")))
        });
        switch(ui, &mut settings.confirm_moves, language.say(phrase!("confirm-moves")));
        switch(ui, &mut settings.patterns, language.say(phrase!("patterns")));
        switch(ui, &mut settings.coach, language.say(phrase!("coach")));
        learning(ui, page);
        legend(ui, page.say(phrase!("analysis-memory")));
        choice(ui, &mut page.settings.analysis_mb, &ANALYSIS_MB.map(|mb| (mb, mb.to_string())));
        legend(ui, page.say(phrase!("record-rule")));
        let rules = Rule::ALL.map(|rule| (Some(rule), page.say(rule)));
        widgets::grid(ui, &mut page.settings.record_rule, &rules, 3);
        ui.add_space(theme::GAP);
        page.offer(
            ui,
            page.button(Look::Entry, phrase!("keys")).icon(icon::KEYBOARD),
            Intent::ToggleKeys,
        );
    });
}

fn edit_name(ui: &mut Ui, page: &mut Page) {
    connect::name_field(ui, page);
    if page.settings.has_name()
        && let Err(why) = clean_name(&page.settings.name)
    {
        caption(ui, page.say(why));
    }
}

fn edit_language(ui: &mut Ui, page: &mut Page) {
    legend(ui, page.say(phrase!("language")));
    let drawable = Language::all().filter(|it| !page.desk.undrawable.contains(it));
    let named = drawable.map(|language| (Some(language), language.say(phrase!("language-name"))));
    let options: Vec<_> =
        [(None, page.say(phrase!("language-system")))].into_iter().chain(named).collect();
    let mut chosen = page.desk.language_flag.or(page.settings.language);
    if widgets::grid(ui, &mut chosen, &options, 2) {
        page.settings.language = chosen;
        page.intents.push(Intent::ForgetLanguageFlag);
    }
    let lacking: Vec<&str> = page.desk.undrawable.iter().map(|it| it.english_name()).collect();
    if !lacking.is_empty() {
        caption(ui, Language::English.say(phrase!("font-missing", language = lacking.join(", "))));
    }
}

fn edit_look(ui: &mut Ui, page: &mut Page) {
    let (language, settings) = (page.language, &mut *page.settings);
    legend(ui, language.say(phrase!("theme")));
    let themes = [
        (Theme::Dark, phrase!("theme-dark")),
        (Theme::Light, phrase!("theme-light")),
        (Theme::Contrast, phrase!("theme-contrast")),
    ];
    let before = settings.theme;
    choice(ui, &mut settings.theme, &themes.map(|(theme, name)| (theme, language.say(name))));
    if settings.theme == Theme::Contrast && before != Theme::Contrast {
        settings.board = Wood::Plain;
    }
    let names = [phrase!("scale-smaller"), phrase!("scale-larger")].map(|name| language.say(name));
    let percent = format!("{}%", settings.scale);
    settings.step_scale(widgets::stepper(ui, language.say(phrase!("scale")), percent, names));
    if page.scale < settings.scale {
        caption(ui, language.say(phrase!("scale-limited", percent = page.scale)));
    }
    switch(ui, &mut settings.reduced_motion, language.say(phrase!("reduced-motion")));

    legend(ui, language.say(phrase!("board")));
    let timbers = [
        (Wood::Kaya, phrase!("timber-kaya")),
        (Wood::Maple, phrase!("timber-maple")),
        (Wood::Cherry, phrase!("timber-cherry")),
        (Wood::Plain, phrase!("timber-plain")),
    ];
    let swatch = |(timber, name): (Wood, Phrase)| {
        (timber, language.say(name), [Grain::of(timber).pale, Grain::of(timber).ink])
    };
    widgets::swatches(ui, &mut settings.board, &timbers.map(swatch));
    let views = [(View::TwoD, phrase!("view-2d")), (View::ThreeD, phrase!("view-3d"))];
    choice(ui, &mut settings.view, &views.map(|(view, name)| (view, language.say(name))));

    legend(ui, language.say(phrase!("graphics")));
    let qualities = [None, Some(Quality::Low), Some(Quality::Medium), Some(Quality::High)];
    choice(ui, &mut settings.graphics, &qualities.map(|it| (it, language.say(quality_name(it)))));
    if settings.graphics.is_none() && page.desk.affordable != Quality::High {
        caption(
            ui,
            language.say(phrase!(
                "graphics-lowered",
                quality = quality_name(Some(page.desk.affordable))
            )),
        );
    }
}

fn quality_name(quality: Option<Quality>) -> Phrase {
    match quality {
        None => phrase!("graphics-auto"),
        Some(Quality::Low) => phrase!("graphics-low"),
        Some(Quality::Medium) => phrase!("graphics-medium"),
        Some(Quality::High) => phrase!("graphics-high"),
    }
}

fn learning(ui: &mut Ui, page: &mut Page) {
    switch(ui, &mut page.settings.learning, page.language.say(phrase!("learning")));
    let count = phrase!("learning-count", count = page.desk.lessons, most = Experience::CAPACITY);
    let count = widgets::muted(page.say(count));
    let clear = page.button(Look::Small, phrase!("learning-clear")).enabled(page.desk.lessons > 0);
    widgets::row(
        ui,
        30.0,
        |ui| _ = widgets::line(ui, count),
        |ui| page.offer(ui, clear, Intent::Ask(Question::ClearMemory)),
    );
}

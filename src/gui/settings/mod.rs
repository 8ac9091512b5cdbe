//! The settings. They open over any screen, and the game goes on.

mod autosave;
#[cfg(web)]
mod backup;
mod full_screen;
mod shortcuts;

use bevy::{ecs::system::SystemParam, input::keyboard::Key, prelude::*};
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_engine::Experience;
use tengen_rules::Rule;
use tengen_text::{Language, Phrase, phrase};

use self::shortcuts::ShortcutsPanel;
use crate::{
    ai::Memory,
    gui::{
        analysis::kept::{self, Kept},
        app::AutoQuality,
        board::Grain,
        engines,
        session::Hosts,
        ui::{
            BoxedCommand, Canvas, ConfirmDialog, GuiCommand, KeyPress, KeysAppExt, Layout, Locale,
            Navigation, ScreenAppExt, SettingsPanel, UiContext, sidebar, terms, theme,
            widgets::{self, ButtonStyle, caption, choice, legend, switch},
        },
    },
    platform::{CAN_HOST, CAN_RUN_ENGINES, KEEPS_ANALYSIS},
    profile::{ANALYSIS_MB, Quality, Settings, Theme, View, Wood},
    protocol::clean_name,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingsCommand {
    ToggleShortcuts,
    /// Up, down, or for 0 back to the usual size.
    Scale(i32),
    /// The player has chosen a language, which outranks `--lang`.
    ForgetLanguageFlag,
    AskToClearMemory,
    ClearMemory,
}

impl GuiCommand for SettingsCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

/// What the panel reports beside the settings themselves.
#[derive(SystemParam)]
struct SettingsStatus<'w> {
    locale: Res<'w, Locale>,
    layout: Res<'w, Layout>,
    auto_quality: Res<'w, AutoQuality>,
    memory: Res<'w, Memory>,
    kept: Res<'w, Kept>,
    hosts: Res<'w, Hosts>,
}

pub fn plugin(app: &mut App) {
    app.add_panel::<SettingsPanel, _>(draw).add_keys(None, keys);
    app.add_plugins((autosave::plugin, full_screen::plugin, shortcuts::plugin));
    #[cfg(web)]
    app.add_plugins(backup::plugin);
}

fn keys(In(press): In<KeyPress>) -> Option<BoxedCommand> {
    press.once(match press.command_sign() {
        Some('+' | '=') => SettingsCommand::Scale(1),
        Some('-') => SettingsCommand::Scale(-1),
        Some('0') => SettingsCommand::Scale(0),
        _ if press.key == Key::F1 || press.plain_sign() == Some('?') => {
            SettingsCommand::ToggleShortcuts
        }
        _ => return None,
    })
}

fn handle(
    In(command): In<SettingsCommand>,
    mut navigation: ResMut<Navigation>,
    mut settings: ResMut<Settings>,
    mut locale: ResMut<Locale>,
    memory: Res<Memory>,
) {
    match command {
        SettingsCommand::ToggleShortcuts => navigation.toggle_panel(ShortcutsPanel),
        SettingsCommand::Scale(0) => settings.scale = 100,
        SettingsCommand::Scale(way) => settings.step_scale(way),
        SettingsCommand::ForgetLanguageFlag => locale.flag = None,
        SettingsCommand::AskToClearMemory => navigation.open_dialog(
            ConfirmDialog::new(phrase!("ask-clear-memory"))
                .line(phrase!("ask-clear-memory-explained"))
                .confirm(phrase!("learning-clear"), SettingsCommand::ClearMemory),
        ),
        SettingsCommand::ClearMemory => memory.clear(),
    }
}

fn draw(mut canvas: Canvas, status: SettingsStatus) {
    canvas.sidebar(|ui, cx| show(ui, cx, &status));
}

fn show(ui: &mut Ui, cx: &mut UiContext, status: &SettingsStatus) {
    sidebar::header(ui, cx, Some(cx.say(phrase!("settings"))));
    sidebar::body(ui, cx, "settings", |ui, cx| {
        edit_name(ui, cx);
        edit_language(ui, cx, status);
        edit_look(ui, cx, status);
        let language = cx.language;
        let settings = &mut *cx.settings;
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
        learning(ui, cx, status);
        if KEEPS_ANALYSIS {
            legend(ui, cx.say(phrase!("analysis-memory")));
            choice(ui, &mut cx.settings.analysis_mb, &ANALYSIS_MB.map(|mb| (mb, mb.to_string())));
            kept::settings_row(ui, cx, &status.kept);
        }
        legend(ui, cx.say(phrase!("record-rule")));
        let rules = Rule::ALL.map(|rule| (Some(rule), cx.say(rule)));
        widgets::grid(ui, &mut cx.settings.record_rule, &rules, 3);
        if CAN_HOST {
            edit_relay(ui, cx, status);
        }
        #[cfg(web)]
        backup::show(ui, cx);
        ui.add_space(theme::GAP);
        if CAN_RUN_ENGINES {
            engines::manage_button(ui, cx);
        }
        cx.show(
            ui,
            cx.button(ButtonStyle::Entry, phrase!("keys")).icon(icon::KEYBOARD),
            SettingsCommand::ToggleShortcuts,
        );
    });
}

fn edit_name(ui: &mut Ui, cx: &mut UiContext) {
    terms::name_field(ui, cx);
    if cx.settings.has_name()
        && let Err(why) = clean_name(&cx.settings.name)
    {
        caption(ui, cx.say(why));
    }
}

fn edit_relay(ui: &mut Ui, cx: &mut UiContext, status: &SettingsStatus) {
    let (name, hint) = (cx.say(phrase!("relay-setting")), cx.say(phrase!("relay-setting-hint")));
    ui.add_enabled_ui(!status.hosts.is_relay_fixed, |ui| {
        widgets::field(ui, &mut cx.settings.relay, name, hint)
    });
    let remark = match cx.settings.chosen_relay() {
        Ok(_) if status.hosts.is_relay_fixed => phrase!("relay-setting-fixed"),
        Ok(_) => phrase!("relay-setting-explained"),
        Err(why) => why.into(),
    };
    caption(ui, cx.say(remark));
}

fn edit_language(ui: &mut Ui, cx: &mut UiContext, status: &SettingsStatus) {
    legend(ui, cx.say(phrase!("language")));
    let drawable = Language::all().filter(|it| !status.locale.missing_fonts.contains(it));
    let named = drawable.map(|language| (Some(language), language.say(phrase!("language-name"))));
    let options: Vec<_> =
        [(None, cx.say(phrase!("language-system")))].into_iter().chain(named).collect();
    let mut chosen = status.locale.flag.or(cx.settings.language);
    if widgets::grid(ui, &mut chosen, &options, 2) {
        cx.settings.language = chosen;
        cx.send(SettingsCommand::ForgetLanguageFlag);
    }
    let lacking: Vec<&str> =
        status.locale.missing_fonts.iter().map(|it| it.english_name()).collect();
    if !lacking.is_empty() {
        caption(ui, Language::English.say(phrase!("font-missing", language = lacking.join(", "))));
    }
}

fn edit_look(ui: &mut Ui, cx: &mut UiContext, status: &SettingsStatus) {
    let language = cx.language;
    let settings = &mut *cx.settings;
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
    if status.layout.percent < settings.scale {
        caption(ui, language.say(phrase!("scale-limited", percent = status.layout.percent)));
    }
    switch(ui, &mut settings.reduced_motion, language.say(phrase!("reduced-motion")));

    legend(ui, language.say(phrase!("board")));
    let woods = [
        (Wood::Kaya, phrase!("wood-kaya")),
        (Wood::Maple, phrase!("wood-maple")),
        (Wood::Cherry, phrase!("wood-cherry")),
        (Wood::Plain, phrase!("wood-plain")),
    ];
    let swatch = |(wood, name): (Wood, Phrase)| {
        (wood, language.say(name), [Grain::of(wood).pale, Grain::of(wood).ink])
    };
    widgets::swatches(ui, &mut settings.board, &woods.map(swatch));
    let views = [(View::TwoD, phrase!("view-2d")), (View::ThreeD, phrase!("view-3d"))];
    choice(ui, &mut settings.view, &views.map(|(view, name)| (view, language.say(name))));

    legend(ui, language.say(phrase!("graphics")));
    let qualities = [None, Some(Quality::Low), Some(Quality::Medium), Some(Quality::High)];
    choice(ui, &mut settings.graphics, &qualities.map(|it| (it, language.say(quality_name(it)))));
    if settings.graphics.is_none() && status.auto_quality.0 != Quality::High {
        caption(
            ui,
            language.say(phrase!(
                "graphics-lowered",
                quality = quality_name(Some(status.auto_quality.0))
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

fn learning(ui: &mut Ui, cx: &mut UiContext, status: &SettingsStatus) {
    switch(ui, &mut cx.settings.learning, cx.language.say(phrase!("learning")));
    let count =
        phrase!("learning-count", count = status.memory.lessons(), most = Experience::CAPACITY);
    let count = widgets::muted(cx.say(count));
    let clear = cx
        .button(ButtonStyle::Small, phrase!("learning-clear"))
        .enabled(status.memory.lessons() > 0);
    widgets::row(
        ui,
        30.0,
        |ui| widgets::line(ui, count),
        |ui| cx.show(ui, clear, SettingsCommand::AskToClearMemory),
    );
}

//! The colours, the type scale and the spacing of every screen.

use bevy::color::Color;
use bevy_egui::egui::{
    self, Color32, FontId, Stroke, TextStyle, epaint::FontColorTransferFunction, vec2,
};
use tengen_coach::MoveVerdict;

use super::fonts;
use crate::profile::Theme;

/// The colours of a theme. A screen has them as `cx.colors`.
#[derive(Debug, PartialEq)]
pub struct Palette {
    /// The table under the board.
    pub backdrop: Color32,
    pub sidebar: Color32,
    /// The sunken background of a list, a text area or a choice.
    pub well: Color32,
    pub card: Color32,
    /// A plain button.
    pub raised: Color32,
    pub hovered: Color32,
    /// The chosen one of several options, which stands in a well.
    pub chosen: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub danger: Color32,
    pub good: Color32,
    pub shadow: Color32,
    /// Round each control, where fills alone do not tell them apart.
    pub outline: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const DARK: Palette = Palette {
    backdrop: rgb(0x342C26),
    sidebar: rgb(0x1A1714),
    well: rgb(0x110F0D),
    card: rgb(0x26211D),
    raised: rgb(0x383029),
    hovered: rgb(0x493F35),
    chosen: rgb(0x383029),
    text: rgb(0xF2EBE0),
    muted: rgb(0xADA090),
    accent: HONEY,
    danger: rgb(0xF07B6B),
    good: rgb(0x8FC772),
    shadow: Color32::from_black_alpha(225),
    outline: Color32::TRANSPARENT,
};

const LIGHT: Palette = Palette {
    backdrop: rgb(0xCFCBB8),
    sidebar: rgb(0xF6F1E8),
    well: rgb(0xEBE3D5),
    card: rgb(0xFFFDF9),
    raised: rgb(0xE9DCC6),
    hovered: rgb(0xDBCAAD),
    chosen: rgb(0xFFFDF9),
    text: rgb(0x2B2118),
    muted: rgb(0x6A5B4A),
    accent: rgb(0x964C00),
    danger: rgb(0xB3261E),
    good: rgb(0x2B6B2F),
    shadow: Color32::from_rgba_premultiplied(24, 18, 8, 190),
    outline: Color32::TRANSPARENT,
};

const CONTRAST: Palette = Palette {
    backdrop: rgb(0x101010),
    sidebar: Color32::BLACK,
    well: Color32::BLACK,
    card: Color32::BLACK,
    raised: rgb(0x2C2C2C),
    hovered: rgb(0x4A4A4A),
    chosen: rgb(0x2C2C2C),
    text: Color32::WHITE,
    muted: rgb(0xE6E6E6),
    accent: rgb(0xFFE14D),
    danger: rgb(0xFFB0A6),
    good: rgb(0xA5F08C),
    shadow: Color32::BLACK,
    outline: rgb(0xD0D0D0),
};

/// The main button and whatever is switched on, in every theme.
pub const HONEY: Color32 = rgb(0xF2A93B);
pub const ON_HONEY: Color32 = rgb(0x271704);
pub const ON_SLATE: Color32 = rgb(0xF2EBE0);
/// Wood-coloured, so that a mark on an empty point is not taken for a white stone.
pub const UNDER_MARK: Color32 = rgb(0xF5C87C);
/// Black's share, the draws' and White's, in a chart.
pub const SIDES: [Color32; 3] =
    [Color32::from_gray(8), Color32::from_gray(104), Color32::from_gray(232)];
/// The marks on the board.
pub const VERMILION: Color32 = rgb(0xD93022);
/// Advice on the board.
pub const JADE: Color32 = rgb(0x0E8F63);
pub const INDIGO: Color32 = rgb(0x44669E);
pub const AMBER: Color32 = rgb(0xC25E00);
const PLUM: Color32 = rgb(0x9A3FA8);

/// The least to which text shrinks to fit.
pub const TINY: f32 = 10.5;
pub const SMALL: f32 = 12.5;
pub const BODY: f32 = 14.5;
pub const HEADING: f32 = 18.0;
pub const TITLE: f32 = 34.0;

pub const RADIUS: u8 = 8;
pub const GAP: f32 = 8.0;
pub const MARGIN: i8 = 16;
pub const CONTROL_HEIGHT: f32 = 38.0;

impl Palette {
    pub fn of(theme: Theme) -> &'static Palette {
        match theme {
            Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
            Theme::Contrast => &CONTRAST,
        }
    }
}

/// The palette in use, for a widget that has no `UiContext`.
pub fn colors(ui: &egui::Ui) -> &'static Palette {
    [&LIGHT, &CONTRAST]
        .into_iter()
        .find(|it| it.sidebar == ui.visuals().panel_fill)
        .unwrap_or(&DARK)
}

/// The least height and width of anything that is clicked: more where a finger is likely to do it.
pub fn target(ui: &egui::Ui) -> f32 {
    let is_for_fingers = ui.data(|data| data.get_temp::<bool>("fingers".into()));
    if is_for_fingers == Some(true) { 40.0 } else { 30.0 }
}

/// Targets are sized for fingers in a tall window, and in any other once it has been touched.
pub(super) fn size_targets(context: &egui::Context, is_tall: bool) {
    let is_for_fingers = is_tall || context.input(|input| input.has_touch_screen());
    context.data_mut(|data| data.insert_temp("fingers".into(), is_for_fingers));
}

/// The colour of a verdict, and the sign that tells it without colour.
pub fn badge(verdict: MoveVerdict) -> (Color32, &'static str) {
    match verdict {
        MoveVerdict::Good => (JADE, "✓"),
        MoveVerdict::Inaccuracy => (INDIGO, "?!"),
        MoveVerdict::Mistake => (AMBER, "?"),
        MoveVerdict::Blunder => (VERMILION, "??"),
        MoveVerdict::MissedWin => (PLUM, "×"),
    }
}

pub fn to_bevy(color: Color32) -> Color {
    let [red, green, blue, alpha] = color.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}

pub fn choose(context: &egui::Context, theme: Theme) {
    let shade = egui::Theme::from_dark_mode(theme != Theme::Light);
    context.set_theme(shade);
    context.style_mut_of(shade, |style| tint(&mut style.visuals, Palette::of(theme)));
}

pub fn apply(context: &egui::Context) {
    context.set_fonts(fonts::definitions(&[]));
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // As desktops have it. egui's own is too short when frames are slow.
        options.input_options.max_double_click_delay = 0.5;
        // A press and its release may fall into two frames that are a second apart.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    context.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Body, FontId::proportional(BODY));
        style.text_styles.insert(TextStyle::Button, FontId::proportional(BODY));
        style.spacing.item_spacing = vec2(GAP, GAP);
        style.spacing.scroll = egui::style::ScrollStyle {
            dormant_handle_opacity: 0.35,
            floating_width: 4.0,
            ..egui::style::ScrollStyle::floating()
        };
        style.interaction.selectable_labels = false;
        // Whatever egui animates or delays, it redraws for without pause.
        style.animation_time = 0.0;
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.interaction.tooltip_delay = 0.0;
        style.interaction.show_tooltips_only_when_still = false;
        style.visuals.text_cursor.blink = false;
    });
    choose(context, Theme::default());
}

fn tint(visuals: &mut egui::Visuals, colors: &Palette) {
    // We blend in linear light, which thins dark text and fattens light text: the opposite of egui's defaults.
    visuals.text_options.color_transfer_function =
        FontColorTransferFunction::Gamma(if visuals.dark_mode { 1.2 } else { 0.55 });
    visuals.text_cursor.stroke = Stroke::new(1.5, colors.accent);
    visuals.override_text_color = Some(colors.text);
    visuals.weak_text_color = Some(colors.muted);
    visuals.extreme_bg_color = colors.well;
    visuals.window_fill = colors.card;
    visuals.panel_fill = colors.sidebar;
    visuals.selection.bg_fill = HONEY.gamma_multiply(0.3);
    visuals.selection.stroke = Stroke::new(1.0, colors.accent);
    visuals.window_stroke = Stroke::new(1.0, colors.hovered);
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke.color = colors.hovered;
    widgets.inactive.weak_bg_fill = colors.raised;
    for widget in [&mut widgets.hovered, &mut widgets.active, &mut widgets.open] {
        widget.weak_bg_fill = colors.hovered;
    }
    for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        widget.corner_radius = RADIUS.into();
        widget.bg_stroke = Stroke::new(1.0, colors.raised.blend(colors.outline));
        widget.bg_fill = colors.hovered;
        widget.fg_stroke.color = colors.muted;
        widget.expansion = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use bevy::color::Luminance;

    use super::*;

    #[test]
    fn every_ink_meets_the_wcag_contrast_for_text_on_every_surface() {
        for (it, least) in [(&DARK, 4.5), (&LIGHT, 4.5), (&CONTRAST, 7.0)] {
            for ink in [it.text, it.muted, it.accent, it.danger, it.good] {
                for surface in [it.sidebar, it.well, it.card, it.raised, it.chosen] {
                    let [a, b] =
                        [ink, surface].map(|color| to_bevy(color).to_linear().luminance() + 0.05);
                    assert!(a.max(b) / a.min(b) >= least, "{ink:?} on {surface:?}");
                }
            }
        }
    }
}

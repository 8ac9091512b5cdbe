//! The top of the projector: the tournament's title, how far it has come, and two quiet buttons.

use bevy_egui::egui::{Align, Color32, Rect, Ui, Vec2, pos2};
use egui_phosphor::regular as icon;
use tengen_text::{Phrase, phrase};

use super::{
    full_screen::{self, ToggleFullScreen},
    places::Places,
    text::Typesetter,
};
use crate::gui::ui::{Navigate, UiContext, page, theme, widgets::icon_button};

pub fn show(
    ui: &mut Ui,
    cx: &mut UiContext,
    places: &Places,
    title: &str,
    status: Phrase,
    ink: Color32,
) {
    let Places { header, unit, .. } = *places;
    let side = theme::target(ui);
    let square = |left: f32| {
        Rect::from_min_size(pos2(left, header.center().y - side / 2.0), Vec2::splat(side))
    };
    let mut corner = page::child(ui, "back", square(header.left()));
    let goes_back = icon_button(&mut corner, icon::ARROW_LEFT, cx.say(phrase!("back")));
    cx.send_if(goes_back, Navigate::Back);
    if full_screen::is_offered(ui) {
        let mut corner = page::child(ui, "full screen", square(header.right() - side));
        let name = cx.say(phrase!("key-full-screen"));
        cx.send_if(icon_button(&mut corner, icon::CORNERS_OUT, name), ToggleFullScreen);
    }

    let text = Typesetter::new(ui, unit);
    let room = header.shrink2(Vec2::new(side + 0.4 * unit, 0.2 * unit));
    let status = cx.say(status);
    if places.is_tall {
        let (upper, lower) = room.split_top_bottom_at_fraction(0.55);
        text.label(upper, Align::Center, title, 1.4 * unit, cx.colors.text);
        text.label(lower, Align::Center, &status, 1.1 * unit, ink);
    } else {
        let (_, right) = room.split_left_right_at_fraction(0.5);
        let taken = text.label(right, Align::Max, &status, 1.6 * unit, ink);
        let left = room.with_max_x(taken.left() - unit);
        text.label(left, Align::Min, title, 1.6 * unit, cx.colors.text);
    }
}

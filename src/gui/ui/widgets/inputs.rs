//! Controls that choose a value: options, switches, a slider and a stepper.

use bevy_egui::egui::{
    Color32, EventFilter, FontId, Key, Label, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, pos2, vec2,
};
use egui_phosphor::regular as icon;

use super::{access::slide_by_reader, fill, finish, fitted, icon_button, row, strong};
use crate::gui::ui::{
    fonts,
    theme::{self, colors},
};

/// Options side by side, one of them chosen. Returns whether one was clicked.
pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, options: &[(T, String)]) -> bool {
    let size = vec2(ui.available_width(), theme::target(ui) + 4.0);
    let (whole, all) = ui.allocate_exact_size(size, Sense::hover());
    fill(ui, whole, theme::RADIUS, colors(ui).well);
    let inner = whole.shrink(3.0);
    let mut was_clicked = false;
    let mut left = inner.left();
    let widths = widths(ui, options.iter().map(|option| &option.1), inner.width());
    for (index, ((option, text), width)) in options.iter().zip(widths).enumerate() {
        let rect = inner.with_min_x(left).with_max_x(left + width);
        left += width;
        let response = finish(ui, ui.interact(rect, all.id.with(index), Sense::click()));
        if response.clicked() {
            *value = *option;
            was_clicked = true;
        }
        let is_chosen = value == option;
        response
            .widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, text));
        if is_chosen {
            fill(
                ui,
                rect.shrink(f32::from(response.has_focus()) * 3.0),
                theme::RADIUS - 2,
                colors(ui).chosen,
            );
        }
        let color = match (is_chosen, response.hovered()) {
            (true, _) => colors(ui).accent,
            (false, true) => colors(ui).text,
            (false, false) => colors(ui).muted,
        };
        name_in(ui, rect, text, color);
    }
    was_clicked
}

fn name_in(ui: &Ui, rect: Rect, name: &str, color: Color32) {
    let name = fitted(ui, strong(name, theme::SMALL).color(color), rect.width() - 3.0);
    ui.painter().galley(rect.center() - name.size() / 2.0, name, color);
}

/// Equal, unless that would cramp a name. Then each gets the same room around its name.
fn widths<'a>(ui: &Ui, names: impl Iterator<Item = &'a String>, whole: f32) -> Vec<f32> {
    let font = FontId::new(theme::SMALL, fonts::bold());
    let measure = |name: &String| {
        ui.painter().layout_no_wrap(name.clone(), font.clone(), Color32::WHITE).size().x
    };
    let needed: Vec<f32> = names.map(measure).collect();
    let equal = whole / needed.len() as f32;
    let mean = needed.iter().sum::<f32>() / needed.len() as f32;
    let is_cramped = needed.iter().any(|width| width + theme::GAP > equal);
    let share = |width: f32| match equal - mean {
        _ if !is_cramped => equal,
        spare @ 4.0.. => width + spare,
        _ => (width + 4.0) * equal / (mean + 4.0),
    };
    needed.into_iter().map(share).collect()
}

/// A choice in several rows.
pub fn grid<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: &[(T, String)],
    columns: usize,
) -> bool {
    let rows = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        options.chunks(columns).filter(|row| choice(ui, value, row)).count()
    });
    rows.inner > 0
}

/// Options as cards, each with its name and a line about it.
pub fn tiles<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: &[(T, [String; 2])],
    columns: usize,
) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
        for row in options.chunks(columns) {
            ui.columns(columns, |cells| {
                for (ui, (option, [name, detail])) in cells.iter_mut().zip(row) {
                    if tile(ui, name, detail, value == option) {
                        *value = *option;
                    }
                }
            });
        }
    });
}

fn tile(ui: &mut Ui, name: &str, detail: &str, is_chosen: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 46.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, name));
    let colors = colors(ui);
    fill(ui, rect, theme::RADIUS, if response.hovered() { colors.raised } else { colors.card });
    if is_chosen {
        ui.painter().rect_stroke(rect, theme::RADIUS, (1.5, colors.accent), StrokeKind::Inside);
    }
    let ink = if is_chosen { colors.accent } else { colors.text };
    let lines = [(strong(name, theme::SMALL + 1.0).color(ink), 6.0), (super::muted(detail), 24.0)];
    for (text, top) in lines {
        let text = fitted(ui, text, rect.width() - 18.0);
        ui.painter().galley(rect.min + vec2(11.0, top), text, ink);
    }
    finish(ui, response).clicked()
}

/// An on-off switch, to the right of its name.
pub fn switch(ui: &mut Ui, is_on: &mut bool, text: String) {
    let font = FontId::proportional(theme::BODY);
    let width = ui.available_width();
    let name = ui.painter().layout(text.clone(), font, colors(ui).text, width - 46.0);
    let (rect, response) = ui.allocate_exact_size(
        vec2(width, name.size().y.max(theme::target(ui) - 2.0)),
        Sense::click(),
    );
    *is_on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, *is_on, &text));
    let corner = rect.left_center() - vec2(0.0, name.size().y / 2.0);
    ui.painter().galley(corner, name, colors(ui).text);
    paint_switch(ui, rect, *is_on);
    finish(ui, response);
}

/// A `switch` whose name is only its tooltip, and what a screen reader calls it.
pub fn bare_switch(ui: &mut Ui, is_on: &mut bool, name: String) {
    let side = theme::target(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(side.max(38.0), side), Sense::click());
    *is_on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, *is_on, &name));
    paint_switch(ui, rect, *is_on);
    super::buttons::with_tip(ui, finish(ui, response), name);
}

/// At the right end of `rect`.
fn paint_switch(ui: &Ui, rect: Rect, is_on: bool) {
    let track =
        Rect::from_center_size(pos2(rect.right() - 19.0, rect.center().y), vec2(38.0, 22.0));
    let (fill, knob, shift) = if is_on {
        (theme::HONEY, theme::ON_HONEY, 8.0)
    } else {
        (colors(ui).raised, colors(ui).muted, -8.0)
    };
    super::fill(ui, track, 11, fill);
    ui.painter().circle_filled(track.center() + vec2(shift, 0.0), 7.5, knob);
}

/// Options shown as tiles of their own colour, with the colour of the text on each.
pub fn swatches<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: &[(T, String, [Color32; 2])],
) {
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 0.0);
    ui.columns(options.len(), |columns| {
        for (ui, (option, name, [fill, ink])) in columns.iter_mut().zip(options) {
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), 42.0), Sense::click());
            if response.clicked() {
                *value = *option;
            }
            let is_chosen = value == option;
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, name)
            });
            if is_chosen || response.hovered() {
                let color = if is_chosen { colors(ui).accent } else { colors(ui).hovered };
                ui.painter().rect_stroke(
                    rect,
                    theme::RADIUS + 2,
                    Stroke::new(2.0, color),
                    StrokeKind::Inside,
                );
            }
            ui.painter().rect_filled(rect.shrink(4.0), theme::RADIUS - 2, *fill);
            name_in(ui, rect.shrink(4.0), name, *ink);
            finish(ui, response);
        }
    });
    ui.spacing_mut().item_spacing.x = gap;
}

/// From 0 to 100 in steps of ten, by the pointer, the arrow keys or a screen reader.
pub fn slider(ui: &mut Ui, percent: &mut u8, text: String) {
    let track = |ui: &mut Ui| {
        let size = vec2(140.0, theme::target(ui) - 2.0);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
        let rail = Rect::from_center_size(rect.center(), vec2(rect.width() - 16.0, 6.0));
        let mut tenths = f32::from(*percent) / 10.0;
        if let Some(pointer) = response.interact_pointer_pos() {
            tenths = (10.0 * (pointer.x - rail.left()) / rail.width()).round();
        } else if response.has_focus() {
            let arrows = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
            let presses = |key: Key| ui.input(|input| input.num_presses(key)) as f32;
            tenths += presses(Key::ArrowRight) - presses(Key::ArrowLeft);
        }
        *percent = (tenths.clamp(0.0, 10.0) * 10.0).round() as u8;
        response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), f64::from(*percent), &text));
        slide_by_reader(&response, percent);
        let knob = rail.lerp_inside([f32::from(*percent) / 100.0, 0.5]);
        ui.painter().rect_filled(rail, 3, colors(ui).raised);
        ui.painter().rect_filled(rail.with_max_x(knob.x), 3, theme::HONEY);
        ui.painter().circle(knob, 7.5, theme::HONEY, Stroke::new(2.0, colors(ui).sidebar));
        finish(ui, response);
    };
    row(ui, 28.0, |ui| super::line(ui, &text), track);
}

/// A value between a minus and a plus, each with its name. Returns -1, 0 or 1.
pub fn stepper(ui: &mut Ui, text: String, value: String, [less, more]: [String; 2]) -> i32 {
    let mut step: i32 = 0;
    let controls = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        step += i32::from(icon_button(ui, icon::PLUS, more));
        ui.add_sized(vec2(62.0, 30.0), Label::new(strong(value, theme::BODY)));
        step -= i32::from(icon_button(ui, icon::MINUS, less));
    };
    row(ui, 30.0, |ui| super::line(ui, text), controls);
    step
}

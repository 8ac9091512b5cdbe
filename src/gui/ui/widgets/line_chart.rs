//! A line of figures over time, with labelled axes.

use bevy_egui::egui::{
    Align2, FontId, Pos2, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use super::{fitted, strong};
use crate::gui::ui::theme::{self, colors};

/// The room for the figures at the left, and for the labels below.
const AXIS_WIDTH: f32 = 38.0;
const AXIS_HEIGHT: f32 = 20.0;
const MIN_TICK_HEIGHT: f32 = 30.0;
const MIN_LABEL_WIDTH: f32 = 130.0;
/// Points that stand closer than this get no dots.
const MIN_DOT_SPACING: f32 = 10.0;

/// Values at equal steps. The one under the pointer, or else the last, is read out.
pub struct LineChart<'a> {
    /// What a screen reader calls it.
    pub name: String,
    pub values: &'a [i32],
    /// Names a value on the horizontal axis, by its index: as a rule with its date.
    pub label: &'a dyn Fn(usize) -> String,
}

impl LineChart<'_> {
    /// Takes all the room that is left. With no values it shows nothing.
    pub fn show(self, ui: &mut Ui) {
        let size = ui.available_size_before_wrap().max(vec2(2.0 * AXIS_WIDTH, 3.0 * AXIS_HEIGHT));
        let (whole, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &self.name));
        let plot = Rect::from_min_max(
            whole.min + vec2(AXIS_WIDTH, 8.0),
            whole.max - vec2(6.0, AXIS_HEIGHT),
        );
        let ticks = ticks(self.values, (plot.height() / MIN_TICK_HEIGHT) as i64);
        let &[low, .., high] = &ticks[..] else { return };
        let y =
            |value: i64| plot.bottom() - plot.height() * (value - low) as f32 / (high - low) as f32;
        let painter = ui.painter();
        for &tick in &ticks {
            painter.hline(plot.x_range(), y(tick), Stroke::new(1.0, colors(ui).raised));
            let at = pos2(plot.left() - 6.0, y(tick));
            painter.text(at, Align2::RIGHT_CENTER, tick, axis_font(), colors(ui).muted);
        }

        let last = self.values.len() - 1;
        let spacing = plot.width() / last.max(1) as f32;
        let place = |(index, &value): (usize, &i32)| {
            pos2(plot.right() - spacing * (last - index) as f32, y(value.into()))
        };
        let points: Vec<Pos2> = self.values.iter().enumerate().map(place).collect();
        self.label_axis(ui, plot, &points);
        painter.line(points.clone(), Stroke::new(2.0, colors(ui).accent));
        for &point in points.iter().filter(|_| spacing >= MIN_DOT_SPACING) {
            painter.circle_filled(point, 3.0, colors(ui).accent);
        }
        let steps_back = response.hover_pos().map_or(0.0, |at| (plot.right() - at.x) / spacing);
        let pointed = last.saturating_sub(steps_back.round() as usize);
        self.read_out(ui, plot, pointed, points[pointed]);
    }

    /// As many labels as fit, from the first point to the last, with none said twice.
    fn label_axis(&self, ui: &Ui, plot: Rect, points: &[Pos2]) {
        let last = points.len() - 1;
        let gaps = ((plot.width() / MIN_LABEL_WIDTH) as usize).min(last).max(1);
        let mut previous = String::new();
        for index in (0..=gaps).map(|gap| gap * last / gaps) {
            let label = (self.label)(index);
            if label == previous {
                continue;
            }
            let anchor = match index {
                _ if index == last => Align2::RIGHT_TOP,
                0 => Align2::LEFT_TOP,
                _ => Align2::CENTER_TOP,
            };
            let x = points[index].x;
            let ink = colors(ui).muted;
            ui.painter().vline(x, plot.bottom()..=plot.bottom() + 4.0, Stroke::new(1.0, ink));
            ui.painter().text(pos2(x, plot.bottom() + 6.0), anchor, &label, axis_font(), ink);
            previous = label;
        }
    }

    fn read_out(&self, ui: &Ui, plot: Rect, index: usize, point: Pos2) {
        let colors = colors(ui);
        let text = format!("{} · {}", self.values[index], (self.label)(index));
        let text = fitted(ui, strong(text, theme::SMALL).color(colors.text), plot.width());
        let size = text.size() + vec2(12.0, 6.0);
        let left = (point.x - size.x / 2.0).min(plot.right() - size.x).max(plot.left());
        let top = if point.y > plot.center().y { point.y - size.y - 9.0 } else { point.y + 9.0 };
        let tag = Rect::from_min_size(pos2(left, top), size);
        ui.painter().circle(point, 4.5, colors.accent, Stroke::new(2.0, colors.card));
        ui.painter().rect_filled(tag, theme::RADIUS - 3, colors.raised);
        ui.painter().galley(tag.center() - text.size() / 2.0, text, colors.text);
    }
}

fn axis_font() -> FontId {
    FontId::proportional(theme::TINY + 0.5)
}

/// Round figures that enclose the values in about so many steps: at least two, or none for no values.
fn ticks(values: &[i32], steps: i64) -> Vec<i64> {
    let (Some(&min), Some(&max)) = (values.iter().min(), values.iter().max()) else {
        return Vec::new();
    };
    let (min, max) = (i64::from(min), i64::from(max));
    let mut round = (1..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let step = round.find(|step| step * steps.max(2) > max - min).unwrap_or(i64::from(i32::MAX));
    (min.div_euclid(step)..=max.div_euclid(step) + 1).map(|count| count * step).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axis_has_a_few_round_figures_that_enclose_any_values() {
        assert_eq!(ticks(&[900, 1034, 752], 4), [700, 800, 900, 1000, 1100]);
        assert_eq!(ticks(&[900], 4), [900, 910]);
        assert!(ticks(&[], 4).is_empty());
        assert!((2..=8).contains(&ticks(&[i32::MIN, i32::MAX], 4).len()));
    }
}

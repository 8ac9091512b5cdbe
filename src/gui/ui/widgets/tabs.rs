//! A row of tabs, which shows icons where there is no room for names.

use bevy_egui::egui::{Align2, FontId, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::{buttons::with_tip, finish, fitted, strong};
use crate::gui::ui::{
    fonts,
    theme::{self, colors},
};

const PADDING: f32 = 14.0;
const MIN_ICON_WIDTH: f32 = 34.0;

/// One of a row of tabs.
pub struct Tab<T> {
    pub value: T,
    /// One of the constants in `egui_phosphor::regular`.
    pub icon: &'static str,
    pub name: String,
}

/// Names all the tabs if they fit, or else the chosen one. Returns the one that was clicked.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, chosen: T, tabs: &[Tab<T>]) -> Option<T> {
    let size = vec2(ui.available_width(), theme::target(ui) + 2.0);
    let (whole, all) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().hline(whole.x_range(), whole.bottom() - 1.0, (1.0, colors(ui).hovered));
    let label = |tab: &Tab<T>| strong(&tab.name, theme::SMALL);
    let named: Vec<f32> =
        tabs.iter().map(|tab| fitted(ui, label(tab), f32::INFINITY).size().x + PADDING).collect();
    let widths = |has_name: &dyn Fn(T) -> bool| -> Vec<Option<f32>> {
        tabs.iter().zip(&named).map(|(tab, &width)| has_name(tab.value).then_some(width)).collect()
    };
    let total = |widths: &[Option<f32>]| -> f32 {
        widths.iter().map(|width| width.unwrap_or(MIN_ICON_WIDTH)).sum()
    };
    let widths = [widths(&|_| true), widths(&|value| value == chosen)]
        .into_iter()
        .find(|widths| total(widths) <= whole.width())
        .unwrap_or_else(|| vec![None; tabs.len()]);
    let spare = ((whole.width() - total(&widths)) / tabs.len() as f32).min(48.0);

    let mut clicked: Option<T> = None;
    let mut left = whole.left();
    for (index, (tab, width)) in tabs.iter().zip(widths).enumerate() {
        let rect =
            whole.with_min_x(left).with_max_x(left + width.unwrap_or(MIN_ICON_WIDTH) + spare);
        left = rect.right();
        let is_chosen = tab.value == chosen;
        let mut response = finish(ui, ui.interact(rect, all.id.with(index), Sense::click()));
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, &tab.name)
        });
        let ink = match (is_chosen, response.hovered()) {
            (true, _) => colors(ui).accent,
            (false, true) => colors(ui).text,
            (false, false) => colors(ui).muted,
        };
        if is_chosen {
            ui.painter().hline(rect.x_range(), whole.bottom() - 1.0, (2.0, ink));
        }
        let centre = pos2(rect.center().x, rect.center().y - 1.0);
        if width.is_some() {
            let name = fitted(ui, label(tab).color(ink), rect.width());
            ui.painter().galley(centre - name.size() / 2.0, name, ink);
        } else {
            let font = FontId::new(theme::HEADING, fonts::icons());
            ui.painter().text(centre, Align2::CENTER_CENTER, tab.icon, font, ink);
            response = with_tip(ui, response, tab.name.clone());
        }
        clicked = clicked.or(response.clicked().then_some(tab.value));
    }
    clicked
}

//! A table whose columns sort, and give way in a narrow window. Only the rows in view are made.

use std::ops::Range;

use bevy_egui::egui::{
    Align, Align2, FontId, Frame, Rangef, Rect, RichText, ScrollArea, Sense, Stroke, StrokeKind,
    Ui, WidgetInfo, WidgetType, pos2,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use egui_phosphor::regular as icon;

use super::{finish, fitted, scroll_by_keys, strong};
use crate::gui::ui::{
    fonts,
    theme::{self, colors},
};

const PADDING: f32 = 8.0;

/// A column of a [`Table`].
pub struct Column {
    title: String,
    min_width: f32,
    grow: f32,
    align: Align,
    is_sortable: bool,
    dispensability: u8,
}

impl Column {
    /// Sortable, aligned to the left, and always on show.
    pub fn new(title: String, min_width: f32) -> Column {
        let align = Align::Min;
        Column { title, min_width, grow: 1.0, align, is_sortable: true, dispensability: 0 }
    }

    /// Its share of the spare width, where the usual is 1.
    pub fn grow(self, grow: f32) -> Column {
        Column { grow, ..self }
    }

    /// Aligned to the right, as figures are.
    pub fn numeric(self) -> Column {
        Column { align: Align::Max, grow: 0.3, ..self }
    }

    pub fn unsorted(self) -> Column {
        Column { is_sortable: false, ..self }
    }

    /// It is left out where the table is too narrow. Those of the highest rank go first.
    pub fn optional(self, rank: u8) -> Column {
        Column { dispensability: rank.max(1), ..self }
    }
}

/// The column that orders a table, by its index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sort {
    pub column: usize,
    pub is_descending: bool,
}

/// What a row shows.
#[derive(Default)]
pub struct Row {
    /// One for each column, whether or not it is on show.
    pub cells: Vec<RichText>,
    pub is_highlighted: bool,
    /// Whether its box is ticked, in a table that has them.
    pub is_ticked: bool,
}

/// A table that has yet to be shown. The caller sorts its rows.
pub struct Table<'a> {
    /// Tells its scroll position from those of other tables.
    pub name: &'a str,
    pub columns: &'a [Column],
    pub rows: usize,
    pub sort: Option<Sort>,
    /// With this, each row has a box to tick, and so has the header.
    pub ticks: Option<Ticks>,
}

/// The boxes of a table in which many rows can be chosen.
pub struct Ticks {
    /// What a screen reader calls a row's box, and the header's.
    pub names: [String; 2],
    pub are_all_ticked: bool,
}

/// What the player did to a table. Rows are known by their index.
#[derive(Default)]
pub struct TableResponse {
    pub sorted: Option<Sort>,
    /// Under the pointer, or with the keyboard's focus.
    pub pointed: Option<usize>,
    pub clicked: Option<usize>,
    pub ticked: Option<usize>,
    pub ticked_all: bool,
    pub visible: Range<usize>,
}

impl Table<'_> {
    /// Takes all the room that is left, so it does not belong in a scroll area.
    pub fn show(self, ui: &mut Ui, mut row: impl FnMut(usize) -> Row) -> TableResponse {
        let mut response = TableResponse::default();
        let well = Frame::new().fill(colors(ui).well).corner_radius(theme::RADIUS).inner_margin(4);
        well.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let height = theme::target(ui) + 2.0;
            let (_, header) = ui.allocate_space(vec2(ui.available_width(), height));
            let indent = if self.ticks.is_some() { height } else { 0.0 };
            let spans = spans(self.columns, Rangef::new(header.left() + indent, header.right()));
            self.header(ui, header, &spans, &mut response);
            let area = ScrollArea::vertical().id_salt(self.name).auto_shrink(false);
            area.min_scrolled_height(0.0).show_rows(ui, height, self.rows, |ui, visible| {
                for index in visible.clone() {
                    let (_, rect) = ui.allocate_space(vec2(header.width(), height));
                    self.row(ui, rect, index, &row(index), &spans, &mut response);
                }
                response.visible = visible;
                scroll_by_keys(ui);
            });
        });
        response
    }

    fn header(&self, ui: &Ui, rect: Rect, spans: &[Option<Rangef>], done: &mut TableResponse) {
        ui.painter().hline(rect.x_range(), rect.bottom() - 1.0, (1.0, colors(ui).raised));
        if let Some(Ticks { names: [_, name], are_all_ticked }) = &self.ticks {
            done.ticked_all = tick_box(ui, rect, usize::MAX, name, *are_all_ticked);
        }
        for (index, (column, span)) in self.columns.iter().zip(spans).enumerate() {
            let Some(span) = *span else { continue };
            let cell = Rect::from_x_y_ranges(span, rect.y_range());
            let sort = self.sort.filter(|sort| sort.column == index);
            let mut ink = if sort.is_some() { colors(ui).accent } else { colors(ui).muted };
            if column.is_sortable {
                let id = ui.id().with((self.name, "column", index));
                let response = finish(ui, ui.interact(cell, id, Sense::click()));
                let is_sorted = sort.is_some();
                response.widget_info(|| {
                    WidgetInfo::selected(WidgetType::Button, true, is_sorted, &column.title)
                });
                if response.hovered() && !is_sorted {
                    ink = colors(ui).text;
                }
                if response.clicked() {
                    // Of figures, the highest are as a rule the ones wanted.
                    let is_descending =
                        sort.map_or(column.align == Align::Max, |sort| !sort.is_descending);
                    done.sorted = Some(Sort { column: index, is_descending });
                }
            }
            let room = cell.shrink2(vec2(PADDING, 0.0));
            let title = strong(&column.title, theme::SMALL).color(ink);
            let title = fitted(ui, title, room.width() - if sort.is_some() { 6.0 } else { 0.0 });
            let place =
                Align2([column.align, Align::Center]).align_size_within_rect(title.size(), room);
            ui.painter().galley(place.min, title, ink);
            if let Some(sort) = sort {
                let arrow = if sort.is_descending { icon::CARET_DOWN } else { icon::CARET_UP };
                let x = if column.align == Align::Max {
                    place.left() - 8.0
                } else {
                    place.right() + 8.0
                };
                let font = FontId::new(theme::SMALL, fonts::icons());
                ui.painter().text(
                    pos2(x, cell.center().y),
                    Align2::CENTER_CENTER,
                    arrow,
                    font,
                    ink,
                );
            }
        }
    }

    fn row(
        &self,
        ui: &Ui,
        rect: Rect,
        index: usize,
        row: &Row,
        spans: &[Option<Rangef>],
        done: &mut TableResponse,
    ) {
        let response = ui.interact(rect, ui.id().with((self.name, index)), Sense::click());
        response.widget_info(|| {
            let texts = row.cells.iter().map(RichText::text).filter(|text| !text.is_empty());
            WidgetInfo::labeled(WidgetType::Button, true, texts.collect::<Vec<&str>>().join(", "))
        });
        let is_pointed = response.contains_pointer() || response.has_focus();
        if row.is_highlighted || row.is_ticked || is_pointed {
            let fill = if is_pointed { colors(ui).raised } else { colors(ui).card };
            ui.painter().rect_filled(rect, theme::RADIUS - 3, fill);
        }
        done.pointed = done.pointed.or(is_pointed.then_some(index));
        done.clicked = done.clicked.or(finish(ui, response).clicked().then_some(index));
        if let Some(Ticks { names: [name, _], .. }) = &self.ticks
            && tick_box(ui, rect, index, name, row.is_ticked)
        {
            done.ticked = Some(index);
        }
        for ((column, span), text) in self.columns.iter().zip(spans).zip(&row.cells) {
            let Some(span) = span else { continue };
            let room = Rect::from_x_y_ranges(span.shrink(PADDING), rect.y_range());
            let mut job = LayoutJob::default();
            let font = FontId::proportional(theme::SMALL + 1.0);
            text.clone().append_to(&mut job, ui.style(), font.into(), Align::Center);
            job.wrap = TextWrapping::truncate_at_width(room.width());
            let text = ui.painter().layout_job(job);
            let place =
                Align2([column.align, Align::Center]).align_size_within_rect(text.size(), room);
            ui.painter().galley(place.min, text, colors(ui).text);
        }
    }
}

/// At the left end of a row. Returns whether it was clicked.
fn tick_box(ui: &Ui, row: Rect, index: usize, name: &str, is_ticked: bool) -> bool {
    let target = row.with_max_x(row.left() + row.height());
    let response = ui.interact(target, ui.id().with(("tick", index)), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_ticked, name));
    let rect = Rect::from_center_size(target.center(), vec2(16.0, 16.0));
    if is_ticked {
        ui.painter().rect_filled(rect, 4, theme::HONEY);
        let font = FontId::new(theme::SMALL, fonts::icons());
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, icon::CHECK, font, theme::ON_HONEY);
    } else {
        let ink = if response.hovered() { colors(ui).text } else { colors(ui).muted };
        ui.painter().rect_stroke(rect, 4, Stroke::new(1.2, ink), StrokeKind::Inside);
    }
    finish(ui, response).clicked()
}

/// Where each column stands, or `None` for one that is left out.
fn spans(columns: &[Column], whole: Rangef) -> Vec<Option<Rangef>> {
    let up_to = |rank: u8| columns.iter().filter(move |it| it.dispensability <= rank);
    let needed = |rank: u8| up_to(rank).map(|it| it.min_width).sum::<f32>();
    let ranks = columns.iter().map(|it| it.dispensability);
    let rank = ranks.filter(|&rank| needed(rank) <= whole.span()).max().unwrap_or(0);
    let squeeze = (whole.span() / needed(rank)).min(1.0);
    let spare = (whole.span() - needed(rank)).max(0.0);
    let growth = up_to(rank).map(|it| it.grow).sum::<f32>().max(f32::EPSILON);
    let mut left = whole.min;
    let place = |column: &Column| {
        (column.dispensability <= rank).then(|| {
            let start = left;
            left += column.min_width * squeeze + spare * column.grow / growth;
            Rangef::new(start, left)
        })
    };
    columns.iter().map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_narrow_table_leaves_out_its_least_needed_columns_and_fills_its_width() {
        let column = || Column::new(String::new(), 100.0);
        let columns = [column(), column().optional(2), column().optional(1), column()];
        let widths = |whole: f32| -> Vec<f32> {
            let spans = spans(&columns, Rangef::new(10.0, 10.0 + whole));
            spans.iter().map(|span| span.map_or(0.0, Rangef::span)).collect()
        };
        assert_eq!(widths(800.0), [200.0; 4]);
        assert_eq!(widths(330.0), [110.0, 0.0, 110.0, 110.0]);
        assert_eq!(widths(150.0), [75.0, 0.0, 0.0, 75.0]);
    }
}

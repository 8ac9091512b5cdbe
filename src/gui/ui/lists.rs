//! The frame of a page of lists, such as the lobby, and what its tables share.

use std::cmp::Ordering;

use bevy_egui::egui::{
    Align, FontId, Label, Layout, Rect, RichText, ScrollArea, Ui, UiBuilder, vec2,
};
use tengen_text::Phrase;

use crate::{
    gui::ui::{
        UiContext, fonts, page, sidebar, terms, theme,
        widgets::{self, Sort},
    },
    protocol::Rating,
};

/// A table is never lower than this many rows. A page with less room scrolls.
const MIN_ROWS: usize = 3;
const EMPTY_ICON: f32 = 40.0;

/// Shares out the room below the header. Banners stand in the aside, if there is one, so that
/// they move no row from under the pointer. Call it in place of `sidebar::fixed_body`.
pub fn body(ui: &mut Ui, cx: &mut UiContext, aside_width: Option<f32>) -> (Ui, Option<Ui>) {
    let Some(width) = aside_width else {
        sidebar::show_banners(ui, cx);
        let rest = inset(ui.available_rect_before_wrap());
        return (page::child(ui, "main", rest), None);
    };
    let whole = ui.available_rect_before_wrap();
    let (left, right) = whole.split_left_right_at_x((whole.right() - width).round());
    let main = page::child(ui, "main", inset(left).with_max_x(left.right()));
    let mut column = page::child(ui, "aside", right);
    sidebar::show_banners(&mut column, cx);
    let rest = inset(column.available_rect_before_wrap());
    (main, Some(page::child(&mut column, "above banners", rest)))
}

fn inset(rect: Rect) -> Rect {
    let margin = f32::from(theme::MARGIN);
    Rect::from_min_max(rect.min + vec2(margin, 2.0), rect.max - vec2(margin, 12.0))
}

/// A column that scrolls only if its content outgrows it. `content` is told where its room ends.
pub fn column(ui: &mut Ui, name: &str, content: impl FnOnce(&mut Ui, f32)) {
    let height = ui.available_height();
    let area = ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0);
    area.show(ui, |ui| {
        let bottom = ui.cursor().top() + height - 1.0;
        content(ui, bottom);
        widgets::follow_focus(ui);
    });
}

/// The height of a `Table` that shows this many rows below its header.
pub fn table_height(ui: &Ui, rows: usize) -> f32 {
    (rows + 1) as f32 * (theme::target(ui) + 2.0) + 10.0
}

/// Gives a table, which takes all the room that it finds, this height.
pub fn with_height<T>(ui: &mut Ui, height: f32, table: impl FnOnce(&mut Ui) -> T) -> T {
    ui.allocate_ui(vec2(ui.available_width(), height), table).inner
}

/// Gives a table the rest of a `column`, down to `bottom`.
pub fn down_to<T>(ui: &mut Ui, bottom: f32, table: impl FnOnce(&mut Ui) -> T) -> T {
    let height = (bottom - ui.cursor().top()).max(table_height(ui, MIN_ROWS));
    with_height(ui, height, table)
}

/// `compare` is given the column's index. Rows that it finds equal keep their order.
pub fn sort_rows<T>(rows: &mut [T], sort: Sort, compare: impl Fn(usize, &T, &T) -> Ordering) {
    rows.sort_by(|first, second| {
        let order = compare(sort.column, first, second);
        if sort.is_descending { order.reverse() } else { order }
    });
}

/// A cell that stands out, as a name does.
pub fn strong_cell(text: impl Into<String>) -> RichText {
    widgets::strong(text, theme::SMALL + 1.0)
}

/// A dash for a player who has none.
pub fn rating_cell(rating: Option<Rating>) -> RichText {
    rating.map_or(RichText::new("–").weak(), |rating| RichText::new(terms::rating(rating)))
}

/// Takes the place of a list with nothing in it, and says why.
pub fn empty(ui: &mut Ui, cx: &UiContext, icon: &str, why: Phrase) {
    let (_, rect) = ui.allocate_space(ui.available_size());
    ui.painter().rect_filled(rect, theme::RADIUS, cx.colors.well);
    let above = (rect.height() / 2.0 - 1.5 * EMPTY_ICON).max(theme::GAP);
    let margin = ((rect.width() - 320.0) / 2.0).max(theme::MARGIN.into());
    let room = rect.shrink2(vec2(margin, 0.0)).with_min_y(rect.top() + above);
    let mut inside =
        ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::Center)));
    // Painted, so that a screen reader does not try to say it.
    let font = FontId::new(EMPTY_ICON, fonts::icons());
    let picture = inside.painter().layout_no_wrap(icon.to_owned(), font, cx.colors.hovered);
    let (_, place) = inside.allocate_space(picture.size());
    inside.painter().galley(place.min, picture, cx.colors.hovered);
    inside.add(Label::new(RichText::new(cx.say(why)).weak()).wrap());
}

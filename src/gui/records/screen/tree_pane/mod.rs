//! The pane with the tree of variations, its buttons and the comment.

mod graph;
mod layout;
mod menu;
mod stone;
mod viewport;

use bevy::prelude::*;
use bevy_egui::egui::{Id, Rect, ScrollArea, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use tengen_library::Edit;
use tengen_text::phrase;

use self::{
    graph::Graph,
    menu::OpenMenu,
    viewport::{Direction, Viewport},
};
use super::{
    long_text::{self, excerpt},
    next_moves,
    panes::{Pane, PaneAppExt, PaneCanvas},
};
use crate::gui::{
    records::{
        commands::{RecordCommand, Records},
        open_record::OpenRecord,
        tree_results::TreeResults,
    },
    ui::{UiContext, clock, page, sidebar, theme, widgets},
};

/// A lower pane has the comment beside the tree, if it is wide enough, and otherwise in its place.
const MIN_COLUMN_HEIGHT: f32 = 300.0;
const MIN_STRIP_WIDTH: f32 = 460.0;
const MIN_COMMENT_HEIGHT: f32 = 56.0;
const MAX_TITLE_CHARS: usize = 300;

/// Whether a pane with room for only one of them shows the comment, and not the tree.
#[derive(Resource, Default)]
struct ShowsComment(bool);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Menu,
    SwitchComment,
    NextFork,
    PreviousFork,
    Follow,
}

struct TreePane<'a> {
    graph: Graph<'a>,
    shows_comment: &'a mut bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewport>().init_resource::<ShowsComment>();
    app.add_plugins(menu::plugin).add_pane(Pane::Tree, draw);
}

fn draw(
    mut canvas: PaneCanvas,
    records: Res<Records>,
    mut viewport: ResMut<Viewport>,
    mut results: ResMut<TreeResults>,
    mut shows_comment: ResMut<ShowsComment>,
) {
    let Some(open) = &records.open else { return };
    let seen = results.in_view.clone();
    let graph = Graph { open, viewport: &mut viewport, results: &mut results };
    let mut pane = TreePane { graph, shows_comment: &mut shows_comment.0 };
    canvas.fixed(Pane::Tree, |ui, cx| {
        let whole = ui.max_rect().shrink2(vec2(theme::GAP, 6.0));
        if whole.height() >= MIN_COLUMN_HEIGHT && whole.width() < 1.5 * whole.height() {
            pane.column(ui, cx, whole);
        } else {
            pane.strip(ui, cx, whole);
        }
        // Their results are looked up in the next frame, so there must be one.
        if pane.graph.results.in_view != seen {
            cx.redraw_in(std::time::Duration::ZERO);
        }
    });
}

impl TreePane<'_> {
    /// From the top: the title with the buttons, the tree, and the comment.
    fn column(&mut self, ui: &mut Ui, cx: &mut UiContext, whole: Rect) {
        let open = self.graph.open;
        let side = theme::target(ui);
        let (header, rest) = whole.split_top_bottom_at_y(whole.top() + side + 4.0);
        let comment_height = (0.24 * whole.height()).clamp(90.0, 220.0).round();
        let (mut tree, below) = rest.split_top_bottom_at_y(rest.bottom() - comment_height);
        tree.max.y -= theme::GAP;

        // More moves than fit side by side are listed too, so that all are seen without panning.
        let lanes = (tree.width() / Direction::Down.cell().x) as usize;
        let mut listed: Option<Rect> = None;
        if next_moves::count(open) >= lanes.max(2) {
            let height = next_moves::height(ui, open, tree.width()).min(0.55 * tree.height());
            listed = Some(tree.with_min_y(tree.bottom() - height));
            tree.max.y -= height + 4.0;
        }
        self.graph.show(ui, cx, tree, Direction::Down);

        let mut button = Rect::from_min_size(header.right_top(), Vec2::splat(side));
        for action in [Action::Menu, Action::NextFork, Action::PreviousFork, Action::Follow] {
            button = button.translate(vec2(-side, 0.0));
            self.button(ui, cx, button, action);
        }
        let title = match open.known.size(open.tree(), open.tree().root()) {
            Some(count) => phrase!("tree-total", count = count),
            None => phrase!("record-tree"),
        };
        let title = widgets::strong(cx.say(title), theme::SMALL).weak();
        let title = widgets::fitted(ui, title, button.left() - header.left() - theme::GAP);
        let top_left = header.min + vec2(theme::GAP, (side - title.size().y) / 2.0);
        ui.painter().galley(top_left, title, cx.colors.muted);

        if let Some(listed) = listed {
            next_moves::show(&mut page::child(ui, "next moves", listed), cx, open);
        }
        comment(ui, cx, open, below);
    }

    /// From the left: the buttons that fit, the tree, and the comment.
    fn strip(&mut self, ui: &mut Ui, cx: &mut UiContext, whole: Rect) {
        let open = self.graph.open;
        let side = theme::target(ui);
        let rest = whole.with_min_x(whole.left() + side + 2.0);
        let has_both = whole.width() >= MIN_STRIP_WIDTH;
        if has_both {
            let edge = rest.right() - (0.34 * whole.width()).min(320.0).round();
            self.graph.show(ui, cx, rest.with_max_x(edge - theme::GAP), Direction::Right);
            comment(ui, cx, open, rest.with_min_x(edge));
        } else if *self.shows_comment {
            comment(ui, cx, open, rest);
        } else {
            self.graph.show(ui, cx, rest, Direction::Right);
        }

        // The menu has the forks too, and any step brings the current node back.
        let actions = [
            Action::Menu,
            Action::SwitchComment,
            Action::NextFork,
            Action::PreviousFork,
            Action::Follow,
        ];
        let offered = actions.into_iter().filter(|&it| it != Action::SwitchComment || !has_both);
        let mut button = Rect::from_min_size(whole.min, Vec2::splat(side));
        for action in offered.take(((whole.height() / side) as usize).max(1)) {
            self.button(ui, cx, button, action);
            button = button.translate(vec2(0.0, side));
        }
    }

    fn button(&mut self, ui: &mut Ui, cx: &mut UiContext, rect: Rect, action: Action) {
        let open = self.graph.open;
        let runs_down = self.graph.viewport.direction == Direction::Down;
        let (icon, name) = match action {
            Action::Menu => (icon::DOTS_THREE_VERTICAL, phrase!("tree-menu")),
            Action::SwitchComment if *self.shows_comment => {
                (icon::GIT_BRANCH, phrase!("tree-show"))
            }
            Action::SwitchComment => (icon::CHAT_TEXT, phrase!("record-comment")),
            Action::NextFork => (
                if runs_down { icon::CARET_DOUBLE_DOWN } else { icon::CARET_DOUBLE_RIGHT },
                phrase!("tree-next-fork"),
            ),
            Action::PreviousFork => (
                if runs_down { icon::CARET_DOUBLE_UP } else { icon::CARET_DOUBLE_LEFT },
                phrase!("tree-previous-fork"),
            ),
            Action::Follow if self.graph.viewport.is_astray() => {
                (icon::CROSSHAIR, phrase!("tree-follow"))
            }
            Action::Follow => return,
        };
        let mut place = page::child(ui, icon, rect);
        let is_clicked = widgets::icon_button(&mut place, icon, cx.say(name));
        let has_comment = open.tree().notes(open.node).is_some_and(|it| !it.comment.is_empty());
        if action == Action::SwitchComment && has_comment && !*self.shows_comment {
            place.painter().circle_filled(rect.center() + vec2(9.0, -8.0), 4.0, cx.colors.accent);
        }
        if !is_clicked {
            return;
        }
        match action {
            Action::Menu => cx.send(OpenMenu(rect.left_bottom())),
            Action::SwitchComment => *self.shows_comment = !*self.shows_comment,
            Action::NextFork => cx.send(RecordCommand::NextFork),
            Action::PreviousFork => cx.send(RecordCommand::PreviousFork),
            Action::Follow => self.graph.viewport.follow(),
        }
        cx.redraw_in(std::time::Duration::ZERO);
    }
}

/// The node's title and clock, if it has them, and its comment in the rest of `rect`.
fn comment(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord, rect: Rect) {
    let notes = open.tree().notes(open.node);
    let text = notes.map_or("", |notes| &notes.comment);
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    area.show(&mut page::child(ui, "comment", rect), |ui| {
        let top = ui.cursor().top();
        if let Some(notes) = notes.filter(|notes| !notes.title.is_empty()) {
            sidebar::paragraph(ui, excerpt(&notes.title, MAX_TITLE_CHARS));
        }
        if let Some(left) = notes.and_then(|notes| notes.clock_ms) {
            let time = clock::face(left.div_ceil(1000).into());
            widgets::caption(ui, cx.say(phrase!("record-clock", time = time)));
        }
        let pager =
            if long_text::has_parts(text) { theme::target(ui) + 2.0 * theme::GAP } else { 0.0 };
        let field = long_text::LongTextField {
            name: "comment",
            owner: Id::new((open.id, open.document.current(), open.node)),
            hint: cx.say(phrase!("record-comment")),
            height: (rect.height() - (ui.cursor().top() - top) - pager).max(MIN_COMMENT_HEIGHT),
        };
        if let Some((range, typed)) = field.show(ui, cx, text) {
            cx.send(RecordCommand::Edit(Edit::CommentPart(range, typed)));
        }
    });
}

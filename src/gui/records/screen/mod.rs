//! The study board's frame: the header, the tabs and the footer, around the panes.

mod edit;
mod explorer_tab;
mod file;
mod games_pane;
mod long_text;
mod moves_pane;
mod next_moves;
mod panes;
mod tree_pane;

pub use file::choose_encoding;
pub use long_text::excerpt;
pub use panes::{Pane, PaneAppExt, PaneCanvas, Panes};

use bevy::prelude::*;
use bevy_egui::egui::{Id, Ui, vec2};
use egui_phosphor::regular as icon;
use tengen_library::{GameScore, Origin};
use tengen_rules::{Color, NamedOpening, Rule, Symmetry};
use tengen_text::{Phrase, phrase};

use self::panes::DrawFrame;
use super::{
    commands::{RecordCommand, Records},
    library::list,
    open_record::OpenRecord,
};
use crate::gui::ui::{
    Canvas, Screen, ScreenAppExt, UiContext, page, sidebar, terms, theme,
    widgets::{self, ButtonStyle, Tab},
};

/// No more of a name or a date would fit its place, so no more is laid out.
pub const MAX_NAME_CHARS: usize = 60;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        panes::plugin,
        tree_pane::plugin,
        moves_pane::plugin,
        explorer_tab::plugin,
        games_pane::plugin,
    ));
    app.add_screen(Screen::Record, draw_frame.in_set(DrawFrame));
    app.add_pane(Pane::Edit, draw_edit).add_pane(Pane::File, draw_file);
}

fn draw_edit(mut canvas: PaneCanvas, records: Res<Records>) {
    let Some(open) = &records.open else { return };
    canvas.scrolling(Pane::Edit, |ui, cx| edit::show(ui, cx, open, &records.tool));
}

fn draw_file(mut canvas: PaneCanvas, records: Res<Records>) {
    let Some(open) = &records.open else { return };
    canvas.scrolling(Pane::File, |ui, cx| file::show(ui, cx, open));
}

/// Draws the header, the tabs, the notices and the footer, and gives each pane its place.
fn draw_frame(mut canvas: Canvas, records: Res<Records>, mut panes: ResMut<Panes>) {
    panes.places.clear();
    let areas = canvas.areas();
    // Whatever no pane paints must not show what the last frame left there.
    for (index, rect) in [areas.second, areas.evaluation].into_iter().flatten().enumerate() {
        canvas.panel(Id::new(("blank", index)), rect, |_, _| {});
    }
    let Some(open) = &records.open else { return canvas.sidebar(|_, _| {}) };
    canvas.panel("header".into(), areas.header, |ui, cx| {
        let title = cx.say(title(open));
        let title = if open.document.is_modified() { format!("• {title}") } else { title };
        sidebar::header(ui, cx, Some(title));
    });
    canvas.panel("sidebar".into(), areas.sidebar, |ui, cx| {
        let has_room = areas.second.is_some();
        if has_room {
            sidebar::bar(ui, |ui| {
                widgets::line(ui, widgets::muted(summary(cx, open)));
            });
        }
        sidebar::footer(ui, |ui| controls(ui, cx, open));
        sidebar::show_banners(ui, cx);
        let tabs = tabs(cx, open, has_room);
        let is_tab = tabs.iter().any(|tab| tab.value == records.tab);
        let shown = if is_tab { records.tab } else { Pane::Explorer };
        let tabs_height = theme::target(ui) + 6.0;
        let mut rest = ui.available_rect_before_wrap();
        if let Some(second) = areas.second {
            let height = panes.engine_height(shown, rest.height() - tabs_height);
            let (engine, below) = rest.split_top_bottom_at_y(rest.top() + height);
            panes.places.extend([(Pane::Tree, second), (Pane::Engine, engine)]);
            rest = below;
        }
        let (row, body) = rest.split_top_bottom_at_y(rest.top() + tabs_height);
        panes.places.push((shown, body));
        let mut row = page::child(ui, "tabs", row.shrink2(vec2(theme::MARGIN.into(), 0.0)));
        if let Some(chosen) = widgets::tabs(&mut row, shown, &tabs) {
            cx.send(RecordCommand::ShowTab(chosen));
        }
    });
}

/// `has_room` says that the engine and the tree have places of their own.
fn tabs(cx: &UiContext, open: &OpenRecord, has_room: bool) -> Vec<Tab<Pane>> {
    let all = [
        (Pane::Tree, icon::TREE_STRUCTURE, phrase!("record-tree"), !has_room),
        (Pane::Engine, icon::CPU, phrase!("analysis"), !has_room),
        (Pane::Explorer, icon::BOOK_OPEN, phrase!("explorer"), true),
        (Pane::Moves, icon::LIST_NUMBERS, phrase!("moves"), true),
        (Pane::Review, icon::CHART_LINE, phrase!("review"), true),
        (Pane::Games, icon::STACK, phrase!("record-games"), open.document.game_count() > 1),
        (Pane::Edit, icon::PENCIL_SIMPLE, phrase!("record-edit"), true),
        (Pane::File, icon::FLOPPY_DISK, phrase!("record-file"), true),
    ];
    let mut tabs: Vec<Tab<Pane>> = Vec::new();
    for (value, icon, name, is_offered) in all {
        if is_offered {
            tabs.push(Tab { value, icon, name: cx.say(name) });
        }
    }
    tabs
}

pub fn title(open: &OpenRecord) -> Phrase {
    let info = &open.record().info;
    match open.document.origin() {
        Origin::File { path, .. } if info.black.is_empty() && info.white.is_empty() => {
            phrase!(
                "player-name",
                name = path.file_name().unwrap_or_default().to_string_lossy().as_ref()
            )
        }
        _ => players(&info.black, &info.white),
    }
}

pub fn players(black: &str, white: &str) -> Phrase {
    let name = |name: &str, color: Color| {
        if name.is_empty() {
            color.into()
        } else {
            phrase!("player-name", name = excerpt(name, MAX_NAME_CHARS))
        }
    };
    phrase!("record-players", black = name(black, Color::Black), white = name(white, Color::White))
}

/// The rule, with the result and the opening if they are known.
fn summary(cx: &UiContext, open: &OpenRecord) -> String {
    let record = open.record();
    let first_three = || {
        let mut points = open
            .snapshot
            .stones
            .iter()
            .zip(1..)
            .map(|(stone, number)| (stone.number == Some(number)).then_some(stone.point));
        NamedOpening::of(record.size, [points.next()??, points.next()??, points.next()??])
    };
    let parts = [
        cx.say(terms::rules_name(open.rules())),
        list::figures(GameScore::from(record.info.result)).to_owned(),
        first_three()
            .filter(|_| record.rule == Some(Rule::Renju))
            .map(|it| cx.say(terms::named_opening(it)))
            .unwrap_or_default(),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<String>>().join(" · ")
}

fn controls(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord) {
    let can_go_back = open.place_in_line() > 0;
    let can_go_on = open.line.last() != Some(&open.node);
    let buttons = [
        (icon::SKIP_BACK, phrase!("record-start"), can_go_back, RecordCommand::Step(isize::MIN)),
        (icon::CARET_LEFT, phrase!("previous"), can_go_back, RecordCommand::Step(-1)),
        (icon::CARET_RIGHT, phrase!("next"), can_go_on, RecordCommand::Step(1)),
        (icon::SKIP_FORWARD, phrase!("record-end"), can_go_on, RecordCommand::Step(isize::MAX)),
        (
            icon::ARROW_CLOCKWISE,
            phrase!("record-rotate"),
            true,
            RecordCommand::Turn(Symmetry::QUARTER_TURN),
        ),
        (
            icon::FLIP_HORIZONTAL,
            phrase!("record-mirror"),
            true,
            RecordCommand::Turn(Symmetry::MIRROR),
        ),
        (icon::SWORD, phrase!("play-on"), true, RecordCommand::PlayOn),
    ];
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        cx.show_row(
            ui,
            buttons.map(|(icon, name, is_enabled, command)| {
                (cx.button(ButtonStyle::Icon, name).icon(icon).enabled(is_enabled), command)
            }),
        );
    });
}

//! The sidebar beside an open record: its frame, its moves and comments, and its other tabs.

mod edit;
mod explorer_tab;
mod file;
mod long_text;

pub use file::choose_encoding;
pub use long_text::excerpt;

use bevy::prelude::*;
use bevy_egui::egui::{Id, Ui};
use egui_phosphor::regular as icon;
use tengen_library::{Edit, GameScore, Origin};
use tengen_records::NodeId;
use tengen_rules::{Color, Move, NamedOpening, Rule, Symmetry};
use tengen_text::{Phrase, phrase};

use super::{
    commands::{RecordCommand, RecordTab, Records},
    explorer::Explorer,
    library::list,
    open_record::OpenRecord,
};
use crate::gui::ui::{
    Canvas, Screen, ScreenAppExt, UiContext, clock, move_list, sidebar, terms,
    widgets::{self, Button, ButtonStyle},
};

const MAX_VARIATIONS: usize = 12;
const COMMENT_HEIGHT: f32 = 84.0;
/// No more of a name or a date would fit its place, so no more is laid out.
pub const MAX_NAME_CHARS: usize = 60;
const MAX_TITLE_CHARS: usize = 300;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Record, draw);
}

fn draw(mut canvas: Canvas, records: Res<Records>, mut explorer: ResMut<Explorer>) {
    let Some(open) = &records.open else { return };
    if matches!(records.tab, RecordTab::Analysis | RecordTab::Review) {
        return;
    }
    canvas.sidebar(|ui, cx| {
        frame(ui, cx, open, records.tab);
        match records.tab {
            RecordTab::Moves => sidebar::fixed_body(ui, cx, |ui, cx| line(ui, cx, open)),
            RecordTab::Explorer => sidebar::body(ui, cx, "explorer", |ui, cx| {
                explorer_tab::show(ui, cx, open, &mut explorer)
            }),
            RecordTab::Edit => {
                sidebar::body(ui, cx, "edit", |ui, cx| edit::show(ui, cx, open, &records.tool))
            }
            RecordTab::File => sidebar::body(ui, cx, "file", |ui, cx| file::show(ui, cx, open)),
            RecordTab::Analysis | RecordTab::Review => {}
        }
    });
}

/// The header, the tabs and the footer. Whichever feature owns the tab draws the body.
pub fn frame(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord, tab: RecordTab) {
    let title = cx.say(title(open));
    sidebar::header(
        ui,
        cx,
        Some(if open.document.is_modified() { format!("• {title}") } else { title }),
    );
    sidebar::bar(ui, |ui| {
        widgets::line(ui, widgets::muted(summary(cx, open)));
        games(ui, cx, open);
        let tabs = [
            (RecordTab::Moves, phrase!("moves")),
            (RecordTab::Analysis, phrase!("analysis")),
            (RecordTab::Review, phrase!("review")),
            (RecordTab::Explorer, phrase!("explorer")),
            (RecordTab::Edit, phrase!("record-edit")),
            (RecordTab::File, phrase!("record-file")),
        ];
        let tabs = tabs.map(|(tab, name)| (tab, cx.say(name)));
        let mut chosen = tab;
        widgets::grid(ui, &mut chosen, &tabs, 3);
        cx.send_if(chosen != tab, RecordCommand::ShowTab(chosen));
    });
    sidebar::footer(ui, |ui| controls(ui, cx, open, tab));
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

/// The rule, which is always on show, with the result and the opening if they are known.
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

fn games(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord) {
    let here = open.document.current();
    let count = open.document.game_count();
    if count > 1 {
        let names = [phrase!("previous"), phrase!("next")].map(|name| cx.say(name));
        let step = widgets::stepper(
            ui,
            cx.say(phrase!("library-count", count = count)),
            open.document.number().to_string(),
            names,
        );
        cx.send_if(step != 0, RecordCommand::Select(here.saturating_add_signed(step as isize)));
    }
}

fn controls(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord, tab: RecordTab) {
    if tab == RecordTab::Moves {
        cx.show(
            ui,
            cx.button(ButtonStyle::Plain, phrase!("play-on")).icon(icon::PLAY),
            RecordCommand::PlayOn,
        );
    }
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

fn line(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord) {
    let tree = open.tree();
    let notes = open.tree().notes(open.node);
    if let Some(notes) = notes.filter(|notes| !notes.title.is_empty()) {
        sidebar::paragraph(ui, excerpt(&notes.title, MAX_TITLE_CHARS));
    }
    if let Some(left) = notes.and_then(|notes| notes.clock_ms) {
        widgets::caption(
            ui,
            cx.say(phrase!("record-clock", time = clock::face(left.div_ceil(1000).into()))),
        );
    }
    let field = long_text::LongTextField {
        name: "comment",
        owner: Id::new((open.id, open.document.current(), open.node)),
        hint: cx.say(phrase!("record-comment")),
        height: COMMENT_HEIGHT,
    };
    if let Some((range, typed)) = field.show(ui, cx, notes.map_or("", |notes| &notes.comment)) {
        cx.send(RecordCommand::Edit(Edit::CommentPart(range, typed)));
    }

    let next: Vec<(NodeId, Move)> =
        tree.children(open.node).filter_map(|it| Some((it, tree.play(it)?.1))).collect();
    if next.len() > 1 {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = [4.0, 4.0].into();
            for &(node, played) in next.iter().take(MAX_VARIATIONS) {
                cx.show(
                    ui,
                    Button::new(ButtonStyle::Small, move_list::name(cx, open.shown_move(played))),
                    RecordCommand::Go(node),
                );
            }
        });
    }
    let plays = open.line.iter().filter_map(|&node| {
        tree.play(node).map(|(color, played)| (node, (color, open.shown_move(played))))
    });
    let (nodes, plays): (Vec<NodeId>, Vec<(Color, Move)>) = plays.unzip();
    let shown = open.line[..=open.place_in_line()]
        .iter()
        .filter(|&&node| tree.play(node).is_some())
        .count();
    let forks = |index: usize| {
        tree.parent(nodes[index]).is_some_and(|parent| tree.children(parent).nth(1).is_some())
    };
    if let Some(number) = move_list::show(ui, cx, &plays, shown, forks) {
        cx.send(RecordCommand::Go(nodes[number - 1]));
    }
}

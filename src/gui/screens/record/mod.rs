//! The column beside an open record: its moves and comments, analysis, review, the explorer, editing, and its file.

mod analysis;
mod edit;
mod explorer;
mod file;
mod long_text;
mod review;

pub use file::choose_encoding;
pub use long_text::excerpt;

use bevy_egui::egui::{Id, Ui};
use egui_phosphor::regular as icon;
use tengen_library::{Edit, GameScore, Origin};
use tengen_records::NodeId;
use tengen_rules::{Color, Move, NamedOpening, Rule, Symmetry};
use tengen_text::{Phrase, phrase};

use super::{Page, clock, frame, game::moves, library, terms};
use crate::gui::{
    desk::Intent,
    study::{Open, StudyTab, Wish},
    widgets::{self, Button, Look},
};

const MAX_VARIATIONS: usize = 12;
const COMMENT_HEIGHT: f32 = 84.0;
/// No more of a name or a date would fit its place, so no more is laid out.
pub const MAX_NAME_CHARS: usize = 60;
const MAX_TITLE_CHARS: usize = 300;

pub fn show(ui: &mut Ui, page: &mut Page, open: &Open) {
    let title = page.say(title(open));
    frame::header(
        ui,
        page,
        Some(if open.document.is_modified() { format!("• {title}") } else { title }),
    );
    frame::bar(ui, |ui| {
        widgets::line(ui, widgets::muted(summary(page, open)));
        games(ui, page, open);
        let tabs = [
            (StudyTab::Moves, phrase!("moves")),
            (StudyTab::Analysis, phrase!("analysis")),
            (StudyTab::Review, phrase!("review")),
            (StudyTab::Explorer, phrase!("explorer")),
            (StudyTab::Edit, phrase!("record-edit")),
            (StudyTab::File, phrase!("record-file")),
        ];
        let tabs = tabs.map(|(tab, name)| (tab, page.say(name)));
        widgets::grid(ui, &mut page.drafts.study_tab, &tabs, 3);
    });
    frame::footer(ui, |ui| controls(ui, page, open));
    match page.drafts.study_tab {
        StudyTab::Moves => frame::fixed_body(ui, page, |ui, page| line(ui, page, open)),
        StudyTab::Analysis => {
            frame::body(ui, page, "analysis", |ui, page| analysis::show(ui, page, open))
        }
        StudyTab::Review => {
            frame::body(ui, page, "review", |ui, page| review::show(ui, page, open))
        }
        StudyTab::Explorer => {
            frame::body(ui, page, "explorer", |ui, page| explorer::show(ui, page, open))
        }
        StudyTab::Edit => frame::body(ui, page, "edit", |ui, page| edit::show(ui, page, open)),
        StudyTab::File => frame::body(ui, page, "file", |ui, page| file::show(ui, page, open)),
    }
}

pub fn title(open: &Open) -> Phrase {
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
fn summary(page: &Page, open: &Open) -> String {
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
        page.say(terms::rules_name(open.rules())),
        library::figures(GameScore::from(record.info.result)).to_owned(),
        first_three()
            .filter(|_| record.rule == Some(Rule::Renju))
            .map(|it| page.say(terms::named_opening(it)))
            .unwrap_or_default(),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<String>>().join(" · ")
}

fn games(ui: &mut Ui, page: &mut Page, open: &Open) {
    let (here, count) = (open.document.current(), open.document.game_count());
    if count > 1 {
        let names = [phrase!("previous"), phrase!("next")].map(|name| page.say(name));
        let step = widgets::stepper(
            ui,
            page.say(phrase!("library-count", count = count)),
            open.document.number().to_string(),
            names,
        );
        page.want_if(
            step != 0,
            Intent::Study(Wish::Select(here.saturating_add_signed(step as isize))),
        );
    }
}

fn controls(ui: &mut Ui, page: &mut Page, open: &Open) {
    if page.drafts.study_tab == StudyTab::Moves {
        page.wish(ui, page.button(Look::Plain, phrase!("play-on")).icon(icon::PLAY), Wish::PlayOn);
    }
    let (can_go_back, can_go_on) = (open.place_in_line() > 0, open.line.last() != Some(&open.node));
    let buttons = [
        (icon::SKIP_BACK, phrase!("record-start"), can_go_back, Wish::Step(isize::MIN)),
        (icon::CARET_LEFT, phrase!("previous"), can_go_back, Wish::Step(-1)),
        (icon::CARET_RIGHT, phrase!("next"), can_go_on, Wish::Step(1)),
        (icon::SKIP_FORWARD, phrase!("record-end"), can_go_on, Wish::Step(isize::MAX)),
        (icon::ARROW_CLOCKWISE, phrase!("record-rotate"), true, Wish::Turn(Symmetry::QUARTER_TURN)),
        (icon::FLIP_HORIZONTAL, phrase!("record-mirror"), true, Wish::Turn(Symmetry::MIRROR)),
    ];
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        page.wishes(
            ui,
            buttons.map(|(icon, name, is_enabled, wish)| {
                (page.button(Look::Icon, name).icon(icon).enabled(is_enabled), wish)
            }),
        );
    });
}

fn line(ui: &mut Ui, page: &mut Page, open: &Open) {
    let (tree, notes) = (open.tree(), open.tree().notes(open.node));
    if let Some(notes) = notes.filter(|notes| !notes.title.is_empty()) {
        frame::paragraph(ui, excerpt(&notes.title, MAX_TITLE_CHARS));
    }
    if let Some(left) = notes.and_then(|notes| notes.clock_ms) {
        widgets::caption(
            ui,
            page.say(phrase!("record-clock", time = clock::face(left.div_ceil(1000).into()))),
        );
    }
    let field = long_text::Field {
        name: "comment",
        owner: Id::new((open.id, open.document.current(), open.node)),
        hint: page.say(phrase!("record-comment")),
        height: COMMENT_HEIGHT,
    };
    if let Some((range, typed)) = field.show(ui, page, notes.map_or("", |notes| &notes.comment)) {
        page.intents.push(Intent::Study(Wish::Edit(Edit::CommentPart(range, typed))));
    }

    let next: Vec<(NodeId, Move)> =
        tree.children(open.node).filter_map(|it| Some((it, tree.play(it)?.1))).collect();
    if next.len() > 1 {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = [4.0, 4.0].into();
            for &(node, played) in next.iter().take(MAX_VARIATIONS) {
                page.wish(
                    ui,
                    Button::new(Look::Small, moves::name(page, open.shown_move(played))),
                    Wish::Go(node),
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
    if let Some(number) = moves::show(ui, page, &plays, shown, forks) {
        page.intents.push(Intent::Study(Wish::Go(nodes[number - 1])));
    }
}

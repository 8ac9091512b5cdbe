//! The way to the lessons, the puzzles and the player's progress.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_coach::{Lesson, PuzzleTheme};
use tengen_text::phrase;

use super::{Page, frame, progress};
use crate::gui::{
    coach::{LearnTab, Plea, Supply, now},
    widgets::{self, Look},
};

pub fn show(ui: &mut Ui, page: &mut Page) {
    frame::header(ui, page, Some(page.say(phrase!("learn"))));
    frame::bar(ui, |ui| {
        let tabs = [
            (LearnTab::Lessons, phrase!("lessons")),
            (LearnTab::Puzzles, phrase!("puzzles")),
            (LearnTab::Progress, phrase!("progress")),
        ];
        let tabs = tabs.map(|(tab, name)| (tab, page.say(name)));
        widgets::choice(ui, &mut page.drafts.learn_tab, &tabs);
    });
    match page.drafts.learn_tab {
        LearnTab::Lessons => frame::body(ui, page, "lessons", lessons),
        LearnTab::Puzzles => frame::body(ui, page, "puzzles", puzzles),
        LearnTab::Progress => frame::body(ui, page, "progress", progress::show),
    }
}

fn lessons(ui: &mut Ui, page: &mut Page) {
    let progress = &page.coach.ledger.progress;
    let next = Lesson::all().iter().position(|it| progress.steps_done(it) < it.steps().len());
    ui.spacing_mut().item_spacing.y = 4.0;
    for (index, lesson) in Lesson::all().iter().enumerate() {
        let (look, icon) = match progress.steps_done(lesson) {
            _ if Some(index) == next => (Look::Primary, icon::PLAY),
            0 => (Look::Entry, icon::CIRCLE),
            done if done < lesson.steps().len() => (Look::Entry, icon::CIRCLE_HALF),
            _ => (Look::Entry, icon::CHECK_CIRCLE),
        };
        let button =
            page.button(look, lesson.title()).icon(icon).detail(page.say(lesson.summary()));
        page.plead(ui, button, Plea::Lesson(index));
    }
}

fn puzzles(ui: &mut Ui, page: &mut Page) {
    let progress = &page.coach.ledger.progress;
    let (due, rating) = (progress.due(now()).len(), progress.puzzle_rating().value as u32);
    if due > 0 {
        let button =
            page.button(Look::Primary, phrase!("puzzles-due", count = due)).icon(icon::REPEAT);
        page.plead(
            ui,
            button.detail(page.say(phrase!("puzzles-due-explained"))),
            Plea::Puzzle(Supply::Due),
        );
    }
    let button = page
        .button(if due > 0 { Look::Entry } else { Look::Primary }, phrase!("puzzles-any"))
        .icon(icon::PUZZLE_PIECE);
    page.plead(
        ui,
        button.detail(page.say(phrase!("puzzles-near", rating = rating))),
        Plea::Puzzle(Supply::Fresh(None)),
    );
    widgets::legend(ui, page.say(phrase!("puzzles-themes")));
    ui.spacing_mut().item_spacing.y = 4.0;
    for (theme, icon) in PuzzleTheme::ALL.iter().copied().zip([
        icon::LIGHTNING,
        icon::SWORD,
        icon::SHIELD,
        icon::PROHIBIT,
    ]) {
        page.plead(
            ui,
            page.button(Look::Entry, theme.into()).icon(icon),
            Plea::Puzzle(Supply::Fresh(Some(theme))),
        );
    }
    ui.add_space(4.0);
    widgets::caption(ui, page.say(phrase!("puzzles-explained")));
}

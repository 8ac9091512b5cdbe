//! The dialog that asks before something that cannot be undone.

use bevy_egui::egui::{Color32, Context, Frame, Key, Label, Modal, RichText, Stroke, Ui};
use tengen_library::Origin;
use tengen_rules::Rule;
use tengen_text::{Phrase, phrase};

use super::{Page, file_dialog, import, library, record, saves, terms};
use crate::gui::{
    desk::{Intent, Question},
    study::{Doubt, Target, Wish, file_name},
    theme,
    widgets::{self, Look},
};

pub fn show(context: &Context, page: &mut Page, question: Question) {
    let [title, consequence, agree] = words(page, question);
    let lines = subject(page, question).into_iter().chain([consequence]).collect();
    dialog(context, page, (title, lines), Intent::Answer(false), |ui, page| {
        answers(ui, page, agree, Intent::Answer)
    });
}

pub fn doubt(context: &Context, page: &mut Page, doubt: &Doubt) {
    let answer = |agreed: bool| Intent::Study(Wish::Answer(agreed));
    match doubt {
        Doubt::Discard(_) => unsaved_edits(context, page),
        Doubt::Delete(game) => {
            let players = record::players(&game.black, &game.white);
            let named = phrase!("pair", first = players, second = library::details(page, game));
            let words = (phrase!("ask-delete"), vec![named, phrase!("ask-delete-explained")]);
            dialog(context, page, words, answer(false), |ui, page| {
                answers(ui, page, phrase!("delete"), answer)
            });
        }
        Doubt::Losses { target, losses, .. } => {
            let title = match target {
                Target::File(path, _) => phrase!("ask-losses", name = file_name(path)),
                Target::Library => phrase!("ask-library-losses"),
            };
            dialog(context, page, (title, losses.clone()), answer(false), |ui, page| {
                answers(ui, page, phrase!("save-anyway"), answer)
            });
        }
        Doubt::Rule => {
            let words = (phrase!("ask-rule"), vec![phrase!("ask-rule-explained")]);
            dialog(context, page, words, answer(false), |ui, page| {
                for rule in Rule::ALL {
                    page.wish(ui, page.button(Look::Plain, rule.into()), Wish::Assume(rule));
                }
            });
        }
        Doubt::Import(plan) => {
            let title = phrase!("ask-import", name = file_name(&plan.path));
            dialog(context, page, (title, Vec::new()), answer(false), |ui, page| {
                import::show(ui, page, plan)
            });
        }
        Doubt::File(request) => file_dialog::show(context, page, request),
    }
}

fn unsaved_edits(context: &Context, page: &mut Page) {
    let Some(open) = &page.study.open else { return };
    // The edits may be in any game of a file, so that is named, and not the game on show.
    let name = match open.document.origin() {
        Origin::File { path, .. } => file_name(path),
        _ => page.say(record::title(open)),
    };
    let words = (phrase!("ask-save", name = name), vec![phrase!("ask-save-explained")]);
    dialog(context, page, words, Intent::Study(Wish::Answer(false)), |ui, page| {
        let is_entered = ui.memory(|memory| memory.focused().is_none())
            && ui.input(|input| input.key_pressed(Key::Enter));
        let is_clicked = page.button(Look::Primary, phrase!("save")).show(ui);
        page.want_if(is_clicked || is_entered, Intent::Study(Wish::SaveFirst));
        let others = [
            (page.button(Look::Plain, phrase!("cancel")), Wish::Answer(false)),
            (page.button(Look::Plain, phrase!("discard")), Wish::Answer(true)),
        ];
        page.wishes(ui, others);
    });
}

/// Names the game that is at stake, where the question's own words do not.
fn subject(page: &Page, question: Question) -> Option<Phrase> {
    match question {
        Question::Delete(id) => {
            let (_, save) = page.desk.saves.iter().find(|save| save.0 == id)?;
            let save = match save {
                Ok(save) => save,
                Err(why) => return Some(phrase!(*why)),
            };
            let rules = terms::rules_name(save.setup.rules);
            let game = phrase!("pair", first = rules, second = saves::progress(page, save));
            let played_at = saves::local_time(save.played_at).unwrap_or_default();
            Some(phrase!("pair", first = game, second = played_at))
        }
        Question::Resign | Question::LeaveGame => {
            let players = &page.game?.log.setup().players;
            let [first, second] = players.each_ref().map(terms::participant_name);
            // Two at one screen have no names.
            (first != second).then(|| phrase!("record-players", black = first, white = second))
        }
        _ => None,
    }
}

fn dialog(
    context: &Context,
    page: &mut Page,
    (title, lines): (Phrase, Vec<Phrase>),
    cancel: Intent,
    buttons: impl FnOnce(&mut Ui, &mut Page),
) {
    let frame = Frame::new()
        .fill(page.colors.column)
        .stroke(Stroke::new(1.0, page.colors.hovered.blend(page.colors.outline)));
    let modal = Modal::new("question".into()).backdrop_color(Color32::from_black_alpha(150));
    let shown = modal.frame(frame.corner_radius(12).inner_margin(20)).show(context, |ui| {
        ui.set_width(320.0);
        widgets::announce(
            &ui.add(Label::new(widgets::strong(page.say(title), theme::HEADING)).wrap()),
        );
        for line in lines {
            ui.add(Label::new(RichText::new(page.say(line)).weak()).wrap());
        }
        ui.add_space(theme::GAP);
        buttons(ui, page);
    });
    page.want_if(shown.backdrop_response.clicked(), cancel);
}

fn answers(ui: &mut Ui, page: &mut Page, agree: Phrase, answer: fn(bool) -> Intent) {
    ui.columns_const(|[left, right]| {
        page.offer(left, page.button(Look::Plain, phrase!("cancel")), answer(false));
        page.offer(right, page.button(Look::Primary, agree), answer(true));
    });
}

fn words(page: &Page, question: Question) -> [Phrase; 3] {
    let games_end = super::lobby::cost_of_closing(page);
    let name = page.desk.shown_player.as_deref().unwrap_or_default();
    match question {
        Question::Resign => {
            let seats = page.session.current_game.as_ref().map_or(0, |current| current.seats.len());
            let consequence = match page.game.filter(|_| seats == 2) {
                Some(game) => phrase!("ask-color-loses", color = phrase!(game.turn.color)),
                None => phrase!("ask-you-lose"),
            };
            [phrase!("ask-resign"), consequence, phrase!("resign")]
        }
        Question::LeaveGame => [phrase!("ask-leave"), phrase!("ask-you-lose"), phrase!("leave")],
        Question::StopHosting => [phrase!("ask-stop-hosting"), games_end, phrase!("stop-hosting")],
        Question::Quit if page.desk.is_hosting() => {
            [phrase!("ask-quit"), games_end, phrase!("quit")]
        }
        Question::Quit => [phrase!("ask-quit"), phrase!("ask-seat-held"), phrase!("quit")],
        Question::Ban => {
            [phrase!("ask-ban", name = name), phrase!("ask-ban-explained"), phrase!("ban")]
        }
        Question::Release => [
            phrase!("ask-release", name = name),
            phrase!("ask-release-explained"),
            phrase!("release"),
        ],
        Question::Aid(aid) => super::progress::aid_question(aid),
        Question::ClearMemory => [
            phrase!("ask-clear-memory"),
            phrase!("ask-clear-memory-explained"),
            phrase!("learning-clear"),
        ],
        Question::Delete(_) => {
            [phrase!("ask-delete"), phrase!("ask-delete-explained"), phrase!("delete")]
        }
    }
}

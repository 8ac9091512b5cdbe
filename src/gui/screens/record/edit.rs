//! What a click on the board does, changes to the variation, and the record's details.

use bevy_egui::egui::{Id, Ui};
use egui_phosphor::regular as icon;
use tengen_library::{Edit, GameScore};
use tengen_records::{Ending, GameResult, Mark};
use tengen_rules::{Color, Move, Rule};
use tengen_text::{Phrase, phrase};

use super::{Open, Page, library, long_text};
use crate::gui::{
    desk::Intent,
    study::{Tool, Wish},
    widgets::{self, Look},
};

/// A longer name or detail is edited in several lines, a part at a time.
const MAX_LINE_BYTES: usize = 2_000;
const LONG_FIELD_HEIGHT: f32 = 84.0;

pub fn show(ui: &mut Ui, page: &mut Page, open: &Open) {
    tools(ui, page);
    let is_move = open.node != open.tree().root();
    let buttons = [
        (icon::ARROW_U_UP_LEFT, phrase!("undo-edit"), open.document.can_undo(), Wish::Undo),
        (icon::ARROW_U_UP_RIGHT, phrase!("redo"), open.document.can_redo(), Wish::Redo),
        (icon::ARROW_FAT_LINE_UP, phrase!("record-promote"), is_move, Wish::Edit(Edit::Promote)),
        (
            icon::HAND_PALM,
            phrase!("pass"),
            open.rules().rule == Rule::Renju,
            Wish::Edit(Edit::Play(Move::Pass)),
        ),
        (icon::TRASH, phrase!("record-delete"), is_move, Wish::Edit(Edit::Delete)),
    ];
    page.wishes(
        ui,
        buttons.map(|(icon, name, is_enabled, wish)| {
            (page.button(Look::Icon, name).icon(icon).enabled(is_enabled), wish)
        }),
    );
    let mut to_move = open.snapshot.to_move;
    widgets::choice(
        ui,
        &mut to_move,
        &Color::BOTH.map(|color| (color, page.say(phrase!("turn-color", color = phrase!(color))))),
    );
    page.want_if(
        to_move != open.snapshot.to_move,
        Intent::Study(Wish::Edit(Edit::ToMove(to_move))),
    );
    details(ui, page, open);
}

fn tools(ui: &mut Ui, page: &mut Page) {
    widgets::legend(ui, page.say(phrase!("tool")));
    let tools = [
        (Tool::Move, phrase!("tool-move")),
        (Tool::Stone(Color::Black), Color::Black.into()),
        (Tool::Stone(Color::White), Color::White.into()),
        (Tool::Letter, phrase!("tool-letter")),
        (Tool::Mark(Mark::Triangle), phrase!("tool-triangle")),
        (Tool::Mark(Mark::Square), phrase!("tool-square")),
        (Tool::Mark(Mark::Circle), phrase!("tool-circle")),
        (Tool::Mark(Mark::Cross), phrase!("tool-cross")),
    ];
    let mut chosen = tools.iter().position(|tool| tool.0 == page.drafts.tool).unwrap_or_default();
    let names: Vec<(usize, String)> =
        tools.iter().map(|tool| page.say(tool.1.clone())).enumerate().collect();
    widgets::grid(ui, &mut chosen, &names, 4);
    page.drafts.tool = tools[chosen].0.clone();
}

fn details(ui: &mut Ui, page: &mut Page, open: &Open) {
    let (language, record) = (page.language, open.record());
    let (say, mut rule, mut info) =
        (|phrase: Phrase| language.say(phrase), record.rule, record.info.clone());
    widgets::legend(ui, say(phrase!("rule")));
    widgets::grid(ui, &mut rule, &Rule::ALL.map(|rule| (Some(rule), say(rule.into()))), 3);
    page.intents.extend(
        rule.filter(|_| rule != record.rule)
            .map(|rule| Intent::Study(Wish::Edit(Edit::Rule(rule)))),
    );

    widgets::legend(ui, say(phrase!("record-result")));
    let mut score = GameScore::from(info.result);
    let name =
        |score: GameScore| if score == GameScore::Unknown { "?" } else { library::figures(score) };
    if widgets::choice(ui, &mut score, &GameScore::ALL.map(|it| (it, name(it).to_owned())))
        && score != info.result.into()
    {
        info.result = match score {
            GameScore::Unknown => None,
            GameScore::BlackWins => Some(GameResult::win(Color::Black, Ending::Played)),
            GameScore::Draw => Some(GameResult::DRAW),
            GameScore::WhiteWins => Some(GameResult::win(Color::White, Ending::Played)),
        };
    }
    let fields = [
        (&mut info.black, "black", Color::Black.into()),
        (&mut info.white, "white", Color::White.into()),
        (&mut info.event, "event", phrase!("record-event")),
        (&mut info.date, "date", phrase!("record-date")),
    ];
    let owner = Id::new((open.id, open.document.current()));
    ui.push_id(owner, |ui| {
        for (text, name, legend) in fields {
            if text.len() <= MAX_LINE_BYTES {
                widgets::field(ui, text, say(legend), String::new());
                continue;
            }
            widgets::legend(ui, say(legend));
            let field =
                long_text::Field { name, owner, hint: String::new(), height: LONG_FIELD_HEIGHT };
            if let Some((range, typed)) = field.show(ui, page, text) {
                text.replace_range(range, &typed);
            }
        }
    });
    page.want_if(
        info != record.info,
        Intent::Study(Wish::Edit(Edit::Info(Box::new(info.clone())))),
    );
}

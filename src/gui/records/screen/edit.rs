//! What a click on the board does, changes to the variation, and the record's details.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Ui};
use egui_phosphor::regular as icon;
use tengen_library::{Edit, GameScore};
use tengen_records::{Ending, GameResult, Mark};
use tengen_rules::{Color, Move, Rule};
use tengen_text::{Phrase, phrase};

use super::long_text;
use crate::gui::{
    records::{
        commands::RecordCommand,
        library::list,
        open_record::{OpenRecord, Tool},
    },
    ui::{
        UiContext,
        widgets::{self, ButtonStyle},
    },
};

/// A longer name or detail is edited in several lines, a part at a time.
const MAX_LINE_BYTES: usize = 2_000;
const LONG_FIELD_HEIGHT: f32 = 84.0;

pub fn show(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord, tool: &Tool) {
    tools(ui, cx, tool);
    let is_move = open.node != open.tree().root();
    let buttons = [
        (
            icon::ARROW_U_UP_LEFT,
            phrase!("undo-edit"),
            open.document.can_undo(),
            RecordCommand::Undo,
        ),
        (icon::ARROW_U_UP_RIGHT, phrase!("redo"), open.document.can_redo(), RecordCommand::Redo),
        (
            icon::ARROW_FAT_LINE_UP,
            phrase!("record-promote"),
            is_move,
            RecordCommand::Edit(Edit::Promote),
        ),
        (
            icon::HAND_PALM,
            phrase!("pass"),
            open.rules().rule == Rule::Renju,
            RecordCommand::Edit(Edit::Play(Move::Pass)),
        ),
        (icon::TRASH, phrase!("record-delete"), is_move, RecordCommand::Edit(Edit::Delete)),
    ];
    cx.show_row(
        ui,
        buttons.map(|(icon, name, is_enabled, command)| {
            (cx.button(ButtonStyle::Icon, name).icon(icon).enabled(is_enabled), command)
        }),
    );
    let mut to_move = open.snapshot.to_move;
    widgets::choice(
        ui,
        &mut to_move,
        &Color::BOTH.map(|color| (color, cx.say(phrase!("turn-color", color = phrase!(color))))),
    );
    cx.send_if(to_move != open.snapshot.to_move, RecordCommand::Edit(Edit::ToMove(to_move)));
    details(ui, cx, open);
}

fn tools(ui: &mut Ui, cx: &mut UiContext, in_use: &Tool) {
    widgets::legend(ui, cx.say(phrase!("tool")));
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
    let mut chosen = tools.iter().position(|(tool, _)| tool == in_use).unwrap_or_default();
    let names: Vec<(usize, String)> =
        tools.iter().map(|tool| cx.say(tool.1.clone())).enumerate().collect();
    if widgets::grid(ui, &mut chosen, &names, 4) {
        cx.send(RecordCommand::UseTool(tools[chosen].0.clone()));
    }
}

fn details(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord) {
    let language = cx.language;
    let record = open.record();
    let say = |phrase: Phrase| language.say(phrase);
    let mut rule = record.rule;
    let mut info = record.info.clone();
    widgets::legend(ui, say(phrase!("rule")));
    widgets::grid(ui, &mut rule, &Rule::ALL.map(|rule| (Some(rule), say(rule.into()))), 3);
    if let Some(rule) = rule.filter(|_| rule != record.rule) {
        cx.send(RecordCommand::Edit(Edit::Rule(rule)));
    }

    widgets::legend(ui, say(phrase!("record-result")));
    let mut score = GameScore::from(info.result);
    let name =
        |score: GameScore| if score == GameScore::Unknown { "?" } else { list::figures(score) };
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
            let field = long_text::LongTextField {
                name,
                owner,
                hint: String::new(),
                height: LONG_FIELD_HEIGHT,
            };
            if let Some((range, typed)) = field.show(ui, cx, text) {
                text.replace_range(range, &typed);
            }
        }
    });
    cx.send_if(info != record.info, RecordCommand::Edit(Edit::Info(Box::new(info.clone()))));
}

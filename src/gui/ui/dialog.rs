//! Dialogs, and the one that asks before something that cannot be undone.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Context, Frame, Key, Label, Modal, RichText, ScrollArea, Stroke, Ui, Vec2},
};
use tengen_text::{Phrase, phrase};

use super::{
    command::{BoxedCommand, GuiCommand},
    context::{Canvas, UiContext},
    navigation::{Navigate, Navigation},
    theme,
    widgets::{self, Button, ButtonStyle},
};
use crate::gui::app::DrawSystems;

/// A question, and rows of buttons that each close it and may send a command. `Gui::ask` shows it.
/// The game goes on behind it, so an answer's handler must check that its subject is still there.
pub struct ConfirmDialog {
    pub title: Phrase,
    lines: Vec<Phrase>,
    answers: Vec<Answer>,
}

struct Answer {
    label: Phrase,
    style: ButtonStyle,
    place: Place,
    command: BoxedCommand,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// A row of its own. Enter chooses it.
    Default,
    Alone,
    BesideCancel,
}

impl ConfirmDialog {
    /// A question with no answers yet. They stand in the order in which they are added.
    pub fn new(title: Phrase) -> ConfirmDialog {
        ConfirmDialog { title, lines: Vec::new(), answers: Vec::new() }
    }

    /// Says what is at stake.
    pub fn line(self, line: Phrase) -> ConfirmDialog {
        self.lines([line])
    }

    /// Adds any number of lines. Given an `Option`, it adds one or none.
    pub fn lines(mut self, lines: impl IntoIterator<Item = Phrase>) -> ConfirmDialog {
        self.lines.extend(lines);
        self
    }

    /// The button that agrees, with Cancel beside it.
    pub fn confirm(self, label: Phrase, command: impl GuiCommand) -> ConfirmDialog {
        let has_default = self.answers.iter().any(|answer| answer.place == Place::Default);
        let style = if has_default { ButtonStyle::Plain } else { ButtonStyle::Primary };
        self.with(Answer { label, style, place: Place::BesideCancel, command: Box::new(command) })
    }

    /// The answer that loses nothing, which Enter chooses.
    pub fn default_answer(self, label: Phrase, command: impl GuiCommand) -> ConfirmDialog {
        let style = ButtonStyle::Primary;
        self.with(Answer { label, style, place: Place::Default, command: Box::new(command) })
    }

    /// One of several equal answers.
    pub fn choice(self, label: Phrase, command: impl GuiCommand) -> ConfirmDialog {
        let style = ButtonStyle::Plain;
        self.with(Answer { label, style, place: Place::Alone, command: Box::new(command) })
    }

    fn with(mut self, answer: Answer) -> ConfirmDialog {
        self.answers.push(answer);
        self
    }

    /// The command of the answer with this index.
    pub fn into_command(self, index: usize) -> Option<BoxedCommand> {
        self.answers.into_iter().nth(index).map(|answer| answer.command)
    }
}

/// Answers the `ConfirmDialog`, by the index of a button.
#[derive(Debug, PartialEq)]
pub struct ChooseAnswer(pub usize);

impl GuiCommand for ChooseAnswer {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(choose_answer, self.0);
    }
}

fn choose_answer(In(index): In<usize>, mut navigation: ResMut<Navigation>, mut commands: Commands) {
    let dialog = navigation.close::<ConfirmDialog>();
    if let Some(command) = dialog.and_then(|dialog| dialog.into_command(index)) {
        command.queue(&mut commands);
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(DrawSystems::Dialogs));
}

fn draw(mut canvas: Canvas, navigation: Res<Navigation>) {
    let Some(dialog) = navigation.dialog::<ConfirmDialog>() else { return };
    canvas.window(|context, cx| {
        show_dialog(context, cx, dialog.title.clone(), |ui, cx| {
            for line in &dialog.lines {
                ui.add(Label::new(RichText::new(cx.say(line.clone())).weak()).wrap());
            }
            ui.add_space(theme::GAP);
            for (index, answer) in dialog.answers.iter().enumerate() {
                show_answer(ui, cx, answer, ChooseAnswer(index));
            }
            if dialog.answers.iter().all(|answer| answer.place != Place::BesideCancel) {
                let cancel = cx.button(ButtonStyle::Plain, phrase!("cancel"));
                cx.show(ui, cancel, Navigate::CloseDialog);
            }
        });
    });
}

fn show_answer(ui: &mut Ui, cx: &mut UiContext, answer: &Answer, command: ChooseAnswer) {
    let button = cx.button(answer.style, answer.label.clone());
    match answer.place {
        Place::Default => {
            let is_entered = ui.memory(|memory| memory.focused().is_none())
                && ui.input(|input| input.key_pressed(Key::Enter));
            cx.send_if(button.show(ui) || is_entered, command);
        }
        Place::Alone => cx.show(ui, button, command),
        Place::BesideCancel => show_beside_cancel(ui, cx, button, command),
    }
}

/// A dialog's last row: Cancel, and a button whose command must close the dialog itself.
pub fn show_beside_cancel(
    ui: &mut Ui,
    cx: &mut UiContext,
    button: Button,
    command: impl GuiCommand,
) {
    ui.columns_const(|[left, right]| {
        cx.show(left, cx.button(ButtonStyle::Plain, phrase!("cancel")), Navigate::CloseDialog);
        cx.show(right, button, command);
    });
}

/// The frame and the title of any dialog. A click outside closes it.
pub fn show_dialog(
    context: &Context,
    cx: &mut UiContext,
    title: Phrase,
    content: impl FnOnce(&mut Ui, &mut UiContext),
) {
    let frame = Frame::new()
        .fill(cx.colors.sidebar)
        .stroke(Stroke::new(1.0, cx.colors.hovered.blend(cx.colors.outline)));
    let modal = Modal::new("dialog".into()).backdrop_color(Color32::from_black_alpha(150));
    let shown = modal.frame(frame.corner_radius(12).inner_margin(20)).show(context, |ui| {
        let room = context.content_rect().size() - Vec2::splat(60.0);
        ui.set_width(room.x.min(320.0));
        let area = ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y);
        area.show(ui, |ui| {
            let title = Label::new(widgets::strong(cx.say(title), theme::HEADING)).wrap();
            widgets::announce(&ui.add(title));
            content(ui, cx);
            widgets::follow_focus(ui);
        });
    });
    cx.send_if(shown.backdrop_response.clicked(), Navigate::CloseDialog);
}

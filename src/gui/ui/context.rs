//! What a screen draws with. Each is a function of a `Ui`, a `UiContext` and its feature's state.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext,
    egui::{self, Ui},
};
use tengen_text::{Language, Phrase};

use super::{
    areas::{Areas, Arrangement, Shape},
    banners::Banners,
    board_zoom::BoardZoom,
    command::{GuiCommand, PendingCommands},
    layout::Layout,
    locale::Locale,
    navigation::Navigation,
    notices::{Notice, Notices},
    page,
    theme::{self, Palette},
    widgets::{Button, ButtonStyle},
};
use crate::{gui::app::Redraw, profile::Settings};

/// A text field that can be given the keyboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Name,
    Password,
    Chat,
}

/// The field that takes the keyboard when it is next drawn.
#[derive(Resource, Default)]
pub struct FocusRequest(pub Option<Field>);

/// The language, the colours and the settings, and the way to send a command.
pub struct UiContext<'a> {
    pub language: Language,
    pub colors: &'static Palette,
    pub settings: &'a mut Settings,
    pub shape: Shape,
    /// The height that the header leaves free below it, for the board of a tall window.
    pub(super) board_gap: f32,
    /// Whether a board is on show.
    pub(super) has_board: bool,
    /// Whether a part of it may be out of view.
    pub(super) is_zoomed: bool,
    pub(super) notices: &'a [Notice],
    pub(super) banners: &'a mut Banners,
    focus: &'a mut FocusRequest,
    pending: &'a mut PendingCommands,
    redraw: &'a mut Redraw,
}

impl UiContext<'_> {
    /// The text of a phrase, in the window's language.
    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.language.say(phrase)
    }

    /// Whether any notice is on show.
    pub fn has_notices(&self) -> bool {
        !self.notices.is_empty()
    }

    /// Makes a button, for `show` or `show_row` to draw.
    pub fn button(&self, style: ButtonStyle, text: Phrase) -> Button {
        Button::new(style, self.say(text))
    }

    /// Sends a command, which runs at the start of the next frame.
    pub fn send(&mut self, command: impl GuiCommand) {
        self.pending.send(command);
        self.redraw.request_one();
    }

    /// Sends a command if a control reports that it was used.
    pub fn send_if(&mut self, is_wanted: bool, command: impl GuiCommand) {
        if is_wanted {
            self.send(command);
        }
    }

    /// Shows a button that sends a command.
    pub fn show(&mut self, ui: &mut Ui, button: Button, command: impl GuiCommand) {
        self.send_if(button.show(ui), command);
    }

    /// Shows buttons side by side, of equal width.
    pub fn show_row<C: GuiCommand, const N: usize>(
        &mut self,
        ui: &mut Ui,
        buttons: [(Button, C); N],
    ) {
        ui.columns(N, |columns| {
            for (ui, (button, command)) in columns.iter_mut().zip(buttons) {
                self.show(ui, button, command);
            }
        });
    }

    /// Gives a field the keyboard, when it next asks `takes_focus`.
    pub fn request_focus(&mut self, field: Field) {
        self.focus.0 = Some(field);
    }

    /// Whether this field is to take the keyboard. egui may take it back for the click that opened
    /// the field, so the request lasts until a pass with no click.
    pub fn takes_focus(&mut self, ui: &Ui, field: Field) -> bool {
        let is_wanted = self.focus.0 == Some(field);
        if is_wanted && !ui.input(|input| input.pointer.any_click()) {
            self.focus.0 = None;
        }
        is_wanted
    }

    /// Wakes the window for a figure that will change by itself. Call it in every pass that shows
    /// the figure.
    pub fn redraw_in(&mut self, delay: Duration) {
        self.redraw.request_in(delay);
    }

    /// Whole seconds, rounded up, of a time that may be running down.
    pub fn seconds(&mut self, left: Duration, is_running: bool) -> u64 {
        if is_running && !left.is_zero() {
            self.redraw_in(Duration::from_millis(u64::from(left.subsec_millis()) + 5));
        }
        left.as_millis().div_ceil(1000) as u64
    }
}

/// Gives a drawing system a place in the window. Each layout is a method here. It borrows
/// `Settings` and `Redraw` mutably, so the same system cannot take those, or a `Gui`: use the
/// `UiContext`.
#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    egui: Single<'w, 's, &'static mut EguiContext>,
    layout: Res<'w, Layout>,
    zoom: Res<'w, BoardZoom>,
    navigation: Res<'w, Navigation>,
    locale: Res<'w, Locale>,
    notices: Res<'w, Notices>,
    settings: ResMut<'w, Settings>,
    banners: ResMut<'w, Banners>,
    focus: ResMut<'w, FocusRequest>,
    pending: ResMut<'w, PendingCommands>,
    redraw: ResMut<'w, Redraw>,
}

impl Canvas<'_, '_> {
    /// The parts of the window, for the screen or the panel on show.
    pub fn areas(&self) -> Areas {
        self.layout.areas(self.navigation.arrangement())
    }

    /// The sidebar: beside the board, or in a tall window above and below it. Fill it with the parts
    /// in the module `sidebar`.
    pub fn sidebar(&mut self, draw: impl FnOnce(&mut Ui, &mut UiContext)) {
        let Areas { header, sidebar, .. } = self.areas();
        self.window(|context, cx| {
            let mut ui = root(context, "sidebar".into(), header.union(sidebar));
            ui.painter().rect_filled(header, 0, cx.colors.sidebar);
            ui.painter().rect_filled(sidebar, 0, cx.colors.sidebar);
            cx.board_gap = sidebar.top() - header.bottom();
            draw(&mut ui, cx);
        });
    }

    /// The whole window, for a screen that is an `Arrangement::Page`. Fill it with the parts in the
    /// modules `sidebar` and `page`.
    pub fn page(&mut self, draw: impl FnOnce(&mut Ui, &mut UiContext)) {
        let Areas { header, sidebar, .. } = self.layout.areas(Arrangement::Page);
        let whole = header.union(sidebar);
        let margin = ((whole.width() - page::MAX_WIDTH) / 2.0).max(0.0).round();
        self.window(|context, cx| {
            let painter = context.layer_painter(egui::LayerId::background());
            painter.rect_filled(whole.expand(1.0), 0, cx.colors.sidebar);
            draw(&mut root(context, "page".into(), whole.shrink2(egui::vec2(margin, 0.0))), cx);
        });
    }

    /// One of the `areas`, or a part of one, on the sidebar's colour.
    pub fn panel(
        &mut self,
        id: egui::Id,
        rect: egui::Rect,
        draw: impl FnOnce(&mut Ui, &mut UiContext),
    ) {
        self.window(|context, cx| {
            let mut ui = root(context, id, rect);
            ui.painter().rect_filled(rect, 0, cx.colors.sidebar);
            draw(&mut ui, cx);
        });
    }

    /// The whole window, for what finds its own place, as a dialog does.
    pub fn window(&mut self, draw: impl FnOnce(&egui::Context, &mut UiContext)) {
        // A copy, so that the settings count as changed only if they are.
        let mut settings = self.settings.clone();
        let shape = self.layout.shape();
        let has_board = self.areas().board.is_some();
        theme::size_targets(self.egui.get_mut(), shape == Shape::Tall);
        let mut cx = UiContext {
            shape,
            board_gap: 0.0,
            has_board,
            is_zoomed: has_board && self.zoom.is_zoomed,
            language: self.locale.language(&settings),
            colors: Palette::of(settings.theme),
            settings: &mut settings,
            notices: &self.notices.shown,
            banners: &mut self.banners,
            focus: &mut self.focus,
            pending: &mut self.pending,
            redraw: &mut self.redraw,
        };
        draw(self.egui.get_mut(), &mut cx);
        self.settings.set_if_neq(settings);
    }
}

fn root(context: &egui::Context, id: egui::Id, rect: egui::Rect) -> Ui {
    let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(rect);
    Ui::new(context.clone(), id, builder)
}

pub fn plugin(app: &mut App) {
    app.init_resource::<FocusRequest>();
}

//! The inviter's link: a screen until the friend accepts, and then a panel at the table.
//! Nothing on it moves, so the window sleeps while it waits.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_text::phrase;

use crate::gui::{
    app::UpdateSystems,
    board::DisplayedBoard,
    online::share,
    session::{Connection, SessionView},
    ui::{
        Canvas, ConfirmDialog, Gui, GuiCommand, Navigate, Screen, ScreenAppExt, UiContext, clock,
        sidebar, terms,
        widgets::{self, ButtonStyle},
    },
};

struct LinkPanel;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkScreenCommand {
    ShowAtTable,
    /// Leaves a friend's game, or the wait for one. It asks first if somebody would notice.
    Leave,
}

impl GuiCommand for LinkScreenCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::FriendLink, draw_screen)
        .on_back(Screen::FriendLink, LinkScreenCommand::Leave)
        .add_panel::<LinkPanel, _>(draw_panel);
    let backdrop =
        show_board.in_set(UpdateSystems::ChooseBoard).run_if(in_state(Screen::FriendLink));
    app.add_systems(Update, backdrop);
}

fn handle(In(command): In<LinkScreenCommand>, mut gui: Gui, session: SessionView) {
    let leave = Navigate::BackTo(Screen::Menu);
    match (command, session.cost_of_leaving()) {
        (LinkScreenCommand::ShowAtTable, _) => gui.navigation.open_panel(LinkPanel),
        (LinkScreenCommand::Leave, Some(cost)) => {
            let dialog = ConfirmDialog::new(phrase!("friend-ask-leave")).line(cost);
            let has_way_back = !session.connection.is_link_withdrawn;
            let dialog = dialog.lines(has_way_back.then(|| phrase!("friend-way-back")));
            gui.ask(dialog.confirm(phrase!("leave"), leave));
        }
        (LinkScreenCommand::Leave, None) => gui.send(leave),
    }
}

fn show_board(connection: Res<Connection>, mut displayed: ResMut<DisplayedBoard>) {
    displayed.show_empty(connection.friend_terms().unwrap_or_default().rules.size);
}

fn draw_screen(mut canvas: Canvas, connection: Res<Connection>) {
    canvas.sidebar(|ui, cx| show(ui, cx, &connection, false));
}

fn draw_panel(mut canvas: Canvas, connection: Res<Connection>) {
    canvas.sidebar(|ui, cx| show(ui, cx, &connection, true));
}

fn show(ui: &mut Ui, cx: &mut UiContext, connection: &Connection, is_at_table: bool) {
    sidebar::header(ui, cx, Some(cx.say(phrase!("link-yours"))));
    let Some(invitation) = connection.invitation() else {
        return sidebar::body(ui, cx, "withdrawn", |ui, cx| {
            sidebar::paragraph(ui, cx.say(phrase!("link-withdrawn")));
            if !is_at_table {
                let again = cx.button(ButtonStyle::Plain, phrase!("link-another")).icon(icon::LINK);
                cx.show(ui, again, Navigate::Replace(Screen::Friend));
            }
        });
    };
    sidebar::footer(ui, |ui| share::link_buttons(ui, cx, connection));
    sidebar::body(ui, cx, "link", |ui, cx| {
        let advice =
            if is_at_table { phrase!("link-for-spectators") } else { phrase!("link-send") };
        sidebar::paragraph(ui, cx.say(advice));
        share::link(ui, cx, connection);
        if let Some(chosen) = invitation.terms {
            let game = phrase!(
                "pair",
                first = terms::rules_name(chosen.rules),
                second = clock::name(chosen.clock)
            );
            widgets::caption(ui, cx.say(game));
        }
    });
}

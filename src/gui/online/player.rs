//! One player's page: ratings, past games, mute, and what a host can do about them.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_rules::Color;
use tengen_text::phrase;

use crate::{
    gui::{
        session::{Connection, LinkCommand, SessionView},
        ui::{
            Canvas, ConfirmDialog, Gui, GuiCommand, Navigation, ScreenAppExt, UiContext, clock,
            sidebar, terms,
            widgets::{self, ButtonStyle},
        },
    },
    hosting::Admin,
    link::HostCommand,
    protocol::{ClientMessage, Participant, PastGame, name_key},
};

struct PlayerPanel {
    name: String,
}

/// Each is about a player, by name.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayerCommand {
    Show(String),
    AskToBan(String),
    /// Keys cost nothing, so only a new link keeps out somebody who holds the old one.
    BanAndReplaceLink(String),
    AskToRelease(String),
    /// Closes the player's page, and has our host do this.
    Administer(Admin),
}

impl GuiCommand for PlayerCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.add_panel::<PlayerPanel, _>(draw);
}

fn handle(In(command): In<PlayerCommand>, mut gui: Gui, connection: Res<Connection>) {
    let ban = |target: String| PlayerCommand::Administer(Admin::Ban { target, with_address: true });
    match command {
        PlayerCommand::Show(name) => {
            gui.send(ClientMessage::AskHistory(name.clone()));
            gui.navigation.open_panel(PlayerPanel { name });
        }
        PlayerCommand::AskToBan(target) => {
            let mut dialog = ConfirmDialog::new(phrase!("ask-ban", name = target.as_str()))
                .line(phrase!("ask-ban-explained"));
            if connection.invitation().is_some() {
                let both = PlayerCommand::BanAndReplaceLink(target.clone());
                dialog =
                    dialog.line(phrase!("ask-ban-link")).choice(phrase!("ban-and-replace"), both);
            }
            gui.ask(dialog.confirm(phrase!("ban"), ban(target)));
        }
        PlayerCommand::BanAndReplaceLink(target) => {
            gui.send(ban(target));
            gui.send(LinkCommand::Replace);
            gui.inform(phrase!("link-replaced"));
        }
        PlayerCommand::AskToRelease(name) => {
            let dialog = ConfirmDialog::new(phrase!("ask-release", name = name.as_str()));
            let release = PlayerCommand::Administer(Admin::Release(name));
            gui.ask(
                dialog.line(phrase!("ask-release-explained")).confirm(phrase!("release"), release),
            );
        }
        PlayerCommand::Administer(admin) => {
            gui.navigation.close::<PlayerPanel>();
            gui.send(HostCommand::Admin(admin));
        }
    }
}

fn draw(mut canvas: Canvas, navigation: Res<Navigation>, session: SessionView) {
    if let Some(panel) = navigation.panel::<PlayerPanel>() {
        canvas.sidebar(|ui, cx| show(ui, cx, &session, &panel.name));
    }
}

fn show(ui: &mut Ui, cx: &mut UiContext, view: &SessionView, name: &str) {
    sidebar::header(ui, cx, Some(name.to_owned()));
    sidebar::body(ui, cx, "player", |ui, cx| {
        let key = name_key(name);
        let online = view.client.lobby.players.iter().find(|player| name_key(&player.name) == key);
        for (rule, rating) in online.iter().flat_map(|player| &player.ratings) {
            let line = phrase!(
                "player-rank",
                rule = phrase!(*rule),
                rating = terms::rating(*rating),
                count = rating.games
            );
            sidebar::paragraph(ui, cx.say(line));
        }
        if view.client.me.as_deref().is_none_or(|me| name_key(me) != key) {
            controls(ui, cx, view, name, &key);
        }
        let Some((_, games)) = view.client.history.as_ref().filter(|it| name_key(&it.0) == key)
        else {
            return;
        };
        widgets::legend(ui, cx.say(phrase!("history")));
        for game in games.iter() {
            past_game(ui, cx, game, &key);
        }
        if games.is_empty() {
            widgets::caption(ui, cx.say(phrase!("history-none")));
        }
    });
}

fn controls(ui: &mut Ui, cx: &mut UiContext, view: &SessionView, name: &str, key: &str) {
    let mut is_muted = cx.settings.muted.contains(key);
    widgets::switch(ui, &mut is_muted, cx.say(phrase!("mute")));
    if is_muted {
        cx.settings.muted.insert(key.to_owned());
    } else {
        cx.settings.muted.remove(key);
    }
    if view.connection.is_hosting() {
        ui.columns_const(|[left, right]| {
            let kick = HostCommand::Admin(Admin::Kick(name.to_owned()));
            cx.show(
                left,
                cx.button(ButtonStyle::Plain, phrase!("kick")).icon(icon::SIGN_OUT),
                kick,
            );
            cx.show(
                right,
                cx.button(ButtonStyle::Plain, phrase!("ban")).icon(icon::PROHIBIT),
                PlayerCommand::AskToBan(name.to_owned()),
            );
        });
        cx.show(
            ui,
            cx.button(ButtonStyle::Plain, phrase!("release")).icon(icon::KEY),
            PlayerCommand::AskToRelease(name.to_owned()),
        );
    }
}

fn past_game(ui: &mut Ui, cx: &mut UiContext, game: &PastGame, key: &str) {
    let is_black = matches!(&game.setup.players[game.black as usize], Participant::Named(name) if name_key(name) == key);
    let (own, other) =
        if is_black { (Color::Black, game.black.other()) } else { (Color::White, game.black) };
    let name = terms::participant_name(&game.setup.players[other as usize]);
    let (icon, title) = match game.outcome.winner {
        Some(winner) if winner == own => (icon::TROPHY, phrase!("history-won", name = name)),
        Some(_) => (icon::X, phrase!("history-lost", name = name)),
        None => (icon::EQUALS, phrase!("history-drew", name = name)),
    };
    let detail = phrase!(
        "pair",
        first = phrase!(game.setup.rules.rule),
        second = clock::local_time(game.played_at).unwrap_or_default()
    );
    let entry = cx.button(ButtonStyle::Entry, title).icon(icon).detail(cx.say(detail));
    cx.show(ui, entry, ClientMessage::Sit(game.game));
}

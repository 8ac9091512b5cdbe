//! What becomes of a link that the player opens or pastes. It is shown, and only Accept or `--join` connects.

use bevy::prelude::*;
use tengen_text::phrase;

use crate::{
    gui::{
        session::{
            Connection, FromLink, LinkReceived, Network, PasteLink, SessionControl, SessionView,
        },
        ui::{
            BoxedCommand, ConfirmDialog, Field, Focus, FocusRequest, Gui, GuiCommand, KeyPress,
            KeysAppExt, Navigate, Navigation, Screen,
        },
    },
    link::{Disconnect, HostEvent},
    net::{ConnectParams, Destination, InviteLink, LinkError},
    profile::Profile,
    protocol::{Rejection, clean_name},
};

/// The link on the invitation screen, and what joining by it still needs.
#[derive(Resource)]
pub struct ShownInvitation {
    pub link: Result<InviteLink, LinkError>,
    pub asks_name: bool,
    /// `None` until this link's host has asked for one.
    pub password: Option<String>,
    /// Why the last try failed.
    pub failure: Option<Disconnect>,
}

impl ShownInvitation {
    pub fn of(link: Result<InviteLink, LinkError>) -> ShownInvitation {
        ShownInvitation { link, asks_name: false, password: None, failure: None }
    }

    /// Whether the present connection, or the last one, is by this link.
    pub fn is_used_by(&self, connection: &Connection) -> bool {
        matches!(&connection.destination, Some(Destination::Link(link)) if self.link.as_ref() == Ok(link))
    }
}

/// A link that came during a game, and waits for its end.
#[derive(Resource, Default)]
pub struct WaitingInvitation(pub Option<InviteLink>);

#[derive(Clone, Debug, PartialEq)]
pub enum InvitationCommand {
    /// Shows what this text offers.
    Show(String),
    /// Shows it, and joins at once unless the player has yet to give a name.
    Follow(String),
    Paste,
    DismissWaiting,
    /// Asks first if others would notice that we leave our own host.
    Accept,
    /// Leaves whatever else is open, and joins.
    Join,
    Cancel,
}

impl GuiCommand for InvitationCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        match *self {
            InvitationCommand::Show(text) => commands.trigger(LinkReceived(text)),
            InvitationCommand::Follow(text) => {
                commands.trigger(LinkReceived(text));
                commands.run_system_cached(join_if_shown);
            }
            InvitationCommand::Paste => Box::new(PasteLink).queue(commands),
            InvitationCommand::DismissWaiting => commands.insert_resource(WaitingInvitation(None)),
            InvitationCommand::Accept => commands.run_system_cached(accept),
            InvitationCommand::Join => {
                // The last host is left first, so that the next hears nothing that was meant for it.
                Box::new(Navigate::BackTo(Screen::Menu)).queue(commands);
                Box::new(Navigate::To(Screen::Invitation)).queue(commands);
                commands.run_system_cached(join);
            }
            InvitationCommand::Cancel => commands.run_system_cached(cancel),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(ShownInvitation::of(Err(LinkError::NotALink)));
    app.init_resource::<WaitingInvitation>().add_observer(show).add_observer(ask_again);
    app.add_systems(OnExit(Screen::Invitation), forget_what_was_typed);
    // Elsewhere the same keys paste a record, unless the text is a link.
    app.add_keys(Some(Screen::Friend), keys).add_keys(Some(Screen::Invitation), keys);
}

fn keys(In(press): In<KeyPress>) -> Option<BoxedCommand> {
    let pastes = press.command_sign() == Some('v') && press.focus != Focus::Text;
    if pastes { press.once(InvitationCommand::Paste) } else { None }
}

fn forget_what_was_typed(mut shown: ResMut<ShownInvitation>) {
    *shown = ShownInvitation::of(shown.link.clone());
}

/// Whether leaving the screen now would leave a game that goes on, be it played or watched.
pub fn has_game_in_play(session: &SessionView) -> bool {
    session.connection.network != Network::CutOff
        && session.game().is_some_and(|game| game.outcome.is_none())
}

fn show(
    received: On<LinkReceived>,
    mut gui: Gui,
    session: SessionView,
    profile: Res<Profile>,
    mut shown: ResMut<ShownInvitation>,
    mut waiting: ResMut<WaitingInvitation>,
) {
    let link = received.0.parse::<InviteLink>();
    let connection = &session.connection;
    gui.redraw.request();
    if let Ok(link) = &link {
        let returns = profile.returns();
        let mut own =
            returns.friend_link.iter().map(|it| &it.invitation).chain(&returns.lobby_link);
        if own.any(|invitation| invitation.secret == link.secret()) {
            return gui.inform(phrase!("invitation-own"));
        }
        if matches!(connection.network, Network::Joining | Network::Joined)
            && connection.destination == Some(Destination::Link(link.clone()))
        {
            return gui.inform(phrase!("invitation-accepted"));
        }
    }
    if has_game_in_play(&session) {
        match link {
            Ok(link) => {
                gui.inform(phrase!("invitation-waits", name = link.title()));
                waiting.0 = Some(link);
            }
            Err(why) => gui.inform(why),
        }
        return;
    }
    // An answer from the host that is being joined would take this screen away.
    if connection.network == Network::Joining {
        gui.send(InvitationCommand::Cancel);
    }
    if waiting.0.as_ref() == link.as_ref().ok() {
        waiting.0 = None;
    }
    *shown = ShownInvitation::of(link);
    gui.open(Screen::Invitation);
}

/// The player's own link is never shown.
fn join_if_shown(mut gui: Gui) {
    if gui.navigation.screen() == Screen::Invitation && gui.settings.has_name() {
        gui.commands.run_system_cached(join);
    }
}

fn accept(mut gui: Gui, session: SessionView, shown: Res<ShownInvitation>) {
    // The notice stands beside Accept. Whoever joins in another way has not had to read it.
    if let Some(relay) = shown.link.as_ref().ok().and_then(InviteLink::relay) {
        gui.settings.note_relay_explained(&relay);
    }
    match session.cost_of_closing() {
        Some(cost) => {
            let dialog = ConfirmDialog::new(phrase!("ask-stop-hosting")).line(cost);
            gui.ask(dialog.confirm(phrase!("stop-hosting"), InvitationCommand::Join));
        }
        None => gui.send(InvitationCommand::Join),
    }
}

fn join(
    mut gui: Gui,
    mut session: SessionControl,
    mut shown: ResMut<ShownInvitation>,
    mut focus: ResMut<FocusRequest>,
    profile: Res<Profile>,
) {
    let Ok(link) = shown.link.clone() else { return };
    let name = match clean_name(&gui.settings.name) {
        Ok(name) => name,
        Err(why) => {
            focus.0 = Some(Field::Name);
            return gui.fail(why);
        }
    };
    shown.failure = None;
    let params = ConnectParams {
        destination: Destination::Link(link),
        name,
        password: shown.password.clone().unwrap_or_default(),
        identity: profile.identity.secret(),
    };
    if let Err(why) = session.join(params) {
        gui.fail(why);
    }
}

fn cancel(mut session: SessionControl) {
    session.go_offline();
}

/// After a failure, shows the field that would put it right. The session has told the cause.
fn ask_again(
    event: On<FromLink>,
    connection: Res<Connection>,
    navigation: Res<Navigation>,
    mut shown: ResMut<ShownInvitation>,
    mut focus: ResMut<FocusRequest>,
) {
    let HostEvent::Disconnected(why) = &**event else { return };
    if navigation.screen() != Screen::Invitation || !shown.is_used_by(&connection) {
        return;
    }
    shown.failure = Some(why.clone());
    match why {
        Disconnect::Rejected(Rejection::NeedsPassword | Rejection::WrongPassword) => {
            shown.password = Some(String::new());
            focus.0 = Some(Field::Password);
        }
        Disconnect::Rejected(
            Rejection::NameTaken | Rejection::Name(_) | Rejection::NameOverLimit(_),
        ) => {
            shown.asks_name = true;
            focus.0 = Some(Field::Name);
        }
        _ => {}
    }
}

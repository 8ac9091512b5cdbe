//! The form for joining a host.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_text::{Phrase, phrase};

use super::{lan_hosts::HostLists, pending_join::PendingJoin};
use crate::{
    gui::{
        app::is_meant_for_link,
        session::{Connection, FromLink, LinkReceived, Network, PasteLink, SessionControl},
        ui::{
            Canvas, Field, FocusRequest, Gui, GuiCommand, Navigate, Navigation, Screen,
            ScreenAppExt, UiContext, sidebar, terms, theme,
            widgets::{Button, ButtonStyle, caption, legend, long_field, password_field},
        },
    },
    link::HostEvent,
    net::{Destination, Invite},
    page::{self, ServingHost},
    platform::CAN_HOST,
    profile::Profile,
};

/// A field that grows by more has been pasted into.
const MAX_KEYS_A_FRAME: usize = 8;

/// It is emptied when the player leaves the screen, so no password outlives its join.
#[derive(Resource, Default)]
pub struct JoinForm {
    pub pending: Option<PendingJoin>,
    /// Who answered in place of the host that we expected there.
    pub changed_host_key: Option<Invite>,
}

/// The host that serves this page. The desktop and the static site have none.
#[derive(Resource)]
pub struct ServedBy(pub Option<ServingHost>);

#[derive(Clone, Debug, PartialEq)]
pub enum JoinCommand {
    /// Joins the address that is typed in. A link is only offered.
    Typed,
    At(Invite),
    /// Joins the host that serves this page.
    Serving,
    Cancel,
}

impl GuiCommand for JoinCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        // A failure is shown on this screen.
        Box::new(Navigate::To(Screen::Join)).queue(commands);
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<JoinForm>().add_screen(Screen::Join, draw).add_observer(ask_again);
    app.insert_resource(ServedBy(page::serving_host()));
    app.add_systems(OnExit(Screen::Join), empty_form);
}

fn empty_form(mut form: ResMut<JoinForm>) {
    *form = JoinForm::default();
}

fn handle(
    In(command): In<JoinCommand>,
    mut gui: Gui,
    mut session: SessionControl,
    mut form: ResMut<JoinForm>,
    mut focus: ResMut<FocusRequest>,
    profile: Res<Profile>,
    served_by: Res<ServedBy>,
) {
    session.go_offline();
    form.changed_host_key = None;
    let invite = match command {
        JoinCommand::At(invite) => invite,
        JoinCommand::Serving => match &served_by.0 {
            // The name and the password are asked for together.
            Some(host) if host.needs_password => {
                let password = Some(String::new());
                form.pending = Some(PendingJoin { host: host.invite.clone(), password });
                focus.0 = Some(if gui.settings.has_name() { Field::Password } else { Field::Name });
                return;
            }
            Some(host) => host.invite.clone(),
            None => return,
        },
        // It holds a secret, so it leaves the field, which is stored with the settings.
        JoinCommand::Typed if is_meant_for_link(&gui.settings.address) => {
            let text = std::mem::take(&mut gui.settings.address);
            return gui.commands.trigger(LinkReceived(text));
        }
        JoinCommand::Typed if !CAN_HOST => return gui.fail(phrase!("join-only-by-link")),
        JoinCommand::Typed => match gui.settings.address.parse::<Invite>() {
            Ok(typed) => profile.identity.expectation(typed),
            Err(why) => return gui.fail(why),
        },
        JoinCommand::Cancel => {
            form.pending = None;
            return;
        }
    };
    let joined = match form.connect_params(invite, &gui.settings, &profile) {
        Ok(Some(params)) => session.join(params),
        Ok(None) => {
            focus.0 = Some(Field::Name);
            Ok(())
        }
        Err(why) => Err(why),
    };
    if let Err(why) = joined {
        gui.fail(why);
    }
}

fn ask_again(
    event: On<FromLink>,
    connection: Res<Connection>,
    navigation: Res<Navigation>,
    mut form: ResMut<JoinForm>,
    mut focus: ResMut<FocusRequest>,
) {
    if let HostEvent::Disconnected(why) = &**event
        && let Some(Destination::Address(invite)) = &connection.destination
        && navigation.screen() == Screen::Join
    {
        focus.0 = form.ask_again(invite, why);
    }
}

fn draw(
    mut canvas: Canvas,
    mut form: ResMut<JoinForm>,
    lists: Res<HostLists>,
    connection: Res<Connection>,
    served_by: Res<ServedBy>,
) {
    let is_joining = connection.network == Network::Joining;
    canvas.sidebar(|ui, cx| show(ui, cx, &mut form, &lists, served_by.0.as_ref(), is_joining));
}

fn show(
    ui: &mut Ui,
    cx: &mut UiContext,
    form: &mut JoinForm,
    lists: &HostLists,
    serving: Option<&ServingHost>,
    is_joining: bool,
) {
    sidebar::header(ui, cx, Some(cx.say(phrase!("join-game"))));

    if is_joining || form.changed_host_key.is_some() || form.pending.is_some() {
        sidebar::footer(ui, |ui| match &form.changed_host_key {
            Some(invite) => {
                let trust =
                    cx.button(ButtonStyle::Plain, phrase!("join-trust")).icon(icon::WARNING);
                cx.show(ui, trust, JoinCommand::At(invite.clone()));
            }
            None => {
                cx.show(ui, cx.button(ButtonStyle::Plain, phrase!("cancel")), JoinCommand::Cancel)
            }
        });
    }
    sidebar::body(ui, cx, "join", |ui, cx| {
        ui.add_enabled_ui(!is_joining, |ui| {
            if form.pending.is_none() && !CAN_HOST {
                return page_form(ui, cx, serving, is_joining);
            }
            let mut is_entered = terms::name_field(ui, cx);
            let command = match form.pending.as_ref().map(|it| it.host.clone()) {
                Some(host) => {
                    let called = serving.map_or_else(|| host.address(), |it| it.title.clone());
                    is_entered |= pending_fields(ui, cx, form, called);
                    JoinCommand::At(host)
                }
                None => {
                    host_lists(ui, cx, lists);
                    is_entered |= address_field(ui, cx, phrase!("address"));
                    JoinCommand::Typed
                }
            };
            let text = if is_joining { phrase!("joining") } else { phrase!("join") };
            let is_clicked = cx.button(ButtonStyle::Primary, text).icon(icon::SIGN_IN).show(ui);
            cx.send_if(is_clicked || is_entered, command);
        });
    });
}

/// A page can reach only the host that serves it, and those whose links it is given.
fn page_form(ui: &mut Ui, cx: &mut UiContext, serving: Option<&ServingHost>, is_joining: bool) {
    let mut link_style = ButtonStyle::Primary;
    if let Some(host) = serving {
        let is_entered = terms::name_field(ui, cx);
        let text = if is_joining {
            phrase!("joining")
        } else {
            phrase!("join-named", name = host.title.as_str())
        };
        let is_clicked = cx.button(ButtonStyle::Primary, text).icon(icon::SIGN_IN).show(ui);
        cx.send_if(is_clicked || is_entered, JoinCommand::Serving);
        ui.add_space(2.0 * theme::GAP);
        link_style = ButtonStyle::Plain;
    }
    let is_entered = address_field(ui, cx, phrase!("join-link"));
    if cx.settings.address.trim().is_empty() {
        let paste = cx.button(link_style, phrase!("link-paste")).icon(icon::CLIPBOARD_TEXT);
        cx.show(ui, paste, PasteLink);
    } else {
        let is_clicked = cx.button(link_style, phrase!("join")).icon(icon::SIGN_IN).show(ui);
        cx.send_if(is_clicked || is_entered, JoinCommand::Typed);
    }
    caption(ui, cx.say(phrase!("join-link-explained")));
}

/// Returns whether Enter was pressed in it, or a link was pasted, which needs no Enter.
fn address_field(ui: &mut Ui, cx: &mut UiContext, name: Phrase) -> bool {
    let (name, hint) = (cx.say(name), cx.say(phrase!("address-hint")));
    let before = cx.settings.address.chars().count();
    let is_entered = long_field(ui, &mut cx.settings.address, name, hint);
    let address = &cx.settings.address;
    is_entered
        || (address.chars().count() > before + MAX_KEYS_A_FRAME && is_meant_for_link(address))
}

/// Once the host is chosen: its password if it has asked for one, and otherwise why a name is wanted.
fn pending_fields(ui: &mut Ui, cx: &mut UiContext, form: &mut JoinForm, host: String) -> bool {
    let takes_focus = cx.takes_focus(ui, Field::Password);
    let name = cx.say(phrase!("password-for", address = host.as_str()));
    if let Some(password) = form.pending.as_mut().and_then(|it| it.password.as_mut()) {
        return password_field(ui, password, name, String::new(), takes_focus);
    }
    caption(ui, cx.say(phrase!("name-wanted", address = host)));
    false
}

fn host_lists(ui: &mut Ui, cx: &mut UiContext, lists: &HostLists) {
    let entry =
        |ui: &mut Ui, cx: &mut UiContext, icon: &'static str, title: &str, invite: &Invite| {
            let button = Button::new(ButtonStyle::Entry, title.to_owned())
                .icon(icon)
                .detail(invite.address());
            cx.show(ui, button, JoinCommand::At(invite.clone()));
        };
    legend(ui, cx.say(phrase!("hosts-near")));
    for host in &lists.on_lan {
        entry(
            ui,
            cx,
            if host.is_locked { icon::LOCK } else { icon::WIFI_HIGH },
            &host.title,
            &host.invite,
        );
    }
    if lists.on_lan.is_empty() {
        caption(ui, cx.say(phrase!("hosts-none")));
    }
    let is_near = |invite: &Invite| {
        lists.on_lan.iter().any(|near| near.invite.fingerprint == invite.fingerprint)
    };
    let mut recent = lists.recent.iter().filter(|host| !is_near(&host.invite)).peekable();
    if recent.peek().is_some() {
        legend(ui, cx.say(phrase!("hosts-recent")));
        for host in recent {
            entry(ui, cx, icon::CLOCK_COUNTER_CLOCKWISE, &host.title, &host.invite);
        }
    }
}

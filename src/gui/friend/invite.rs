//! The form on which the terms of a game for a friend are chosen, and its link is made.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_text::{Phrase, phrase};

use super::accept::InvitationCommand;
use crate::{
    gui::{
        app::{UpdateSystems, is_meant_for_link},
        board::DisplayedBoard,
        online::share,
        session::SessionControl,
        ui::{
            Canvas, Field, FocusRequest, Gui, GuiCommand, Screen, ScreenAppExt, UiContext, clock,
            sidebar, terms,
            widgets::{self, ButtonStyle},
        },
    },
    hosting::Invitation,
    profile::{FriendLink, Profile, Settings},
    protocol::{LinkSecret, MAX_NAME_LENGTH, clean_name},
};

#[derive(Resource, Default)]
struct InviteForm {
    /// It stays set while the name is typed, so that the field does not vanish at the first letter.
    asks_name: bool,
}

/// Makes a link on the terms of the settings, and waits for the friend.
#[derive(Debug, PartialEq)]
pub struct CreateLink;

impl GuiCommand for CreateLink {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached(create_link);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<InviteForm>().add_screen(Screen::Friend, draw);
    app.add_systems(OnExit(Screen::Friend), reset);
    let backdrop = show_board.in_set(UpdateSystems::ChooseBoard).run_if(in_state(Screen::Friend));
    app.add_systems(Update, backdrop);
}

fn reset(mut form: ResMut<InviteForm>) {
    *form = InviteForm::default();
}

fn show_board(settings: Res<Settings>, mut displayed: ResMut<DisplayedBoard>) {
    displayed.show_empty(settings.friend_terms.rules.size);
}

fn create_link(mut gui: Gui, mut session: SessionControl, mut focus: ResMut<FocusRequest>) {
    match new_link(&gui.settings) {
        Ok(link) => {
            if let Some(relay) = &link.invitation.relay {
                gui.settings.note_relay_explained(relay);
            }
            open_link(&mut gui, &mut session, link);
        }
        Err(why) => {
            focus.0 = clean_name(&gui.settings.name).is_err().then_some(Field::Name);
            gui.fail(why);
        }
    }
}

/// A club's relay that is mistyped is an error, so that the public ones never stand in for it.
fn new_link(settings: &Settings) -> Result<FriendLink, Phrase> {
    let name = clean_name(&settings.name)?;
    let relay = if settings.this_network_only { None } else { Some(settings.chosen_relay()?) };
    let terms = Some(settings.playable_friend_terms());
    let invitation = Invitation { secret: LinkSecret::generate(), terms, relay };
    Ok(FriendLink { invitation, name, port: settings.port })
}

/// Listens with this link, on the screen that shows it.
pub fn open_link(gui: &mut Gui, session: &mut SessionControl, link: FriendLink) {
    session.host_friend(link);
    gui.navigate(|stack| {
        stack.back_to(Screen::Menu);
        stack.open(Screen::FriendLink);
    });
}

fn draw(mut canvas: Canvas, mut form: ResMut<InviteForm>, profile: Res<Profile>) {
    let has_link = profile.returns().friend_link.is_some();
    canvas.sidebar(|ui, cx| show(ui, cx, &mut form, has_link));
}

fn show(ui: &mut Ui, cx: &mut UiContext, form: &mut InviteForm, has_link: bool) {
    sidebar::header(ui, cx, Some(cx.say(phrase!("friend-play"))));
    sidebar::footer(ui, |ui| {
        let local = cx.say(phrase!("friend-local"));
        widgets::switch(ui, &mut cx.settings.this_network_only, local);
        if cx.settings.this_network_only {
            share::relay_notice(ui, cx, None);
        } else {
            share::chosen_relay_notice(ui, cx);
        }
        if has_link {
            widgets::caption(ui, cx.say(phrase!("friend-replaces-link")));
        }
        let create = cx.button(ButtonStyle::Primary, phrase!("link-create")).icon(icon::LINK);
        cx.show(ui, create, CreateLink);
        let paste = cx.button(ButtonStyle::Plain, phrase!("link-paste")).icon(icon::CLIPBOARD_TEXT);
        cx.show(ui, paste, InvitationCommand::Paste);
    });
    sidebar::body(ui, cx, "friend", |ui, cx| {
        if !form.asks_name && clean_name(&cx.settings.name).is_err() {
            form.asks_name = true;
            cx.request_focus(Field::Name);
        }
        if form.asks_name {
            let is_entered = name_field(ui, cx);
            cx.send_if(is_entered, CreateLink);
        }
        let language = cx.language;
        let chosen = &mut cx.settings.friend_terms;
        terms::edit_preset(ui, language, &mut chosen.rules);
        terms::edit_color(ui, language, &mut chosen.color, chosen.rules.opening);
        clock::edit(ui, language, &mut chosen.clock);
        terms::edit_rules(ui, language, &mut chosen.rules);
    });
}

/// The field takes the keyboard unasked, so a link that was meant for the screen may land in it.
pub fn name_field(ui: &mut Ui, cx: &mut UiContext) -> bool {
    let before = cx.settings.name.clone();
    let is_entered = terms::name_field(ui, cx);
    let name = &cx.settings.name;
    if *name != before && name.chars().count() > MAX_NAME_LENGTH && is_meant_for_link(name) {
        cx.settings.name = before;
        cx.send(InvitationCommand::Paste);
    }
    is_entered
}

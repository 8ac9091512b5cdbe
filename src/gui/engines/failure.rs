//! The card at the table that says why an engine was stopped, and offers the ways to go on.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Label, RichText, Ui},
};
use tengen_gomocup::{EngineError, Fault};
use tengen_text::phrase;

use super::EngineCommand;
use crate::{
    client::ClientEvent,
    gui::{
        app::DrawSystems,
        session::{FromHost, FromLink, Hosts, SessionView},
        ui::{
            BannerSlot, Banners, Gui, GuiCommand, UiContext, theme,
            widgets::{self, ButtonStyle},
        },
    },
    link::{EngineFailure, HostCommand, HostEvent, Recovery},
    platform::CAN_RUN_ENGINES,
};

/// It is on show only as long as its game stands at that turn.
#[derive(Resource, Default)]
struct LastFailure(Option<EngineFailure>);

impl GuiCommand for Recovery {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(recover, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<LastFailure>().add_observer(note_failure).add_observer(forget_failure);
    app.add_systems(EguiPrimaryContextPass, add_banner.in_set(DrawSystems::Banners));
}

fn note_failure(event: On<FromLink>, mut last: ResMut<LastFailure>, mut gui: Gui) {
    if let HostEvent::EngineFailed(failure) = &**event {
        last.0 = Some(failure.clone());
        gui.call_player();
    }
}

/// A game that is resumed tries its engine afresh.
fn forget_failure(event: On<FromHost>, mut last: ResMut<LastFailure>) {
    if matches!(**event, ClientEvent::Seated { .. }) {
        last.0 = None;
    }
}

fn recover(In(recovery): In<Recovery>, mut last: ResMut<LastFailure>, hosts: Res<Hosts>) {
    last.0 = None;
    hosts.command(HostCommand::Recover(recovery));
}

fn add_banner(session: SessionView, last: Res<LastFailure>, mut banners: ResMut<Banners>) {
    if let Some(failure) = &last.0
        && let Some(game) = session.game().filter(|game| game.is_playing())
        && (game.current.id, game.turn.revision) == (failure.game, failure.revision)
    {
        let error = failure.error.clone();
        banners.add(BannerSlot::Game, move |ui, cx| {
            widgets::card(ui, Some(cx.colors.danger), |ui| show(ui, cx, error));
        });
    }
}

fn show(ui: &mut Ui, cx: &mut UiContext, error: EngineError) {
    let needs_adding = matches!(error.fault, Fault::NotAdded | Fault::NotFound(_));
    let is_our_own = matches!(error.fault, Fault::Unavailable);
    let text = RichText::new(cx.say(error)).size(theme::SMALL + 0.5);
    widgets::announce(&ui.add(Label::new(text).wrap()));
    let again = cx.button(ButtonStyle::Primary, phrase!("engines-try-again"));
    if is_our_own {
        cx.show(ui, again, Recovery::StartAgain);
    } else {
        let ours = cx.button(ButtonStyle::Plain, phrase!("engines-use-own-ai"));
        cx.show_row(ui, [(again, Recovery::StartAgain), (ours, Recovery::UseOwnAi)]);
    }
    if needs_adding && CAN_RUN_ENGINES {
        let manage = cx.button(ButtonStyle::Plain, phrase!("engines-manage"));
        cx.show(ui, manage, EngineCommand::OpenPanel);
    }
    widgets::caption(ui, cx.say(phrase!("engines-game-kept")));
}

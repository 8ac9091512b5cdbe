//! Sends an organiser's acts, asks first where one cannot be undone, and takes the host's answers.

use std::collections::VecDeque;

use bevy::prelude::*;
use tengen_text::{Phrase, phrase};
use tengen_tournament::Moderation;

use super::{
    drafts::{BoardDraft, DeskDialog, Drafts},
    view::DeskView,
};
use crate::{
    client::{ClientEvent, TournamentEvent},
    gui::{
        session::{FromHost, SessionView, WentOffline},
        tournament::{ShownTournament, TournamentCommand},
        ui::{ConfirmDialog, Gui, GuiCommand, Navigation, NoticeKind, Screen, Sound},
    },
    protocol::{ClientMessage, Organised, OrganiserAct, TournamentAct, TournamentId},
};

#[derive(Clone, Debug, PartialEq)]
pub enum DeskCommand {
    Act(OrganiserAct),
    Open(DeskDialog),
    AskToEnd(TournamentId),
    AskToBan(String),
    AskToRelease(String),
}

impl DeskCommand {
    pub fn act(id: TournamentId, act: TournamentAct) -> DeskCommand {
        DeskCommand::Act(OrganiserAct::In(id, act))
    }

    pub fn moderate(name: String, action: Moderation) -> DeskCommand {
        DeskCommand::Act(OrganiserAct::Moderate(name, action))
    }
}

impl GuiCommand for DeskCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

/// The acts that are on their way, oldest first, which is the order of their answers.
#[derive(Resource, Default)]
struct Unanswered(VecDeque<OrganiserAct>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Unanswered>().init_resource::<Drafts>();
    app.add_observer(take_answer).add_observer(reset);
}

fn reset(_: On<WentOffline>, mut unanswered: ResMut<Unanswered>, mut drafts: ResMut<Drafts>) {
    unanswered.0.clear();
    *drafts = Drafts::default();
}

fn handle(
    In(command): In<DeskCommand>,
    mut gui: Gui,
    session: SessionView,
    shown: Res<ShownTournament>,
    mut unanswered: ResMut<Unanswered>,
    mut drafts: ResMut<Drafts>,
) {
    drafts.answer = None;
    match command {
        DeskCommand::Act(_) if !session.connection.is_reachable() => {
            refuse(&mut gui, &mut drafts, phrase!("desk-out-of-reach"));
        }
        // A double click must not create two tournaments, or add its time twice.
        DeskCommand::Act(act) if unanswered.0.contains(&act) => {}
        DeskCommand::Act(act) => {
            gui.notices.clear(NoticeKind::Failure);
            unanswered.0.push_back(act.clone());
            session.hosts.send(ClientMessage::Organise(act));
        }
        DeskCommand::Open(dialog) => {
            if let DeskDialog::Board(id) = dialog {
                let view = DeskView::of(&session, &shown);
                let Some(board) = view.and_then(|view| view.tournament.board(id)) else { return };
                // A stray click closes the dialog, and must not cost a scoresheet's moves.
                let typed = drafts.board.take().filter(|it| it.id == id && !it.moves.is_empty());
                drafts.board = Some(typed.unwrap_or_else(|| BoardDraft::of(id, board)));
            }
            gui.navigation.open_dialog(dialog);
        }
        DeskCommand::AskToEnd(id) => {
            let dialog =
                ConfirmDialog::new(phrase!("desk-ask-end")).line(phrase!("desk-ask-end-explained"));
            let end = DeskCommand::act(id, TournamentAct::End);
            gui.ask(dialog.confirm(phrase!("desk-end-confirm"), end));
        }
        DeskCommand::AskToBan(name) => {
            let dialog = ConfirmDialog::new(phrase!("ask-ban", name = name.as_str()))
                .line(phrase!("desk-ban-explained"));
            gui.ask(dialog.confirm(phrase!("ban"), DeskCommand::moderate(name, Moderation::Ban)));
        }
        DeskCommand::AskToRelease(name) => {
            let dialog = ConfirmDialog::new(phrase!("ask-release", name = name.as_str()))
                .line(phrase!("ask-release-explained"));
            let release = DeskCommand::moderate(name, Moderation::Release);
            gui.ask(dialog.confirm(phrase!("release"), release));
        }
    }
}

fn take_answer(
    event: On<FromHost>,
    mut gui: Gui,
    mut unanswered: ResMut<Unanswered>,
    mut drafts: ResMut<Drafts>,
) {
    match &**event {
        // The answers went with the old connection.
        ClientEvent::Welcomed { .. } if !unanswered.0.is_empty() => {
            unanswered.0.clear();
            refuse(&mut gui, &mut drafts, phrase!("desk-unanswered"));
        }
        ClientEvent::Tournament(TournamentEvent::Organised(answer)) => {
            match (*answer, unanswered.0.pop_front()) {
                (Err(why), _) => refuse(&mut gui, &mut drafts, why.into()),
                (Ok(Organised::Created(id)), _) => open_created(&mut gui, id),
                (Ok(Organised::Done), Some(act)) => finish(&mut gui, &mut drafts, act),
                // It came from a player's page.
                (Ok(Organised::Done), None) => {}
            }
        }
        _ => {}
    }
}

/// The dialog stays open with all that was typed, and says why.
fn refuse(gui: &mut Gui, drafts: &mut Drafts, why: Phrase) {
    gui.play(Sound::Refusal);
    if gui.navigation.dialog::<DeskDialog>().is_some() {
        drafts.answer = Some(Err(why));
    } else {
        gui.fail(why);
    }
}

fn open_created(gui: &mut Gui, id: TournamentId) {
    if gui.navigation.screen() == Screen::NewTournament {
        gui.navigate(Navigation::leave_screen);
        gui.send(TournamentCommand::OpenDesk(id));
    }
}

fn finish(gui: &mut Gui, drafts: &mut Drafts, act: OrganiserAct) {
    let board = match act {
        OrganiserAct::In(_, TournamentAct::Enter { name, .. }) => {
            if drafts.name.trim() == name {
                drafts.name.clear();
            }
            drafts.answer = Some(Ok(phrase!("tournament-act-entered", name = name)));
            return;
        }
        OrganiserAct::In(_, TournamentAct::Start { .. } | TournamentAct::CallRound(_)) => {
            drafts.tab = None;
            drafts.round = None;
            return;
        }
        OrganiserAct::Moderate(name, action) => {
            drafts.answer = Some(Ok(match action {
                Moderation::Kick => phrase!("tournament-act-kicked", name = name),
                Moderation::Ban => phrase!("tournament-act-banned", name = name),
                Moderation::Release => phrase!("tournament-act-released", name = name),
            }));
            return;
        }
        OrganiserAct::In(_, TournamentAct::AddTime { board, .. }) => {
            gui.inform(phrase!("desk-time-added"));
            board
        }
        OrganiserAct::In(_, TournamentAct::SetResult(board, _)) => board,
        OrganiserAct::In(_, TournamentAct::EnterGame(game)) => game.board,
        OrganiserAct::In(..) | OrganiserAct::Create(_) => return,
    };
    // By now the organiser may be at another board.
    if drafts.board.take_if(|draft| draft.id == board).is_some()
        && gui.navigation.dialog::<DeskDialog>() == Some(&DeskDialog::Board(board))
    {
        gui.navigation.close::<DeskDialog>();
    }
}

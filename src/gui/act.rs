//! Carries out the player's intents.

use bevy::prelude::*;
use tengen_rules::Point;
use tengen_text::Phrase;

use super::{
    Phase, board,
    coach::{self, Aid, Plea},
    desk::{
        Client, Desk, Drafts, Field, Intent, Means, Network, Question, Router, Screen, show,
        with_session,
    },
    frames::Frames,
    hosts::{Hosts, go_offline},
    joining,
    notices::{Kind, Notices},
    study::{self, Study, Wish},
};
use crate::{
    ai::Memory,
    game::{Board, LiveStatus, Log, Outcome, Turn},
    net::{self, Invite},
    options::cannot_start,
    profile::{Profile, Settings},
    protocol::{Action, Admin, ClientMessage, HostCommand, Offer, Setup, clean_name},
    runtime::Waker,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, act.in_set(Phase::Act));
}

fn act(world: &mut World) {
    let intents: Vec<Intent> = world.resource_mut::<Messages<Intent>>().drain().collect();
    for intent in intents {
        carry_out(world, intent);
        world.resource_mut::<Frames>().settle();
    }
}

fn carry_out(world: &mut World, intent: Intent) {
    let screen = *world.resource::<State<Screen>>().get();
    let mut desk = world.resource_mut::<Desk>();
    match intent {
        Intent::Open(screen) => open(world, screen),
        Intent::Back => back(world),
        Intent::ToggleSettings => {
            desk.shows_settings = std::mem::take(&mut desk.shows_keys) || !desk.shows_settings
        }
        Intent::ToggleKeys => desk.shows_keys ^= true,
        Intent::Play => order(world, HostCommand::Start(world.resource::<Settings>().setup())),
        Intent::Rematch => _ = rematch(world),
        Intent::Preview(game) => desk.previewed = Some(game),
        Intent::Resume(game) => order(world, HostCommand::Resume(game)),
        Intent::Host => connect(world, Screen::Host, start_hosting),
        Intent::Join => connect(world, Screen::Join, |world| {
            let typed = world.resource::<Settings>().address.parse::<Invite>()?;
            join(world, world.resource::<Profile>().identity.expectation(typed))
        }),
        Intent::JoinAt(invite) => connect(world, Screen::Join, |world| join(world, invite)),
        Intent::ShowPlayer(name) => {
            desk.shown_player = Some(name.clone());
            world.resource::<Hosts>().say(ClientMessage::AskHistory(name));
        }
        Intent::Order(wanted) => {
            if wanted == HostCommand::OpenRouter {
                desk.router = Router::Asked;
            }
            order(world, wanted);
        }
        Intent::Challenge(rival) => (desk.challenging, desk.shown_player) = (Some(rival), None),
        Intent::Say(message) => {
            desk.challenging = None;
            world.resource::<Hosts>().say(message);
        }
        Intent::Study(wish) => study::grant(world, wish),
        Intent::Coach(plea) => coach::grant(world, plea),
        Intent::Click(point, means) => {
            desk.means = means;
            if means != Means::Keys {
                desk.typed.clear();
            }
            let is_sure = desk.unconfirmed.take() == Some(point) || means == Means::Keys;
            match screen {
                Screen::Study | Screen::Drill if means == Means::Touch && !is_sure => {
                    desk.unconfirmed = Some(point)
                }
                Screen::Study => study::grant(world, Wish::Click(point)),
                Screen::Drill => coach::grant(world, Plea::Answer(point)),
                _ => click(world, point, is_sure),
            }
        }
        Intent::Hint if screen == Screen::Drill => coach::grant(world, Plea::Hint),
        Intent::Hint => coach::ask_for_aid(world, Aid::Hint),
        Intent::Request(Action::Undo | Action::Offer(Offer::TakeBack)) => {
            coach::ask_for_aid(world, Aid::Undo)
        }
        Intent::Request(action) => request(world, action),
        Intent::Browse(moves) => browse(world, |_| moves),
        Intent::Step(moves) => browse(world, |shown| shown.saturating_add_signed(moves)),
        Intent::Ask(question) => desk.question = Some(question),
        Intent::Answer(agreed) => {
            if let Some(question) = desk.question.take().filter(|_| agreed) {
                go_ahead(world, question);
            }
        }
        Intent::Dismiss(id) => world.resource_mut::<Notices>().dismiss(id),
        Intent::ForgetLanguageFlag => desk.language_flag = None,
        Intent::CloseWindow => {
            ask_if(world, hosts_anybody(world) || plays_online(world), Question::Quit)
        }
        Intent::Quit => go_ahead(world, Question::Quit),
    }
}

fn order(world: &World, order: HostCommand) {
    world.resource::<Hosts>().order(order);
}

fn game(world: &World) -> Option<EntityRef<'_>> {
    world.get_entity(world.resource::<Client>().current_game.as_ref()?.game).ok()
}

fn browse(world: &mut World, from_shown: impl FnOnce(usize) -> usize) {
    let played = game(world).and_then(|game| game.get::<Board>()).map_or(0, |it| it.moves().len());
    let cursor = &mut world.resource_mut::<Desk>().into_inner().cursor;
    *cursor = Some(from_shown(cursor.unwrap_or(played))).filter(|&moves| moves < played);
}

/// Whether getting up would lose a game.
pub fn plays_online(world: &World) -> bool {
    let is_seated =
        world.resource::<Client>().current_game.as_ref().is_some_and(|it| !it.seats.is_empty());
    let is_live = |game: EntityRef| {
        !game.contains::<Outcome>()
            && game
                .get::<LiveStatus>()
                .is_some_and(|it| !it.status.is_adjourned && !it.status.may_abort)
    };
    world.resource::<Desk>().is_online() && is_seated && game(world).is_some_and(is_live)
}

/// Whether closing our lobby would stop a game or send a guest away.
fn hosts_anybody(world: &World) -> bool {
    let lobby = &world.resource::<Client>().lobby;
    world.resource::<Desk>().is_hosting() && (lobby.games > 0 || lobby.online > 1)
}

/// Any screen but the game's means getting up from the table, and any but the lobby or a review going offline.
pub fn open(world: &mut World, screen: Screen) {
    if let Some(leave) = with_session(world, |session, world| session.leave_game(world)) {
        world.resource::<Hosts>().say(leave);
    }
    if screen != Screen::Lobby && !(screen == Screen::Study && world.resource::<Desk>().is_online())
    {
        go_offline(world);
        order(world, HostCommand::ListSaves);
    }
    if screen != Screen::Join {
        world.resource_mut::<Drafts>().pending_join = None;
    }
    let mut notices = world.resource_mut::<Notices>();
    [Kind::Failure, Kind::Refusal].into_iter().for_each(|kind| notices.clear(kind));
    show(world, screen);
}

fn back(world: &mut World) {
    if world.resource_mut::<Study>().query.take().is_some() {
        return;
    }
    let screen = *world.resource::<State<Screen>>().get();
    let mut desk = world.resource_mut::<Desk>();
    if desk.question.take().is_some()
        || std::mem::take(&mut desk.shows_keys)
        || std::mem::take(&mut desk.shows_settings)
        || desk.challenging.take().is_some()
        || desk.shown_player.take().is_some()
        || desk.unconfirmed.take().is_some()
    {
        return;
    }
    match screen {
        Screen::Menu => {}
        Screen::Study if desk.is_online() => open(world, Screen::Lobby),
        Screen::Study => open(world, Screen::Library),
        Screen::Drill => open(world, Screen::Learn),
        // Hanging up first leaves the seat held, where a farewell might still get through and lose it.
        Screen::Game if desk.is_reconnecting => {
            go_offline(world);
            open(world, Screen::Menu);
        }
        Screen::Game if desk.is_online() => ask_if(world, plays_online(world), Question::LeaveGame),
        Screen::Lobby => ask_if(world, hosts_anybody(world), Question::StopHosting),
        _ => open(world, Screen::Menu),
    }
}

fn ask_if(world: &mut World, is_costly: bool, question: Question) {
    if is_costly {
        world.resource_mut::<Desk>().question = Some(question);
    } else {
        go_ahead(world, question);
    }
}

fn go_ahead(world: &mut World, question: Question) {
    match question {
        Question::Resign => request(world, Action::Resign),
        Question::LeaveGame if world.resource::<Desk>().is_online() => {
            if plays_online(world) {
                study::keep_abandoned_game(world);
            }
            open(world, Screen::Lobby);
        }
        Question::LeaveGame | Question::StopHosting => open(world, Screen::Menu),
        Question::Quit => _ = world.write_message(AppExit::Success),
        Question::Ban | Question::Release => {
            let Some(target) = world.resource_mut::<Desk>().shown_player.take() else { return };
            let bans = question == Question::Ban;
            order(
                world,
                HostCommand::Admin(if bans {
                    Admin::Ban { target, with_address: true }
                } else {
                    Admin::Release(target)
                }),
            );
        }
        Question::Aid(aid) => coach::give_aid(world, aid),
        Question::ClearMemory => world.resource::<Memory>().clear(),
        Question::Delete(game) => [HostCommand::Delete(game), HostCommand::ListSaves]
            .into_iter()
            .for_each(|it| order(world, it)),
    }
}

/// Hosts or joins from that screen, where a failure is then shown.
fn connect(
    world: &mut World,
    screen: Screen,
    start: impl FnOnce(&mut World) -> Result<Network, Phrase>,
) {
    open(world, screen);
    match start(world) {
        Ok(network) => world.resource_mut::<Desk>().network = network,
        Err(why) => world.resource_mut::<Notices>().post(Kind::Failure, why),
    }
}

fn start_hosting(world: &mut World) -> Result<Network, Phrase> {
    let name = clean_name(&world.resource::<Settings>().name);
    let name = name.inspect_err(|_| world.resource_mut::<Drafts>().focus = Some(Field::Name))?;
    let password = world.resource::<Drafts>().host_password.trim().to_owned();
    world.resource::<Hosts>().listen(world.resource(), &name, password);
    Ok(Network::Opening)
}

fn join(world: &mut World, invite: Invite) -> Result<Network, Phrase> {
    let Some(caller) = joining::caller(world, &invite)? else { return Ok(Network::Offline) };
    let link = net::join(caller, world.resource::<Waker>().clone()).map_err(cannot_start)?;
    world.resource_mut::<Hosts>().remote = Some(link);
    world.resource_mut::<Desk>().invite = Some(invite);
    Ok(Network::Joining)
}

fn rematch(world: &World) -> Option<()> {
    let (log, turn, outcome) = game(world)?.get_components::<(&Log, &Turn, &Outcome)>().ok()?;
    if world.resource::<Desk>().is_online() {
        let (to, terms) = world.resource::<Client>().rematch(log)?;
        world.resource::<Hosts>().say(ClientMessage::Challenge { to, terms });
    } else {
        let score = log.setup().score_after(outcome.winner.map(|color| turn.seat_of(color)));
        let mut next = Setup { score, ..log.setup().clone() };
        next.players.reverse();
        next.score.reverse();
        order(world, HostCommand::Start(next));
    }
    Some(())
}

fn click(world: &mut World, point: Point, is_sure: bool) {
    let Some(board) = game(world).and_then(|game| game.get::<Board>()) else { return };
    let step = board::step_at(board.game(), point);
    let is_legal = board.game().check(step).is_ok();
    let confirms = world.resource::<Settings>().confirm_moves;
    let mut desk = world.resource_mut::<Desk>();
    // A click on an earlier position only returns to the present one.
    if desk.cursor.take().is_some() {
        return;
    }
    if is_legal && !is_sure && (confirms || desk.means == Means::Touch) {
        desk.unconfirmed = Some(point);
    } else if !(is_legal && coach::holds_back(world, point)) {
        request(world, Action::Take(step));
    }
}

pub fn request(world: &mut World, action: Action) {
    world.resource_mut::<Desk>().unconfirmed = None;
    let desk = world.resource::<Desk>();
    let action = if action == Action::Undo && desk.is_online() {
        Action::Offer(Offer::TakeBack)
    } else {
        action
    };
    let is_connected = desk.network != Network::CutOff && !desk.is_reconnecting;
    if let Some(message) =
        world.resource::<Client>().request(world, action).filter(|_| is_connected)
    {
        world.resource::<Hosts>().say(message);
    }
}

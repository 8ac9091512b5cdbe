//! Who is present at a networked game, whose clock runs, and what absence costs.
//!
//! Whoever can move is on the clock, the host's own player too. Absence costs something only on the
//! absent player's turn, and loses by itself only where the host can tell that the fault is not its own.

use std::{net::IpAddr, time::Duration};

use tengen_rules::{Game, Seat};

use super::source::Source;
use crate::{hosting::address_group, protocol::TimeControl};

/// How much of their own turn a player may be away for, before the opponent may claim the win.
pub const SEAT_HOLD: Duration = Duration::from_secs(90);
/// How long it can take to notice that a network is gone.
const TIME_TO_NOTICE: Duration = Duration::from_secs(4);
const MIN_TIME_TO_START: Duration = Duration::from_secs(30);

/// The way by which a player reaches the host. One can fail while the others work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Route {
    /// The host's own window, which needs no network and so says nothing about one.
    #[default]
    Window,
    Loopback,
    Lan,
    Internet,
}

impl Route {
    /// That of a guest. `own` lists the host's addresses, if they are needed.
    pub fn of_guest(from: Source, own: impl FnOnce() -> Vec<IpAddr>) -> Route {
        let is_lan = match from {
            Source::ThisMachine => return Route::Loopback,
            Source::Key(_) => false,
            Source::Address(IpAddr::V4(ip)) => ip.is_private() || ip.is_link_local(),
            // A household's IPv6 addresses are public, and share their prefix.
            Source::Address(IpAddr::V6(ip)) => {
                ip.is_unique_local()
                    || ip.is_unicast_link_local()
                    || own().into_iter().any(|own| address_group(own) == from.address())
            }
        };
        if is_lan { Route::Lan } else { Route::Internet }
    }
}

/// What the host knows of its own connections.
#[derive(Clone, Copy, Debug, Default)]
pub struct Connectivity {
    /// By route.
    is_heard: [bool; 4],
    is_cut_off: bool,
}

impl Connectivity {
    /// From the routes of all who are heard, and whether the machine has no network at all.
    pub fn new(heard: impl IntoIterator<Item = Route>, is_cut_off: bool) -> Connectivity {
        let mut is_heard = [false; 4];
        for route in heard {
            is_heard[route as usize] = route != Route::Window;
        }
        Connectivity { is_heard, is_cut_off }
    }

    /// Whether every absence is known to be the host's fault.
    pub fn is_cut_off(self) -> bool {
        self.is_cut_off
    }
}

/// Who is in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Here(Route),
    /// The host's AI, which can always move and never waits for anybody.
    Ai,
    /// With the route by which they were last heard.
    Away(Route),
}

impl Default for Presence {
    fn default() -> Presence {
        Presence::Away(Route::default())
    }
}

impl Presence {
    pub fn can_move(self) -> bool {
        !matches!(self, Presence::Away(_))
    }

    /// The same player, once they are not heard.
    pub fn gone(self) -> Presence {
        match self {
            Presence::Here(route) => Presence::Away(route),
            other => other,
        }
    }
}

/// What the passing of time does to the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockRule {
    /// Their clock runs, and their flag falls by itself.
    OnTheClock,
    /// Their clock runs, but the fault may be the host's, so they lose only to a claim.
    NeedsClaim,
    /// The game waits until both are back, and the player gets this much time again.
    Adjourn { refund: Duration },
}

/// Which rule holds for the player to move in a game in play.
pub fn clock_rule(
    mover: Presence,
    opponent: Presence,
    is_timed: bool,
    connectivity: Connectivity,
) -> ClockRule {
    let Presence::Away(route) = mover else { return ClockRule::OnTheClock };
    let refund = if route == Route::Window { Duration::ZERO } else { TIME_TO_NOTICE };
    if connectivity.is_cut_off {
        ClockRule::Adjourn { refund }
    } else if is_timed && connectivity.is_heard[route as usize] {
        ClockRule::OnTheClock
    } else if matches!(opponent, Presence::Here(_)) {
        ClockRule::NeedsClaim
    } else {
        ClockRule::Adjourn { refund }
    }
}

/// Until then a game can be aborted, is not rated, and is not lost by absence or on time.
pub fn have_both_acted(game: &Game) -> bool {
    Seat::BOTH.into_iter().all(|seat| game.steps().iter().any(|&(actor, _)| actor == seat))
}

/// How long a timed game waits for each step until both have acted. An opening's first choice
/// takes thought, so a long game waits longer.
pub fn time_to_start(control: TimeControl) -> Duration {
    let seconds = match control {
        TimeControl::PerMove { seconds } => seconds,
        _ => control.seconds() / 10,
    };
    MIN_TIME_TO_START.max(Duration::from_secs(seconds.into()))
}

#[cfg(test)]
mod tests {
    use super::{
        ClockRule::{NeedsClaim, OnTheClock},
        Presence::{Ai, Away, Here},
        Route::{Internet, Lan, Loopback, Window},
        *,
    };
    use crate::net::{Origin, PeerKey};

    const ADJOURN: ClockRule = ClockRule::Adjourn { refund: TIME_TO_NOTICE };

    #[test]
    fn a_guests_route_follows_from_their_address() {
        let own = || vec!["2001:db8:0:1::5".parse::<IpAddr>().unwrap()];
        for (address, route) in [
            ("::1", Loopback),
            ("192.168.1.9", Lan),
            ("::ffff:10.0.0.9", Lan),
            ("fe80::9", Lan),
            ("2001:db8:0:1::9", Lan),
            ("2001:db8:0:2::9", Internet),
            ("203.0.113.9", Internet),
            ("100.64.0.9", Internet),
        ] {
            assert_eq!(
                Route::of_guest(Origin::Address(address.parse().unwrap()).into(), own),
                route,
                "{address}"
            );
        }
        assert_eq!(Route::of_guest(Source::Key(PeerKey([1; 32])), own), Internet);
    }

    #[test]
    fn whoever_can_move_is_on_the_clock_though_the_host_is_cut_off() {
        for mover in [Here(Window), Here(Lan), Ai] {
            assert_eq!(clock_rule(mover, Away(Lan), true, Connectivity::new([], true)), OnTheClock);
        }
    }

    #[test]
    fn an_absent_flag_falls_only_while_another_peer_is_heard_by_the_same_route() {
        for (opponent, heard, expected) in [
            (Here(Internet), vec![Internet], OnTheClock),
            (Here(Window), vec![Window, Internet], OnTheClock),
            (Away(Internet), vec![Internet], OnTheClock),
            (Ai, vec![Internet], OnTheClock),
            (Here(Window), vec![Window], NeedsClaim),
            (Here(Lan), vec![Lan, Loopback], NeedsClaim),
            (Away(Internet), vec![Lan], ADJOURN),
            (Ai, vec![], ADJOURN),
        ] {
            let connectivity = Connectivity::new(heard, false);
            assert_eq!(
                clock_rule(Away(Internet), opponent, true, connectivity),
                expected,
                "{opponent:?}"
            );
        }
    }

    #[test]
    fn a_game_waits_if_the_fault_is_the_hosts_or_nothing_else_would_end_it() {
        assert_eq!(
            clock_rule(Away(Lan), Here(Window), true, Connectivity::new([Lan], true)),
            ADJOURN
        );
        assert_eq!(
            clock_rule(Away(Lan), Away(Lan), false, Connectivity::new([Lan], false)),
            ADJOURN
        );
    }

    #[test]
    fn a_host_who_closes_her_lobby_gets_no_time_back() {
        assert_eq!(
            clock_rule(Away(Window), Away(Lan), true, Connectivity::default()),
            ClockRule::Adjourn { refund: Duration::ZERO }
        );
    }

    #[test]
    fn a_long_game_waits_longer_for_its_first_steps() {
        for (clock, seconds) in [("1", 30), ("5+3", 30), ("120+30", 720), ("60/move", 60)] {
            assert_eq!(time_to_start(clock.parse().unwrap()).as_secs(), seconds, "{clock}");
        }
    }
}

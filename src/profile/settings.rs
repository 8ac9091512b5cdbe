//! What the player has chosen, and the last choices that the menu remembers.

use std::collections::BTreeSet;

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};
use tengen_engine::{Level, MAX_LINES};
use tengen_gomocup::Program;
use tengen_rules::{Color, Opening, Rule, Rules};
use tengen_text::Language;

use super::{Quality, Restricted, Theme, View, Wood};
use crate::{
    disk::Stored,
    hosting::{BadRelayAddress, Relay},
    net::Invite,
    protocol::{
        AiSettings, DEFAULT_PORT, EngineSettings, Participant, Setup, Terms, TimeControl,
        clean_name,
    },
};

/// The thinking times on offer. A file may hold any other between the first and the last.
pub const THINK_MS: [u32; 8] = [500, 1000, 2000, 3000, 5000, 10_000, 20_000, 30_000];
pub const SCALES: [u16; 7] = [80, 90, 100, 115, 130, 160, 200];
/// The most fifth moves that any opening rule has Black offer.
pub const MAX_FIFTH_MOVES: u8 = 12;
pub const ANALYSIS_MB: [u32; 4] = [128, 256, 512, 1024];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OpponentKind {
    #[default]
    Ai,
    /// One of `Settings::engines`.
    Engine,
    /// A second player at this screen.
    Friend,
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub view: View,
    pub theme: Theme,
    pub board: Wood,
    /// `None` steps down by itself.
    pub graphics: Option<Quality>,
    /// The size of the interface, in percent.
    pub scale: u16,
    pub reduced_motion: bool,
    pub sound: bool,
    /// In percent.
    pub volume: u8,
    pub coordinates: bool,
    pub move_numbers: bool,
    pub confirm_moves: bool,
    /// Whether the AI learns from its losses.
    pub learning: bool,
    /// Whether the board names the patterns on it.
    pub patterns: bool,
    /// Whether a losing move against the AI needs a second click.
    pub coach: bool,
    /// The most memory that analysis takes.
    pub analysis_mb: u32,
    /// How many best lines analysis shows, and how many fifth moves.
    pub analysis_lines: u8,
    pub fifth_moves: u8,
    /// Whether analysis ranks fifth moves wherever four stones are down.
    pub asks_fifth_moves: bool,
    /// The last points that were excluded from analysis, or chosen for it.
    pub restricted: Option<Restricted>,
    /// The name of the engine that analyses; empty for our own.
    pub analyser: String,
    pub rules: Rules,
    /// `None` until the first challenge, which starts from `rules`.
    pub challenge_rules: Option<Rules>,
    /// For records that state none; `None` until the player has been asked.
    pub record_rule: Option<Rule>,
    /// The rule that new puzzles keep to; `None` for any.
    pub puzzle_rule: Option<Rule>,
    /// The Gomocup engines that the player has added. Nothing else can name a program to run.
    pub engines: Vec<Program>,
    pub opponent: OpponentKind,
    /// The name of the one of `engines` to play against.
    pub opponent_engine: String,
    pub level: Level,
    pub think_ms: u32,
    /// Against the AI, then in a challenge. `None` leaves it to chance.
    pub color: Option<Color>,
    pub challenge_color: Option<Color>,
    /// For a game at this screen, then in a challenge.
    pub clock: Option<TimeControl>,
    pub challenge_clock: Option<TimeControl>,
    /// Empty until the player has chosen one.
    pub name: String,
    pub address: String,
    pub port: u16,
    /// Whether our lobby is announced on the local network.
    pub announce: bool,
    /// Whether our lobby serves the browser game.
    pub serves_web: bool,
    /// The name or address by which the internet knows this network.
    pub public_name: String,
    /// The last terms for a friend, which are apart from those of any other game.
    pub friend_terms: Terms,
    /// Whether a link for a friend does without a relay.
    pub this_network_only: bool,
    /// Whether the lobby is hosted with its link closed, and so with no relay.
    pub skips_lobby_link: bool,
    /// The URL of a club's own relay; empty for the public ones.
    pub relay: String,
    /// The relays of which the player has been told what they can see.
    pub explained_relays: BTreeSet<String>,
    /// The keys of the names whose chat is hidden.
    pub muted: BTreeSet<String>,
}

impl Stored for Settings {
    const VERSION: u32 = 2;
    const MAX_MEGABYTES: u64 = 1;
    const IS_PRETTY: bool = true;
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            view: View::TwoD,
            theme: Theme::Dark,
            board: Wood::Kaya,
            graphics: None,
            scale: 100,
            reduced_motion: false,
            sound: true,
            volume: 80,
            coordinates: true,
            move_numbers: false,
            confirm_moves: false,
            learning: true,
            patterns: false,
            coach: false,
            analysis_mb: ANALYSIS_MB[0],
            analysis_lines: 4,
            fifth_moves: 10,
            asks_fifth_moves: false,
            restricted: None,
            analyser: String::new(),
            rules: Rules::default(),
            challenge_rules: None,
            record_rule: None,
            puzzle_rule: None,
            engines: Vec::new(),
            opponent: OpponentKind::Ai,
            opponent_engine: String::new(),
            level: Level::EASY,
            think_ms: 2000,
            color: Some(Color::Black),
            challenge_color: None,
            clock: None,
            challenge_clock: None,
            name: String::new(),
            address: String::new(),
            port: DEFAULT_PORT,
            announce: true,
            serves_web: false,
            public_name: String::new(),
            friend_terms: Terms::default(),
            this_network_only: false,
            skips_lobby_link: false,
            relay: String::new(),
            explained_relays: BTreeSet::new(),
            muted: BTreeSet::new(),
        }
    }
}

impl Settings {
    /// Whether the player has given a name for the internet, which opens their games to it.
    pub fn has_public_name(&self) -> bool {
        self.public_name.parse::<Invite>().is_ok_and(|named| named.is_public())
    }

    /// The relay for the player's own links.
    pub fn chosen_relay(&self) -> Result<Relay, BadRelayAddress> {
        if self.relay.trim().is_empty() {
            Ok(Relay::Public)
        } else {
            self.relay.parse().map(Relay::Own)
        }
    }

    /// Whether the player has used this relay, and so has read what it can see.
    pub fn is_relay_explained(&self, relay: &Relay) -> bool {
        self.explained_relays.contains(relay_key(relay))
    }

    /// For when the player goes ahead with that notice on show.
    pub fn note_relay_explained(&mut self, relay: &Relay) {
        self.explained_relays.insert(relay_key(relay).to_owned());
    }

    /// `friend_terms`, without whatever an edited file may hold that no game allows.
    pub fn playable_friend_terms(&self) -> Terms {
        let Terms { rules, color, clock, .. } = self.friend_terms;
        let opening = rules.check().map_or(Opening::Free, |()| rules.opening);
        let clock = clock.filter(|clock| clock.is_valid());
        Terms { rules: Rules { opening, ..rules }, color, clock, rated: false }
    }

    pub fn has_name(&self) -> bool {
        !self.name.trim().is_empty()
    }

    /// For the records of games at this screen, which need a name before one is chosen.
    pub fn name_or_login(&self) -> String {
        if self.has_name() { self.name.clone() } else { login_name() }
    }

    /// `analysis_lines`, whatever an edited file may hold.
    pub fn analysis_line_count(&self) -> u8 {
        self.analysis_lines.clamp(1, MAX_LINES as u8)
    }

    /// `fifth_moves`, whatever an edited file may hold.
    pub fn fifth_move_count(&self) -> u8 {
        self.fifth_moves.clamp(1, MAX_FIFTH_MOVES)
    }

    /// The other engine that analyses, unless it has been removed.
    pub fn analyser_program(&self) -> Option<&tengen_gomocup::Program> {
        self.engines.iter().find(|program| program.name == self.analyser)
    }

    pub fn analysis_bytes(&self) -> usize {
        let [min, .., max] = ANALYSIS_MB;
        (self.analysis_mb.clamp(min, max) as usize) << 20
    }

    /// To the next of the `SCALES` up or down, if there is one.
    pub fn step_scale(&mut self, way: i32) {
        let next = match way {
            1.. => SCALES.into_iter().find(|&scale| scale > self.scale),
            0 => None,
            _ => SCALES.into_iter().rfind(|&scale| scale < self.scale),
        };
        self.scale = next.unwrap_or(self.scale);
    }

    /// The engine to play against: the one of that name, or else the first.
    pub fn chosen_engine(&self) -> Option<&Program> {
        let named = self.engines.iter().find(|program| program.name == self.opponent_engine);
        named.or(self.engines.first())
    }

    /// The game that these choices describe, with a random colour drawn.
    pub fn setup(&self) -> Setup {
        let [shortest, .., longest] = THINK_MS;
        let think_ms = self.think_ms.clamp(shortest, longest);
        let other = match self.opponent {
            OpponentKind::Engine if let Some(program) = self.chosen_engine() => {
                Participant::Engine(EngineSettings { name: program.name.clone(), think_ms })
            }
            OpponentKind::Ai | OpponentKind::Engine => {
                Participant::Ai(AiSettings { level: self.level, think_ms })
            }
            OpponentKind::Friend => Participant::Local,
        };
        let is_black = self.color.map_or_else(fastrand::bool, |color| color == Color::Black);
        let players =
            if is_black { [Participant::Local, other] } else { [other, Participant::Local] };
        let opening = self.rules.check().map_or(Opening::Free, |()| self.rules.opening);
        Setup {
            clock: self.clock.filter(|clock| clock.is_valid()),
            ..Setup::new(Rules { opening, ..self.rules }, players)
        }
    }
}

/// The public relays count as one, under a key that no host can have for its name.
fn relay_key(relay: &Relay) -> &str {
    match relay {
        Relay::Own(address) if !relay.is_public() => address.host(),
        Relay::Own(_) | Relay::Public => "public relays",
    }
}

fn login_name() -> String {
    let name = ["USER", "USERNAME"].into_iter().find_map(|variable| std::env::var(variable).ok());
    name.and_then(|name| clean_name(&name).ok()).unwrap_or_else(|| "Player".into())
}

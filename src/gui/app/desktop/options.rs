//! The game's command line, and what it asks for at the start.

use std::{
    net::IpAddr,
    path::{Path, PathBuf},
};

use tengen_engine::Level;
use tengen_rules::Color;
use tengen_text::Phrase;

use super::argument::Argument;
use crate::{
    gui::app::{StartRequest, is_meant_for_link},
    hosting::RelayAddress,
    options::{CommonOptions, RuleOptions},
    profile::{OpponentKind, Settings, View},
    protocol::clean_name,
};

pub const MIN_WINDOW_SIZE: (u32, u32) = (360, 480);
const MAX_WINDOW_SIDE: u32 = 8192;

/// Five in a row: alone, with a friend, or over the network
#[derive(clap::Parser)]
#[command(name = "tengen", version, group = clap::ArgGroup::new("mode"))]
pub struct Options {
    /// Start a game against the AI
    #[arg(long, group = "mode")]
    solo: bool,
    /// Start a game for two at this screen
    #[arg(long, group = "mode")]
    local: bool,
    /// Host games for others to join
    #[arg(long, group = "mode")]
    host: bool,
    /// Join a host: a link, an invite, a name or an IP address, with :PORT if it is not 15150
    #[arg(long, group = "mode", value_name = "ADDRESS")]
    join: Option<String>,
    /// A record to open (SGF, RenLib, PSQ and others), or a link, which is only offered
    #[arg(group = "mode", value_name = "RECORD|LINK")]
    record: Option<PathBuf>,
    /// The AI's level, 1 to 10: easy is 1, medium 5 and hard 10
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// Your colour against the AI
    #[arg(long, value_enum, ignore_case = true)]
    color: Option<Color>,
    /// The TCP and UDP port to host on [default: 15150]
    #[arg(long, value_name = "P")]
    port: Option<u16>,
    /// Host on this address alone [default: all, IPv4 and IPv6]
    #[arg(long, value_name = "IP")]
    pub bind: Option<IpAddr>,
    /// A club's own relay for your links [default: iroh's public relays]
    #[arg(long, value_name = "URL")]
    pub relay: Option<RelayAddress>,
    /// Your name on the network
    #[arg(long)]
    name: Option<String>,
    #[arg(long, value_enum, ignore_case = true)]
    view: Option<View>,
    /// The window's size, from 360x480 [default: 1180x820, or maximised on a small screen]
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    pub window: Option<(u32, u32)>,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    pub common: CommonOptions,
}

impl Options {
    /// For a command line that was given in another working folder.
    pub fn locate_record(&mut self, working_folder: &Path) {
        if let Some(Argument::Record(record)) = self.argument() {
            self.record = Some(working_folder.join(record));
        }
    }

    fn argument(&self) -> Option<Argument> {
        let link = self.join.clone().filter(|text| is_meant_for_link(text)).map(Argument::Link);
        link.or_else(|| self.record.as_deref().map(Argument::read))
    }

    /// The rule flags are for the games that the mode leads to: those at this screen, challenges,
    /// or from the menu both.
    fn apply_rules(&self, settings: &mut Settings) -> Result<(), Phrase> {
        let is_at_this_screen = self.solo || self.local;
        if !is_at_this_screen && self.rules == RuleOptions::default() {
            return Ok(());
        }
        let rules = self.rules.rules()?;
        let has_record = matches!(self.argument(), Some(Argument::Record(_)));
        if !self.host && self.join.is_none() {
            settings.rules = rules;
        }
        if !is_at_this_screen && !has_record {
            settings.challenge_rules = Some(rules);
        }
        Ok(())
    }

    /// Flags count as choices made in the menu. `--solo` and `--local` start from the defaults,
    /// so that one command always gives the same game.
    pub fn apply(&self, settings: &mut Settings) -> Result<Option<StartRequest>, Phrase> {
        if self.solo || self.local {
            let defaults = Settings::default();
            settings.level = defaults.level;
            settings.color = defaults.color;
            settings.clock = defaults.clock;
            settings.think_ms = defaults.think_ms;
            settings.opponent = if self.solo { OpponentKind::Ai } else { OpponentKind::Friend };
        }
        self.apply_rules(settings)?;
        if let Some(name) = &self.name {
            settings.name = clean_name(name)?;
        } else if self.host {
            // A script that hosts must not wait for a name.
            settings.name = settings.name_or_login();
        }
        let argument = self.argument();
        // A link holds a secret, so it stays out of the settings.
        let address = self.join.as_ref().filter(|_| argument.is_none());
        if let Some(address) = address {
            settings.address = address.clone();
        }
        if let Some(relay) = &self.relay {
            settings.relay = relay.to_string();
        }
        settings.level = self.level.unwrap_or(settings.level);
        settings.color = self.color.or(settings.color);
        settings.port = self.port.unwrap_or(settings.port);
        settings.view = self.view.unwrap_or(settings.view);
        let modes = [
            (self.solo || self.local, StartRequest::Play),
            (self.host, StartRequest::Host),
            (address.is_some(), StartRequest::Join),
        ];
        let has_record = matches!(argument, Some(Argument::Record(_)));
        settings.record_rule = self.rules.rule.filter(|_| has_record).or(settings.record_rule);
        let opened = argument.map(|argument| match argument {
            Argument::Record(path) => StartRequest::OpenRecord(path),
            Argument::Link(text) if self.join.is_some() => StartRequest::JoinLink(text),
            Argument::Link(text) => StartRequest::ShowLink(text),
        });
        Ok(modes.into_iter().find_map(|(is_asked, request)| is_asked.then_some(request)).or(opened))
    }
}

fn window_size(text: &str) -> Result<(u32, u32), String> {
    let (min_width, min_height) = MIN_WINDOW_SIZE;
    let side = |text: &str, least: u32| {
        text.trim().parse().ok().filter(|side| (least..=MAX_WINDOW_SIDE).contains(side))
    };
    (text.split_once(['x', 'X', '×']))
        .and_then(|(width, height)| Some((side(width, min_width)?, side(height, min_height)?)))
        .ok_or(format!(
            "a size runs from {min_width}x{min_height} to {MAX_WINDOW_SIDE}x{MAX_WINDOW_SIDE}"
        ))
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::protocol::TimeControl;

    #[test]
    fn as_the_packages_pass_it_a_link_can_add_no_flag_and_no_file() {
        let parse = |after: &[&str]| Options::try_parse_from(["tengen", "--"].iter().chain(after));
        for smuggled in ["--host", "--join=tengen:AE", "--relay=http://127.0.0.1:9", "game.sgf"] {
            assert!(parse(&["tengen:AE", smuggled]).is_err(), "{smuggled}");
        }
        let link = "tengen:/../game.sgf --host";
        let mut options = parse(&[link]).unwrap();
        options.locate_record(Path::new("/games"));
        let mut settings = Settings::default();
        assert_eq!(options.apply(&mut settings), Ok(Some(StartRequest::ShowLink(link.into()))));
        assert_eq!(settings, Settings::default());
    }

    #[test]
    fn the_rule_flags_are_for_the_games_that_the_mode_leads_to() {
        use tengen_rules::Rule::{Caro, Freestyle};
        for (mode, expected) in [
            ("--solo", (Caro, None)),
            ("--host", (Freestyle, Some(Caro))),
            ("--join=club.example", (Freestyle, Some(Caro))),
            ("--view=2d", (Caro, Some(Caro))),
        ] {
            let mut settings = Settings::default();
            Options::parse_from(["tengen", "--rule=caro", mode]).apply(&mut settings).unwrap();
            let challenge = settings.challenge_rules.map(|rules| rules.rule);
            assert_eq!((settings.rules.rule, challenge), expected, "{mode}");
        }
    }

    #[test]
    fn solo_and_local_give_the_same_game_whatever_was_chosen_last() {
        for mode in ["--solo", "--local"] {
            let game = |mut settings: Settings| {
                Options::parse_from(["tengen", mode]).apply(&mut settings).unwrap();
                settings.setup()
            };
            let chosen = Settings {
                level: Level::HARD,
                color: Some(Color::White),
                clock: Some(TimeControl::PerMove { seconds: 30 }),
                think_ms: 5000,
                ..Settings::default()
            };
            assert_eq!(game(chosen), game(Settings::default()), "{mode}");
        }
    }

    #[test]
    fn a_link_after_join_is_accepted_and_is_not_stored() {
        let mut settings = Settings::default();
        let request = Options::parse_from(["tengen", "--join", "tengen:AEAB"]).apply(&mut settings);
        assert_eq!(request, Ok(Some(StartRequest::JoinLink("tengen:AEAB".into()))));
        assert_eq!(settings, Settings::default());
        let request = Options::parse_from(["tengen", "--join", "tengen:4000"]).apply(&mut settings);
        assert_eq!(request, Ok(Some(StartRequest::Join)));
    }
}

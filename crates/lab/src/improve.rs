//! The `improve` command: rounds of self-play, training and a gate. Each stage leaves its files in the
//! round's folder and is skipped if they are there, so a run that was killed goes on where it stopped.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tengen_rules::Rules;

use crate::{
    Setting,
    arena::{self, Archives},
    files,
    openings::Book,
    player::{SPEC_HELP, Spec},
    selfplay,
    stats::Sprt,
    train::{Schedule, train},
};

const DEFAULT_NODES: u64 = 1000;
/// Gates draw their openings from other seeds than self-play does.
const GATE_SEEDS: u64 = 1 << 63;

#[derive(clap::Args)]
pub struct Options {
    /// The folder for the rounds, and for best.net
    folder: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 1)]
    rounds: u64,
    /// Games of self-play a round
    #[arg(long, value_name = "N", default_value_t = 30_000)]
    games: u64,
    /// Who plays the first round; net=none starts from nothing
    #[arg(long, value_name = "SPEC", default_value = "", long_help = SPEC_HELP)]
    player: Spec,
    /// A net learns from the games of so many rounds
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u64).range(1..))]
    window: u64,
    #[command(flatten)]
    schedule: Schedule,
    /// The gate's two Elo gains
    #[arg(long, value_name = "LOW,HIGH", default_value = "0,25", allow_hyphen_values = true)]
    sprt: Sprt,
    /// A net that has not passed the gate after so many games has failed it
    #[arg(long, value_name = "N", default_value_t = 2000)]
    gate_games: u64,
}

#[derive(Serialize, Deserialize)]
struct GateResult {
    accepted: bool,
    result: String,
}

pub fn run(setting: Setting, options: Options) -> Result<()> {
    let mix = Setting { is_mixed: true, ..setting }.rules_in_turn();
    let mut champion = options.player.clone().limited(Some(DEFAULT_NODES), None);
    let folder_of = |round: u64| options.folder.join(format!("round-{round}"));
    for round in 1..=options.rounds {
        let setting =
            Setting { seed: setting.seed.wrapping_mul(1000).wrapping_add(round), ..setting };
        let folder = folder_of(round);
        let net_path = folder.join("trained.net");
        if !net_path.exists() {
            println!("round {round}: self-play");
            selfplay::record(setting, &mix, &champion, options.games, &folder)?;
            println!("round {round}: training");
            let recent: Vec<PathBuf> =
                (1..=round).rev().take(options.window as usize).map(folder_of).collect();
            let net = train(setting, &recent, champion.config.net.clone(), options.schedule)?;
            files::write(&net_path, &net.to_bytes())?;
        }
        let net = files::read_net(&net_path)?;
        let mut challenger = champion.clone();
        challenger.config.net = Some(net.clone());
        let specs = [challenger.clone(), champion.clone()];
        let verdict = gate(setting, &options, &specs, &mix, &folder.join("gate.json"))?;
        let word = if verdict.accepted { "accepted" } else { "rejected" };
        println!("round {round}: {word}, {}", verdict.result);
        if verdict.accepted {
            files::write(&options.folder.join("best.net"), &net.to_bytes())?;
            champion = challenger;
        }
    }
    Ok(())
}

fn gate(
    setting: Setting,
    options: &Options,
    specs: &[Spec; 2],
    mix: &[Rules],
    path: &Path,
) -> Result<GateResult> {
    if !path.exists() {
        let setting = Setting { seed: setting.seed ^ GATE_SEEDS, ..setting };
        let book = Book::fresh(mix.to_vec()).suited_to(&specs[0].limits);
        let pairs = arena::play(
            setting,
            specs,
            &book,
            arena::Length { sprt: Some(options.sprt), ..arena::Length::of(options.gate_games) },
            Archives::default(),
        )?
        .pairs;
        let verdict = GateResult {
            accepted: options.sprt.decision(&pairs) == Some(true),
            result: format!("{} games, {pairs}", 2 * pairs.count()),
        };
        files::write(path, &serde_json::to_vec(&verdict)?)?;
    }
    Ok(files::read_lines(path, |line| Ok(serde_json::from_str::<GateResult>(line)?))?.remove(0))
}

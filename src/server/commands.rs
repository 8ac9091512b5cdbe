//! The commands that work on a server's database.

use std::path::{Path, PathBuf};

use tengen_text::{Language, Phrase, phrase};

use super::{export, orders::Server, status, tournament::TournamentCommand};
use crate::{
    host::{AdminDb, AdminDbError},
    hosting::Admin,
    options::{CommonOptions, print_line},
    protocol::{TournamentId, clean_name},
};

pub const DATABASE: &str = "server.sqlite";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show who is online, and the games and tournaments in play
    Status {
        /// Print it as JSON
        #[arg(long)]
        json: bool,
    },
    /// Create and run tournaments
    Tournament {
        #[command(subcommand)]
        command: TournamentCommand,
    },
    /// Let a player run tournaments from the window, or no longer
    Organiser {
        #[command(subcommand)]
        change: RoleChange,
    },
    /// Write the finished games to an SGF file
    Export {
        file: PathBuf,
        /// Only those of this tournament
        #[arg(long, value_name = "ID")]
        tournament: Option<u64>,
    },
    /// Disconnect a name or an IP address, and keep it out
    Ban {
        target: String,
        /// Also ban the address that this name is connected from now
        #[arg(long)]
        with_address: bool,
    },
    /// Lift a ban
    Unban { target: String },
    /// Disconnect a player, who may come back
    Kick { name: String },
    /// Give a name, with its ratings and games, to the next player who joins under it
    Release { name: String },
    /// Withdraw the link that --relay hands out, and make another
    NewLink,
    /// Copy the database to a new file
    Backup { file: PathBuf },
}

#[derive(clap::Subcommand)]
pub enum RoleChange {
    /// Make a player who has joined before an organiser
    Add { name: String },
    /// Take the role away
    Remove { name: String },
}

impl Command {
    pub fn run(&self, options: &CommonOptions) -> Result<(), Phrase> {
        let folder = options.data_folder()?;
        let language = options.language();
        let server = Server { database: AdminDb::open(&folder.join(DATABASE))?, folder: &folder };
        let order = match self {
            Command::Status { json } => return print_line(&status::run(&server, *json, language)?),
            Command::Tournament { command } => return print_line(&command.run(&server, language)?),
            Command::Export { file, tournament } => {
                return export::run(&server.database, file, tournament.map(TournamentId), options);
            }
            Command::Backup { file } => return back_up(&server.database, file, language),
            Command::NewLink => {
                server.database.replace_link()?;
                return print_line(&language.say(phrase!("admin-link-replaced")));
            }
            Command::Organiser { change: RoleChange::Add { name } } => {
                Admin::SetOrganiser(clean_name(name)?, true)
            }
            Command::Organiser { change: RoleChange::Remove { name } } => {
                Admin::SetOrganiser(clean_name(name)?, false)
            }
            Command::Ban { target, with_address } => {
                Admin::Ban { target: name_or_address(target)?, with_address: *with_address }
            }
            Command::Unban { target } => Admin::Unban(name_or_address(target)?),
            Command::Kick { name } => Admin::Kick(clean_name(name)?),
            Command::Release { name } => Admin::Release(clean_name(name)?),
        };
        let answer = match server.order(&order)? {
            _ if matches!(order, Admin::Ban { .. }) && server.database.has_link()? => {
                phrase!("admin-banned-with-link")
            }
            Some(_) => phrase!("admin-done"),
            None => phrase!("admin-ordered"),
        };
        print_line(&language.say(answer))
    }
}

fn name_or_address(text: &str) -> Result<String, Phrase> {
    match text.trim().parse::<std::net::IpAddr>() {
        Ok(ip) => Ok(ip.to_string()),
        Err(_) => Ok(clean_name(text)?),
    }
}

fn back_up(database: &AdminDb, file: &Path, language: Language) -> Result<(), Phrase> {
    database.back_up(file)?;
    print_line(&language.say(phrase!("admin-backed-up", path = file)))
}

impl From<AdminDbError> for Phrase {
    fn from(error: AdminDbError) -> Phrase {
        match error {
            AdminDbError::NoDatabase(path) => phrase!("admin-no-database", path = path.as_path()),
            AdminDbError::UnknownName(name) => phrase!("admin-unknown-name", name = name),
            AdminDbError::NotBanned(name) => phrase!("admin-not-banned", name = name),
            AdminDbError::Exists(path) => phrase!("admin-exists", path = path.as_path()),
            AdminDbError::NoLink => phrase!("admin-no-link"),
            AdminDbError::UnknownTournament(id) => {
                phrase!("admin-unknown-tournament", number = id.0.to_string())
            }
            AdminDbError::Damaged => phrase!("admin-log-unreadable"),
            AdminDbError::Storage(storage_error) => storage_error.into(),
        }
    }
}

//! The commands that work on a server's database.

use std::path::{Path, PathBuf};

use tengen_text::{Phrase, phrase};

use crate::{
    host::{AdminDb, AdminDbError},
    hosting::Admin,
    protocol::clean_name,
};

#[derive(clap::Subcommand)]
pub enum Command {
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

impl Command {
    /// Returns what to tell the administrator.
    pub fn run(&self, database: &Path) -> Result<Phrase, Phrase> {
        let admin_db = AdminDb::open(database)?;
        let name_or_address = |text: &str| {
            text.trim()
                .parse::<std::net::IpAddr>()
                .map_or_else(|_| clean_name(text), |ip| Ok(ip.to_string()))
        };
        admin_db.enqueue(&match self {
            Command::Backup { file } => {
                admin_db.back_up(file)?;
                return Ok(phrase!("admin-backed-up", path = file.as_path()));
            }
            Command::NewLink => {
                admin_db.replace_link()?;
                return Ok(phrase!("admin-link-replaced"));
            }
            Command::Ban { target, with_address } => {
                Admin::Ban { target: name_or_address(target)?, with_address: *with_address }
            }
            Command::Unban { target } => Admin::Unban(name_or_address(target)?),
            Command::Kick { name } => Admin::Kick(clean_name(name)?),
            Command::Release { name } => Admin::Release(clean_name(name)?),
        })?;
        if matches!(self, Command::Ban { .. }) && admin_db.has_link()? {
            return Ok(phrase!("admin-banned-with-link"));
        }
        Ok(phrase!("admin-ordered"))
    }
}

impl From<AdminDbError> for Phrase {
    fn from(error: AdminDbError) -> Phrase {
        match error {
            AdminDbError::NoDatabase(path) => phrase!("admin-no-database", path = path.as_path()),
            AdminDbError::UnknownName(name) => phrase!("admin-unknown-name", name = name),
            AdminDbError::NotBanned(name) => phrase!("admin-not-banned", name = name),
            AdminDbError::Exists(path) => phrase!("admin-exists", path = path.as_path()),
            AdminDbError::NoLink => phrase!("admin-no-link"),
            AdminDbError::Storage(storage_error) => storage_error.into(),
        }
    }
}

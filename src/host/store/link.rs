//! What a server keeps of its link, so that it is the same after a restart.

use rusqlite::{Connection, OptionalExtension, types::Type};

use crate::{hosting::RelayAddress, protocol::LinkSecret};

pub struct StoredLink {
    pub secret: LinkSecret,
    /// The public relay that it names, once one has been chosen.
    pub public_relay: Option<RelayAddress>,
}

pub fn read(connection: &Connection) -> rusqlite::Result<Option<StoredLink>> {
    let link = connection.query_row("SELECT secret, public_relay FROM link", [], |row| {
        let secret = LinkSecret::try_from(row.get::<_, String>(0)?)
            .map_err(|why| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, why.into()))?;
        let public_relay = row.get::<_, Option<String>>(1)?.and_then(|url| url.parse().ok());
        Ok(StoredLink { secret, public_relay })
    });
    link.optional()
}

/// Stores a link with a new secret, in place of any other.
pub fn renew(connection: &Connection) -> rusqlite::Result<StoredLink> {
    let secret = LinkSecret::generate();
    connection.execute("REPLACE INTO link VALUES (1, ?1, NULL)", [String::from(secret)])?;
    Ok(StoredLink { secret, public_relay: None })
}

//! What the desktop can do and a browser cannot. A screen offers only what is possible.

/// Whether the game is a page, which may be reloaded or closed with no warning and no last frame.
pub const IS_PAGE: bool = cfg!(web);

/// Whether others can join us: in a lobby, or by a friend's link. Hosts are found on the local
/// network, and reached by their address, only where this holds.
pub const CAN_HOST: bool = cfg!(not(web));

/// Whether other engines can be started as programs.
pub const CAN_RUN_ENGINES: bool = cfg!(not(web));

/// Whether the library takes whole collections, beside the player's own games.
pub const CAN_IMPORT_COLLECTIONS: bool = cfg!(not(web));

/// Whether the results of analysis are kept in a database.
pub const KEEPS_ANALYSIS: bool = cfg!(not(web));

/// Whether files have paths, and can be read again and saved over. Otherwise they are uploaded and
/// downloaded.
pub const HAS_FILE_SYSTEM: bool = cfg!(not(web));

/// Whether the game has a window of its own to close.
pub const CAN_QUIT: bool = cfg!(not(web));

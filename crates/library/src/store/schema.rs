//! The library's tables. `docs/development/formats.md` describes them.

use rusqlite_migration::M;

/// The schema's version is the number of these. Add to the list, and never change an entry.
pub const MIGRATIONS: &[M] = &[
    M::up(
        "CREATE TABLE games (
         id      INTEGER PRIMARY KEY AUTOINCREMENT,
         own     INTEGER NOT NULL,
         key     TEXT,
         digest  INTEGER NOT NULL,
         black   TEXT NOT NULL,
         white   TEXT NOT NULL,
         names   TEXT NOT NULL,
         score   INTEGER NOT NULL,
         date    TEXT NOT NULL,
         day     INTEGER NOT NULL,
         event   TEXT NOT NULL,
         rule    TEXT NOT NULL,
         size    INTEGER NOT NULL,
         opening TEXT,
         moves   INTEGER NOT NULL
     ) STRICT;
     CREATE UNIQUE INDEX games_by_key ON games (key) WHERE key IS NOT NULL;
     CREATE INDEX games_by_digest ON games (digest);
     CREATE INDEX games_by_day ON games (day, id, own, score, opening, names);
     CREATE TABLE records (id INTEGER PRIMARY KEY, record TEXT NOT NULL) STRICT;
     CREATE TABLE positions (block INTEGER PRIMARY KEY, postings BLOB NOT NULL) STRICT;",
    ),
    M::up(
        // Version 1 did not note which imports had their rule assumed, so any of them may be corrected.
        "ALTER TABLE games ADD COLUMN rule_source INTEGER NOT NULL DEFAULT 0;
     UPDATE games SET rule_source = 1 WHERE NOT own;
     UPDATE games SET opening = NULL WHERE rule != 'renju';
     CREATE TABLE reviews (
         key    TEXT PRIMARY KEY,
         game   INTEGER,
         used   INTEGER NOT NULL,
         review TEXT NOT NULL
     ) STRICT;
     CREATE INDEX reviews_by_game ON reviews (game, used);
     CREATE TRIGGER reviews_go_with_their_game AFTER DELETE ON games
     BEGIN DELETE FROM reviews WHERE game = old.id; END;",
    ),
];

//! Which games passed through which position, at every depth of their main lines.
//!
//! Games are split into shards by id. A shard is a fixed run of blocks, and a position's key picks one
//! of them. So an import writes blocks in order, an edit touches one shard, and a query reads one
//! block from each shard.

use std::cmp::Reverse;

use rusqlite::{Connection, OptionalExtension, Result, params};
use tengen_records::Record;
use tengen_rules::{Color, Rule};

use super::LibraryId;
use crate::{
    GameScore, NextMove, Tally,
    explorer::{Code, Key, Stones},
};

const SLOT_BITS: u32 = 13;
const BLOCK_BITS: u32 = 10;
const SCORE_BITS: u32 = 2;
/// What lies below the key in a posting.
const TAIL_BITS: u32 = SLOT_BITS + Code::BITS + SCORE_BITS;
pub const GAMES_PER_SHARD: usize = 1 << SLOT_BITS;
const EXAMPLES: usize = 5;

pub type Visit = (Key, Code);

/// From the top: 40 bits of the key, the game's slot in its shard, the next move, the score.
#[derive(Clone, Copy)]
struct Posting(u64);

impl Posting {
    fn new((key, code): Visit, game: LibraryId, score: GameScore) -> Posting {
        let tail = (slot(game) << Code::BITS | u64::from(code.0)) << SCORE_BITS | score as u64;
        Posting(key.0 >> TAIL_BITS << TAIL_BITS | tail)
    }

    fn all(block: &[u8]) -> impl Iterator<Item = Posting> {
        block.as_chunks().0.iter().map(|&bytes| Posting(u64::from_le_bytes(bytes)))
    }

    fn is_at(self, key: Key) -> bool {
        (self.0 ^ key.0) >> TAIL_BITS == 0
    }

    fn slot(self) -> u64 {
        self.0 >> (Code::BITS + SCORE_BITS) & mask(SLOT_BITS)
    }

    fn code(self) -> usize {
        (self.0 >> SCORE_BITS & mask(Code::BITS)) as usize
    }

    fn score(self) -> usize {
        (self.0 & mask(SCORE_BITS)) as usize
    }
}

const fn mask(bits: u32) -> u64 {
    (1 << bits) - 1
}

fn slot(game: LibraryId) -> u64 {
    game.0 as u64 & mask(SLOT_BITS)
}

fn first_block(game: LibraryId) -> i64 {
    game.0 >> SLOT_BITS << BLOCK_BITS
}

fn block_in_shard(key: Key) -> i64 {
    (key.0 & mask(BLOCK_BITS)) as i64
}

/// Each position of the main line once, with the move first made from it.
pub fn visits(record: &Record, rule: Rule) -> Vec<Visit> {
    let tree = &record.tree;
    let mut stones = Stones::new(record.size);
    let mut visits: Vec<Visit> = Vec::new();
    let mut end = tree.root();
    let mut to_move: Option<Color> = None;
    for node in tree.main_line() {
        let notes = tree.notes(node);
        for &(point, stone) in notes.iter().flat_map(|notes| &notes.set_up) {
            stones.put(point, stone);
        }
        if let Some((color, played)) = tree.play(node) {
            let code = if stones.allows(played) { stones.encode(played).0 } else { Code::END };
            visits.push((stones.key(Some(rule), color), code));
            if let Some(point) = played.point() {
                stones.put(point, Some(color));
            }
            to_move = Some(color.opponent());
        }
        end = node;
        to_move = notes.and_then(|notes| notes.to_move).or(to_move);
    }
    let to_move = to_move.unwrap_or_else(|| record.board_at(end).to_move);
    visits.push((stones.key(Some(rule), to_move), Code::END));
    visits.sort_by_key(|visit| visit.0);
    visits.dedup_by_key(|visit| visit.0);
    visits
}

/// Postings on their way into the database.
#[derive(Default)]
pub struct Additions(Vec<Addition>);

struct Addition {
    block: i64,
    posting: Posting,
}

impl Additions {
    pub fn push(&mut self, game: LibraryId, score: GameScore, visits: &[Visit]) {
        self.0.extend(visits.iter().map(|&(key, code)| Addition {
            block: first_block(game) + block_in_shard(key),
            posting: Posting::new((key, code), game, score),
        }));
    }

    pub fn write(mut self, connection: &Connection) -> Result<()> {
        self.0.sort_unstable_by_key(|addition| addition.block);
        for same in self.0.chunk_by(|one, other| one.block == other.block) {
            let number = same[0].block;
            let mut block = read_block(connection, number, <[u8]>::to_vec)?.unwrap_or_default();
            block.extend(same.iter().flat_map(|addition| addition.posting.0.to_le_bytes()));
            write_block(connection, number, &block)?;
        }
        Ok(())
    }
}

/// Searches whole shards, so that a game whose record is damaged can still be removed. `games`
/// are in order, and each shard is searched once.
pub fn remove(connection: &Connection, games: &[LibraryId]) -> Result<()> {
    for neighbours in games.chunk_by(|&one, &other| first_block(one) == first_block(other)) {
        let mut is_removed = vec![false; GAMES_PER_SHARD];
        for &game in neighbours {
            is_removed[slot(game) as usize] = true;
        }
        let stays = |posting: &Posting| !is_removed[posting.slot() as usize];
        let thinned = |block: &[u8]| {
            let kept =
                Posting::all(block).filter(stays).flat_map(|posting| posting.0.to_le_bytes());
            Posting::all(block).any(|posting| !stays(&posting)).then(|| kept.collect::<Vec<u8>>())
        };
        for number in (0..1 << BLOCK_BITS).map(|offset| first_block(neighbours[0]) + offset) {
            if let Some(Some(block)) = read_block(connection, number, thinned)? {
                write_block(connection, number, &block)?;
            }
        }
    }
    Ok(())
}

pub struct Found {
    pub tally: Tally,
    pub moves: Vec<NextMove>,
    pub examples: Vec<LibraryId>,
}

pub fn find(connection: &Connection, stones: &Stones, key: Key) -> Result<Found> {
    let mut counts: Vec<[u32; 4]> = vec![[0; 4]; 1 << Code::BITS];
    let mut examples: Vec<LibraryId> = Vec::new();
    let mut earlier = connection.prepare_cached(
        "SELECT block FROM positions WHERE block < ?1 ORDER BY block DESC LIMIT 1",
    )?;
    let mut limit = i64::MAX;
    while let Some(last) = earlier.query_row([limit], |row| row.get::<_, i64>(0)).optional()? {
        let shard = last >> BLOCK_BITS;
        limit = shard << BLOCK_BITS;
        read_block(connection, limit + block_in_shard(key), |block| {
            let here = || Posting::all(block).filter(|posting| posting.is_at(key));
            for posting in here() {
                counts[posting.code()][posting.score()] += 1;
            }
            if examples.len() < EXAMPLES {
                let game = |posting: Posting| LibraryId(shard << SLOT_BITS | posting.slot() as i64);
                examples.extend(here().map(game));
            }
        })?;
    }
    examples.sort_unstable_by_key(|&game| Reverse(game));
    examples.truncate(EXAMPLES);

    let mut found = Found { tally: Tally::default(), moves: Vec::new(), examples };
    for (code, counts) in (0..).map(Code).zip(counts).filter(|counted| counted.1 != [0; 4]) {
        let mut tally = Tally::default();
        for (score, count) in GameScore::ALL.into_iter().zip(counts) {
            tally.add(score, count);
            found.tally.add(score, count);
        }
        found.moves.extend(stones.decode(code, None, tally));
    }
    found.moves.sort_by_key(|next| (Reverse(next.tally.total), next.played));
    Ok(found)
}

fn read_block<T>(
    connection: &Connection,
    number: i64,
    read: impl FnOnce(&[u8]) -> T,
) -> Result<Option<T>> {
    let mut select =
        connection.prepare_cached("SELECT postings FROM positions WHERE block = ?1")?;
    select.query_row([number], |row| Ok(read(row.get_ref(0)?.as_blob()?))).optional()
}

fn write_block(connection: &Connection, number: i64, block: &[u8]) -> Result<()> {
    let mut replace = connection.prepare_cached("REPLACE INTO positions VALUES (?1, ?2)")?;
    replace.execute(params![number, block]).map(drop)
}

//! Self-play games on disk, at about seven bytes a move.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use bincode::config::standard;
use serde::{Deserialize, Serialize};
use tengen_rules::{Point, Rule, Rules, Size};

use crate::{files, turn::Turn};

pub const GAMES_IN_A_SHARD: usize = 100;
const EXTENSION: &str = "games";
const HEADER: &[u8] = b"tengen-games 2\n";
const MAX_BYTES: usize = 64 << 20;

#[derive(Serialize, Deserialize)]
pub struct Shard {
    pub rule: Rule,
    pub size: Size,
    pub games: Vec<Record>,
}

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub opening: Vec<PackedPoint>,
    pub turns: Vec<Turn>,
    /// Otherwise the last score tells who won.
    pub is_drawn: bool,
}

impl Record {
    pub fn starting_with(opening: &[Point], size: Size) -> Record {
        let opening = opening.iter().map(|&point| PackedPoint::of(point, size)).collect();
        Record { opening, turns: Vec::new(), is_drawn: false }
    }
}

/// A point, counted along the rows.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct PackedPoint(u16);

impl PackedPoint {
    pub fn of(point: Point, size: Size) -> PackedPoint {
        PackedPoint((point.row() * size.lines() + point.column()) as u16)
    }

    pub fn point(self, size: Size) -> Result<Point> {
        let number = i32::from(self.0);
        Point::new(number % size.lines(), number / size.lines()).context("a move is off the board")
    }
}

impl Shard {
    pub fn rules(&self) -> Rules {
        Rules { rule: self.rule, size: self.size, ..Rules::default() }
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        files::write(path, &[HEADER, &bincode::serde::encode_to_vec(self, standard())?].concat())
    }

    pub fn read(path: &Path) -> Result<Shard> {
        let bytes = files::read(path)?;
        let body = (bytes.strip_prefix(HEADER))
            .with_context(|| format!("{} holds no games of this version", path.display()))?;
        let decoded = bincode::serde::decode_from_slice(body, standard().with_limit::<MAX_BYTES>());
        Ok(decoded.with_context(|| format!("{} is damaged", path.display()))?.0)
    }
}

/// Keeps the games of a match or of tuning as shards, so that they can be trained on too.
pub struct Recorder {
    folder: PathBuf,
    name: String,
    unfinished: Vec<Shard>,
}

impl Recorder {
    pub fn new(folder: &Path, name: String) -> Recorder {
        Recorder { folder: folder.to_owned(), name, unfinished: Vec::new() }
    }

    pub fn add(&mut self, Rules { rule, size, .. }: Rules, game: Record) -> Result<()> {
        let known = self.unfinished.iter().position(|it| (it.rule, it.size) == (rule, size));
        let at = known.unwrap_or_else(|| {
            self.unfinished.push(Shard { rule, size, games: Vec::new() });
            self.unfinished.len() - 1
        });
        self.unfinished[at].games.push(game);
        if self.unfinished[at].games.len() < GAMES_IN_A_SHARD {
            return Ok(());
        }
        let full = self.unfinished.swap_remove(at);
        self.write(&full)
    }

    /// Writes the shards that are not full.
    pub fn finish(self) -> Result<()> {
        self.unfinished.iter().try_for_each(|shard| self.write(shard))
    }

    /// Under the first number that is free, so that no earlier run loses its games.
    fn write(&self, shard: &Shard) -> Result<()> {
        let mut number: u32 = 0;
        loop {
            let path = path(&self.folder, &format!("{}-{number}", self.name), shard.rules())?;
            if !path.exists() {
                return shard.write(&path);
            }
            number += 1;
        }
    }
}

/// Where the shard of this name belongs. The folder is made if need be.
pub fn path(folder: &Path, name: &str, Rules { rule, size, .. }: Rules) -> Result<PathBuf> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder.join(format!("{name}-{rule:?}{}.{EXTENSION}", size.lines()).to_lowercase()))
}

/// The shards in these folders, in a fixed order.
pub fn list(folders: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = Vec::new();
    for folder in folders {
        let entries =
            fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
        let found = entries.flatten().map(|entry| entry.path());
        let before = paths.len();
        paths.extend(found.filter(|path| path.extension().is_some_and(|it| it == EXTENSION)));
        ensure!(paths.len() > before, "{} holds no .{EXTENSION} files", folder.display());
    }
    paths.sort();
    Ok(paths)
}

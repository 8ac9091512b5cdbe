//! Self-play games on disk, at about four bytes a move.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use bincode::config::standard;
use serde::{Deserialize, Serialize};
use tengen_rules::{Point, Rule, Rules, Size};

use crate::files;

const EXTENSION: &str = "games";
const HEADER: &[u8] = b"tengen-games 1\n";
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
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Turn {
    pub played: PackedPoint,
    /// The search's choice, and its score.
    pub best: PackedPoint,
    pub score: i32,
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

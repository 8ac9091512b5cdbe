//! Damages good files at random. `TENGEN_FUZZ` sets the number of rounds.

use fastrand::Rng;
use tengen_records::*;
use tengen_text::Language;

use crate::{random, samples::*};

const SPLINTERS: [&str; 22] = [
    "(",
    ")",
    ";",
    "[",
    "]",
    "\\",
    ":",
    "\n",
    "\0",
    "é",
    "ｈ８",
    "<",
    "&",
    "\"",
    "-",
    "pass",
    "99999999999",
    "SZ[22]",
    "AB[aa:oo]",
    "<game>",
    "?g=gm.",
    "\u{FEFF}",
];

fn seeds() -> Vec<Vec<u8>> {
    let random = &mut Rng::with_seed(0);
    let more = ["size:20 black:a1,t20 white:b2 turn:black", "h8i9j10\nh8h9h10 1-0", "?g=gm+h8i9"];
    let texts = TEXTS.map(|sample| sample.1).into_iter().chain(more).map(Vec::from);
    let written = [(Format::Sgf, random::record(random)), (Format::Lib, random::library(random))];
    let written = written.map(|(format, record)| write(format, &[record], UTF_8).unwrap());
    texts.chain([POS.to_vec(), lib(LIB_NODES), LIB_NODES[2..].to_vec()]).chain(written).collect()
}

fn damage(random: &mut Rng, bytes: &mut Vec<u8>, seeds: &[Vec<u8>]) {
    let from = random.usize(..=bytes.len());
    let to = (from + random.usize(..8)).min(bytes.len());
    let other = random.choice(seeds).unwrap();
    let (replaced, with): (_, Vec<u8>) = match random.u8(..12) {
        0..3 => (from..(from + 1).min(to), vec![random.u8(..)]),
        3..6 => (from..from, random.choice(SPLINTERS).unwrap().into()),
        6..8 => (from..to, vec![]),
        8 => (from..bytes.len(), vec![]),
        9 => (from..from, bytes[from..to].repeat(random.usize(..20))),
        _ => (from..to, other[random.usize(..other.len())..].to_vec()),
    };
    bytes.splice(replaced, with);
}

/// Does all that a user could do with the file. Returns its format, if it could be read.
fn exercise(bytes: &[u8]) -> Option<Format> {
    let mut outcome = Err(Cause::NoGame.into());
    let used = allocation_counter::measure(|| outcome = read(bytes));
    assert!(used.bytes_max < 100_000 + 2_000 * bytes.len() as u64, "{used:?}");
    let said = |error: ReadError| assert!(!Language::English.say(error).starts_with("record-"));
    let Collection { format, encoding, records, .. } = outcome.map_err(said).ok()?;
    let end = records[0].tree.main_line().last().unwrap();
    let stones = Diagram::of(&records[0], end).position.board();
    let _ = records[0].result();
    let _ = records[0].info.sortable_date();
    for &format in Format::ALL {
        let encoding = if format == Format::Lib { encoding } else { UTF_8 };
        let written = write(format, &records, encoding);
        assert_eq!(losses(format, &records, encoding).err(), written.clone().err());
        if let Ok(written) = written {
            let back = read(&written).unwrap().records.remove(0);
            // A `.lib` drops a first variation that holds no move.
            if format != Format::Lib {
                let end = back.tree.main_line().last().unwrap();
                assert_eq!(back.board_at(end).board(), stones, "{format:?}");
            }
        }
    }
    Some(format)
}

#[test]
fn no_damage_makes_a_reader_panic_or_take_much_memory() {
    let rounds: u64 = std::env::var("TENGEN_FUZZ").map_or(4_000, |rounds| rounds.parse().unwrap());
    let seeds = seeds();
    let mut unread = Format::ALL.to_vec();
    for round in 0..rounds {
        let random = &mut Rng::with_seed(round);
        let mut bytes = random.choice(&seeds).unwrap().clone();
        for _ in 0..random.usize(1..5) {
            damage(random, &mut bytes, &seeds);
        }
        let format = std::panic::catch_unwind(|| exercise(&bytes));
        let format = format.unwrap_or_else(|_| panic!("round {round}: {}", bytes.escape_ascii()));
        unread.retain(|&other| Some(other) != format);
    }
    assert_eq!(unread, [], "the damage must leave each reader something to read");
}

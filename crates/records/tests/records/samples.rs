//! The game h8 j9 c2 in every format; the last two points are off centre, so that a flip shows.

use tengen_records::Format;

pub const MOVES: &str = "h8 j9 c2";

pub const SGF: &str = "(;FF[4]GM[4]SZ[15]PB[Ann]PW[Bo]RE[W+R]RU[Renju, RIF]TM[600]OT[5 fischer]
;B[hh]C[a \\] b]TR[aa:bb]LB[jg:A]BL[598.5]
(;W[jg];B[cn])
(;W[]AB[aa]PL[W]XY[1][2]))
";

pub const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n10,7,1250\n3,14\nAnn\nBo\n-1\n";
pub const REC: &str = "Ann\nBo\n7,12,0\n9,11,31\n2,18,15\n-1\n";
pub const SAV: &str = "15\n15\n3\n7 7\n6 9\n13 2\n";

pub const PLAYOK: &str = r#"[Black "Ann"]
[White "Bo"]
[Date "2026.06.22"]
[GameType "61,15"]

1. h8 j9 2. c2 white 0-1
"#;

pub const RIF: &str = r#"<?xml version="1.0" encoding="windows-1252"?>
<database>
<rules><rule id="25" name="Soosyrv-8" category="1"/><rule id="2" name="Gomoku Swap2" category="2"/></rules>
<players><player id="12" name="Ann" surname="Öst"/><player id="34" name="Bo" surname="O&apos;Neil"/></players>
<tournaments><tournament id="3" name="Cup" start="2019-08-05" rule="25"/></tournaments>
<games>
<game id="7" tournament="3" round="8" rule="25" black="12" white="34" bresult="0.5" swap="R--R-">
<move>h8 j9 c2</move><info>a &lt; b</info></game>
</games>
</database>
"#;

pub const OFFLINE: &str = r#"<?xml version="1.0"?>
<games>
<game>
<id>7</id>
<black>Ann</black>
<white>Bo</white>
<board>h8 j9 c2</board>
<moves>h8 j9 c2</moves>
<rule>classic</rule>
<winner>black</winner>
<winby>resign</winby>
</game>
</games>
"#;

pub const TEXTS: [(Format, &str); 8] = [
    (Format::Sgf, SGF),
    (Format::Psq, PSQ),
    (Format::Rec, REC),
    (Format::Sav, SAV),
    (Format::PlayOk, PLAYOK),
    (Format::Rif, RIF),
    (Format::RenjuOffline, OFFLINE),
    (Format::Moves, "1. h8 j9\n2. c2\n"),
];

pub const POS: &[u8] = &[3, 112, 99, 197];

pub fn lib(nodes: &[u8]) -> Vec<u8> {
    [b"\xFFRenLib\xFF\x03\x04", &[0xFF; 10][..], nodes].concat()
}

/// An empty root; h8 with a title and a comment; j9 with board text, then c2; and beside j9 a pass.
pub const LIB_NODES: &[u8] = b"\0\0\x78\x08T\x08a\r\nb\0\0\x6A\x81\0\x01A\0\xD3\x50\0\x40";

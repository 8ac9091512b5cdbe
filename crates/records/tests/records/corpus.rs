//! Other programs' files survive being saved again.

use std::{fs, path::Path};

use tengen_records::*;

#[test]
#[ignore = "needs TENGEN_CORPUS"]
fn corpus_records_come_back_from_their_own_format() {
    let corpus = std::env::var("TENGEN_CORPUS").expect("TENGEN_CORPUS names the corpus folder");
    let paths =
        fs::read_dir(Path::new(&corpus).join("records")).unwrap().map(|e| e.unwrap().path());
    let mut checked: usize = 0;
    for path in paths.filter(|path| !path.ends_with("index.jsonl")) {
        let Collection { format, encoding, records, .. } = read_file(&path).unwrap();
        let format = if format.writable() { format } else { Format::Sgf };
        // This one is in GBK, but for a comment of two Swedish letters.
        let is_mixed = path.ends_with("renlib-allrenjuopenings.lib");
        let lost = Vec::from_iter(is_mixed.then_some(Loss::Characters("GBK")));
        assert_eq!(losses(format, &records, encoding), Ok(lost), "{path:?}");
        let written = write(format, &records, encoding).unwrap();
        let back = read(&written).unwrap();
        assert!(back.encoding == encoding || format != Format::Lib, "{path:?}");
        // SGF lists the marks of a node by kind, whatever their order was.
        assert!(write(format, &back.records, encoding).unwrap() == written, "{path:?}");
        assert!(back.records == records || format == Format::Sgf || is_mixed, "{path:?}");
        checked += 1;
    }
    assert!(checked >= 60);
}

#[test]
#[ignore = "needs TENGEN_CORPUS"]
fn corpus_opening_lists_give_a_game_for_each_line() {
    let corpus = std::env::var("TENGEN_CORPUS").expect("TENGEN_CORPUS names the corpus folder");
    for name in
        ["gomocup-renju15", "gomocup-standard15", "gomocup-freestyle20", "piskvork-freestyle20"]
    {
        let text = fs::read_to_string(format!("{corpus}/openings/{name}.txt")).unwrap();
        let assumed =
            Assumed { size: name[name.len() - 2..].parse().unwrap(), ..Assumed::default() };
        let collection = read_assuming(text.as_bytes(), assumed).unwrap();
        assert_eq!(collection.records.len(), text.lines().count(), "{name}");
    }
}

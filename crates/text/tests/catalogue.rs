//! Holds every language's messages to the `phrase!` calls in the source.

#![allow(clippy::unwrap_used)]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{ast::Entry, parser, serializer};
use tengen_text::{Language, Phrase, phrase};

/// Message ids, each with the names of its arguments.
type Catalogue = BTreeMap<String, BTreeSet<String>>;

fn files(folder: &str, extension: &str) -> Vec<String> {
    let mut pending: Vec<PathBuf> =
        vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder)];
    let mut texts = Vec::new();
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|found| found == extension) {
            texts.push(fs::read_to_string(path).unwrap());
        }
    }
    texts
}

fn leading_word(text: &str) -> String {
    text.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '_').collect()
}

fn translated(language: Language) -> Catalogue {
    let mut catalogue = Catalogue::new();
    for text in files(&format!("assets/locales/{}", language.tag()), "ftl") {
        for entry in parser::parse(text.as_str()).unwrap().body {
            let Entry::Message(message) = &entry else { continue };
            let id = message.id.name.to_owned();
            let source = serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
            let names = source.split('$').skip(1).map(leading_word).collect();
            assert_eq!(catalogue.insert(id.clone(), names), None, "{id} stands twice");
        }
    }
    catalogue
}

/// The names after each comma of one call, leaving out calls nested in it.
fn argument_names(call: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    let mut depth = 0;
    for (index, c) in call.char_indices() {
        match c {
            '(' => depth += 1,
            ')' if depth == 0 => break,
            ')' => depth -= 1,
            ',' if depth == 0 => {
                names.insert(leading_word(call[index + 1..].trim_start()));
            }
            _ => {}
        }
    }
    names.remove("");
    names
}

fn used() -> Catalogue {
    let course = include_str!("../../../assets/course.json").split('"');
    let mut catalogue: Catalogue = course
        .filter(|word| word.starts_with("course-"))
        .map(|id| (id.to_owned(), BTreeSet::new()))
        .collect();
    for source in ["text", "gomocup", "cli", "coach", "records", "library"]
        .map(|name| format!("crates/{name}/src"))
        .into_iter()
        .chain(["src".into()])
        .flat_map(|folder| files(&folder, "rs"))
    {
        for (start, opener) in source.match_indices("phrase!(") {
            let quoted = source[start + opener.len()..].trim_start().strip_prefix('"');
            if let Some((id, call)) = quoted.and_then(|rest| rest.split_once('"')) {
                let names = argument_names(call);
                let earlier = catalogue.insert(id.to_owned(), names.clone());
                assert!(earlier.is_none_or(|earlier| earlier == names), "calls of {id} differ");
            }
        }
    }
    catalogue
}

#[test]
fn every_language_has_exactly_the_messages_and_arguments_that_the_code_uses() {
    let used = used();
    for language in Language::all() {
        let translated = translated(language);
        let ids = used.keys().chain(translated.keys());
        let differing: BTreeSet<_> =
            ids.filter(|id| used.get(*id) != translated.get(*id)).collect();
        assert!(differing.is_empty(), "{language:?}: {differing:?}");
    }
}

#[test]
fn every_message_can_be_said_with_any_number() {
    for (id, names) in used() {
        let names: Vec<&'static str> = names.into_iter().map(|name| &*name.leak()).collect();
        let id: &'static str = id.leak();
        for (language, number) in
            Language::all().flat_map(|it| [1, 2, 5].map(|number| (it, number)))
        {
            let arguments = names.iter().map(|&name| (name, number.into())).collect();
            let sentence = language.say(Phrase { id, arguments });
            assert!(
                !sentence.is_empty()
                    && !sentence.contains("{$")
                    && (sentence != id || !id.contains('-')),
                "{language:?}: {sentence}"
            );
        }
    }
}

#[test]
fn quoted_input_stays_text() {
    let sentence = Language::English.say(phrase!("notation-not-a-point", text = "{ $x }\u{1b}"));
    assert!(sentence.contains("{ $x }\u{FFFD}"), "{sentence}");
}

#[test]
fn locales_find_their_language() {
    for (language, tags) in [
        (Language::SimplifiedChinese, "zh zh-Hans-HK ZH_cn.UTF-8 zh_SG"),
        (Language::TraditionalChinese, "zh-TW zh_HK.UTF-8 zh-Hant-CN"),
        (Language::Japanese, "ja_JP.eucJP"),
        (Language::Korean, "ko-KR"),
        (Language::Russian, "ru_UA@euro"),
        (Language::Vietnamese, "vi"),
    ] {
        for tag in tags.split(' ') {
            assert_eq!(tag.parse(), Ok(language), "{tag}");
        }
    }
    assert!("tlh".parse::<Language>().is_err());
    assert_eq!(Language::SimplifiedChinese.say(phrase!("rule-renju")), "连珠");
}

#[test]
fn a_pattern_that_a_move_makes_has_its_article_in_english() {
    let say = |pattern: Phrase| {
        Language::English.say(phrase!("review-makes", played = "h8", pattern = pattern))
    };
    assert_eq!(say(phrase!("pattern-open-two")), "h8 makes an open two.");
    assert_eq!(say(phrase!("pattern-sleeping-three")), "h8 makes a closed three.");
}

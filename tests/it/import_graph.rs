//! Reads the sources of one folder of `src`, and finds which of its top-level modules import which.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// Stands for the items that the folder's own `mod.rs` defines.
pub const ROOT: &str = "mod.rs";

pub struct SourceFile {
    /// From the folder, with forward slashes.
    pub path: String,
    pub text: String,
}

impl SourceFile {
    /// The top-level folder that it is in, if any.
    pub fn folder(&self) -> Option<&str> {
        self.path.split_once('/').map(|(folder, _)| folder)
    }

    /// The path of its module from the crate's root.
    fn module<'a>(&'a self, root: &'a str) -> Vec<&'a str> {
        let mut module = vec![root];
        module.extend(self.path.trim_end_matches(".rs").split('/').filter(|&name| name != "mod"));
        module
    }
}

/// Every Rust file under `src/ROOT`.
pub fn read_sources(root: &str) -> Vec<SourceFile> {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(root);
    let mut files = Vec::new();
    let mut folders = vec![top.clone()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let text = fs::read_to_string(&path).unwrap();
                let path = path.strip_prefix(&top).unwrap().to_string_lossy().replace('\\', "/");
                files.push(SourceFile { path, text });
            }
        }
    }
    files
}

/// Words, `::` and single marks. Comments, strings and characters are left out.
pub fn tokenize(source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        if let Some(length) = comment_or_literal_length(rest) {
            rest = rest[length..].trim_start();
            continue;
        }
        let length = if is_in_word(first) {
            rest.find(|c: char| !is_in_word(c)).unwrap_or(rest.len())
        } else if rest.starts_with("::") {
            2
        } else {
            first.len_utf8()
        };
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    tokens
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The length of the comment, string or character that the text starts with, if it does.
fn comment_or_literal_length(text: &str) -> Option<usize> {
    let through = |from: usize, end: &str| text[from..].find(end).map(|at| from + at + end.len());
    if text.starts_with("//") {
        through(2, "\n").or(Some(text.len()))
    } else if text.starts_with("/*") {
        through(2, "*/")
    } else if text.starts_with('"') {
        let mut at = 1;
        while text.as_bytes()[at] != b'"' {
            at += if text.as_bytes()[at] == b'\\' { 2 } else { 1 };
        }
        Some(at + 1)
    } else if text.starts_with("'\\") {
        through(3, "'")
    } else if text.starts_with('\'') && text.chars().nth(2) == Some('\'') {
        through(1, "'")
    } else {
        let raw = text.strip_prefix("br").or(text.strip_prefix('r'))?;
        let hashes = &raw[..raw.find(|c: char| c != '#')?];
        let content = raw[hashes.len()..].strip_prefix('"')?;
        through(text.len() - content.len(), &format!("\"{hashes}"))
    }
}

/// One path in a `use` or in code.
struct Import<'a> {
    /// From the crate's root.
    path: Vec<&'a str>,
    /// The name that a `use` gives it.
    name: &'a str,
}

/// Walks one file's tokens, and collects its paths.
struct Scanner<'a> {
    tokens: Vec<&'a str>,
    at: usize,
    imports: Vec<Import<'a>>,
    /// The modules that are declared under `#[cfg(test)]`.
    test_modules: Vec<Vec<&'a str>>,
}

impl<'a> Scanner<'a> {
    fn scan(file: &'a SourceFile, root: &'a str) -> Scanner<'a> {
        let tokens = tokenize(&file.text);
        let mut scanner = Scanner { tokens, at: 0, imports: Vec::new(), test_modules: Vec::new() };
        scanner.read_block(&file.module(root));
        scanner
    }

    fn peek(&self, ahead: usize) -> &'a str {
        self.tokens.get(self.at + ahead).copied().unwrap_or_default()
    }

    fn skip_past(&mut self, end: &str) {
        while self.at < self.tokens.len() && self.peek(0) != end {
            self.at += 1;
        }
        self.at += 1;
    }

    /// Reads to the end of the file, or past the brace that closes the block.
    fn read_block(&mut self, module: &[&'a str]) {
        let mut is_test_item = false;
        while self.at < self.tokens.len() {
            match self.tokens[self.at..] {
                ["#", "[", "cfg", "(", "test", ..]
                | ["#", "[", "cfg", "(", "all", "(", "test", ..] => {
                    is_test_item = true;
                    self.skip_past("]");
                }
                ["pub", "(", ..] => self.skip_past(")"),
                ["mod", name, next, ..] => {
                    self.at += 3;
                    let inner = [module, &[name]].concat();
                    let imports_before = self.imports.len();
                    if next == "{" {
                        self.read_block(&inner);
                    }
                    if is_test_item {
                        self.imports.truncate(imports_before);
                        self.test_modules.push(inner);
                    }
                    is_test_item = false;
                }
                ["use", ..] if is_test_item => {
                    self.skip_past(";");
                    is_test_item = false;
                }
                ["{", ..] => {
                    self.at += 1;
                    self.read_block(module);
                    is_test_item = false;
                }
                ["}", ..] => {
                    self.at += 1;
                    return;
                }
                [";", ..] => {
                    self.at += 1;
                    is_test_item = false;
                }
                [first, "::", ..] if first.starts_with(is_in_word) => {
                    // A path may also start with the root's name, after `use crate::ROOT`.
                    let is_absolute = first == "crate" || first == module[0];
                    self.read_path(if is_absolute { Vec::new() } else { module.to_vec() });
                }
                _ => self.at += 1,
            }
        }
    }

    /// Reads the rest of a path, and every path in a group at its end.
    fn read_path(&mut self, mut path: Vec<&'a str>) {
        loop {
            let token = self.peek(0);
            self.at += 1;
            match token {
                "{" => {
                    self.read_group(&path);
                    return;
                }
                "crate" | "self" => {}
                "super" => {
                    path.pop();
                }
                name => path.push(name),
            }
            if self.peek(0) != "::" {
                break;
            }
            self.at += 1;
        }
        let mut name = path.last().copied().unwrap_or_default();
        if self.peek(0) == "as" {
            name = self.peek(1);
            self.at += 2;
        }
        self.imports.push(Import { path, name });
    }

    fn read_group(&mut self, prefix: &[&'a str]) {
        while !matches!(self.peek(0), "}" | "") {
            self.read_path(prefix.to_vec());
            if self.peek(0) == "," {
                self.at += 1;
            }
        }
        self.at += 1;
    }
}

pub struct ImportGraph {
    /// For each top-level module, those that it imports, each with a file that does so.
    edges: BTreeMap<String, BTreeMap<String, String>>,
}

impl ImportGraph {
    /// An item that `mod.rs` re-exports counts as its own module's. Tests are left out.
    pub fn new(root: &str, files: &[SourceFile]) -> ImportGraph {
        let scans: Vec<Scanner> = files.iter().map(|file| Scanner::scan(file, root)).collect();
        let modules: BTreeSet<&str> =
            files.iter().filter_map(|file| file.module(root).get(1).copied()).collect();
        let mut reexports: BTreeMap<&str, &str> = BTreeMap::new();
        let mut test_modules: Vec<&Vec<&str>> = Vec::new();
        for (file, scan) in files.iter().zip(&scans) {
            test_modules.extend(&scan.test_modules);
            for import in &scan.imports {
                if let [_, module, _, ..] = import.path[..]
                    && file.path == ROOT
                    && modules.contains(module)
                {
                    reexports.insert(import.name, module);
                }
            }
        }
        let mut edges: BTreeMap<String, BTreeMap<String, String>> = BTreeMap::new();
        for (file, scan) in files.iter().zip(&scans) {
            let module = file.module(root);
            if module.contains(&"tests") || test_modules.iter().any(|it| module.starts_with(it)) {
                continue;
            }
            let from = module.get(1).copied().unwrap_or(ROOT);
            let imported = edges.entry(from.to_owned()).or_default();
            for import in &scan.imports {
                let targets: Vec<&str> = match import.path[..] {
                    [first, ..] if first != root => Vec::new(),
                    [_, "*"] => modules.iter().copied().collect(),
                    [_, name, ..] if modules.contains(name) => vec![name],
                    [_, name, ..] => vec![reexports.get(name).copied().unwrap_or(ROOT)],
                    _ => Vec::new(),
                };
                for target in targets.into_iter().filter(|&target| target != from) {
                    imported.insert(target.to_owned(), file.path.clone());
                }
            }
        }
        ImportGraph { edges }
    }

    pub fn without(mut self, module: &str) -> ImportGraph {
        self.edges.remove(module);
        for imported in self.edges.values_mut() {
            imported.remove(module);
        }
        self
    }

    pub fn imports_of(&self, module: &str) -> Vec<&str> {
        let Some(imported) = self.edges.get(module) else { return Vec::new() };
        imported.keys().map(String::as_str).collect()
    }

    /// Modules of which each imports the next. The last is the first again.
    pub fn find_circle(&self) -> Option<Vec<&str>> {
        let mut visited = BTreeSet::new();
        self.edges.keys().find_map(|start| self.search(start, &mut Vec::new(), &mut visited))
    }

    fn search<'a>(
        &'a self,
        module: &'a str,
        trail: &mut Vec<&'a str>,
        visited: &mut BTreeSet<&'a str>,
    ) -> Option<Vec<&'a str>> {
        if let Some(start) = trail.iter().position(|&earlier| earlier == module) {
            return Some([&trail[start..], &[module]].concat());
        }
        if !visited.insert(module) {
            return None;
        }
        trail.push(module);
        for next in self.imports_of(module) {
            if let Some(circle) = self.search(next, trail, visited) {
                return Some(circle);
            }
        }
        trail.pop();
        None
    }

    /// A line for each import along a chain of modules, with the file to look in.
    pub fn describe(&self, chain: &[&str]) -> String {
        let line = |pair: &[&str]| {
            format!("{} imports {}, in {}", pair[0], pair[1], self.edges[pair[0]][pair[1]])
        };
        chain.windows(2).map(line).collect::<Vec<String>>().join("\n")
    }
}

//! Finds the browser game's folder, and knows which files belong to it.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Component, Path, PathBuf},
};

use serde::Deserialize;

use crate::{hosting::WebError, protocol::VERSIONS};

const MANIFEST: &str = "bundle.json";
const PAGE: &str = "index.html";
const VARIABLE: &str = "TENGEN_WEB";
/// From the program's folder: in an archive, under a Unix prefix, and in a macOS app.
const USUAL_PLACES: [&str; 3] = ["web", "../share/tengen/web", "../Resources/web"];

#[derive(Deserialize)]
struct Manifest {
    protocol: u16,
    /// With their unpacked sizes, which are for the loading bar.
    files: BTreeMap<String, u64>,
}

pub struct Bundle {
    /// By the path of their URL, less its first slash. Each is there as it is, as `.gz`, or both.
    files: BTreeMap<String, PathBuf>,
}

impl Bundle {
    /// If a folder is named, by the caller or the variable, no other will do.
    pub fn find(named: Option<&Path>) -> Result<Bundle, WebError> {
        let by_variable = env::var_os(VARIABLE).filter(|it| !it.is_empty()).map(PathBuf::from);
        let named = named.map(Path::to_owned).or(by_variable);
        let places = named.clone().map_or_else(usual_places, |folder| vec![folder]);
        match places.iter().find(|folder| folder.join(MANIFEST).is_file()) {
            Some(folder) => Bundle::read(folder),
            None => Err(WebError::NoBundle(named)),
        }
    }

    fn read(folder: &Path) -> Result<Bundle, WebError> {
        let manifest_path = folder.join(MANIFEST);
        let manifest = fs::read(&manifest_path)
            .ok()
            .and_then(|bytes| serde_json::from_slice::<Manifest>(&bytes).ok())
            .filter(|it| it.files.contains_key(PAGE) && it.files.keys().all(|it| is_inside(it)));
        let Some(manifest) = manifest else { return Err(WebError::Damaged(manifest_path)) };
        if !(VERSIONS.oldest..=VERSIONS.newest).contains(&manifest.protocol) {
            return Err(WebError::OtherProtocol(folder.to_owned()));
        }
        let mut files = BTreeMap::from([(MANIFEST.to_owned(), manifest_path)]);
        for name in manifest.files.into_keys() {
            let path = folder.join(&name);
            if !path.is_file() && !packed(&path).is_file() {
                return Err(WebError::Damaged(path));
            }
            files.insert(name, path);
        }
        Ok(Bundle { files })
    }

    /// The file for a URL's path. No part of that path reaches the file system.
    pub fn file(&self, url_path: &str) -> Option<&Path> {
        let name = url_path.strip_prefix('/')?;
        self.files.get(if name.is_empty() { PAGE } else { name }).map(PathBuf::as_path)
    }
}

/// Where a file's gzipped form would be.
pub fn packed(path: &Path) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(".gz");
    name.into()
}

fn usual_places() -> Vec<PathBuf> {
    // The program may have been started by a link.
    let program = env::current_exe().map(|path| fs::canonicalize(&path).unwrap_or(path));
    let Some(folder) = program.as_deref().ok().and_then(Path::parent) else { return Vec::new() };
    USUAL_PLACES.iter().map(|place| folder.join(place)).collect()
}

fn is_inside(name: &str) -> bool {
    Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
}

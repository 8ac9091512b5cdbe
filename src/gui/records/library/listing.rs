//! What the library's page knows: the ids of all the games that match, and the details of those
//! near the view. The rest is fetched as it is needed, one request at a time.

use std::ops::Range;

use bevy::platform::collections::HashMap;
use tengen_library::{Error, Library, LibraryId, Query, SearchPage, Summary};
use tengen_records::Snapshot;
use tengen_text::Phrase;

use super::{handle::LibraryHandle, selection::Selection};

/// So many rows beyond the view are kept ready, on each side. Twice as many are fetched.
const ROWS_AHEAD: usize = 60;

#[derive(Default)]
pub struct Listing {
    /// As it stands in the bar.
    pub query: Query,
    pub shows_filters: bool,
    /// The query that `ids` answer. It is `None` until the first search has ended.
    pub answered: Option<Query>,
    pub ids: Vec<LibraryId>,
    pub error: Option<Phrase>,
    pub selection: Selection,
    /// The rows in view.
    pub visible: Range<usize>,
    /// Grows whenever the table is to go back to its top.
    pub rewinds: u64,
    /// It outlasts the pointer's visit, so that the preview's buttons can be reached.
    pub pointed: Option<LibraryId>,
    pub preview: Option<Preview>,
    rows: HashMap<LibraryId, Summary>,
    asked: Asked,
    is_waiting: bool,
}

/// What the latest requests were for. One that failed is not made again.
#[derive(Default)]
struct Asked {
    search: Option<(Query, u64)>,
    rows: Range<usize>,
    preview: Option<LibraryId>,
}

/// A game, with the last position of its main line.
pub struct Preview {
    pub game: Summary,
    pub end: Result<Snapshot, Phrase>,
}

pub enum Request {
    Search(Query),
    Rows(Vec<LibraryId>),
    Preview(LibraryId),
}

pub enum Answer {
    Search(Query, Result<SearchPage, Phrase>),
    Rows(Result<Vec<Summary>, Phrase>),
    Preview(Option<Box<Preview>>),
}

impl Request {
    /// This waits for the disk.
    pub fn answer(self, handle: &LibraryHandle) -> Answer {
        match self {
            Request::Search(query) => {
                let found = handle.with(|it| it.search(&query));
                Answer::Search(query, found)
            }
            Request::Rows(ids) => Answer::Rows(handle.with(|it| it.summaries(&ids))),
            Request::Preview(id) => {
                Answer::Preview(handle.with(|it| preview(it, id)).ok().flatten().map(Box::new))
            }
        }
    }
}

fn preview(library: &Library, id: LibraryId) -> Result<Option<Preview>, Error> {
    let end = library.get(id).map(|record| record.board_at(record.tree.main_end()));
    let game = library.summaries(&[id])?.pop();
    Ok(game.map(|game| Preview { game, end: end.map_err(Phrase::from) }))
}

impl Listing {
    /// The game in a row, if its details have arrived.
    pub fn row(&self, index: usize) -> Option<&Summary> {
        self.rows.get(self.ids.get(index)?)
    }

    /// Whether the library is known to hold no game at all.
    pub fn is_library_empty(&self) -> bool {
        let is_unfiltered = self.answered.as_ref().is_some_and(|query| !query.has_filters());
        is_unfiltered && self.ids.is_empty() && self.error.is_none() && !self.query.has_filters()
    }

    /// What to fetch next. Its answer must be given to `accept`.
    pub fn next_request(&mut self, revision: u64) -> Option<Request> {
        if self.is_waiting {
            return None;
        }
        let search = Some((self.query.clone(), revision));
        let needed = self.around_view(ROWS_AHEAD);
        let to_preview = self.pointed.or(self.ids.first().copied());
        let request = if self.asked.search != search {
            self.asked = Asked { search, ..Asked::default() };
            Request::Search(self.query.clone())
        } else if needed.start < self.asked.rows.start || needed.end > self.asked.rows.end {
            self.asked.rows = self.around_view(2 * ROWS_AHEAD);
            Request::Rows(self.ids[self.asked.rows.clone()].to_vec())
        } else {
            let game = to_preview.filter(|_| to_preview != self.asked.preview)?;
            self.asked.preview = Some(game);
            Request::Preview(game)
        };
        self.is_waiting = true;
        Some(request)
    }

    fn around_view(&self, margin: usize) -> Range<usize> {
        let end = (self.visible.end + margin).min(self.ids.len());
        self.visible.start.saturating_sub(margin).min(end)..end
    }

    pub fn accept(&mut self, answer: Answer) {
        self.is_waiting = false;
        match answer {
            Answer::Search(query, found) => {
                self.error = found.as_ref().err().cloned();
                self.list(query, found.unwrap_or_default());
            }
            Answer::Rows(Ok(games)) => {
                self.rows = games.into_iter().map(|game| (game.id, game)).collect();
            }
            Answer::Rows(Err(why)) => self.error = Some(why),
            Answer::Preview(preview) => self.preview = preview.map(|preview| *preview),
        }
    }

    fn list(&mut self, query: Query, found: SearchPage) {
        if self.answered.as_ref() != Some(&query) {
            self.rewinds += u64::from(self.visible.start > 0);
            self.visible = 0..self.visible.len();
            self.pointed = None;
        }
        self.answered = Some(query);
        self.ids = found.ids;
        // The rows that are known stay until they are fetched again, so that nothing blinks.
        self.rows.extend(found.games.into_iter().map(|game| (game.id, game)));
        self.selection.narrow_to(&self.ids);
        self.pointed = self.pointed.filter(|game| self.ids.contains(game));
        if self.ids.is_empty() {
            self.preview = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use tengen_library::ImportOptions;
    use tengen_records::read_text;

    use super::*;

    #[test]
    fn only_the_rows_near_the_view_are_fetched_wherever_it_jumps() {
        let folder = tempfile::tempdir().unwrap();
        let handle = LibraryHandle::new(folder.path().join(Library::FILE_NAME));
        let text: String = (0..2000).map(|n| format!("(;GM[4]PB[{n}];B[hh])")).collect();
        let games = read_text(&text).unwrap().records;
        let stop = AtomicBool::new(false);
        handle.with(|it| it.import_records(games, ImportOptions::default(), drop, &stop)).unwrap();
        let mut listing = Listing::default();
        for first in [0, 1980, 700] {
            listing.visible = first..first + 20;
            assert!(listing.row(first).is_none());
            while let Some(request) = listing.next_request(0) {
                listing.accept(request.answer(&handle));
            }
            assert_eq!(listing.row(first + 19).unwrap().black, (1980 - first).to_string());
            assert!(listing.rows.len() <= 20 + 4 * ROWS_AHEAD);
        }
        assert_eq!(listing.preview.unwrap().game.black, "1999");
    }
}

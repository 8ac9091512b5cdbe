//! The crosstable as one page to print, which loads nothing and runs nothing.

use quick_xml::escape::escape;
use tengen_rules::Seat;

use crate::{Cell, CrosstableRow, Headings, Tournament};

const HEAD: &str = r#"<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { margin: 2em; color: #000; background: #fff; font: 11pt system-ui, sans-serif }
h1 { margin: 0; font-size: 1.6em }
table { margin: 1em 0; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3em .6em; border-bottom: 1px solid #bbb; text-align: right }
td { white-space: nowrap }
thead th { border-bottom: 2px solid #000 }
tr { break-inside: avoid }
.name { text-align: left }
.points { font-weight: bold }
.row, small { color: #555 }
@page { margin: 15mm }
@media print { body { margin: 0 } }
</style>"#;
/// More rounds than this need the page on its side.
const MAX_UPRIGHT_ROUNDS: usize = 5;
const LANDSCAPE: &str = "<style>@page { size: landscape } body { font-size: 9pt }</style>\n";
/// Further rounds go into further tables, as paper cannot scroll.
const MAX_ROUNDS_IN_A_TABLE: usize = 12;

impl Tournament {
    /// The standings with every round's results, as a whole HTML document.
    pub fn to_html(&self, headings: &Headings) -> String {
        let title = escape(&self.settings.title);
        let language = escape(&headings.language);
        let rounds = self.rounds.len();
        let landscape = if rounds > MAX_UPRIGHT_ROUNDS { LANDSCAPE } else { "" };
        let mut page = format!(
            "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n{HEAD}\n{landscape}\
             <title>{title}</title>\n</head>\n<body>\n<h1><bdi>{title}</bdi></h1>\n<p>{}</p>\n",
            escape(&headings.summary)
        );
        let rows = self.crosstable();
        for first in (0..rounds.max(1)).step_by(MAX_ROUNDS_IN_A_TABLE) {
            let columns = first..rounds.min(first + MAX_ROUNDS_IN_A_TABLE);
            page += &format!("<table>\n{}<tbody>\n", heading_row(headings, columns.clone()));
            for (index, row) in rows.iter().enumerate() {
                page += &self.player_row(headings, index + 1, row, &row.cells[columns.clone()]);
            }
            page += "</tbody>\n</table>\n";
        }
        page + &format!("<p><small>{}</small></p>\n</body>\n</html>\n", escape(&headings.legend))
    }

    fn player_row(
        &self,
        headings: &Headings,
        number: usize,
        CrosstableRow { standing, .. }: &CrosstableRow,
        cells: &[Cell],
    ) -> String {
        let entrant = &self.entrants[standing.player.index()];
        let rating = entrant.rating.map(|rating| rating.to_string()).unwrap_or_default();
        let rounds: String =
            cells.iter().map(|&cell| format!("<td>{}</td>", cell_text(headings, cell))).collect();
        // `bdi` keeps a name that reads from the right from drawing its neighbours in.
        format!(
            "<tr><td class=\"row\">{number}</td><td>{}</td><td class=\"name\"><bdi>{}</bdi></td>\
             <td>{rating}</td>{rounds}<td class=\"points\">{}</td><td>{}</td><td>{}</td></tr>\n",
            standing.rank,
            escape(&entrant.name),
            standing.points,
            standing.buchholz,
            standing.sonneborn_berger,
        )
    }
}

fn heading_row(headings: &Headings, columns: std::ops::Range<usize>) -> String {
    let rounds: String = columns.map(|column| format!("<th>{}</th>", column + 1)).collect();
    format!(
        "<thead><tr><th class=\"row\">#</th><th>{}</th><th class=\"name\">{}</th><th>{}</th>\
         {rounds}<th>{}</th><th>{}</th><th>{}</th></tr></thead>\n",
        escape(&headings.rank),
        escape(&headings.name),
        escape(&headings.rating),
        escape(&headings.points),
        escape(&headings.buchholz),
        escape(&headings.sonneborn_berger),
    )
}

fn cell_text(headings: &Headings, cell: Cell) -> String {
    match cell {
        Cell::Paired { seat, opponent_row, result, .. } => {
            let stone = if seat == Seat::First { '●' } else { '○' };
            format!("{opponent_row} {stone} {}", result.map_or("…", |result| result.sign(seat)))
        }
        Cell::Bye => escape(&headings.bye).into_owned(),
        Cell::Absent => String::new(),
    }
}

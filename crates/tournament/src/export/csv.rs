//! The standings as CSV, in which a spreadsheet takes no name for a formula, a number or a date.

use csv_core::{Terminator, WriterBuilder};

use crate::{Headings, Tournament};

/// Without it, Excel reads UTF-8 in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// Spreadsheets in Tengen's other languages write a month as a number, or know the English.
const MONTHS: &str = "january february march april may june july august september october \
    november december январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь \
    декабрь января февраля марта апреля мая июня июля августа сентября октября ноября декабря \
    tháng thg";
const TRUTH_VALUES: [&str; 4] = ["true", "false", "истина", "ложь"];

impl Tournament {
    /// The standings as RFC 4180 has it, with a byte order mark and a line of headings.
    pub fn to_csv(&self, headings: &Headings) -> String {
        let Headings { rank, name, rating, points, buchholz, sonneborn_berger, .. } = headings;
        let mut rows: Vec<[String; 6]> =
            vec![[rank, name, rating, points, buchholz, sonneborn_berger].map(|it| as_text(it))];
        for standing in self.standings() {
            let entrant = &self.entrants[standing.player.index()];
            rows.push([
                standing.rank.to_string(),
                as_text(&entrant.name),
                entrant.rating.map(|rating| rating.to_string()).unwrap_or_default(),
                standing.points.to_string(),
                standing.buchholz.to_string(),
                standing.sonneborn_berger.to_string(),
            ]);
        }
        rows.iter().fold(BYTE_ORDER_MARK.to_owned(), |text, row| text + &line(row))
    }
}

fn line(cells: &[String]) -> String {
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).build();
    // At worst each byte is a quote, which is doubled, and a cell has two more and an ending.
    let mut bytes = vec![0_u8; cells.iter().map(|cell| 2 * cell.len() + 4).sum()];
    let mut length = 0;
    for (index, cell) in cells.iter().enumerate() {
        let (_, _, written) = writer.field(cell.as_bytes(), &mut bytes[length..]);
        length += written;
        let rest = &mut bytes[length..];
        let (_, written) =
            if index + 1 < cells.len() { writer.delimiter(rest) } else { writer.terminator(rest) };
        length += written;
    }
    String::from_utf8_lossy(&bytes[..length]).into_owned()
}

/// Puts an apostrophe before what would not stay text. Where lists are parted by semicolons, a
/// spreadsheet starts a cell at each, whatever the quotes say, so each part is looked at.
fn as_text(text: &str) -> String {
    let guard = |part: &str| if stays_text(part) { part.to_owned() } else { format!("'{part}") };
    text.split(';').map(guard).collect::<Vec<String>>().join(";")
}

fn stays_text(cell: &str) -> bool {
    let cell = cell.trim().to_lowercase();
    let word: String = cell.chars().take_while(|c| c.is_alphabetic()).collect();
    let numbers = cell.split(|c: char| !c.is_numeric()).filter(|it| !it.is_empty()).count();
    let is_month = word.chars().count() >= 3 && MONTHS.split(' ').any(|it| it.starts_with(&word));
    // A Japanese date may start with its era, as in R5.1.1.
    let is_era = word.chars().count() <= 2 && cell.contains(['.', '/', '-', '年']);
    let is_date = (is_month && numbers >= 1) || (is_era && numbers >= 2);
    cell.is_empty() || !(word.is_empty() || is_date || TRUTH_VALUES.contains(&cell.as_str()))
}

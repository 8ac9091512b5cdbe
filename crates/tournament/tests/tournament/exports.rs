//! Names stay text in a spreadsheet and on a page.

use tengen_tournament::{Actor, Headings, System, Tournament};

use crate::{FIRST_WINS, entered, entry, pair, score, started, swiss};

pub fn headings() -> Headings {
    Headings {
        language: "en".into(),
        summary: "Swiss <5+3>".into(),
        rank: "Rank".into(),
        name: "Name".into(),
        rating: "Rating".into(),
        points: "Points".into(),
        buchholz: "Buchholz".into(),
        sonneborn_berger: "Sonneborn-Berger".into(),
        bye: "bye".into(),
        legend: "● opened".into(),
    }
}

fn alone(name: &str) -> Tournament {
    let mut event = entered(swiss(1), 0);
    event.record(0, Actor::Player, entry(name)).unwrap();
    event
}

#[test]
fn both_exports_show_the_standings() {
    let mut event = started(swiss(1), 3);
    pair(&mut event);
    score(&mut event, |_| FIRST_WINS);
    assert_eq!(
        event.to_csv(&headings()),
        "\u{FEFF}Rank,Name,Rating,Points,Buchholz,Sonneborn-Berger\r\n\
         1,A,,1,0,0\r\n1,C,,1,0,0\r\n3,B,,0,1,0\r\n"
    );
    let page = event.to_html(&headings());
    for cell in ["<td>3 ● 1</td>", "<td>bye</td>", "<td>1 ○ 0</td>"] {
        assert_eq!(page.matches(cell).count(), 1, "{cell}");
    }
}

#[test]
fn a_spreadsheet_takes_no_name_for_a_formula_a_number_or_a_date() {
    let cell = |name: &str| {
        let text = alone(name).to_csv(&headings());
        let row = text.lines().nth(1).unwrap().strip_prefix("1,").unwrap();
        let mut field = [0_u8; 100];
        let (_, _, length) = csv_core::Reader::new().read_field(row.as_bytes(), &mut field);
        String::from_utf8(field[..length].to_vec()).unwrap()
    };
    let formulas = ["=1+1", "+A1", "-2", "@SUM(A1)", " =1", "＝1", "\"=1", "'x", "#N/A"];
    let values = ["007", "1e5", "3-4", "May 5", "sept-1", "март 8", "R5.1.1", "TRUE"];
    for name in formulas.into_iter().chain(values) {
        assert_eq!(cell(name), format!("'{name}"));
    }
    for name in
        ["Ann", "May", "Bot 12", "Mark 2", "R2D2", "O'Neil, \"Bo\"", "棋士", "שרה", "a=1", "a;b"]
    {
        assert_eq!(cell(name), name);
    }
    assert_eq!(cell("a;=1+1"), "a;'=1+1");
}

#[test]
fn a_page_takes_no_name_or_heading_for_markup() {
    let page = alone("<script>&\"").to_html(&headings());
    assert!(page.contains("<bdi>&lt;script&gt;&amp;&quot;</bdi>") && !page.contains("<script"));
    assert!(page.contains("Swiss &lt;5+3&gt;"));
}

#[test]
fn a_long_event_is_printed_as_several_tables() {
    let mut event = started(System::RoundRobin, 14);
    for _ in 0..13 {
        pair(&mut event);
        score(&mut event, |_| FIRST_WINS);
    }
    let page = event.to_html(&headings());
    assert_eq!((page.matches("<table>").count(), page.matches(" ● 1<").count()), (2, 91));
}

//! What players know of Renju's 26 openings. The wins lie too deep for a short search to see.

use tengen_rules::{Color, NamedOpening, Opening, Point, Position, Rule, Size};

const WON_BY_WHITE: [&str; 2] = ["D13", "I13"];
/// With two fifth moves on offer. Black is clearly better in the rest.
const NEARLY_EVEN: [&str; 7] = ["D3", "D8", "D9", "D11", "I1", "I5", "I11"];

/// The colour that is known to be clearly better, where the swap after stone 3 is the last.
pub fn better_color(position: &Position) -> Option<Color> {
    let rules = position.rules();
    if rules.rule != Rule::Renju || rules.size != Size::default() {
        return None;
    }
    let stones: Vec<Point> = position.moves().iter().filter_map(|played| played.point()).collect();
    let code = NamedOpening::of(rules.size, stones.try_into().ok()?)?.code();
    match rules.opening {
        Opening::Rif | Opening::Yamaguchi if WON_BY_WHITE.contains(&code) => Some(Color::White),
        Opening::Rif if !NEARLY_EVEN.contains(&code) => Some(Color::Black),
        _ => None,
    }
}

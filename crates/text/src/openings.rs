//! Words for the openings, and for what each asks of a player.

use tengen_rules::{
    Color, Game, IllegalMove, NamedOpening, Opening, RequiredAction, Step, ToAct, Zone,
};

use crate::{Phrase, phrase};

impl From<NamedOpening> for Phrase {
    fn from(opening: NamedOpening) -> Phrase {
        phrase!("named-opening", code = opening.code())
    }
}

impl From<Opening> for Phrase {
    fn from(opening: Opening) -> Phrase {
        match opening {
            Opening::Free => phrase!("opening-name-free"),
            Opening::Centre => phrase!("opening-name-centre"),
            Opening::Pro => phrase!("opening-name-pro"),
            Opening::LongPro => phrase!("opening-name-long-pro"),
            Opening::Swap => phrase!("opening-name-swap"),
            Opening::Swap1 => phrase!("opening-name-swap1"),
            Opening::Swap2 => phrase!("opening-name-swap2"),
            Opening::Rif => phrase!("opening-name-rif"),
            Opening::Yamaguchi => phrase!("opening-name-yamaguchi"),
            Opening::Soosyrv8 => phrase!("opening-name-soosyrv8"),
            Opening::Taraguchi10 => phrase!("opening-name-taraguchi10"),
        }
    }
}

/// A sentence or two for a player who is setting up a game.
pub fn explain_opening(opening: Opening) -> Phrase {
    match opening {
        Opening::Free => phrase!("opening-free-explained"),
        Opening::Centre => phrase!("opening-centre-explained"),
        Opening::Pro => phrase!("opening-pro-explained", lines = 5),
        Opening::LongPro => phrase!("opening-pro-explained", lines = 7),
        Opening::Swap => phrase!("opening-swap-explained"),
        Opening::Swap1 => phrase!("opening-swap1-explained"),
        Opening::Swap2 => phrase!("opening-swap2-explained"),
        Opening::Rif => phrase!("opening-rif-explained"),
        Opening::Yamaguchi => phrase!("opening-yamaguchi-explained"),
        Opening::Soosyrv8 => phrase!("opening-soosyrv8-explained"),
        Opening::Taraguchi10 => phrase!("opening-taraguchi10-explained"),
    }
}

/// The words that say where: "inside the central 5×5".
impl From<Zone> for Phrase {
    fn from(zone: Zone) -> Phrase {
        let lines = |reach: u8| 2 * u32::from(reach) + 1;
        match zone {
            Zone::Anywhere => phrase!("zone-anywhere"),
            Zone::Within(0) => phrase!("zone-centre"),
            Zone::Within(reach) => phrase!("zone-within", lines = lines(reach)),
            Zone::Outside(reach) => phrase!("zone-outside", lines = lines(reach)),
        }
    }
}

/// Tells the player who must act what to do, and what follows from it.
pub fn describe_action(game: &Game) -> Phrase {
    if game.position().outcome().is_some() {
        return phrase!(IllegalMove::GameOver);
    }
    match game.to_act().action {
        RequiredAction::Place { color, zone } => {
            and_then(placing(game, color, zone), after_stones(game))
        }
        RequiredAction::Choose { may_defer } => choosing(game, may_defer),
        RequiredAction::Name { max } => phrase!("to-act-name", most = max),
        RequiredAction::Offer { total: 1, .. } => phrase!("to-act-offer-one"),
        RequiredAction::Offer { made, total } => {
            phrase!("to-act-offer", number = made + 1, total = total)
        }
        RequiredAction::Pick => phrase!("to-act-pick"),
    }
}

fn and_then(first: Phrase, second: Option<Phrase>) -> Phrase {
    match second {
        Some(second) => phrase!("to-act-and-then", first = first, second = second),
        None => first,
    }
}

fn placing(game: &Game, color: Color, zone: Zone) -> Phrase {
    let shade = match color {
        Color::Black => phrase!("to-act-black"),
        Color::White => phrase!("to-act-white"),
    };
    let zone = phrase!(zone);
    let laid = game.position().board().stone_count();
    let goes_on =
        matches!(game.steps().last(), Some(&(seat, Step::Place(_))) if seat == game.to_act().seat);
    match game.stones_to_lay() {
        0 => phrase!("to-act-move", shade = shade, zone = zone),
        1 if !goes_on => phrase!("to-act-place", number = laid + 1, shade = shade, zone = zone),
        left => {
            phrase!("to-act-lay", number = laid + 1, last = laid + left, shade = shade, zone = zone)
        }
    }
}

fn after_stones(game: &Game) -> Option<Phrase> {
    let ToAct { action, .. } = game.to_act_after_stones()?;
    match action {
        RequiredAction::Choose { .. } => Some(phrase!("to-act-then-choose")),
        RequiredAction::Name { .. } => Some(phrase!("to-act-then-name")),
        RequiredAction::Offer { total, .. } => Some(phrase!("to-act-then-offer", count = total)),
        RequiredAction::Place { .. } | RequiredAction::Pick => None,
    }
}

fn choosing(game: &Game, may_defer: bool) -> Phrase {
    let position = game.position();
    match (may_defer, position.rules().opening, game.fifth_moves()) {
        (true, Opening::Swap2, _) => phrase!("to-act-choose-or-lay"),
        (true, ..) => phrase!("to-act-choose-or-offer"),
        (false, _, Some(count)) if position.to_move() == Color::Black => {
            and_then(phrase!("to-act-choose"), Some(phrase!("to-act-then-offer", count = count)))
        }
        (false, _, Some(count)) => {
            and_then(phrase!("to-act-choose"), Some(phrase!("to-act-then-fourth", count = count)))
        }
        (false, _, None) => {
            let next = phrase!("to-act-then-move", color = phrase!(position.to_move()));
            and_then(phrase!("to-act-choose"), Some(next))
        }
    }
}

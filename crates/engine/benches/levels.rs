//! Plays the window's three levels against one another.

use std::sync::atomic::AtomicBool;

use tengen_engine::{Level, Limits, think};
use tengen_rules::{Color, Position, Rules};

const PAIRS: u32 = 50;
const NODES: u64 = 100_000;

/// Four random stones near the centre. Each opening is played with both colours.
fn opening(random: &mut fastrand::Rng) -> Position {
    let mut position = Position::new(Rules::default());
    let size = position.rules().size;
    let mut near: Vec<_> = size.points().filter(|p| p.distance(size.centre()) <= 3).collect();
    random.shuffle(&mut near);
    for &point in &near[..4] {
        position.play(point).expect("the points differ");
    }
    position
}

fn winner(mut game: Position, levels: [Level; 2], random: &mut fastrand::Rng) -> Option<Color> {
    while game.outcome().is_none() {
        let (level, seed) = (levels[game.to_move() as usize], random.u64(..));
        let limits = Limits { level, time: None, nodes: Some(NODES), threads: 1, seed };
        let point = think(&game, &limits, &AtomicBool::new(false)).point()?;
        game.play(point).expect("the engine plays legal moves");
    }
    game.outcome()?.winner
}

fn main() {
    let mut random = fastrand::Rng::with_seed(10);
    for (upper, lower) in [(5_u8, 1_u8), (10, 5), (10, 1)] {
        let [strong, weak] = [upper, lower].map(|level| Level::try_from(level).expect("1 to 10"));
        let mut half_points: u32 = 0;
        for _ in 0..PAIRS {
            let start = opening(&mut random);
            for (color, levels) in [(Color::Black, [strong, weak]), (Color::White, [weak, strong])]
            {
                let won = winner(start.clone(), levels, &mut random);
                half_points += won.map_or(1, |winner| 2 * u32::from(winner == color));
            }
        }
        println!("level {upper} against {lower}: {}%", half_points * 25 / PAIRS);
    }
}

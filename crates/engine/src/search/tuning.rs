//! The numbers that shape the search. `tengen-lab tune` moves them, and SPRT accepts them.

/// Depth is counted in these parts of a ply.
pub const PLY: i32 = 64;

/// A margin that no score or count reaches.
pub const OFF: i32 = 30_000;

macro_rules! tuning {
    ($($(#[$about:meta])* $name:ident = $net:expr, $patterns:expr, $step:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$about])* pub $name: i32,)*
        }

        impl Tuning {
            pub const FOR_NET: Tuning = Tuning { $($name: $net,)* };
            pub const FOR_PATTERNS: Tuning = Tuning { $($name: $patterns,)* };

            /// Each number with its name and a change that is large enough to be felt.
            pub fn parameters(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

// For the net, for the patterns, and a step.
tuning! {
    aspiration = 20, 26, 10;
    /// A score this far above beta, and more for each ply left, is trusted without a search.
    futility_base = 15, 30, 20;
    futility_slope = 33, 17, 12;
    /// The margin is so much wider for a side that must parry.
    futility_parry = 263, OFF, 40;
    /// This far below alpha, only fours are tried.
    razor_base = 236, 184, 30;
    razor_slope = 92, 49, 15;
    /// A pass is tried when the score is this far above beta.
    pass_margin = 338, 268, 25;
    pass_reduction = 383, 260, 32;
    /// Late moves are skipped past a count that grows with each ply left, in sixteenths.
    count_base = -11, 0, 10;
    count_slope = 29, 34, 7;
    /// So are moves whose policy score falls this far short of the best.
    gap_base = 86, 65, 30;
    gap_slope = 44, 54, 8;
    /// At the root they may fall so much further short.
    gap_at_root = 161, OFF, 50;
    /// Reductions: for a late move, for each `POLICY_UNIT` of that shortfall, and where a cut is expected.
    reduce_late = 39, 27, 7;
    reduce_gap = 22, 20, 6;
    reduce_cut = 3, 71, 16;
    /// Taken off a reduction: on the principal variation, for a three or four, and for a parry.
    reduce_on_line = 137, 106, 16;
    reduce_threat = 77, 71, 16;
    reduce_parry = 31, 55, 16;
    /// For a four played under threat, a position with no stored move, and moves after a good one.
    reduce_delay = -36, 59, 24;
    reduce_unknown = 64, 55, 16;
    reduce_after_raise = 64, 54, 16;
    /// What a move costs in depth, where that is not a ply.
    parry_cost = 4, 8, 10;
    four_cost = 29, 32, 10;
    /// The best move is searched deeper if all others fall this far short of it for each ply.
    singular_margin = 30, 24, 4;
    singular_extension = 125, 108, 16;
    singular_depth = 751, 736, 48;
    history_weight = 42, 70, 12;
    counter_bonus = 30, 58, 20;
    /// How many threes are parried past the horizon, and how many fours are followed.
    leaf_parries = 2, 2, 0;
    leaf_fours = 12, 12, 0;
}

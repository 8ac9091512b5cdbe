//! The numbers that shape the search. `tengen-lab tune` moves them, and SPRT accepts them.

/// Depth is counted in these parts of a ply.
pub const PLY: i32 = 64;

/// A margin that no score or count reaches.
pub const OFF: i32 = 30_000;

macro_rules! tuning {
    ($($(#[$about:meta])* $name:ident = $net:expr, $patterns:expr, $step:expr;)*) => {
        /// The parameters of the search. Depths are in `PLY`s.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$about])* pub $name: i32,)*
        }

        impl Tuning {
            /// Tuned for the network.
            pub const FOR_NET: Tuning = Tuning { $($name: $net,)* };
            /// Tuned for the pattern weights.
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
    /// Half the width of the first aspiration window.
    aspiration = 23, 26, 10;
    /// A score this far above beta is trusted without a search.
    futility_base = 21, 30, 20;
    /// What that margin grows by for each ply left.
    futility_slope = 35, 17, 12;
    /// The margin is so much wider for a side that must parry.
    futility_parry = 270, OFF, 40;
    /// This far below alpha, only fours are tried.
    razor_base = 236, 184, 30;
    /// What that margin grows by for each ply left.
    razor_slope = 92, 49, 15;
    /// A null move is tried when the score is this far above beta.
    pass_margin = 338, 268, 25;
    /// The depth taken off the search after a null move.
    pass_reduction = 395, 260, 32;
    /// Late moves are pruned past this count, in sixteenths.
    count_base = -6, 0, 10;
    /// What that count grows by for each ply left.
    count_slope = 29, 34, 7;
    /// Moves whose policy score falls this far short of the best are pruned too.
    gap_base = 91, 65, 30;
    /// What that gap grows by for each ply left.
    gap_slope = 45, 54, 8;
    /// What that gap shrinks by for each 64 points that the static score lies below alpha.
    gap_behind = 30, 0, 16;
    /// At the root they may fall so much further short.
    gap_at_root = 161, OFF, 50;
    /// What a move's score loses near the leaves for each `POLICY_UNIT` of its gap.
    gap_penalty = 8, 0, 5;
    /// The reduction of a late move.
    reduce_late = 42, 27, 7;
    /// The reduction for each `POLICY_UNIT` by which a move falls short of the best.
    reduce_gap = 26, 20, 6;
    /// The reduction at an expected cut node.
    reduce_cut = 0, 71, 16;
    /// Taken off a reduction on the principal variation.
    reduce_on_line = 137, 106, 16;
    /// Taken off a reduction for a three or a four.
    reduce_threat = 81, 71, 16;
    /// Taken off a reduction for a parry.
    reduce_parry = 31, 55, 16;
    /// The reduction of a four that is played under threat.
    reduce_delay = -36, 59, 24;
    /// The reduction of a position with no move in the transposition table.
    reduce_unknown = 52, 55, 16;
    /// The reduction of a principal variation whose stored search is shallow.
    reduce_shallow_line = 31, 0, 32;
    /// The reduction of the moves after one that raised alpha.
    reduce_after_raise = 78, 54, 16;
    /// The depth that a parry costs, instead of a ply.
    parry_cost = 9, 8, 10;
    /// The depth that a four costs, instead of a ply.
    four_cost = 28, 32, 10;
    /// The best move is searched deeper if all others fall this far short of it for each ply.
    singular_margin = 30, 24, 4;
    /// The depth that such a move gains.
    singular_extension = 136, 108, 16;
    /// The least depth at which that is tried.
    singular_depth = 720, 736, 48;
    /// How much the history heuristic adds to a policy score.
    history_weight = 42, 70, 12;
    /// What the counter-move heuristic adds to a policy score.
    counter_bonus = 34, 58, 20;
    /// How far a leaf's score leans towards the one before it, in 64ths.
    leaf_blend = 20, 0, 8;
    /// Whether the leaves look in the transposition table, as 1 or 0.
    leaf_probes = 1, 0, 0;
    /// How many threes the quiescence search parries.
    leaf_parries = 4, 2, 0;
    /// How many fours the quiescence search follows.
    leaf_fours = 16, 12, 0;
}

//! The choices that change how the game looks.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum View {
    #[default]
    #[serde(rename = "2d")]
    #[value(name = "2d")]
    TwoD,
    #[serde(rename = "3d")]
    #[value(name = "3d")]
    ThreeD,
}

impl View {
    pub fn other(self) -> View {
        if self == View::TwoD { View::ThreeD } else { View::TwoD }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    #[default]
    Dark,
    Light,
    /// White and yellow on black.
    Contrast,
}

/// What the board is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wood {
    #[default]
    Kaya,
    Maple,
    Cherry,
    /// No grain, a black grid, and an outline round the white stones.
    Plain,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Quality {
    /// No smoothing of edges in 3D, no cloth on the table, and no move between the views.
    Low,
    /// Edges are smoothed only while the camera is at rest.
    Medium,
    #[default]
    High,
}

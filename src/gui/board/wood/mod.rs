//! The grain of each kind of board.

#[cfg(not(web))]
mod native;
#[cfg(web)]
mod web;

#[cfg(not(web))]
pub use native::WoodTask;
#[cfg(web)]
pub use web::WoodTask;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::textures::{fade, noise, paint};
use crate::profile::Wood;

pub struct Grain {
    /// The spring wood, and the rings in it.
    pub pale: Color32,
    dark: Color32,
    /// For the grid and the coordinates.
    pub ink: Color32,
    /// Rings to half the board's width.
    rings: f32,
    /// How far the cut runs along the rings, which draws arches; 0 is straight across them.
    arches: f32,
    /// Ripples across the grain.
    curl: f32,
}

impl Grain {
    pub fn of(wood: Wood) -> Grain {
        let rgb = Color32::from_rgb;
        let (pale, dark, ink, [rings, arches, curl]) = match wood {
            Wood::Kaya => (rgb(243, 187, 98), rgb(204, 135, 56), rgb(94, 46, 12), [34.0, 0.0, 0.0]),
            Wood::Maple => {
                (rgb(236, 208, 158), rgb(203, 164, 110), rgb(88, 60, 34), [24.0, 0.0, 0.14])
            }
            Wood::Cherry => {
                (rgb(208, 134, 80), rgb(158, 84, 44), rgb(54, 22, 8), [19.0, 0.13, 0.05])
            }
            Wood::Plain => (rgb(240, 200, 120), rgb(240, 200, 120), Color32::BLACK, [0.0; 3]),
        };
        Grain { pale, dark, ink, rings, arches, curl }
    }

    pub(super) fn paint(&self, side: u32) -> Image {
        paint(side, &self.shade())
    }

    fn shade(&self) -> impl Fn(Vec2) -> Vec4 {
        let [pale, dark] =
            [self.pale, self.dark].map(|color| Vec4::from(color.to_normalized_gamma_f32()));
        move |at| pale.lerp(dark, self.darkness(at))
    }

    fn darkness(&self, at: Vec2) -> f32 {
        let wander = noise(at.x * 2.2, at.y * 1.1);
        let across = at.x + 0.035 * wander + 0.012 * at.y;
        let depth = self.arches * (2.2 + 1.3 * at.y + 0.5 * wander);
        let from_pith = if self.arches > 0.0 { (across + 0.15).hypot(depth) } else { across };
        let ring = (from_pith * self.rings + 2.6 * noise(from_pith * 9.0, 0.0)).rem_euclid(1.0);
        let latewood = fade(0.35, 0.85, ring) * fade(1.0, 0.85, ring);
        let streaks = noise(across * 6.0, at.y * 0.6);
        let fibres = noise(across * 330.0, at.y * 14.0);
        let ripples = self.curl * noise(across * 4.0, at.y * 30.0 + 6.0 * streaks);
        0.34 * latewood * (0.8 + streaks)
            + 0.36 * streaks
            + 0.24 * fibres
            + ripples
            + 0.16 * at.length_squared()
    }
}

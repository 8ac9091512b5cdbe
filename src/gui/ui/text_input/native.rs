//! The desktop hands keys and input methods to egui, so there is nothing to do.

use bevy::prelude::*;
use bevy_egui::egui::{Response, Ui};

use super::FieldKind;

/// Call it for each text field, after adding that to `ui`.
pub fn note_field(_: &Ui, _: &Response, _: &str, _: FieldKind) {}

pub fn plugin(_: &mut App) {}

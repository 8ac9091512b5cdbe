//! The board for a screen reader in a browser: a grid in `web/widgets.js`, with a cell on each point.

use bevy::prelude::*;
use serde::Serialize;
use tengen_rules::{Color, Point, Size};
use tengen_text::{Language, phrase};
use wasm_bindgen::prelude::*;

use super::{
    move_input::{BoardCommand, InputDevice},
    projection::BoardProjection,
    speech::{SpokenBoard, Stone},
};
use crate::{
    gui::{
        app::{GuiSystems, Redraw},
        ui::{Layout, Locale, Navigation, PendingCommands},
    },
    profile::Settings,
};

#[wasm_bindgen(raw_module = "./grid.js")]
extern "C" {
    #[wasm_bindgen(js_name = showGrid)]
    fn show_grid(json: &str);
    #[wasm_bindgen(js_name = placeCells)]
    fn place_cells(places: &[f32]);
    #[wasm_bindgen(js_name = takePoint)]
    fn take_point() -> Option<String>;
}

/// All that the cells' names depend on.
#[derive(PartialEq)]
struct Contents {
    size: Size,
    stones: Vec<Stone>,
    language: Language,
}

#[derive(Serialize)]
struct Grid {
    name: String,
    /// Row by row, from a1.
    cells: Vec<Cell>,
}

#[derive(Serialize)]
struct Cell {
    point: String,
    name: String,
    stone: &'static str,
}

impl Contents {
    fn grid(&self) -> Grid {
        let cells = self.size.points().map(|point| self.cell(point)).collect();
        Grid { name: self.language.say(phrase!("board")), cells }
    }

    fn cell(&self, point: Point) -> Cell {
        let color = self.stones.iter().find(|stone| stone.2 == point).map(|stone| stone.1);
        let name = match color {
            Some(color) => {
                self.language.say(phrase!("spoken-stone", point = point, color = phrase!(color)))
            }
            None => point.to_string(),
        };
        let stone = match color {
            Some(Color::Black) => "black",
            Some(Color::White) => "white",
            None => "",
        };
        Cell { point: point.to_string(), name, stone }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_point.in_set(GuiSystems::Input)).add_systems(Last, reflect);
}

/// The reader has said the point's name, so it needs no second tap.
fn read_point(
    navigation: Res<Navigation>,
    projection: Res<BoardProjection>,
    mut pending: ResMut<PendingCommands>,
    mut redraw: ResMut<Redraw>,
) {
    let Some(name) = take_point() else { return };
    redraw.request();
    let point = name.parse::<Point>().ok().filter(|&point| projection.size().contains(point));
    if let Some(point) = point.filter(|_| !navigation.has_dialog()) {
        pending.send(BoardCommand::Choose(point, InputDevice::Keys));
    }
}

fn reflect(
    spoken: SpokenBoard,
    projection: Res<BoardProjection>,
    layout: Res<Layout>,
    locale: Res<Locale>,
    settings: Res<Settings>,
    mut shown: Local<Option<Contents>>,
) {
    let contents = spoken.get().filter(|_| layout.has_board()).map(|(_, stones)| Contents {
        size: projection.size(),
        stones,
        language: locale.chosen(&settings),
    });
    if contents.is_some() && (shown.is_none() || projection.is_changed()) {
        place_cells(&places(&projection, &layout));
    }
    if contents != *shown
        && let Ok(json) = serde_json::to_string(&contents.as_ref().map(Contents::grid))
    {
        show_grid(&json);
        *shown = contents;
    }
}

/// For each point: its x and y, the side of its cell, and 1 if it is out of view.
fn places(projection: &BoardProjection, layout: &Layout) -> Vec<f32> {
    let place = |point: Point| {
        let place = projection.locate(point);
        let centre = projection.project(place);
        let side = centre.distance(projection.project(place + *projection.camera.right()));
        [centre.x, centre.y, side, f32::from(!layout.is_on_board(centre))]
    };
    projection.size().points().flat_map(place).collect()
}

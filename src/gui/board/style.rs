//! How both views look: the wood, the theme's table, and the quality of the graphics.

use bevy::prelude::*;

use super::wood::{Grain, WoodTask};
use crate::{
    gui::{
        app::{AutoQuality, Redraw},
        ui::theme::Palette,
    },
    profile::{Quality, Settings, Wood},
    runtime::Waker,
};

const ROUGH_SIDE: u32 = 64;
const FINE_SIDE: u32 = 1024;

#[derive(Resource, Clone, PartialEq)]
pub struct BoardStyle {
    pub colors: &'static Palette,
    pub quality: Quality,
    pub wood: Wood,
    pub texture: Handle<Image>,
}

impl FromWorld for BoardStyle {
    fn from_world(world: &mut World) -> BoardStyle {
        let Settings { theme, board: wood, .. } = *world.resource::<Settings>();
        let texture = world.resource_mut::<Assets<Image>>().add(Grain::of(wood).paint(ROUGH_SIDE));
        BoardStyle { colors: Palette::of(theme), quality: Quality::default(), wood, texture }
    }
}

/// The wood that was last asked for. Painting it takes too long for a frame.
#[derive(Default)]
pub struct WoodPainting {
    wood: Option<Wood>,
    task: Option<WoodTask>,
}

pub fn follow_settings(
    settings: Res<Settings>,
    auto: Res<AutoQuality>,
    waker: Res<Waker>,
    mut style: ResMut<BoardStyle>,
    mut images: ResMut<Assets<Image>>,
    mut redraw: ResMut<Redraw>,
    mut painting: Local<WoodPainting>,
) {
    let wood = settings.board;
    if painting.wood.replace(wood) != Some(wood) {
        painting.task = Some(WoodTask::start(&waker, Grain::of(wood), FINE_SIDE));
    }
    let mut wanted = BoardStyle {
        colors: Palette::of(settings.theme),
        quality: settings.graphics.unwrap_or(auto.0),
        ..style.clone()
    };
    if let Some(image) = painting.task.as_mut().and_then(WoodTask::take) {
        wanted.wood = wood;
        wanted.texture = images.add(image);
    }
    if style.set_if_neq(wanted) {
        redraw.request();
    }
}

//! What both views are dressed in: the wood, the theme's table, and the quality of the graphics.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::{prelude::*, tasks::AsyncComputeTaskPool};

use super::Grain;
use crate::{
    gui::{desk::Desk, frames::Frames, theme::Palette},
    profile::{Quality, Settings, Wood},
    runtime::Waker,
};

const ROUGH_SIDE: u32 = 64;
const FINE_SIDE: u32 = 1024;

#[derive(Resource, Clone, PartialEq)]
pub struct Decor {
    pub colors: &'static Palette,
    pub quality: Quality,
    pub timber: Wood,
    pub wood: Handle<Image>,
}

impl FromWorld for Decor {
    fn from_world(world: &mut World) -> Decor {
        let Settings { theme, board: timber, .. } = *world.resource::<Settings>();
        let wood = world.resource_mut::<Assets<Image>>().add(Grain::of(timber).paint(ROUGH_SIDE));
        Decor { colors: Palette::of(theme), quality: Quality::default(), timber, wood }
    }
}

/// The wood that was last asked for. Painting it takes too long for a frame.
#[derive(Default)]
pub struct Sawmill {
    timber: Option<Wood>,
    plank: Arc<Mutex<Option<Image>>>,
}

pub fn follow_settings(
    (settings, desk, wake): (Res<Settings>, Res<Desk>, Res<Waker>),
    (mut decor, mut images, mut frames): (ResMut<Decor>, ResMut<Assets<Image>>, ResMut<Frames>),
    mut sawmill: Local<Sawmill>,
) {
    let timber = settings.board;
    if sawmill.timber != Some(timber) {
        *sawmill = Sawmill { timber: Some(timber), plank: default() };
        let (plank, wake) = (Arc::clone(&sawmill.plank), wake.clone());
        let task = async move {
            let image = Grain::of(timber).paint(FINE_SIDE);
            *plank.lock().unwrap_or_else(PoisonError::into_inner) = Some(image);
            wake.wake();
        };
        AsyncComputeTaskPool::get().spawn(task).detach();
    }
    let (timber, wood) = match sawmill.plank.lock().unwrap_or_else(PoisonError::into_inner).take() {
        Some(image) => (timber, images.add(image)),
        None => (decor.timber, decor.wood.clone()),
    };
    let quality = settings.graphics.unwrap_or(desk.affordable);
    if decor.set_if_neq(Decor { colors: Palette::of(settings.theme), quality, timber, wood }) {
        frames.settle();
    }
}

//! Lowers the graphics on a computer that cannot keep up.

use std::time::Duration;

use bevy::{prelude::*, render::renderer::RenderAdapterInfo};
use web_time::Instant;

use super::redraw::Redraw;
use crate::{
    page,
    profile::{Quality, Settings},
};

/// Enough that the stalls of compiling a shader or resizing the window do not reach the median.
const FRAMES_TO_JUDGE: usize = 15;

/// The best graphics that this computer has kept up with.
#[derive(Resource, Default)]
pub struct AutoQuality(pub Quality);

#[derive(Default)]
struct Stopwatch(Vec<Duration>);

impl Stopwatch {
    /// The quality to go on with, after one more frame.
    fn judge(&mut self, frame: Duration, quality: Quality) -> Quality {
        self.0.push(frame);
        if self.0.len() < FRAMES_TO_JUDGE {
            return quality;
        }
        let mut frames = std::mem::take(&mut self.0);
        frames.sort_unstable();
        match (quality, frames[FRAMES_TO_JUDGE / 2].as_millis()) {
            (Quality::High, 45..) => Quality::Medium,
            (Quality::Medium, 200..) => Quality::Low,
            _ => quality,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<AutoQuality>()
        .add_systems(Startup, spare_weak_graphics.run_if(resource_exists::<RenderAdapterInfo>))
        .add_systems(First, time_frame);
}

/// Software rendering cannot smooth a moving board, and a phone would pay for it with its battery.
fn spare_weak_graphics(adapter: Res<RenderAdapterInfo>, mut auto: ResMut<AutoQuality>) {
    if adapter.device_type == wgpu_types::DeviceType::Cpu || page::is_handheld() {
        auto.0 = Quality::Medium;
    }
}

fn time_frame(
    redraw: Res<Redraw>,
    settings: Res<Settings>,
    window: Single<&Window>,
    mut auto: ResMut<AutoQuality>,
    mut last_start: Local<Option<Instant>>,
    mut stopwatch: Local<Stopwatch>,
) {
    let Some(took) = last_start.replace(Instant::now()).map(|start| start.elapsed()) else {
        return;
    };
    debug!("a frame, {took:.1?} after the last");
    // A desktop may hold back the frames of a window that is not in front.
    let is_in_front = window.focused && !page::is_hidden();
    if redraw.is_continuous && is_in_front && settings.graphics.is_none() {
        auto.0 = stopwatch.judge(took, auto.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steady_slowness_lowers_the_quality_and_stalls_do_not() {
        let after = |pattern: &[u64]| {
            let mut stopwatch = Stopwatch::default();
            let frames = pattern.iter().cycle().take(90).map(|&ms| Duration::from_millis(ms));
            frames.fold(Quality::High, |quality, frame| stopwatch.judge(frame, quality))
        };
        assert_eq!(after(&[16, 33, 900]), Quality::High);
        assert_eq!(after(&[80]), Quality::Medium);
        assert_eq!(after(&[16, 300, 300]), Quality::Low);
    }
}

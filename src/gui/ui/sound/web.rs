//! Hands whole sounds to the browser. Bevy would mix them on the page's one thread, even while
//! silent, and a slow frame would crackle.

use bevy::{ecs::system::SystemParam, prelude::*};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{SAMPLE_RATE, Sound, samples, takes};
use crate::profile::Settings;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = allowSound)]
    fn allow_sound(is_allowed: bool);
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(samples: &[f32], rate: u32, loudness: f32);
}

#[derive(SystemParam)]
pub struct Speaker<'s> {
    /// The takes of each sound, computed when it is first played.
    recordings: Local<'s, [Vec<Vec<f32>>; 5]>,
}

impl Speaker<'_> {
    pub fn play(&mut self, sound: Sound, loudness: f32) {
        let recorded = &mut self.recordings[sound as usize];
        if recorded.is_empty() {
            for tones in &takes()[sound as usize] {
                recorded.push(samples(tones).collect());
            }
        }
        if let Some(take) = fastrand::choice(recorded.iter()) {
            play_sound(take, SAMPLE_RATE, loudness);
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_setting.run_if(resource_changed::<Settings>).before(super::play),
    );
}

fn follow_setting(settings: Res<Settings>) {
    allow_sound(settings.sound);
}

//! The game's sounds, made from a few decaying tones each.

#[cfg(not(web))]
mod native;
#[cfg(web)]
mod web;

use std::f32::consts::TAU;

use bevy::prelude::*;

#[cfg(not(web))]
use self::native as output;
#[cfg(web)]
use self::web as output;
use crate::profile::Settings;

const SAMPLE_RATE: u32 = 44_100;

#[derive(Message, Clone, Copy)]
pub enum Sound {
    Stone,
    Refusal,
    Challenge,
    Win,
    GameOver,
}

struct Tone {
    start: f32,
    hertz: f32,
    /// Seconds to fall to a third.
    decay: f32,
    loudness: f32,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_plugins(output::plugin).add_systems(Update, play);
}

/// The takes of each sound, in the order of [`Sound`].
fn takes() -> [Vec<Vec<Tone>>; 5] {
    [
        [0.93, 0.98, 1.03, 1.09].map(click).into(),
        vec![chime(&[196.0, 165.0], 0.0, 0.04)],
        vec![chime(&[784.0, 1046.5], 0.0, 0.16)],
        vec![chime(&[523.3, 659.3, 784.0, 1046.5], 0.2, 0.22)],
        vec![chime(&[440.0, 392.0, 329.6], 0.2, 0.22)],
    ]
}

/// The stone rings high and briefly, the board low and a little longer.
fn click(pitch: f32) -> Vec<Tone> {
    let modes = [
        (230.0, 0.022, 0.16),
        (610.0, 0.014, 0.2),
        (1370.0, 0.009, 0.2),
        (2650.0, 0.005, 0.2),
        (4900.0, 0.002, 0.14),
    ];
    modes
        .map(|(hertz, decay, loudness)| Tone { start: 0.0, hertz: hertz * pitch, decay, loudness })
        .into()
}

fn chime(notes: &[f32], delay: f32, decay: f32) -> Vec<Tone> {
    let struck = |(index, &hertz): (usize, &f32)| {
        let start = delay + 0.11 * index as f32;
        let overtone = Tone { start, hertz: hertz * 4.0, decay: decay / 5.0, loudness: 0.03 };
        [Tone { start, hertz, decay, loudness: 0.16 }, overtone]
    };
    notes.iter().enumerate().flat_map(struck).collect()
}

fn samples(tones: &[Tone]) -> impl Iterator<Item = f32> {
    let seconds = tones.iter().map(|tone| tone.start + 7.0 * tone.decay).fold(0.0, f32::max);
    (0..(seconds * SAMPLE_RATE as f32) as u32).map(move |index| {
        let level = |tone: &Tone| {
            let age = (index as f32 / SAMPLE_RATE as f32 - tone.start).max(0.0);
            tone.loudness * (-age / tone.decay).exp() * (TAU * tone.hertz * age).sin()
        };
        tones.iter().map(level).sum::<f32>()
    })
}

fn play(
    mut sounds: MessageReader<Sound>,
    settings: Res<Settings>,
    mut speaker: output::Speaker,
    mut last_volume: Local<Option<u8>>,
) {
    // A click at each step lets the player hear what they are choosing.
    let sample = last_volume
        .replace(settings.volume)
        .filter(|&last| last != settings.volume)
        .map(|_| Sound::Stone);
    // The ear hears a square as even steps.
    let loudness = (f32::from(settings.volume.min(100)) / 100.0).powi(2);
    for sound in sounds.read().copied().chain(sample).filter(|_| settings.sound) {
        speaker.play(sound, loudness);
    }
}

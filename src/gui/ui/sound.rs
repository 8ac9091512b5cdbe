//! The game's sounds, made from a few decaying tones each.

use std::{collections::VecDeque, f32::consts::TAU, io::Cursor};

use bevy::{audio::Volume, prelude::*};

use crate::profile::Settings;

const SAMPLE_RATE: u32 = 44_100;
/// With no sound device nothing ever finishes playing, so the oldest sounds are removed by count.
const MAX_SOUNDS: usize = 6;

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

/// The takes of each sound, in the order of [`Sound`].
#[derive(Resource)]
struct Recordings([Vec<Handle<AudioSource>>; 5]);

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_systems(Startup, record).add_systems(Update, play);
}

fn record(mut sources: ResMut<Assets<AudioSource>>, mut commands: Commands) {
    let takes = [
        [0.93, 0.98, 1.03, 1.09].map(click).into(),
        vec![chime(&[196.0, 165.0], 0.0, 0.04)],
        vec![chime(&[784.0, 1046.5], 0.0, 0.16)],
        vec![chime(&[523.3, 659.3, 784.0, 1046.5], 0.2, 0.22)],
        vec![chime(&[440.0, 392.0, 329.6], 0.2, 0.22)],
    ];
    let mut add =
        |tones: Vec<Tone>| Some(sources.add(AudioSource { bytes: wav(&tones).ok()?.into() }));
    commands.insert_resource(Recordings(
        takes.map(|takes| takes.into_iter().filter_map(&mut add).collect()),
    ));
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

fn wav(tones: &[Tone]) -> hound::Result<Vec<u8>> {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
    let seconds = tones.iter().map(|tone| tone.start + 7.0 * tone.decay).fold(0.0, f32::max);
    for index in 0..(seconds * SAMPLE_RATE as f32) as u32 {
        let level = |tone: &Tone| {
            let age = (index as f32 / SAMPLE_RATE as f32 - tone.start).max(0.0);
            tone.loudness * (-age / tone.decay).exp() * (TAU * tone.hertz * age).sin()
        };
        writer.write_sample((tones.iter().map(level).sum::<f32>() * f32::from(i16::MAX)) as i16)?;
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}

fn play(
    mut sounds: MessageReader<Sound>,
    recordings: Res<Recordings>,
    settings: Res<Settings>,
    mut playing: Local<VecDeque<Entity>>,
    mut last_volume: Local<Option<u8>>,
    mut commands: Commands,
) {
    // A click at each step lets the player hear what they are choosing.
    let sample = last_volume
        .replace(settings.volume)
        .filter(|&last| last != settings.volume)
        .map(|_| Sound::Stone);
    // The ear hears a square as even steps.
    let loudness = (f32::from(settings.volume.min(100)) / 100.0).powi(2);
    let playback = PlaybackSettings::DESPAWN.with_volume(Volume::Linear(loudness));
    for sound in sounds.read().copied().chain(sample).filter(|_| settings.sound) {
        if let Some(take) = fastrand::choice(&recordings.0[sound as usize]) {
            playing.push_back(commands.spawn((AudioPlayer(take.clone()), playback)).id());
        }
        if playing.len() > MAX_SOUNDS
            && let Some(Ok(mut oldest)) =
                playing.pop_front().map(|oldest| commands.get_entity(oldest))
        {
            oldest.try_despawn();
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::audio::Decodable;

    use super::*;

    #[test]
    fn sounds_decode_and_are_audible_without_clipping() {
        for tones in [click(1.0), chime(&[523.3, 659.3, 784.0, 1046.5], 0.2, 0.22)] {
            let samples: Vec<f32> =
                AudioSource { bytes: wav(&tones).unwrap().into() }.decoder().collect();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..0.99).contains(&peak), "{peak}");
            assert!(samples.last().unwrap().abs() < 0.002);
        }
    }
}

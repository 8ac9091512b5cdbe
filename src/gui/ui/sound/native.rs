//! Plays the sounds through Bevy.

use std::{collections::VecDeque, io::Cursor};

use bevy::{audio::Volume, ecs::system::SystemParam, prelude::*};

use super::{SAMPLE_RATE, Sound, Tone, samples, takes};

/// With no sound device nothing ever finishes playing, so the oldest sounds are removed by count.
const MAX_SOUNDS: usize = 6;

/// The takes of each sound, in the order of [`Sound`].
#[derive(Resource)]
pub struct Recordings([Vec<Handle<AudioSource>>; 5]);

#[derive(SystemParam)]
pub struct Speaker<'w, 's> {
    recordings: Res<'w, Recordings>,
    playing: Local<'s, VecDeque<Entity>>,
    commands: Commands<'w, 's>,
}

impl Speaker<'_, '_> {
    pub fn play(&mut self, sound: Sound, loudness: f32) {
        let playback = PlaybackSettings::DESPAWN.with_volume(Volume::Linear(loudness));
        if let Some(take) = fastrand::choice(&self.recordings.0[sound as usize]) {
            let player = self.commands.spawn((AudioPlayer(take.clone()), playback)).id();
            self.playing.push_back(player);
        }
        if self.playing.len() > MAX_SOUNDS
            && let Some(oldest) = self.playing.pop_front()
            && let Ok(mut oldest) = self.commands.get_entity(oldest)
        {
            oldest.try_despawn();
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, record);
}

fn record(mut sources: ResMut<Assets<AudioSource>>, mut commands: Commands) {
    let mut add =
        |tones: Vec<Tone>| Some(sources.add(AudioSource { bytes: wav(&tones).ok()?.into() }));
    commands.insert_resource(Recordings(
        takes().map(|takes| takes.into_iter().filter_map(&mut add).collect()),
    ));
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
    for sample in samples(tones) {
        writer.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}

#[cfg(test)]
mod tests {
    use bevy::audio::Decodable;

    use super::{
        super::{chime, click},
        *,
    };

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

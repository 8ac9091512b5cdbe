//! The buttons that start a job, its progress, and the row in the settings.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use egui_phosphor::regular as icon;
use tengen_analysis::Progress;
use tengen_text::phrase;

use super::{JobKind, Kept, KeptCommand};
use crate::{
    gui::{
        app::DrawSystems,
        ui::{
            BannerSlot, Banners, Navigation, Screen, UiContext, theme,
            widgets::{self, ButtonStyle},
        },
    },
    platform,
};

const BYTES_A_MEGABYTE: u64 = 1_000_000;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, add_banner.in_set(DrawSystems::Banners));
}

/// One row for the engine's pane: the two jobs, or the progress of the one that is running.
pub fn controls(ui: &mut Ui, cx: &mut UiContext, kept: &Kept) {
    if !platform::KEEPS_ANALYSIS {
        return;
    }
    if let Some(job) = &kept.job {
        return show_progress(ui, cx, job.depth, job.progress);
    }
    ui.horizontal_wrapped(|ui| {
        let jobs =
            [(phrase!("kept-deepen"), JobKind::Line), (phrase!("kept-subtree"), JobKind::Subtree)];
        for (name, kind) in jobs {
            let button = cx.button(ButtonStyle::Small, name).enabled(kept.keeper.is_some());
            cx.show(ui, button, KeptCommand::AskDepth(kind));
        }
        let (icon, name) = match kept.hides_marks {
            true => (icon::EYE_SLASH, phrase!("kept-show-marks")),
            false => (icon::EYE, phrase!("kept-hide-marks")),
        };
        let is_toggled = widgets::icon_button(ui, icon, cx.say(name));
        cx.send_if(is_toggled, KeptCommand::ToggleMarks);
    });
}

/// How much is kept, and the button that clears it.
pub fn settings_row(ui: &mut Ui, cx: &mut UiContext, kept: &Kept) {
    if !platform::KEEPS_ANALYSIS {
        return;
    }
    widgets::legend(ui, cx.say(phrase!("kept-analysis")));
    let size = match kept.usage {
        Some(usage) => {
            let bytes = if usage.positions == 0 { 0 } else { usage.bytes };
            phrase!("kept-size", count = usage.positions, size = bytes.div_ceil(BYTES_A_MEGABYTE))
        }
        None => phrase!("kept-counting"),
    };
    let size = widgets::muted(cx.say(size));
    let has_any = kept.usage.is_some_and(|usage| usage.positions > 0);
    let clear = cx.button(ButtonStyle::Small, phrase!("kept-clear")).enabled(has_any);
    widgets::row(
        ui,
        theme::target(ui),
        |ui| widgets::line(ui, size),
        |ui| cx.show(ui, clear, KeptCommand::AskToClear),
    );
    if kept.usage.is_some_and(|usage| !usage.is_on_disk) {
        widgets::caption(ui, cx.say(phrase!("kept-in-memory")));
    }
}

/// A job takes the cores, so it can be seen and stopped on the other screens too.
fn add_banner(kept: Res<Kept>, navigation: Res<Navigation>, mut banners: ResMut<Banners>) {
    if let Some(job) = kept.job.as_ref().filter(|_| navigation.screen() != Screen::Record) {
        let depth = job.depth;
        let progress = job.progress;
        banners.add(BannerSlot::Lobby, move |ui, cx| {
            widgets::card(ui, None, |ui| show_progress(ui, cx, depth, progress));
        });
    }
}

fn show_progress(ui: &mut Ui, cx: &mut UiContext, depth: i32, progress: Progress) {
    let Progress { done, total, .. } = progress;
    let text = phrase!("kept-job-progress", depth = depth, done = done, total = total);
    let text = widgets::muted(cx.say(text)).color(cx.colors.text);
    let stop = cx.button(ButtonStyle::Small, phrase!("kept-stop"));
    widgets::row(
        ui,
        theme::target(ui),
        |ui| widgets::line(ui, text),
        |ui| cx.show(ui, stop, KeptCommand::Stop),
    );
    widgets::progress(ui, done as f32 / total.max(1) as f32);
}

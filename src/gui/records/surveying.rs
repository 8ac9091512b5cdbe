//! Keeps the survey of a large tree up to date, and says when a move has led into a known line.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, Label, Layout, RichText},
};
use tengen_rules::Symmetry;
use tengen_text::phrase;

use super::{
    commands::{RecordCommand, Records},
    known_lines::Surveyed,
};
use crate::gui::{
    app::{DrawSystems, UpdateSystems},
    ui::{
        BannerSlot, Banners, Gui, Screen, theme,
        widgets::{self, ButtonStyle},
    },
};

/// Whether a survey is under way. A burst of edits waits for it, and then shares the next.
#[derive(Resource, Default)]
struct IsSurveying(bool);

struct Finished {
    /// The `OpenRecord::id`.
    document: u64,
    surveyed: Surveyed,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<IsSurveying>();
    app.add_systems(Update, start.in_set(UpdateSystems::Tasks).run_if(in_state(Screen::Record)));
    app.add_systems(
        EguiPrimaryContextPass,
        add_banner.in_set(DrawSystems::Banners).run_if(in_state(Screen::Record)),
    );
}

fn start(mut gui: Gui, records: Res<Records>, mut is_surveying: ResMut<IsSurveying>) {
    let Some(open) = &records.open else { return };
    if !is_surveying.0 && open.known.is_outdated(&open.document) {
        is_surveying.0 = true;
        let document = open.id;
        let work = Surveyed::work(&open.document);
        gui.spawn_blocking(move || Finished { document, surveyed: work() }, finish);
    }
}

fn finish(
    In(finished): In<Finished>,
    mut gui: Gui,
    mut records: ResMut<Records>,
    mut is_surveying: ResMut<IsSurveying>,
) {
    is_surveying.0 = false;
    let Some(open) = records.open.as_mut().filter(|open| open.id == finished.document) else {
        return;
    };
    let outdated = open.known.replace(finished.surveyed);
    open.known.follow(&open.document, open.node, &open.snapshot);
    // Even freeing a large one takes too long for a frame.
    gui.spawn_blocking(move || drop(outdated), |_: In<()>| {});
}

fn add_banner(records: Res<Records>, mut banners: ResMut<Banners>) {
    let detour = records.open.as_ref().and_then(|open| open.known.detour.as_ref());
    let text = match detour {
        Some(detour) if detour.turn == Symmetry::IDENTITY => phrase!("tree-transposed"),
        Some(_) => phrase!("tree-mirrored"),
        None => return,
    };
    banners.add(BannerSlot::Game, move |ui, cx| {
        widgets::card(ui, Some(cx.colors.accent), |ui| {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                let button = cx.button(ButtonStyle::Small, phrase!("tree-add-new"));
                cx.show(ui, button, RecordCommand::AddAsNewLine);
                let text = Label::new(RichText::new(cx.say(text)).size(theme::SMALL)).wrap();
                ui.vertical(|ui| widgets::announce(&ui.add(text)));
            });
        });
    });
}

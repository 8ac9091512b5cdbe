//! The panes of the study board. The frame gives each its place, and its own feature draws it.

use bevy::{
    ecs::system::{ScheduleSystem, SystemParam},
    platform::collections::HashMap,
    prelude::*,
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Ui},
};

use crate::gui::ui::{Canvas, Screen, ScreenAppExt, UiContext, sidebar};

/// The engine keeps this share of the sidebar, if it wants it, however long the tab below is.
const ENGINE_SHARE: f32 = 0.58;
const MIN_TAB_HEIGHT: f32 = 120.0;

/// A part of the study board. The engine and the tree have places of their own where there is
/// room. The rest are tabs.
#[derive(SystemSet, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Pane {
    /// The tree, with the comment.
    #[default]
    Tree,
    Engine,
    Explorer,
    Moves,
    Review,
    /// The games of a collection.
    Games,
    Edit,
    File,
}

/// Draws the frame, before any pane.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct DrawFrame;

/// Where the panes stood when the frame was last drawn.
#[derive(Resource, Default)]
pub struct Panes {
    pub(super) places: Vec<(Pane, egui::Rect)>,
    /// The heights at which they would not scroll.
    wishes: HashMap<Pane, f32>,
}

impl Panes {
    pub fn is_shown(&self, pane: Pane) -> bool {
        self.place(pane).is_some()
    }

    fn place(&self, pane: Pane) -> Option<egui::Rect> {
        self.places.iter().find(|place| place.0 == pane).map(|place| place.1)
    }

    /// The engine's part of a height that it shares with this tab.
    pub(super) fn engine_height(&self, tab: Pane, shared: f32) -> f32 {
        let wish = |pane: Pane| self.wishes.get(&pane).copied().unwrap_or(f32::INFINITY);
        let left_over = shared - wish(tab).max(MIN_TAB_HEIGHT);
        wish(Pane::Engine).min(left_over.max(ENGINE_SHARE * shared)).round()
    }
}

/// Registers a pane, in its feature's `plugin`.
pub trait PaneAppExt {
    /// Draws a pane while it is on show. The system takes a [`PaneCanvas`].
    fn add_pane<M>(
        &mut self,
        pane: Pane,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl PaneAppExt for App {
    fn add_pane<M>(
        &mut self,
        pane: Pane,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut App {
        let is_shown = move |panes: Res<Panes>| panes.is_shown(pane);
        self.add_screen(Screen::Record, draw.in_set(pane).run_if(is_shown))
    }
}

/// Gives a pane its place. Like a `Canvas`, it cannot be taken beside a `Gui` or the settings.
#[derive(SystemParam)]
pub struct PaneCanvas<'w, 's> {
    pub canvas: Canvas<'w, 's>,
    panes: ResMut<'w, Panes>,
}

impl PaneCanvas<'_, '_> {
    /// The pane's whole area, with no margin. It does not scroll by itself.
    pub fn fixed(&mut self, pane: Pane, draw: impl FnOnce(&mut Ui, &mut UiContext)) {
        if let Some(place) = self.panes.place(pane) {
            self.canvas.panel(egui::Id::new(pane), place, draw);
        }
    }

    /// The pane with margins and a scroll bar. It wishes for the height of its content.
    pub fn scrolling(&mut self, pane: Pane, draw: impl FnOnce(&mut Ui, &mut UiContext)) {
        let mut height = 0.0;
        self.fixed(pane, |ui, cx| height = sidebar::scroll(ui, "pane", |ui| draw(ui, cx)));
        self.wish(pane, height);
    }

    /// Says at what height a pane would not scroll, which decides how the engine and the tab below
    /// it share the sidebar. A pane that never says so is taken to want all that it can get.
    pub fn wish(&mut self, pane: Pane, height: f32) {
        if self.panes.wishes.insert(pane, height).is_none_or(|old| (old - height).abs() > 1.0) {
            self.canvas.window(|_, cx| cx.redraw_in(std::time::Duration::ZERO));
        }
    }
}

pub fn plugin(app: &mut App) {
    // The order in which Tab reaches them.
    let tabs = (Pane::Explorer, Pane::Moves, Pane::Review, Pane::Games, Pane::Edit, Pane::File);
    app.configure_sets(EguiPrimaryContextPass, (DrawFrame, Pane::Engine, tabs, Pane::Tree).chain());
    app.init_resource::<Panes>().add_systems(OnExit(Screen::Record), forget_places);
}

fn forget_places(mut panes: ResMut<Panes>) {
    panes.places.clear();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_the_engine_nor_the_tab_scrolls_while_the_other_has_room_to_spare() {
        let engine_height = |engine, tab| {
            let wishes = [(Pane::Engine, engine), (Pane::Explorer, tab)].into();
            Panes { places: Vec::new(), wishes }.engine_height(Pane::Explorer, 700.0)
        };
        assert_eq!(engine_height(200.0, 2000.0), 200.0);
        assert_eq!(engine_height(2000.0, 150.0), 550.0);
        assert_eq!(engine_height(2000.0, 2000.0), 406.0);
    }
}

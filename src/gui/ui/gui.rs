//! What the handler of a command may do to the window as a whole.

use bevy::{ecs::system::SystemParam, prelude::*};
use tengen_text::{Language, Phrase};

use super::{
    command::{Callback, Callbacks, GuiCommand},
    dialog::ConfirmDialog,
    locale::Locale,
    navigation::{Navigated, Navigation},
    notices::{NoticeKind, Notices},
    screen::Screen,
    sound::Sound,
};
use crate::{
    gui::app::{Attention, Redraw},
    options::cannot_start,
    profile::Settings,
    runtime::{BackgroundTask, Waker},
};

/// Navigation, dialogs, notices, sounds, further commands and blocking work. A system with a `Gui`
/// reaches these resources through its fields: taking a mutable one again, or taking a `Canvas`,
/// panics when the system first runs.
#[derive(SystemParam)]
pub struct Gui<'w, 's> {
    pub navigation: ResMut<'w, Navigation>,
    pub notices: ResMut<'w, Notices>,
    pub settings: ResMut<'w, Settings>,
    pub locale: Res<'w, Locale>,
    pub redraw: ResMut<'w, Redraw>,
    pub waker: Res<'w, Waker>,
    pub commands: Commands<'w, 's>,
    callbacks: ResMut<'w, Callbacks>,
}

impl Gui<'_, '_> {
    /// Sends a further command, which runs as soon as the present system has ended.
    pub fn send(&mut self, command: impl GuiCommand) {
        Box::new(command).queue(&mut self.commands);
    }

    /// Changes the stack at once, clears the notices that were about the last screen, and triggers
    /// `Navigated`. The `Screen` state follows before the next `Update`.
    pub fn navigate(&mut self, change: impl FnOnce(&mut Navigation)) {
        change(&mut self.navigation);
        self.notices.clear(NoticeKind::Failure);
        self.notices.clear(NoticeKind::Refusal);
        self.commands.trigger(Navigated);
    }

    /// Opens a screen over the present one, as `Navigate::To` does.
    pub fn open(&mut self, screen: Screen) {
        self.navigate(|stack| stack.open(screen));
    }

    /// Shows a question, in place of any other. Opening or leaving a screen closes it unanswered.
    pub fn ask(&mut self, dialog: ConfirmDialog) {
        self.navigation.open_dialog(dialog);
    }

    /// Posts a notice that passes after a few seconds.
    pub fn inform(&mut self, text: impl Into<Phrase>) {
        self.notices.post(NoticeKind::Info, text);
    }

    /// Posts a notice that stays, on every screen, until it is dismissed.
    pub fn warn(&mut self, text: impl Into<Phrase>) {
        self.notices.post(NoticeKind::Warning, text);
    }

    /// Says why a command failed. The notice goes with the next change of screen.
    pub fn fail(&mut self, text: impl Into<Phrase>) {
        self.notices.post(NoticeKind::Failure, text);
    }

    /// Plays a sound, if the settings allow it.
    pub fn play(&mut self, sound: Sound) {
        self.commands.write_message(sound);
    }

    /// A sound, and a flash of the window if it is not in front.
    pub fn call_player(&mut self) {
        self.play(Sound::Challenge);
        self.commands.write_message(Attention);
    }

    /// The language that the window is drawn in.
    pub fn language(&self) -> Language {
        self.locale.language(&self.settings)
    }

    /// Does work that waits for a disk or a dialog on a thread, and runs the system `then` on its
    /// result. `then` can capture nothing, and runs even if the player has left the screen.
    pub fn spawn_blocking<T: Send + 'static, M: 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl IntoSystem<In<T>, (), M> + Send + 'static,
    ) {
        let work = move || -> Callback {
            let result = work();
            Box::new(move |commands| commands.run_system_cached_with(then, result))
        };
        match BackgroundTask::spawn_blocking(&self.waker, work) {
            Ok(task) => self.callbacks.0.push(Some(task)),
            Err(error) => self.fail(cannot_start(error)),
        }
    }
}

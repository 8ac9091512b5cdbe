//! Other engines: adding and removing them, choosing one to play, and going on when one fails.

mod failure;
mod panel;

pub use panel::{choose, manage_button};

use bevy::prelude::*;
use tengen_gomocup::{EngineError, Program};
use tengen_text::phrase;

use crate::{
    gui::{
        records::FileRequest,
        session::Hosts,
        ui::{ConfirmDialog, Gui, GuiCommand, NoticeKind},
    },
    link::HostCommand,
    profile::{OpponentKind, Settings},
};

/// What the player can do with the list of engines.
#[derive(Clone, Debug, PartialEq)]
pub enum EngineCommand {
    OpenPanel,
    /// Asks for a file, and adds it.
    Browse,
    /// Tries a path or a command line in the background, and adds it if it is an engine.
    Add(String),
    /// By name.
    AskToRemove(String),
    Remove(String),
}

impl GuiCommand for EngineCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

/// The panel that lists the engines.
struct EnginesPanel;

/// The engine that is being added.
#[derive(Resource, Default)]
struct Draft {
    typed: String,
    is_on_trial: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Draft>().add_plugins((panel::plugin, failure::plugin));
    // Before the commands, so that the host knows an engine by the time that a game needs it.
    app.add_systems(First, tell_host);
}

fn tell_host(settings: Res<Settings>, hosts: Res<Hosts>, mut told: Local<Vec<Program>>) {
    if settings.engines != *told {
        (*told).clone_from(&settings.engines);
        hosts.command(HostCommand::SetEngines(settings.engines.clone()));
    }
}

fn handle(In(command): In<EngineCommand>, mut gui: Gui, mut draft: ResMut<Draft>) {
    match command {
        EngineCommand::OpenPanel => gui.navigation.open_panel(EnginesPanel),
        EngineCommand::Browse => gui.send(FileRequest::to_read(|path| {
            EngineCommand::Add(path.to_string_lossy().into_owned())
        })),
        EngineCommand::Add(typed) if draft.is_on_trial || typed.trim().is_empty() => {}
        EngineCommand::Add(typed) => {
            *draft = Draft { typed: typed.clone(), is_on_trial: true };
            gui.notices.clear(NoticeKind::Failure);
            gui.spawn_blocking(
                move || Program::parse(&typed).and_then(Program::identify),
                conclude,
            );
        }
        EngineCommand::AskToRemove(name) => gui.ask(
            ConfirmDialog::new(phrase!("engines-ask-remove", name = name.as_str()))
                .line(phrase!("engines-ask-remove-explained"))
                .confirm(phrase!("engines-remove-confirm"), EngineCommand::Remove(name)),
        ),
        EngineCommand::Remove(name) => remove(&mut gui.settings, &name),
    }
}

fn conclude(In(trial): In<Result<Program, EngineError>>, mut gui: Gui, mut draft: ResMut<Draft>) {
    draft.is_on_trial = false;
    match trial {
        Ok(program) => {
            draft.typed.clear();
            let name = add(&mut gui.settings, program);
            gui.inform(phrase!("engines-added", name = name));
        }
        Err(error) => gui.fail(error),
    }
}

/// Returns its name in the list, which no other engine has. It becomes the one to play against.
fn add(settings: &mut Settings, mut program: Program) -> String {
    let engines = &mut settings.engines;
    let is_same =
        |other: &&Program| other.path == program.path && other.arguments == program.arguments;
    let name = match engines.iter().find(is_same) {
        Some(known) => known.name.clone(),
        None => {
            let own_name = program.name.clone();
            let mut number = 1;
            while engines.iter().any(|other| other.name == program.name) {
                number += 1;
                program.name = format!("{own_name} {number}");
            }
            engines.push(program.clone());
            program.name
        }
    };
    settings.opponent_engine.clone_from(&name);
    name
}

fn remove(settings: &mut Settings, name: &str) {
    settings.engines.retain(|program| program.name != name);
    let next = settings.chosen_engine().map(|program| program.name.clone());
    if next.is_none() && settings.opponent == OpponentKind::Engine {
        settings.opponent = OpponentKind::Ai;
    }
    settings.opponent_engine = next.unwrap_or_default();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rapfi(path: &str) -> Program {
        Program { name: "Rapfi".into(), path: path.into(), arguments: Vec::new() }
    }

    #[test]
    fn two_builds_of_an_engine_get_two_names_and_one_build_is_listed_once() {
        let mut settings = Settings::default();
        let names = ["old", "new", "old"].map(|path| add(&mut settings, rapfi(path)));
        assert_eq!(names, ["Rapfi", "Rapfi 2", "Rapfi"]);
        assert_eq!(settings.engines.len(), 2);
    }

    #[test]
    fn removing_the_opponent_chooses_the_next_engine_and_at_last_our_own() {
        let mut settings = Settings { opponent: OpponentKind::Engine, ..Settings::default() };
        for path in ["old", "new"] {
            add(&mut settings, rapfi(path));
        }
        remove(&mut settings, "Rapfi 2");
        assert_eq!(settings.opponent_engine, "Rapfi");
        assert_eq!(settings.opponent, OpponentKind::Engine);
        remove(&mut settings, "Rapfi");
        assert_eq!(settings.opponent, OpponentKind::Ai);
    }
}

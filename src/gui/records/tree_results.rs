//! Where the tree and the kept analysis meet, so that neither imports the other.

use std::collections::HashMap;

use bevy::prelude::*;
use tengen_records::NodeId;
use tengen_rules::Color;

use super::commands::Records;
use crate::gui::app::GuiSystems;

/// The proved results of the nodes that the tree shows.
#[derive(Resource, Default)]
pub struct TreeResults {
    /// The nodes of the current record that the tree last drew. An edit may since have detached some.
    pub in_view: Vec<NodeId>,
    /// Who wins the position at a node. The tree marks these.
    pub winners: HashMap<NodeId, Color>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<TreeResults>();
    app.add_systems(PreUpdate, forget_other_records.after(GuiSystems::Commands));
}

/// A tree panics at the ids of another, so none outlasts its record.
fn forget_other_records(
    records: Res<Records>,
    mut results: ResMut<TreeResults>,
    mut last: Local<Option<(u64, usize)>>,
) {
    let record = records.open.as_ref().map(|open| (open.id, open.document.current()));
    if std::mem::replace(&mut *last, record) != record {
        *results = TreeResults::default();
    }
}

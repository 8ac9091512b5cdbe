//! egui's AccessKit tree, cut down to the widgets that a page shows to a screen reader.

use std::collections::HashMap;

use bevy_egui::egui::{
    self, Context, WidgetRect,
    accesskit::{Action, Live, Node, NodeId, Role, Toggled, TreeUpdate},
};
use serde::{Serialize, Serializer};

/// `web/widgets.js` has the same fields.
#[derive(Debug, PartialEq, Serialize)]
pub struct Widget {
    /// As text, because JavaScript's numbers would round it.
    #[serde(serialize_with = "as_text")]
    id: u64,
    #[serde(serialize_with = "as_text")]
    role: Role,
    name: String,
    description: Option<String>,
    value: Option<String>,
    /// The value, the least and the most.
    range: [Option<f64>; 3],
    checked: Option<bool>,
    selected: Option<bool>,
    disabled: bool,
    clickable: bool,
    live: bool,
    /// Its centre is scrolled out of sight.
    clipped: bool,
    rect: Option<[f32; 4]>,
    children: Vec<Widget>,
}

fn as_text<S: Serializer>(value: &impl std::fmt::Debug, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(&format_args!("{value:?}"))
}

/// The left, top, width and height in logical pixels. An empty rectangle has no size.
pub fn in_pixels(rect: egui::Rect, zoom: f32) -> [f32; 4] {
    [rect.left(), rect.top(), rect.width().max(0.0), rect.height().max(0.0)]
        .map(|length| if length.is_finite() { length * zoom } else { 0.0 })
}

/// The widgets of the pass that has just ended, but for those beneath a dialog.
pub fn list_widgets(context: &Context, update: &TreeUpdate, zoom: f32) -> Vec<Widget> {
    let drawn = context.viewport(|viewport| {
        let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
        widgets.map(|widget| (widget.id.accesskit_id(), *widget)).collect()
    });
    let nodes = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let tree = Tree { context, nodes, drawn, zoom };
    let mut widgets = Vec::new();
    tree.add(egui::accesskit_root_id().accesskit_id(), &mut widgets);
    widgets
}

struct Tree<'a> {
    context: &'a Context,
    nodes: HashMap<NodeId, &'a Node>,
    drawn: HashMap<NodeId, WidgetRect>,
    zoom: f32,
}

impl Tree<'_> {
    fn add(&self, id: NodeId, widgets: &mut Vec<Widget>) {
        let Some(&node) = self.nodes.get(&id).filter(|node| node.role() != Role::TextRun) else {
            return;
        };
        let mut children = Vec::new();
        for &child in node.children() {
            self.add(child, &mut children);
        }
        let drawn = self.drawn.get(&id);
        let is_covered = drawn.is_some_and(|drawn| {
            !self.context.memory(|memory| memory.is_above_modal_layer(drawn.layer_id))
        });
        let name = self.name(node);
        // A live region waits, empty, for its first words.
        let live = node.live().is_some_and(|live| live != Live::Off);
        let is_field = node.value().is_some() && node.role() != Role::Label;
        if is_covered || (name.is_empty() && !live && !is_field) {
            return widgets.append(&mut children);
        }
        widgets.push(Widget {
            id: id.0,
            role: node.role(),
            name: name.to_owned(),
            description: node.description().map(str::to_owned),
            value: node.value().filter(|_| is_field).map(str::to_owned),
            range: [node.numeric_value(), node.min_numeric_value(), node.max_numeric_value()],
            checked: node.toggled().map(|toggled| toggled == Toggled::True),
            selected: node.is_selected(),
            disabled: node.is_disabled(),
            clickable: node.supports_action(Action::Click),
            live,
            clipped: drawn.is_some_and(|it| !it.interact_rect.contains(it.rect.center())),
            rect: drawn.map(|it| in_pixels(it.rect, self.zoom)),
            children,
        });
    }

    fn name<'n>(&'n self, node: &'n Node) -> &'n str {
        let label = node.labelled_by().first().and_then(|label| self.nodes.get(label));
        let text = node.value().filter(|_| node.role() == Role::Label);
        let name = node.label().or(text).or(label.and_then(|label| label.value()));
        name.or(node.placeholder()).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use egui::{Button, Modal, RawInput, ScrollArea, TextEdit, Ui};

    use super::*;

    fn listed(mut draw: impl FnMut(&mut Ui)) -> Vec<Widget> {
        let context = Context::default();
        context.enable_accesskit();
        let mut widgets = Vec::new();
        for _ in 0..3 {
            let mut output = context.run_ui(RawInput::default(), &mut draw);
            output.textures_delta.clear();
            let update = output.platform_output.accesskit_update.take().unwrap();
            widgets = list_widgets(&context, &update, 2.0);
        }
        widgets
    }

    fn find<'a>(widgets: &'a [Widget], role: Role, name: &str) -> Option<&'a Widget> {
        widgets.iter().find(|widget| widget.role == role && widget.name == name)
    }

    #[test]
    fn a_widget_has_its_name_its_state_and_its_place() {
        let mut rect = egui::Rect::ZERO;
        let widgets = listed(|ui| {
            ui.checkbox(&mut true, "Sound");
            rect = ui.add_enabled(false, Button::new("Undo")).rect;
        });
        assert_eq!(find(&widgets, Role::CheckBox, "Sound").unwrap().checked, Some(true));
        let undo = find(&widgets, Role::Button, "Undo").unwrap();
        assert!(undo.disabled && !undo.clipped);
        assert_eq!(undo.rect, Some(in_pixels(rect, 2.0)));
        assert!(serde_json::to_string(undo).unwrap().contains(r#""role":"Button""#));
    }

    #[test]
    fn a_password_is_named_by_its_label_and_not_given_away() {
        let widgets = listed(|ui| {
            let label = ui.label("Password");
            let mut secret = "sesame".to_owned();
            ui.add(TextEdit::singleline(&mut secret).password(true)).labelled_by(label.id);
        });
        assert!(find(&widgets, Role::PasswordInput, "Password").is_some());
        assert!(!serde_json::to_string(&widgets).unwrap().contains("sesame"));
    }

    #[test]
    fn what_is_scrolled_away_is_marked() {
        let widgets = listed(|ui| {
            ScrollArea::vertical().max_height(100.0).show(ui, |ui| {
                ui.add_space(500.0);
                let _ = ui.button("Far");
            });
        });
        assert!(find(&widgets, Role::Button, "Far").unwrap().clipped);
    }

    #[test]
    fn what_lies_beneath_a_dialog_is_left_out() {
        let widgets = listed(|ui| {
            let _ = ui.button("Resign");
            Modal::new("dialog".into()).show(ui.ctx(), |ui| ui.button("Cancel"));
        });
        assert!(find(&widgets, Role::Button, "Resign").is_none());
        assert!(find(&widgets, Role::Button, "Cancel").is_some());
    }
}

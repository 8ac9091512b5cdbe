//! Screen readers in a browser, where AccessKit has no adapter. `web/widgets.js` keeps an invisible
//! element over each widget, and passes on what a reader asks of it.

use bevy::{a11y::ActionRequest, prelude::*};
use bevy_egui::{
    EguiContext, EguiOutput,
    egui::accesskit::{self, Action, NodeId, TreeId},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::{
    layout::Layout,
    navigation::Navigation,
    waking,
    widget_list::{Widget, list_widgets},
};
use crate::{gui::app::Redraw, runtime::Waker};

#[wasm_bindgen(raw_module = "./widgets.js")]
extern "C" {
    #[wasm_bindgen(js_name = startWidgets)]
    fn start_widgets(wake: &JsValue);
    #[wasm_bindgen(js_name = showWidgets)]
    fn show_widgets(json: &str);
    #[wasm_bindgen(js_name = takeAction)]
    fn take_action() -> Option<String>;
}

#[derive(Default, PartialEq, Serialize)]
struct Mirror {
    screen: String,
    focus: String,
    widgets: Vec<Widget>,
}

#[derive(Deserialize)]
struct Request {
    id: String,
    action: String,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, |waker: Res<Waker>| start_widgets(&waking(&waker)));
    app.add_systems(First, read_action).add_systems(Last, reflect);
}

fn read_action(mut requests: MessageWriter<ActionRequest>, mut redraw: ResMut<Redraw>) {
    let Some(json) = take_action() else { return };
    redraw.request();
    let Ok(Request { id, action }) = serde_json::from_str(&json) else { return };
    let Ok(id) = id.parse::<u64>() else { return };
    let action = match action.as_str() {
        "Click" => Action::Click,
        "Increment" => Action::Increment,
        "Decrement" => Action::Decrement,
        "ScrollIntoView" => Action::ScrollIntoView,
        _ => return,
    };
    requests.write(ActionRequest(accesskit::ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node: NodeId(id),
        data: None,
    }));
}

fn reflect(
    egui: Single<(&mut EguiContext, &EguiOutput)>,
    layout: Res<Layout>,
    navigation: Res<Navigation>,
    mut shown: Local<Mirror>,
) {
    let (mut context, output) = egui.into_inner();
    let Some(update) = &output.platform_output.accesskit_update else { return };
    let mirror = Mirror {
        screen: format!("{:?}", navigation.screen()),
        focus: update.focus.0.to_string(),
        widgets: list_widgets(context.get_mut(), update, layout.zoom),
    };
    if mirror != *shown
        && let Ok(json) = serde_json::to_string(&mirror)
    {
        show_widgets(&json);
        *shown = mirror;
    }
}

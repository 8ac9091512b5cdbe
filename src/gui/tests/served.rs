//! The menu and the form for joining, on a page that a host serves.

use egui_kittest::kittest::Queryable;

use super::scene::{Scene, click};
use crate::{
    gui::{
        online::{JoinCommand, ServedBy},
        session::{Connection, Network},
        ui::Screen,
    },
    net::Invite,
    page::ServingHost,
    protocol::Fingerprint,
};

fn served(needs_password: bool) -> Scene {
    let invite = Invite::to("127.0.0.1:9".parse().unwrap(), Fingerprint::of(b"club"));
    let mut scene = Scene::on(Screen::Menu);
    scene.get_mut::<ServedBy>().0 =
        Some(ServingHost { title: "Club".into(), invite, needs_password });
    scene
}

#[test]
fn the_menu_leads_to_the_host_by_its_title() {
    let mut harness = served(false).open();
    assert_eq!(click::<JoinCommand>(&mut harness, "Join Club"), [JoinCommand::Serving]);
}

#[test]
fn a_newcomer_is_asked_for_a_password_only_if_there_is_one_and_before_any_contact() {
    for needs_password in [false, true] {
        let mut scene = served(needs_password);
        scene.run(JoinCommand::Serving);
        assert_eq!(scene.get::<Connection>().network, Network::Offline);
        let harness = scene.open();
        let asks = harness.query_all_by_label_contains("Password for Club").next().is_some();
        assert_eq!(asks, needs_password);
    }
}

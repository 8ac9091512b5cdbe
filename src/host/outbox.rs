//! Holds every message back until the facts before it are stored, and keeps them in order.
//! While the disk fails, all that concerns networked play is parked, and the rest goes on.

use std::{collections::VecDeque, mem};

use bevy::prelude::*;

use super::{
    schedule::HostSystems,
    store::{Entry, Store, StoreRequest},
};
use crate::{
    link::{Downstream, HostEnd, HostEvent},
    net::{ConnectionId, ToNet},
    protocol::{DiskFault, HostMessage, Refusal, Rejection},
};

/// The link to the window that runs this host. A server has none.
#[derive(Resource)]
pub struct Owner(pub HostEnd);

enum Outgoing {
    Net(ToNet),
    Owner(Downstream),
}

impl Outgoing {
    fn to(player: ConnectionId, message: HostMessage) -> Outgoing {
        match player {
            ConnectionId::OWNER => Outgoing::Owner(Downstream::Message(message)),
            _ => Outgoing::Net(ToNet::Send(player, message)),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Durability {
    /// The commits before it must have succeeded.
    Committed,
    /// They need only be over.
    Ordered,
    /// It also voids what is parked, which nobody is left to hear.
    Closing,
}

/// The messages of one update.
struct Batch {
    /// How many commits must be over before it goes.
    after_commits: u64,
    messages: Vec<(Durability, Outgoing)>,
}

#[derive(Resource, Default)]
pub struct Outbox {
    entries: Vec<Entry>,
    /// Run after this update's entries are written, so that they see them.
    requests: Vec<StoreRequest>,
    outgoing: Vec<(Durability, Outgoing)>,
    held: VecDeque<Batch>,
    parked: Vec<Outgoing>,
    commits_asked: u64,
    commits_done: u64,
    fault: Option<DiskFault>,
    /// Whether the owner is in the lobby, and so is treated like any guest.
    pub is_owner_online: bool,
}

impl Outbox {
    pub fn tell(&mut self, player: ConnectionId, message: HostMessage) {
        let is_networked = player != ConnectionId::OWNER || self.is_owner_online;
        self.outgoing.push((
            if is_networked { Durability::Committed } else { Durability::Ordered },
            Outgoing::to(player, message),
        ));
    }

    /// For a message that claims nothing about what is stored.
    pub fn tell_at_once(&mut self, player: ConnectionId, message: HostMessage) {
        self.outgoing.push((Durability::Ordered, Outgoing::to(player, message)));
    }

    pub fn refuse(&mut self, player: ConnectionId, refusal: Refusal) {
        self.tell_at_once(player, HostMessage::Refused(refusal));
    }

    pub fn answer_join_request(&mut self, player: ConnectionId, decision: Result<(), Rejection>) {
        let durability = if decision.is_ok() { Durability::Committed } else { Durability::Ordered };
        self.outgoing.push((durability, Outgoing::Net(ToNet::Answer(player, decision))));
    }

    pub fn notify_owner(&mut self, event: HostEvent) {
        self.outgoing.push((Durability::Ordered, Outgoing::Owner(Downstream::Event(event))));
    }

    pub fn send_to_net(&mut self, command: ToNet) {
        self.outgoing.push((Durability::Ordered, Outgoing::Net(command)));
    }

    pub fn close_net(&mut self) {
        self.outgoing.push((Durability::Closing, Outgoing::Net(ToNet::Close)));
    }

    pub fn store(&mut self, entry: Entry) {
        self.entries.push(entry);
    }

    pub fn ask_store(&mut self, request: StoreRequest) {
        self.requests.push(request);
    }

    pub fn commits_done(&mut self, count: u64) {
        self.commits_done += count;
    }

    pub fn fault(&self) -> Option<&DiskFault> {
        self.fault.as_ref()
    }

    pub fn set_fault(&mut self, fault: Option<DiskFault>) {
        self.fault = fault;
    }

    pub fn is_empty(&self) -> bool {
        self.commits_done == self.commits_asked && self.held.is_empty()
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<ToNet>();
    app.add_systems(Update, commit_and_deliver.in_set(HostSystems::Deliver));
}

fn commit_and_deliver(
    outbox: ResMut<Outbox>,
    store: Res<Store>,
    owner: Option<Res<Owner>>,
    mut net: MessageWriter<ToNet>,
) {
    let outbox = outbox.into_inner();
    if !outbox.entries.is_empty() {
        outbox.commits_asked += 1;
        store.ask(StoreRequest::Commit(mem::take(&mut outbox.entries)));
    }
    for request in outbox.requests.drain(..) {
        store.ask(request);
    }
    if !outbox.outgoing.is_empty() {
        let messages = mem::take(&mut outbox.outgoing);
        outbox.held.push_back(Batch { after_commits: outbox.commits_asked, messages });
    }
    let mut deliver = |item: Outgoing| match (item, &owner) {
        (Outgoing::Net(command), _) => {
            net.write(command);
        }
        (Outgoing::Owner(message), Some(owner)) => owner.0.send(message),
        (Outgoing::Owner(_), None) => {}
    };
    if outbox.fault.is_none() {
        for item in outbox.parked.drain(..) {
            deliver(item);
        }
    }
    while let Some(batch) =
        outbox.held.pop_front_if(|batch| batch.after_commits <= outbox.commits_done)
    {
        for (durability, item) in batch.messages {
            if durability == Durability::Closing {
                outbox.parked.clear();
            }
            if durability == Durability::Committed && outbox.fault.is_some() {
                outbox.parked.push(item)
            } else {
                deliver(item)
            }
        }
    }
}

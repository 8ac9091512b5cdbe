//! Holds every message back until the facts before it are stored, and keeps them in order.
//! While the disk fails, all that concerns networked play is parked, and the rest goes on.

use std::{collections::VecDeque, mem};

use bevy::prelude::*;

use super::{
    Owner,
    store::{Entry, Job, Store},
};
use crate::protocol::{
    ConnectionId, DiskFault, Downstream, HostEvent, HostMessage, Refusal, Rejection, ToNet,
};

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

#[derive(Resource, Default)]
pub struct Outbox {
    entries: Vec<Entry>,
    /// Run after this update's entries are written, so that they see them.
    jobs: Vec<Job>,
    outgoing: Vec<(Durability, Outgoing)>,
    /// Each batch of messages, with the number of commits that must be over before it goes.
    held: VecDeque<(u64, Vec<(Durability, Outgoing)>)>,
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

    /// For words that claim nothing about what is stored.
    pub fn tell_at_once(&mut self, player: ConnectionId, message: HostMessage) {
        self.outgoing.push((Durability::Ordered, Outgoing::to(player, message)));
    }

    pub fn refuse(&mut self, player: ConnectionId, refusal: Refusal) {
        self.tell_at_once(player, HostMessage::Refused(refusal));
    }

    pub fn answer_join_request(&mut self, player: ConnectionId, verdict: Result<(), Rejection>) {
        let durability = if verdict.is_ok() { Durability::Committed } else { Durability::Ordered };
        self.outgoing.push((durability, Outgoing::Net(ToNet::Answer(player, verdict))));
    }

    pub fn report(&mut self, report: HostEvent) {
        self.outgoing.push((Durability::Ordered, Outgoing::Owner(Downstream::Event(report))));
    }

    pub fn send_to_net(&mut self, order: ToNet) {
        self.outgoing.push((Durability::Ordered, Outgoing::Net(order)));
    }

    pub fn close_net(&mut self) {
        self.outgoing.push((Durability::Closing, Outgoing::Net(ToNet::Close)));
    }

    pub fn store(&mut self, entry: Entry) {
        self.entries.push(entry);
    }

    pub fn ask_store(&mut self, job: Job) {
        self.jobs.push(job);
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

pub fn commit_and_deliver(
    outbox: ResMut<Outbox>,
    store: Res<Store>,
    owner: Option<Res<Owner>>,
    mut net: MessageWriter<ToNet>,
) {
    let outbox = outbox.into_inner();
    if !outbox.entries.is_empty() {
        outbox.commits_asked += 1;
        store.ask(Job::Commit(mem::take(&mut outbox.entries)));
    }
    outbox.jobs.drain(..).for_each(|job| store.ask(job));
    if !outbox.outgoing.is_empty() {
        outbox.held.push_back((outbox.commits_asked, mem::take(&mut outbox.outgoing)));
    }
    let mut deliver = |item: Outgoing| match (item, &owner) {
        (Outgoing::Net(order), _) => _ = net.write(order),
        (Outgoing::Owner(message), Some(owner)) => owner.0.send(message),
        (Outgoing::Owner(_), None) => {}
    };
    if outbox.fault.is_none() {
        outbox.parked.drain(..).for_each(&mut deliver);
    }
    while let Some((_, outgoing)) = outbox.held.pop_front_if(|batch| batch.0 <= outbox.commits_done)
    {
        for (durability, item) in outgoing {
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

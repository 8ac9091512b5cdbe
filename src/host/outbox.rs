//! Holds every message back until the facts before it are stored, and keeps them in order.

use std::{collections::VecDeque, mem};

use bevy::prelude::*;

use super::{
    Owner,
    store::{Job, Row, Store},
};
use crate::protocol::{Downstream, HostMessage, PlayerId, Refusal, Report, ToNet};

enum Parcel {
    Net(ToNet),
    Owner(Downstream),
}

#[derive(Resource, Default)]
pub struct Outbox {
    rows: Vec<Row>,
    /// Run after this update's rows are written, so that they see them.
    jobs: Vec<Job>,
    parcels: Vec<Parcel>,
    /// Each batch of parcels, with the number of commits that must be done before it goes.
    held: VecDeque<(u64, Vec<Parcel>)>,
    commits_asked: u64,
    commits_done: u64,
}

impl Outbox {
    pub fn tell(&mut self, player: PlayerId, message: HostMessage) {
        self.parcels.push(match player {
            PlayerId::OWNER => Parcel::Owner(Downstream::Hear(message)),
            _ => Parcel::Net(ToNet::Send(player, message)),
        });
    }

    pub fn refuse(&mut self, player: PlayerId, refusal: Refusal) {
        self.tell(player, HostMessage::Refused(refusal));
    }

    pub fn report(&mut self, report: Report) {
        self.parcels.push(Parcel::Owner(Downstream::Report(report)));
    }

    pub fn order_net(&mut self, order: ToNet) {
        self.parcels.push(Parcel::Net(order));
    }

    pub fn store(&mut self, row: Row) {
        self.rows.push(row);
    }

    pub fn ask_store(&mut self, job: Job) {
        self.jobs.push(job);
    }

    pub fn commits_done(&mut self, count: u64) {
        self.commits_done += count;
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
    if !outbox.rows.is_empty() {
        outbox.commits_asked += 1;
        store.ask(Job::Commit(mem::take(&mut outbox.rows)));
    }
    outbox.jobs.drain(..).for_each(|job| store.ask(job));
    if !outbox.parcels.is_empty() {
        outbox.held.push_back((outbox.commits_asked, mem::take(&mut outbox.parcels)));
    }
    while let Some((_, parcels)) = outbox.held.pop_front_if(|batch| batch.0 <= outbox.commits_done)
    {
        for parcel in parcels {
            match (parcel, &owner) {
                (Parcel::Net(order), _) => _ = net.write(order),
                (Parcel::Owner(message), Some(owner)) => owner.0.send(message),
                (Parcel::Owner(_), None) => {}
            }
        }
    }
}

#![allow(clippy::unwrap_used)]

mod corpus;
mod damage;
mod editing;
mod explorer;
mod games;
mod importing;
mod journal;
mod many;
mod reviews;
mod saving;
mod store;
mod survey;

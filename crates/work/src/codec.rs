//! Requests and reports as bytes. Both ends are of one build, so the format is promised to nobody.

use std::{fmt, sync::atomic::AtomicBool};

use bincode::config::standard;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tengen_engine::Engine;
use tengen_rules::Rules;

use crate::{
    AnalysisRequest, BlunderRequest, Engines, HintRequest, PostMortemRequest, ReplyRequest,
    RetryRequest, ReviewRequest, SolutionRequest, TurnRequest, Work,
};

/// Far more than a full experience or the review of a full board takes.
const MAX_DECODED_BYTES: usize = 16 << 20;

/// Tells a worker which type of request follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WorkKind {
    Turn,
    PostMortem,
    Hint,
    Blunder,
    Analysis,
    Review,
    Retry,
    Reply,
    Solution,
}

/// It comes before each request.
#[derive(Serialize, Deserialize)]
struct Header {
    kind: WorkKind,
    rules: Rules,
}

/// Bytes that are not the request or the report that was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undecodable(String);

impl fmt::Display for Undecodable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a message between the page and its worker cannot be read: {}", self.0)
    }
}

impl std::error::Error for Undecodable {}

/// The bytes for [`answer`].
pub fn encode_request<W: Work>(work: &W) -> Vec<u8> {
    encode(&(Header { kind: W::KIND, rules: work.rules() }, work))
}

/// Reads what [`answer`] reported for a request of this type.
pub fn decode_report<W: Work>(bytes: &[u8]) -> Result<W::Report, Undecodable> {
    decode(bytes)
}

/// Does the work that the bytes ask for, to its end, and gives each report as bytes. What
/// `engines` kept for another kind of work is freed first.
pub fn answer(
    request: &[u8],
    engines: &Engines,
    report: &mut dyn FnMut(&[u8]),
) -> Result<(), Undecodable> {
    let (Header { kind, .. }, body) = decode_start::<Header>(request)?;
    engines.keep_only_for(kind);
    match kind {
        WorkKind::Turn => run::<TurnRequest>(body, engines, report),
        WorkKind::PostMortem => run::<PostMortemRequest>(body, engines, report),
        WorkKind::Hint => run::<HintRequest>(body, engines, report),
        WorkKind::Blunder => run::<BlunderRequest>(body, engines, report),
        WorkKind::Analysis => run::<AnalysisRequest>(body, engines, report),
        WorkKind::Review => run::<ReviewRequest>(body, engines, report),
        WorkKind::Retry => run::<RetryRequest>(body, engines, report),
        WorkKind::Reply => run::<ReplyRequest>(body, engines, report),
        WorkKind::Solution => run::<SolutionRequest>(body, engines, report),
    }
}

/// Makes the tables that a request like this one would otherwise start with.
pub fn prepare_for(request: &[u8]) -> Result<(), Undecodable> {
    let (Header { rules, .. }, _) = decode_start::<Header>(request)?;
    // All engines share them, so they outlast this one.
    Engine::new(0).prepare(rules);
    Ok(())
}

fn run<W: Work>(
    body: &[u8],
    engines: &Engines,
    report: &mut dyn FnMut(&[u8]),
) -> Result<(), Undecodable> {
    // A page shares no memory with its worker, so it stops the work by ending the worker.
    let never = AtomicBool::new(false);
    decode::<W>(body)?.run(engines, &never, &mut |found: W::Report| report(&encode(&found)));
    Ok(())
}

fn encode<T: Serialize>(value: &T) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, standard()).expect("requests and reports are plain data")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Undecodable> {
    let (value, rest) = decode_start::<T>(bytes)?;
    if rest.is_empty() { Ok(value) } else { Err(Undecodable("it is too long".to_owned())) }
}

/// Also returns the bytes that follow the value.
fn decode_start<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), Undecodable> {
    let config = standard().with_limit::<MAX_DECODED_BYTES>();
    let (value, length) = bincode::serde::decode_from_slice::<T, _>(bytes, config)
        .map_err(|error| Undecodable(error.to_string()))?;
    Ok((value, &bytes[length..]))
}

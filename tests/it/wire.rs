//! The bytes of protocol version 1. Released clients send and expect exactly these.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use tengen::protocol::*;
use tengen_engine::Level;
use tengen_rules::{
    Color, Foul, FoulPolicy, IllegalMove, Opening, Outcome, Reason, Rule, Rules, RulesError, Size,
};

use crate::sample;

fn rules() -> impl Iterator<Item = Rules> {
    let openings = [Opening::Free, Opening::Free, Opening::Centre];
    let kinds = Rule::ALL.into_iter().zip(FoulPolicy::ALL).zip(openings);
    kinds.map(|((rule, fouls), opening)| Rules { rule, size: Size::default(), opening, fouls })
}

fn client_messages() -> Vec<ClientMessage> {
    let (game, versions) = (GameId(300), Versions { oldest: 1, newest: 2 });
    let mut messages = vec![
        ClientMessage::Hello { versions, name: "小林".into() },
        ClientMessage::Accept(ChallengeId(4)),
        ClientMessage::Decline(ChallengeId(4)),
        ClientMessage::Leave(game),
        ClientMessage::AskLog(game),
    ];
    let terms = rules()
        .zip([None, Some(Color::Black), Some(Color::White)])
        .map(|(rules, color)| Terms { rules, color });
    messages.extend(terms.map(|terms| ClientMessage::Challenge { to: PlayerId(2), terms }));
    let actions =
        [Action::Place("j10".parse().unwrap()), Action::Undo, Action::Resign, Action::ClaimFoul];
    messages.extend(actions.map(|action| {
        ClientMessage::Play(Request { game, seat: Seat::Second, revision: 7, action })
    }));
    messages
}

fn host_messages() -> Vec<HostMessage> {
    use {ChallengeEnd::*, IllegalMove::*, Refusal::*};
    let (game, id, you) = (GameId(300), ChallengeId(4), PlayerId(2));
    let (point, rules) = ("j10".parse().unwrap(), Rules::default());
    let player = PlayerInfo { id: you, name: "Ann".into(), opponent: Some(PlayerId(3)) };
    let ai = Participant::Ai(AiSettings { level: Level::MEDIUM, think_ms: 2000 });
    let start = |players| {
        vec![Fact::Started(Setup { rules, players }), Fact::Placed(point), Fact::TakenBack(1)]
    };
    let mut messages = vec![
        HostMessage::Welcome { version: 1, you, players: vec![player.clone()] },
        HostMessage::Player(player),
        HostMessage::PlayerLeft(you),
        HostMessage::Challenge(Challenge {
            id,
            from: PlayerId(3),
            to: you,
            terms: Terms { rules, color: None },
        }),
        HostMessage::Seated {
            game,
            seats: Seat::BOTH.into(),
            log: start([Participant::Local, ai.clone()]),
        },
        HostMessage::Log(game, start([Participant::Named("Ann".into()), ai])),
        HostMessage::Closing,
    ];
    let names =
        [NameError::Empty, NameError::TooLong, NameError::HiddenCharacter].map(Rejection::Name);
    let rejections = [Rejection::Version(Versions { oldest: 1, newest: 2 }), Rejection::NameTaken];
    messages.extend(rejections.into_iter().chain(names).map(HostMessage::Rejected));
    let ends = [Accepted, Declined, Withdrawn, Expired, Superseded, Busy, Left];
    messages.extend(ends.map(|why| HostMessage::ChallengeEnded(id, why)));
    let fouls =
        [Foul::DoubleThree, Foul::DoubleFour, Foul::Overline].map(|foul| Reason::Foul(point, foul));
    let reasons = [
        Reason::Five(point, point),
        Reason::Full,
        Reason::NoLegalMove,
        Reason::Resigned,
        Reason::Left,
    ];
    let outcomes =
        reasons.into_iter().chain(fouls).map(|reason| Outcome::win(Color::White, reason));
    messages.extend(outcomes.map(|outcome| HostMessage::Fact(game, Fact::Ended(outcome))));
    let illegal = [
        GameOver,
        OffBoard(point),
        Occupied(point),
        MustOpenAt(point),
        Forbidden(point, Foul::Overline),
    ];
    let at_the_board =
        [NotUnderstood, NotYourGame, NotYourTurn, Stale, NothingToUndo, UndoIsOffline, FalseClaim];
    let in_the_lobby =
        [PlayerGone, PlayerBusy, YouAreBusy, OwnChallenge, ChallengeGone, TooManyChallenges];
    let refusals = [
        &illegal.map(Illegal)[..],
        &at_the_board,
        &in_the_lobby,
        &[TooFast, BadRules(RulesError::OpeningNeedsCentre)],
    ];
    messages.extend(refusals.concat().into_iter().map(HostMessage::Refused));
    messages
}

fn hex<T: Serialize + DeserializeOwned + PartialEq + Debug>(message: &T) -> String {
    let bytes = encode(message);
    assert_eq!(decode::<T>(&bytes).as_ref(), Some(message));
    bytes.iter().map(|byte| format!("{byte:02x}")).chain(["\n".into()]).collect()
}

#[test]
fn every_message_of_version_1_keeps_its_bytes() {
    let (from_client, from_host) = (client_messages(), host_messages());
    let written: String = from_client.iter().map(hex).chain(from_host.iter().map(hex)).collect();
    assert_eq!(written, std::fs::read_to_string(sample("protocol-v1.hex")).unwrap());
}

#[test]
fn junk_and_later_messages_do_not_decode() {
    let endless_name = [&[0, 1, 1, 253][..], &[0xFF; 8]].concat();
    let trailing = [encode(&ClientMessage::Leave(GameId(1))), vec![0]].concat();
    for bytes in [&[][..], &[99], &endless_name, &trailing] {
        assert_eq!(decode::<ClientMessage>(bytes), None);
    }
}

#[test]
fn whatever_a_damaged_message_decodes_to_the_host_survives_and_a_game_goes_on() {
    let (mut bed, black, white) = crate::bed::Bed::match_of(Rules::default());
    let vandal = bed.join("Cy");
    let (mut random, mut decoded) = (fastrand::Rng::with_seed(9), 0);
    let messages: Vec<Vec<u8>> = client_messages().iter().map(encode).collect();
    for _ in 0..20_000 {
        let mut bytes = random.choice(&messages).unwrap().clone();
        for _ in 0..random.usize(1..3) {
            let at = random.usize(..bytes.len());
            bytes[at] = if random.bool() { random.u8(0..4) } else { random.u8(..) };
        }
        if let Some(message) = decode(&bytes) {
            bed.send(vandal, message);
            decoded += 1;
        }
    }
    bed.play([black, white], "h8 h9");
    assert!(decoded > 1000 && bed.moves(white) == "h8 h9");
}

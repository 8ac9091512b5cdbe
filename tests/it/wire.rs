//! The bytes of protocol version 2. A change to any of them needs a higher version.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use tengen::protocol::*;
use tengen_engine::Level;
use tengen_rules::{
    Color, Foul, FoulPolicy, IllegalMove, Opening, Outcome, Position, Reason, Rule, Rules,
    RulesError, Seat, Size, Step, Zone,
};

use crate::{sample, tournaments};

fn rules() -> impl Iterator<Item = Rules> {
    let kinds =
        Rule::ALL.into_iter().cycle().zip(FoulPolicy::ALL.into_iter().cycle()).zip(Opening::ALL);
    kinds.map(|((rule, fouls), opening)| Rules { rule, size: Size::default(), opening, fouls })
}

fn terms() -> impl Iterator<Item = Terms> {
    let choices = [(None, "10"), (Some(Color::Black), "5+3"), (Some(Color::White), "30/move")];
    rules().zip(choices).map(|(rules, (color, clock))| Terms {
        rules,
        color,
        clock: clock.parse().ok(),
        rated: color.is_none(),
    })
}

const OFFERS: [Offer; 4] = [Offer::Draw, Offer::TakeBack, Offer::Adjourn, Offer::Hints];

fn steps() -> [Step; 7] {
    let point = "j10".parse().unwrap();
    [
        Step::Place(point),
        Step::Pass,
        Step::Choose(Color::White),
        Step::Defer,
        Step::Name(8),
        Step::Offer(point),
        Step::Pick(point),
    ]
}

pub fn client_messages() -> Vec<ClientMessage> {
    let game = GameId(300);
    let mut messages = vec![
        ClientMessage::Accept(ChallengeId(4)),
        ClientMessage::Decline(ChallengeId(4)),
        ClientMessage::Leave(game),
        ClientMessage::AskLog(game),
        ClientMessage::Sit(GameId(1)),
        ClientMessage::Browse(Browsing {
            search: "小".into(),
            page: 2,
            order: PlayerOrder::Rating,
            is_descending: true,
        }),
        ClientMessage::Chat(Room::Lobby, "Hi".into()),
        ClientMessage::Chat(Room::Table, "Hi".into()),
        ClientMessage::AskLeaders(Rule::Renju),
        ClientMessage::AskHistory("Ann".into()),
    ];
    let rivals = [Opponent::Named("小林".into()), Opponent::Ai(Level::MEDIUM), Opponent::Anybody];
    messages.extend(terms().zip(rivals).map(|(terms, to)| ClientMessage::Challenge { to, terms }));
    let plain = [
        Action::Undo,
        Action::Resign,
        Action::ClaimFoul,
        Action::ClaimWin,
        Action::Decline,
        Action::Abort,
    ];
    let actions = plain
        .into_iter()
        .chain(OFFERS.map(Action::Offer))
        .chain([Action::Accept(Offer::Draw)])
        .chain(steps().map(Action::Take));
    messages.extend(actions.map(|action| {
        ClientMessage::Play(Request { game, seat: Seat::Second, revision: 7, action })
    }));
    messages.push(ClientMessage::FollowGames(true));
    messages.extend(tournaments::messages::from_client());
    messages
}

fn rejections() -> impl Iterator<Item = Rejection> {
    use Rejection::*;
    let names = [NameError::Empty, NameError::TooLong, NameError::HiddenCharacter].map(Name);
    let rejections_at_join = [
        NameTaken,
        NameOverLimit(9),
        NeedsPassword,
        WrongPassword,
        Full,
        Banned,
        TooManyTries,
        TooManyFromAddress,
        Storage,
    ];
    [Version(Versions { oldest: 1, newest: 2 }), Kicked, Replaced]
        .into_iter()
        .chain(names)
        .chain(rejections_at_join)
}

pub fn host_messages() -> Vec<HostMessage> {
    use {ChallengeEnd::*, IllegalMove::*, Refusal::*};
    let game = GameId(300);
    let id = ChallengeId(4);
    let point = "j10".parse().unwrap();
    let rules = Rules::default();
    let ann = Participant::Named("Ann".into());
    let rating = Rating { rating: 1662, is_provisional: true, games: 1 };
    let ai = Participant::Ai(AiSettings { level: Level::MEDIUM, think_ms: 2000 });
    let setup = Setup {
        clock: "5+3".parse().ok(),
        rated: true,
        score: [1, 3],
        ..Setup::new(rules, [ann.clone(), ai.clone()])
    };
    let start = |setup| {
        vec![
            Fact::Started(setup),
            Fact::Clocked([1, 2]),
            Fact::Placed(point),
            Fact::TakenBack(1),
            Fact::Adjourned,
            Fact::Resumed,
            Fact::Took(Step::Defer),
        ]
    };
    let challenge = Challenge {
        id,
        from: "Bo".into(),
        rating: Some(rating),
        to: Opponent::Anybody,
        terms: Terms::default(),
    };
    let page = LobbyPage {
        online: 9,
        games: 2,
        page: 1,
        pages: 3,
        players: vec![PlayerInfo {
            name: "Bo".into(),
            ratings: vec![(Rule::Renju, rating)],
            playing: Some((game, ann.clone())),
        }],
        seeks: vec![challenge.clone()],
        ai_levels: vec![Level::HARD],
        adjourned: vec![AdjournedGame { game, opponent: ann, rules, moves: 5, is_awaited: true }],
        has_chat: true,
    };
    let absence = Some(Absence { seat: Seat::Second, held_ms: 90_000, is_counting: true });
    let offer = Some((Seat::First, Offer::Draw));
    let status = Status {
        left_ms: Some([1, 2]),
        is_running: true,
        is_adjourned: false,
        absence,
        offer,
        allows_hints: true,
        may_abort: true,
        aborts_in_ms: Some(30_000),
    };
    let board = Snapshot::of(&Position::parse(rules, "h8").unwrap());
    let past = PastGame {
        game,
        setup: setup.clone(),
        outcome: Outcome::draw(Reason::Agreed),
        black: Seat::Second,
        played_at: 1_800_000_000,
        moves: 1,
        board: board.clone(),
    };
    let identity = GameIdentity::try_from("0f3a5c7e9b1d2f4060718293a4b5c6d7".to_owned()).unwrap();
    let mut messages = vec![
        HostMessage::Welcome {
            version: 2,
            you: "Ann".into(),
            title: "Club".into(),
            has_game: true,
        },
        HostMessage::Lobby(page),
        HostMessage::Challenge(challenge),
        HostMessage::Seated {
            game,
            seats: Seat::BOTH.into(),
            log: start(Setup::new(rules, [Participant::Local, ai])),
        },
        HostMessage::Status(game, status),
        HostMessage::Log(game, start(setup)),
        HostMessage::Chat(ChatLine { room: Room::Table, from: "Bo".into(), text: "Hi".into() }),
        HostMessage::Leaders(Rule::Renju, vec![("Bo".into(), rating)]),
        HostMessage::History("Ann".into(), vec![past]),
        HostMessage::Closing,
        HostMessage::Fact(game, Fact::Identified(identity)),
    ];
    let faults = [
        None,
        Some(DiskFault::Full),
        Some(DiskFault::ReadOnly),
        Some(DiskFault::Other("io".into())),
    ];
    messages.extend(faults.map(HostMessage::Storage));
    messages.extend(rejections().map(HostMessage::Rejected));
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
        Reason::Time,
        Reason::Agreed,
        Reason::Expired,
        Reason::Passes,
        Reason::Aborted,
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
        OutOfZone(point, Zone::Anywhere),
        OutOfZone(point, Zone::Within(2)),
        OutOfZone(point, Zone::Outside(3)),
        NoPassing,
        EarlyPass,
        WrongStep,
        BadCount { max: 8 },
        IllegalMove::AlreadyOffered(point),
        SymmetricOffer(point, point),
        NotOffered(point),
    ];
    let at_the_board =
        [NotUnderstood, NotYourGame, NotYourTurn, Stale, NothingToUndo, UndoIsOffline, FalseClaim];
    let in_the_lobby =
        [PlayerGone, PlayerBusy, YouAreBusy, OwnChallenge, ChallengeGone, TooManyChallenges];
    let refusals = [
        &illegal.map(Illegal)[..],
        &at_the_board,
        &in_the_lobby,
        &[
            TooFast,
            BadRules(RulesError::OpeningNeedsCentre),
            BadClock,
            Paused,
            SeatIsHeld,
            OfferGone,
        ],
        &[
            Refusal::AlreadyOffered,
            NotInRatedGame,
            GameGone,
            TooManyAdjourned,
            ChatIsOff,
            ChatTooLong(280),
            TooLateToAbort,
        ],
    ];
    messages.extend(refusals.concat().into_iter().map(HostMessage::Refused));
    messages.extend(
        [Rejection::LocalOnly, Rejection::LinkWithdrawn, Rejection::NeedsLink]
            .map(HostMessage::Rejected),
    );
    let log = vec![Fact::Placed(point)];
    messages.push(HostMessage::Missed { seat: Seat::Second, log, played_at: 1_800_000_000 });
    let players = ["Ann", "Bo"].map(|name| Participant::Named(name.into()));
    let live =
        LiveGame { game, terms: Terms::default(), players, ratings: [Some(rating), None], board };
    messages.extend([
        HostMessage::LiveGames(vec![live]),
        HostMessage::SeatRatings(
            game,
            [Some(SeatRating { rating: 1500, change: Some(-12) }), None],
        ),
        HostMessage::PlayerRatings("Bo".into(), vec![(Rule::Renju, rating)]),
    ]);
    messages.extend(tournaments::messages::from_host());
    messages
}

fn hex<T: Serialize + DeserializeOwned + PartialEq + Debug>(message: &T) -> String {
    let bytes = encode(message);
    assert_eq!(decode::<T>(&bytes).as_ref(), Some(message));
    bytes.iter().map(|byte| format!("{byte:02x}")).chain(["\n".into()]).collect()
}

#[test]
fn every_message_of_version_2_keeps_its_bytes() {
    let from_client = client_messages();
    let from_host = host_messages();
    let hello = Hello {
        name: "小林".into(),
        secret: "5".repeat(64).try_into().unwrap(),
        password: "pw".into(),
        link: Some(LinkSecret::from_bytes([0x77; 16])),
    };
    let answers = [Admission::Token(vec![1, 2]), Admission::Rejected(Rejection::Full)];
    let joining = [hex(&Versions { oldest: 1, newest: 2 }), hex(&hello)]
        .into_iter()
        .chain(answers.iter().map(hex));
    let written: String =
        joining.chain(from_client.iter().map(hex)).chain(from_host.iter().map(hex)).collect();
    // Only for a version that has not been released.
    if std::env::var_os("TENGEN_REWRITE_SAMPLE").is_some() {
        std::fs::write(sample("protocol-v2.hex"), &written).unwrap();
    }
    assert_eq!(written, std::fs::read_to_string(sample("protocol-v2.hex")).unwrap());
}

#[test]
fn a_client_of_version_1_is_told_to_upgrade_in_bytes_that_it_knows() {
    assert_eq!(VERSIONS.newest_shared_with(Versions { oldest: 1, newest: 1 }), None);
    assert_eq!(hex(&Admission::Rejected(Rejection::Version(VERSIONS))), "01000202\n");
}

/// The sample holds only some of these.
#[test]
fn every_rule_opening_and_start_keeps_its_bytes() {
    use Opening::*;
    let all_rules = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];
    assert_eq!(encode(&all_rules), [0_u8, 1, 2, 3, 4]);
    let openings =
        [Free, Centre, Pro, LongPro, Swap, Swap1, Swap2, Rif, Yamaguchi, Soosyrv8, Taraguchi10];
    assert_eq!(encode(&openings), [0_u8, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    let start = Start {
        black: vec!["h8".parse().unwrap()],
        white: Vec::new(),
        to_move: Color::White,
        moves: vec![tengen_rules::Move::Pass],
    };
    assert_eq!(hex(&start), "010268380001010470617373\n");
}

#[test]
fn junk_and_later_messages_do_not_decode() {
    let endless_name = [&[0, 0, 253][..], &[0xFF; 8]].concat();
    let trailing = [encode(&ClientMessage::Leave(GameId(1))), vec![0]].concat();
    for bytes in [&[][..], &[99], &endless_name, &trailing] {
        assert_eq!(decode::<ClientMessage>(bytes), None);
    }
}

pub fn damaged(messages: &[Vec<u8>], random: &mut fastrand::Rng) -> Vec<u8> {
    let mut bytes = random.choice(messages).unwrap().clone();
    for _ in 0..random.usize(1..3) {
        let at = random.usize(..bytes.len());
        bytes[at] = if random.bool() { random.u8(0..4) } else { random.u8(..) };
    }
    bytes
}

#[test]
fn whatever_a_damaged_message_decodes_to_the_host_survives_and_a_game_goes_on() {
    let (mut host, black, white) = crate::test_host::TestHost::match_of(Rules::default());
    let vandals = ["Cy", "小林"].map(|name| host.join(name));
    let mut random = fastrand::Rng::with_seed(9);
    let mut decoded = 0;
    let messages: Vec<Vec<u8>> = client_messages().iter().map(encode).collect();
    for round in 0..20_000 {
        if let Some(message) = decode(&damaged(&messages, &mut random)) {
            host.send(vandals[round % 2], message);
            decoded += 1;
        }
        if round % 200 == 0 {
            host.pass_seconds(1);
        }
    }
    host.play([black, white], "h8 h9");
    assert!(decoded > 1000 && host.moves(white) == "h8 h9");
}

#[test]
fn whatever_a_damaged_message_decodes_to_a_client_survives() {
    let mut app = bevy::prelude::App::new();
    let world = app.add_plugins(tengen::game::plugin).world_mut();
    let mut session = tengen::client::Session::default();
    let mut random = fastrand::Rng::with_seed(9);
    let messages: Vec<Vec<u8>> = host_messages().iter().map(encode).collect();
    let decoded = (0..100_000).filter_map(|_| decode(&damaged(&messages, &mut random)));
    let events = decoded.filter_map(|message| {
        // Otherwise a tournament's log and its boards would be dropped unread.
        session.tournaments.follow(Some(TournamentId(1)));
        session.tournaments.watch(&[GameId(300)]);
        session.handle_message(world, message)
    });
    assert!(events.count() > 5000);
    assert_eq!(
        world.query::<&tengen::game::Board>().iter(world).count(),
        session.current_game.iter().count()
    );
}

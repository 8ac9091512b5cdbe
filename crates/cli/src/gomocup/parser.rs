//! Turns lines into commands, some of which take many lines.

use tengen_gomocup::{Pair, numbers};
use tengen_rules::Size;

use super::{
    command::{Command, Purpose, SoosyrvStep, Swap2Step},
    problem::{Problem, quote},
};

/// Commands that are refused, and whose next line is a path.
const WITH_PATH: [&str; 8] = [
    "YXHASHDUMP",
    "YXHASHLOAD",
    "YXSETDATABASE",
    "YXDBTOPOS",
    "YXDBTOTXT",
    "YXTXTTODB",
    "YXDBMERGE",
    "YXLIBTODB",
];

#[derive(Default)]
pub enum Parser {
    #[default]
    Idle,
    /// The command whose list runs up to `DONE`, or the first thing that was wrong with it.
    Listing(Result<Command, Problem>),
    /// A refused command may trail points up to `done`, which need no refusal of their own.
    SkippingPoints,
    SkippingPath,
}

impl Parser {
    /// The commands that this line completes. `None` is a line that was too long.
    pub fn read(&mut self, line: Option<&str>) -> Vec<Result<Command, Problem>> {
        let line = line.map(str::trim).ok_or(Problem::LineTooLong);
        let is_done = line.as_ref().is_ok_and(|line| line.eq_ignore_ascii_case("DONE"));
        match (std::mem::take(self), line) {
            (Parser::SkippingPath, _) => Vec::new(),
            (state, Ok("")) => self.stay(state),
            (Parser::SkippingPoints, _) if is_done => Vec::new(),
            (Parser::SkippingPoints, Ok(line)) if numbers(line).is_some() => {
                self.stay(Parser::SkippingPoints)
            }
            (Parser::Listing(command), _) if is_done => vec![command],
            (Parser::Listing(..), Ok(line)) if is_command(line) => {
                let unfinished = Err(Problem::Expected("DONE", quote(line)));
                [unfinished].into_iter().chain(self.start(line).transpose()).collect()
            }
            (Parser::Listing(command), line) => {
                self.stay(Parser::Listing(command.and_then(|command| with_line(command, line?))))
            }
            (_, line) => line.and_then(|line| self.start(line)).transpose().into_iter().collect(),
        }
    }

    fn stay(&mut self, state: Parser) -> Vec<Result<Command, Problem>> {
        *self = state;
        Vec::new()
    }

    fn start(&mut self, line: &str) -> Result<Option<Command>, Problem> {
        let (word, rest) = split_word(line);
        let expected = |what: &'static str| Problem::Expected(what, quote(rest));
        let pair = || match numbers(rest).as_deref() {
            Some(&[x, y]) => Ok(Pair(x, y)),
            _ => Err(expected("a point as x,y")),
        };
        let mut list = |command: Result<Command, Problem>| {
            *self = Parser::Listing(command);
            Ok(None)
        };
        let stones = |is_yixin: bool| Ok(Command::Stones { is_yixin, list: Vec::new() });
        let points = |purpose: Purpose| Ok(Command::Points(purpose, Vec::new()));
        let soosyrv = |step: SoosyrvStep| points(Purpose::Soosyrv(step));
        let fifths = || rest.parse::<u8>().map_err(|_| expected("the number of fifth moves"));
        let score = || match rest {
            "" => Ok(0),
            _ => rest.parse::<i32>().map_err(|_| expected("a score")),
        };
        let word = word.to_ascii_uppercase();
        Ok(Some(match word.as_str() {
            "START" | "RECTSTART" => {
                let sides = numbers(rest).filter(|sides| (1..=2).contains(&sides.len()));
                let sides = sides.ok_or_else(|| expected("the size of the board"))?;
                if sides.iter().any(|&side| side != sides[0]) {
                    return Err(Problem::NotSquare);
                }
                let size = u8::try_from(sides[0]).ok().and_then(|lines| lines.try_into().ok());
                Command::Start {
                    size: size.ok_or(Problem::Size)?,
                    is_yixin: word == "START" && sides.len() == 2,
                }
            }
            "RESTART" => Command::Restart,
            "BEGIN" => Command::Begin,
            "TURN" => Command::Turn(pair()?),
            "PLAY" => Command::Play(pair()?),
            "TAKEBACK" => Command::TakeBack(pair()?),
            "BOARD" => return list(stones(false)),
            "YXBOARD" => return list(stones(true)),
            "SWAP2BOARD" => return list(points(Purpose::Swap2)),
            "INFO" => {
                let (key, value) = split_word(rest);
                Command::Info(key.to_ascii_lowercase(), value.to_owned())
            }
            "ABOUT" => Command::About,
            "END" => Command::End,
            "YXSTOP" => Command::Stop,
            "YXSHOWFORBID" => Command::ShowForbidden,
            "YXSHOWINFO" => Command::ShowInfo,
            "YXHASHCLEAR" => Command::ClearHash,
            "YXSWAP2STEP1" => Command::YixinSwap2(Swap2Step::Open),
            "YXSWAP2STEP2" => Command::YixinSwap2(Swap2Step::AfterThree),
            "YXSWAP2STEP3" => Command::YixinSwap2(Swap2Step::AfterFive),
            "YXSOOSORVSTEP1" => Command::Points(Purpose::Soosyrv(SoosyrvStep::Open), Vec::new()),
            "YXSOOSORVSTEP2" => return list(soosyrv(SoosyrvStep::FirstSwap)),
            "YXSOOSORVSTEP3" => return list(soosyrv(SoosyrvStep::Fourth)),
            "YXSOOSORVSTEP4" => {
                return list(fifths().map(SoosyrvStep::SecondSwap).and_then(soosyrv));
            }
            "YXSOOSORVSTEP5" => return list(fifths().map(SoosyrvStep::Offer).and_then(soosyrv)),
            "YXSOOSORVSTEP6" => return list(soosyrv(SoosyrvStep::Pick)),
            "YXBALANCEONE" => Command::Balance { stones: 1, score: score()? },
            "YXBALANCETWO" => Command::Balance { stones: 2, score: score()? },
            "YXSEARCHDEFEND" => Command::Defend,
            "YXBLOCK" => return list(points(Purpose::Block)),
            "YXBLOCKUNDO" => return list(points(Purpose::Unblock)),
            "YXBLOCKRESET" => Command::UnblockAll,
            "YXQUERYDATABASEALL" => return list(points(Purpose::QueryDatabase)),
            "YXNBEST" => {
                let count = rest.parse().ok().filter(|&count: &usize| count > 0);
                Command::BestMoves(count.ok_or_else(|| expected("a number of moves"))?)
            }
            _ => {
                if WITH_PATH.contains(&word.as_str()) && rest.is_empty() {
                    *self = Parser::SkippingPath;
                } else if word.starts_with("YX") {
                    *self = Parser::SkippingPoints;
                }
                return Err(Problem::Unknown(quote(&word)));
            }
        }))
    }
}

fn is_command(line: &str) -> bool {
    !matches!(Parser::Idle.start(line), Err(Problem::Unknown(_)))
}

/// Adds a line to the command's list.
fn with_line(mut command: Command, line: &str) -> Result<Command, Problem> {
    let length = match (&mut command, numbers(line).as_deref()) {
        (Command::Stones { list, .. }, Some(&[x, y, owner @ (1 | 2)])) => {
            list.push((Pair(x, y), owner == 1));
            list.len()
        }
        (Command::Stones { .. }, _) => {
            return Err(Problem::Expected("a stone as x,y,1 or x,y,2", quote(line)));
        }
        (Command::Points(_, pairs), Some(&[x, y])) => {
            pairs.push(Pair(x, y));
            pairs.len()
        }
        _ => return Err(Problem::Expected("a point as x,y", quote(line))),
    };
    if length > Size::MAX.area() { Err(Problem::TooManyStones) } else { Ok(command) }
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

//! Plays a game in the terminal.

use std::io::{self, BufRead};

use fastrand::Rng;
use itertools::Itertools;
use serde_json::Value;

use super::link::{MOST_MOVES, read_moves};
use super::turn::cycle_in_words;
use super::{DisputeKind, Query, Turn, WatchedGame};
use crate::base::error::{Error, Result, choose};
use crate::base::text::{indent, one_line, printable, shorten};
use crate::engine::{Driver, Request};
use crate::model::{Field, standing, word};
use crate::report::diff;
use crate::run::{RunConfig, describe_request};
use crate::tool::console::print;
use crate::tool::tournament::BuiltIn;

/// `bot` is the side that a bot plays. Returns whether the engine agreed with the reference.
pub fn play(
    config: &RunConfig,
    engine: &mut dyn Driver,
    start: Request,
    (bot, level): (Option<&str>, Option<BuiltIn>),
    random: &mut Rng,
) -> Result<bool> {
    let (mut game, mut next) = (WatchedGame::new(config, engine)?, start);
    loop {
        game.play(next)?;
        let (turn, earlier) = game.turns.split_last().expect("one was just played");
        if let (Some(why), true) = (&turn.refusal, turn.state.is_empty() && turn.dispute.is_none())
        {
            return Err(Error::new(format!("this game cannot start: {why}")));
        }
        say(&account(config, turn, earlier.last()))?;
        let choice = if turn.halts() || turn.is_over() {
            None
        } else if let Some(why) = turn.why_stuck() {
            say(&format!("\n{why}\n")).map(|()| None)?
        } else if let Some(first) = turn.repeats(earlier) {
            say(&format!("\n{}\n", cycle_in_words(first, earlier.len()))).map(|()| None)?
        } else if !turn.is_played_by(bot) {
            ask(config, turn)?
        } else if earlier.len() < MOST_MOVES {
            turn.bot_move(config, level, random)
        } else {
            say(&format!("There is no winner after {MOST_MOVES} moves.\n")).map(|()| None)?
        };
        match choice {
            Some(request) => next = request,
            None => return Ok(game.turns.iter().all(|turn| turn.dispute.is_none())),
        }
    }
}

/// The start or position that `NAME=VALUE` pairs and `--first` give.
pub fn given(config: &RunConfig, pairs: &[String], first: Option<&str>) -> Result<Query> {
    let schema = config.game.schema();
    let options = Field::names(&schema.start_options);
    let known = [&options[..], &Field::names(&schema.fields), &["given"]].concat();
    let mut query = Query::default();
    for pair in pairs {
        let (name, value) = pair
            .split_once('=')
            .ok_or_else(|| Error::new(format!("`{pair}` is not of the form NAME=VALUE")))?;
        query = query.with(choose("name", name, &known)?, value);
    }
    match first {
        Some(_) if !options.contains(&"first") => Err(Error::new(format!(
            "in {}, there is no choice of who moves first",
            config.game.name()
        ))
        .help("leave out `--first`")),
        Some(side) => Ok(query.with("first", side)),
        None => Ok(query),
    }
}

/// What happened in `turn`, the board, and the result once there is one.
fn account(config: &RunConfig, turn: &Turn, before: Option<&Turn>) -> String {
    let game = &config.game;
    let board = printable(&game.draw(&turn.state));
    let mut text = String::new();
    if !turn.halts() {
        let story = before.map(|before| turn.story(config, before)).unwrap_or_default();
        text.extend(
            story.iter().filter_map(|frame| Some(one_line(frame.caption.as_ref()?) + "\n")),
        );
        text += &format!("\n{board}");
    }
    if let Some(dispute) = &turn.dispute {
        text += &format!(
            "\nThe engine and the reference disagree when {}.\n",
            describe_request(&turn.request)
        );
        text.extend(
            turn.rule_at_stake(config, before)
                .map(|(rule, sentence)| format!("Rule `{rule}`: {sentence}\n")),
        );
        if let DisputeKind::Answer(actual) = &dispute.kind {
            text += &format!(
                "\n(- the reference, + the engine)\n{}\n",
                diff(&board, &game.draw(actual))
            );
        }
        text.extend(
            dispute.sentences.iter().map(|sentence| format!("* {}\n", printable(sentence))),
        );
        text += &indent(&printable(&dispute.log), "  | ");
    }
    if let Some(result) = standing(&turn.state, "winner").filter(|_| !turn.halts()) {
        let scores =
            turn.scores(game).iter().map(|(name, score)| format!("{name} {score}")).join(", ");
        text.extend((!scores.is_empty()).then(|| format!("\nScore: {scores}\n")));
        text += &format!("Result: {result}\n");
    }
    text
}

/// Asks until the answer is a move, legal or not. `None` when the player leaves.
fn ask(config: &RunConfig, turn: &Turn) -> Result<Option<Request>> {
    let legal = turn.legal.iter().map(word).collect::<Vec<_>>().join(" ");
    let forced = turn.forced_move();
    let hint = match forced {
        Some(_) => format!("Enter to {legal}"),
        None if legal.len() > 40 => "? lists the moves".to_owned(),
        None => legal.clone(),
    };
    let who = turn.mover().map_or("your move".to_owned(), word);
    loop {
        say(&format!("\n{who} ({hint}; q quits)> "))?;
        let mut line = Vec::new();
        let read = io::stdin().lock().read_until(b'\n', &mut line);
        let read = read.map_err(|cause| Error::new(format!("cannot read the input: {cause}")))?;
        let line = crate::base::files::decode(&line);
        let problem = match (line.trim(), forced) {
            (typed, _) if read == 0 || ["q", "quit"].contains(&&*typed.to_lowercase()) => {
                return say("\nThe game is left unfinished.\n").map(|()| None);
            }
            ("", Some(choice)) => {
                return Ok(Some(Request::Move { by: Value::Null, choice: choice.clone() }));
            }
            ("" | "?", _) => format!("The legal moves are: {legal}"),
            (typed, _) => match read_moves(&config.game, typed) {
                Ok(mut moves) if moves.len() == 1 => return Ok(moves.pop()),
                Ok(_) => "Type one move at a time.".to_owned(),
                Err(error) => {
                    format!("That is not a move: {}", shorten(&one_line(&error.brief()), 200))
                }
            },
        };
        say(&format!("{problem}\n"))?;
    }
}

fn say(text: &str) -> Result<()> {
    print(|out| out.write_all(text.as_bytes()))
}

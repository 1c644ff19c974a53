//! The view in which a game is played or stepped through.

use askama::Template;
use fastrand::Rng;
use itertools::Itertools;
use serde_json::Value;

use super::controls::clicks;
use super::frame::Input;
use super::replay::Replay;
use super::{Visit, scenarios};
use crate::base::error::{Error, Result};
use crate::engine::{Request, State};
use crate::model::{Field, Frame, Rulebook, standing, word};
use crate::report::html;
use crate::tool::play::link::{MOST_MOVES, write_move};
use crate::tool::play::{Dispute, DisputeKind, Query, Turn, cycle_in_words};
use crate::tool::tournament::BuiltIn;

/// How many moves are listed on either side of the one shown.
const MOVES_AROUND: usize = 100;

#[derive(Template)]
#[template(path = "tool/web/table.html")]
struct Table<'a> {
    visit: &'a Visit<'a>,
    game: &'a Rulebook,
    script: Vec<Request>,
    /// Shorter than `script` when a dispute halts the game.
    turns: Vec<Turn>,
    /// Which turn is shown.
    at: usize,
    earlier: usize,
    story: Vec<Frame>,
    /// Why the game cannot go on, though it is not over.
    impasse: Option<String>,
    link: Query,
    level: Option<BuiltIn>,
}

struct ListedMove {
    at: usize,
    by: String,
    choice: String,
    note: &'static str,
    is_disputed: bool,
}

pub fn view(visit: &Visit) -> Result<String> {
    let visit = &visit.fitted()?;
    let (config, game) = (&visit.config, &*visit.config.game);
    let level = visit.query.get("level").map(BuiltIn::named).transpose()?;
    let Replay { script, turns, at, earlier, link } = Replay::of(visit)?;
    let turn = &turns[at];
    if let (Some(_), Some(why), None) = (visit.query.get("new-game"), &turn.refusal, &turn.dispute)
    {
        return Err(Error::new(format!("this game cannot start: {why}")));
    }
    let story = at.checked_sub(1).map(|before| turn.story(config, &turns[before]));
    let story = story.unwrap_or_default();
    let cycle =
        turn.repeats(&turns[..at]).map(|first| cycle_in_words(earlier + first, earlier + at));
    let is_full = at == MOST_MOVES && !turn.is_over();
    let full =
        || format!("There is no winner after {} moves, and a link holds no more.", earlier + at);
    let impasse = turn.why_stuck().or(cycle).or_else(|| is_full.then(full));
    let table = Table { visit, game, script, turns, at, earlier, story, impasse, link, level };
    Ok(visit.page("/", &table.link, &table.to_string()))
}

pub fn restart(visit: &Visit) -> Result<String> {
    visit.engine().restart()?;
    let news = "The engine was restarted, and has played this game afresh.".to_owned();
    view(&Visit { news: Some(Ok(news)), ..visit.clone() })
}

/// `error`, above as much of the link's game as can be played.
pub fn despite(visit: &Visit, error: &Error) -> Option<String> {
    let sound = visit.query.clone().without(&["move", "repeat", "at", "bot", "level"]);
    let tries = [sound.clone(), sound.without(&["moves"]), visit.base()];
    tries.iter().find_map(|query| {
        query.check_names(&visit.config.game).ok()?;
        view(&Visit { query, news: Some(Err(error.clone())), ..visit.clone() }).ok()
    })
}

impl Table<'_> {
    fn turn(&self) -> &Turn {
        &self.turns[self.at]
    }

    fn before(&self) -> Option<&Turn> {
        self.at.checked_sub(1).map(|before| &self.turns[before])
    }

    fn allows_illegal(&self) -> bool {
        self.link.get("illegal").is_some()
    }

    fn headline(&self) -> String {
        let turn = self.turn();
        match (&turn.refusal, turn.dispute.as_ref().map(|dispute| &dispute.kind)) {
            (_, Some(DisputeKind::NoAnswer)) => "The engine gave no answer".to_owned(),
            (_, Some(DisputeKind::Answer(_))) => "The engine and the reference disagree".to_owned(),
            (Some(why), _) if turn.state.is_empty() => format!("This game cannot start: {why}"),
            _ if turn.is_stuck => turn
                .mover()
                .map_or("No move is left".to_owned(), |side| word(side) + " cannot move"),
            _ if self.impasse.is_some() && self.at < MOST_MOVES => {
                "This game never ends".to_owned()
            }
            _ => standing(&turn.state, "winner")
                .or_else(|| standing(&turn.state, "turn"))
                .unwrap_or_else(|| match self.earlier + self.at {
                    0 => "Before the first move".to_owned(),
                    made => format!("After move {made}"),
                }),
        }
    }

    /// How the scenario that the link came from fares, where the game itself shows nothing wrong.
    fn verdict(&self) -> Option<String> {
        let is_agreed = self.turns.last().is_some_and(|last| last.dispute.is_none());
        let (file, name) = self.link.get("scenario").zip(self.link.get("title"))?;
        is_agreed.then(|| scenarios::verdict(self.visit, file, name))?
    }

    /// Whether the game is stopped here, and the engine can take it up from the reference's board.
    fn can_go_on(&self) -> bool {
        let turn = self.turn();
        let is_stopped = turn.halts() || self.at == MOST_MOVES;
        is_stopped
            && self.at > 0
            && !turn.is_over()
            && self.visit.engine().can_be_given(&turn.state)
    }

    fn is_bots_turn(&self, turn: &Turn) -> bool {
        turn.is_played_by(self.link.get("bot"))
    }

    /// The link with the bot's move, if one is due.
    fn bot_link(&self) -> Option<String> {
        let is_due = self.at + 1 == self.script.len()
            && self.at < MOST_MOVES
            && self.is_bots_turn(self.turn());
        let choice = is_due
            .then(|| self.turn().bot_move(&self.visit.config, self.level, &mut Rng::new()))??;
        Some(self.link.clone().with("move", write_move(self.game, &choice)).href("/"))
    }

    fn move_text(&self, choice: &Value) -> String {
        write_move(self.game, &Request::Move { by: Value::Null, choice: choice.clone() })
    }

    fn takes_moves(&self) -> bool {
        !self.turn().halts()
            && self.at < MOST_MOVES
            && !self.is_bots_turn(self.turn())
            && (self.allows_illegal() || !self.turn().is_over())
    }

    fn board(&self) -> String {
        let (game, from) = (self.game, self.visit.query.get("from"));
        // Where the move ended, and each place that its story names.
        let frames = self.story.iter().rev().enumerate();
        let marked = frames.flat_map(|(back, Frame { active, caption, .. })| {
            let is_named = |place: &str| caption.as_ref().is_some_and(|it| it.contains(place));
            active.iter().filter(move |place| back == 0 || is_named(place)).cloned()
        });
        let active = from.map_or_else(|| marked.collect(), |from| vec![from.to_owned()]);
        let click =
            self.takes_moves().then(|| clicks(game, self.turn(), from, self.allows_illegal()));
        let state = self.story.last().map_or(&self.turn().state, |frame| &frame.state);
        html::live_board(game, state, &active, |place| click.as_ref()?(place))
    }

    fn still(&self, frame: &Frame) -> String {
        html::live_board(self.game, &frame.state, &frame.active, |_| None)
    }

    /// The legal moves, where the board has no places to click.
    fn move_buttons(&self) -> Vec<(String, String)> {
        let view = html::view(self.game);
        let is_clickable = view.is_some_and(|view| {
            view.picture(&self.turn().state)
                .places
                .iter()
                .any(|place| view.move_at(None, &place.name).is_some())
        });
        let legal = self.turn().legal.iter().filter(|_| !is_clickable && !self.turn().is_over());
        legal.map(|choice| (word(choice), self.move_text(choice))).collect()
    }

    fn disputed_boards(&self, dispute: &Dispute) -> String {
        let (game, expected) = (self.game, &self.turn().state);
        let figure = |caption, state: &State, other: Option<&State>| {
            let board = html::board(game, state, other.filter(|other| !other.is_empty()));
            if state.is_empty() { String::new() } else { html::figure(caption, &board) }
        };
        match (&dispute.kind, self.before()) {
            (DisputeKind::Answer(actual), _) => {
                figure("The reference", expected, Some(actual))
                    + &figure("The engine", actual, Some(expected))
            }
            (DisputeKind::NoAnswer, Some(before)) => {
                figure("Before", &before.state, None) + &figure("The reference", expected, None)
            }
            _ => String::new(),
        }
    }

    fn step_link(&self, at: usize) -> String {
        self.link.clone().with("at", at).href("/")
    }

    /// The game up to the last position before this one in which a person was to move.
    fn undone(&self) -> Query {
        let earlier = &self.turns[..self.at];
        let kept = earlier.iter().rposition(|turn| !self.is_bots_turn(turn)).unwrap_or(0);
        self.link
            .clone()
            .without(&["at", "title", "scenario"])
            .with_game(self.game, &self.script[..=kept])
    }

    /// A game that begins at the reference's position.
    fn position(&self) -> Query {
        let link = self.visit.base().adopting(&self.link, &["bot", "level", "illegal"]);
        link.with_game(self.game, &[Request::Set(self.turn().state.clone())])
    }

    fn moves(&self) -> Vec<ListedMove> {
        let first = self.at.saturating_sub(MOVES_AROUND).max(1);
        let listed = self.turns.iter().enumerate().skip(first).take(2 * MOVES_AROUND);
        let list = |(at, turn): (usize, &Turn)| {
            let Request::Move { by, choice } = &turn.request else { return None };
            let rule =
                || turn.rule(&self.visit.config, Some(&self.turns[at - 1])).unwrap_or_default();
            Some(ListedMove {
                at,
                by: if by.is_null() { String::new() } else { word(by) },
                choice: word(choice),
                note: if turn.refusal.is_some() { "refused" } else { rule() },
                is_disputed: turn.dispute.is_some(),
            })
        };
        listed.filter_map(list).collect()
    }

    fn start_inputs(&self) -> Vec<Input> {
        let is_start = matches!(self.script[0], Request::Start(_));
        let blank = Query::default();
        let options = self.game.schema().start_options.iter();
        let options = options.filter(|option| !self.visit.config.waives(&option.name));
        // What was left to chance is drawn afresh.
        let is_kept = |option: &Field| is_start && option.default.is_some();
        options
            .map(|option| Input::new(option, if is_kept(option) { &self.link } else { &blank }))
            .collect()
    }

    fn rules_in_use(&self) -> Vec<String> {
        scenarios::rules(self.visit)
    }

    fn rule_sets(&self) -> Vec<&str> {
        let presets = self.game.schema().presets.iter().map(|preset| &*preset.name);
        [&*self.visit.config.variant.name].into_iter().chain(presets).unique().collect()
    }
}

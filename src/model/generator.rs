//! Starts, positions and moves for the search: those that random play rarely reaches, and simpler
//! forms of one that shows a mistake.

use fastrand::Rng;
use serde_json::Value;

use super::field::{Field, Shape};
use super::rulebook::Rulebook;
use super::variant::Variant;
use crate::engine::{Driver, Reply, Request, State, has_winner, turn};

/// Some games never end.
const MOST_MOVES: usize = 200;
/// A game is dear to play when its rules are in another program.
const MOVES_FOR_A_POSITION: usize = 8;

pub struct Generator<'a> {
    game: &'a Rulebook,
    variant: &'a Variant,
    reference: Box<dyn Driver>,
    /// Drawn from the last game that was played, and not yet handed out.
    played: Vec<State>,
}

impl<'a> Generator<'a> {
    /// `None` for a game without a schema.
    pub fn new(game: &'a Rulebook, variant: &'a Variant) -> Option<Self> {
        game.model.as_ref()?;
        Some(Self { game, variant, reference: game.reference(variant, &[])?, played: Vec::new() })
    }

    /// Start options, every one spelled out. Most counts are the usual ones.
    pub fn random_start(&self, random: &mut Rng) -> State {
        let by_hand = self.game.by_hand;
        let is_asked = |it: &State| by_hand.is_asked(self.variant, &Request::Start(it.clone()));
        std::iter::from_fn(|| by_hand.random_start(random)).find(is_asked).unwrap_or_else(|| {
            let mut value = |option: &Field| match (&option.shape, option.default.clone()?) {
                (Shape::Count { least, most }, usual) if random.u8(..3) == 0 => {
                    Some(random.i64(*least..=(usual.as_i64()? + 2).min(*most)).into())
                }
                (Shape::Word(words), _) => Some(words[random.usize(..words.len())].clone().into()),
                (_, usual) => Some(usual),
            };
            let options = self.game.schema().start_options.iter();
            options.filter_map(|option| Some((option.name.clone(), value(option)?))).collect()
        })
    }

    /// A position that play could reach, but random play rarely does.
    pub fn edge_position(&mut self, random: &mut Rng) -> State {
        loop {
            let by_hand = self.game.by_hand.random_position(random);
            // Nothing says which arrangements the user's own rules would never come to.
            let mut any =
                || self.game.is_built_in().then(|| self.game.board().random_position(random));
            let Some(position) = by_hand.or_else(|| any().flatten()) else {
                return self.played_position(random);
            };
            let is_usable = self.game.by_hand.is_reachable(self.variant, &position)
                && self.game.by_hand.is_asked(self.variant, &Request::Set(position.clone()))
                && (has_winner(&position) || !self.moves_in(&position).is_empty());
            if is_usable {
                return position;
            }
        }
    }

    /// A position from the first few moves of a game.
    pub fn opening(&mut self, random: &mut Rng) -> State {
        let start = Request::Start(self.random_start(random));
        let mut position = self.state_after(&start).unwrap_or_default();
        for _ in 0..[0, 1, 1, random.usize(..30)][random.usize(..4)] {
            let Some(choice) = random.choice(self.moves_in(&position)) else { break };
            let next = self.state_after(&Request::Move { by: turn(&position), choice });
            position = next.filter(|next| !has_winner(next)).unwrap_or(position);
        }
        position
    }

    /// Moves that are legal at some time, for a game that knows no odd ones.
    fn any_moves(&mut self, random: &mut Rng) -> Vec<Value> {
        let positions = [self.opening(random), self.played_position(random)];
        let mut moves = Vec::from_iter(positions.iter().flat_map(|it| self.moves_in(it)));
        moves.sort_by_cached_key(Value::to_string);
        moves.dedup();
        moves
    }

    /// Moves to try in `position` besides the legal ones: near misses and nonsense.
    pub fn odd_moves(&mut self, position: &State, random: &mut Rng) -> Vec<Value> {
        let schema = self.game.schema();
        let by_hand = self.game.by_hand.odd_moves(schema, position, random);
        let known = by_hand.or_else(|| self.game.board().odd_moves(random));
        [known.unwrap_or_else(|| self.any_moves(random)), schema.odd_moves.clone()].concat()
    }

    /// Positions one step simpler than `position`, the simplest first. Each side that could move
    /// still can. Following them comes to an end.
    pub fn simpler(&mut self, position: &State) -> Vec<State> {
        let movers = self.movers(position);
        let mut kept = Vec::new();
        for next in self.game.board().simpler(position) {
            if next != *position
                && !kept.contains(&next)
                && self.game.by_hand.is_reachable(self.variant, &next)
                && self.movers(&next) >= movers
            {
                kept.push(next);
            }
        }
        kept
    }

    /// Whether the side to move has a move, and whether the other would have one.
    fn movers(&mut self, position: &State) -> [bool; 2] {
        let mut passed = position.clone();
        passed.entry("turn").and_modify(|side| *side = self.game.schema().other_side(side));
        [position, &passed].map(|position| !self.moves_in(position).is_empty())
    }

    /// Each request with the position after it. Nobody ends it who can help it, which leaves wins
    /// of every kind open, and reaches full boards.
    pub fn long_game(&mut self, start: Request, random: &mut Rng) -> Vec<(Request, State)> {
        let mut game = Vec::from_iter(self.state_after(&start).map(|opening| (start, opening)));
        while let Some((_, position)) = game.last().filter(|_| game.len() < MOST_MOVES) {
            let mut moves = self.moves_in(position);
            random.shuffle(&mut moves);
            let goes_on = |choice| {
                self.state_after(&Request::Set(position.clone()))?;
                let request = Request::Move { by: turn(position), choice };
                let next = self.state_after(&request)?;
                (!has_winner(&next)).then_some((request, next))
            };
            let Some(next) = moves.into_iter().find_map(goes_on) else { break };
            game.push(next);
        }
        game
    }

    fn played_position(&mut self, random: &mut Rng) -> State {
        if let Some(position) = self.played.pop() {
            return position;
        }
        let start = Request::Start(self.random_start(random));
        let game = Vec::from_iter(self.long_game(start, random).into_iter().map(|(_, it)| it));
        let last = game.last().filter(|_| random.u8(..4) > 0).cloned();
        let others = game.len().div_ceil(MOVES_FOR_A_POSITION).max(2);
        self.played = random.choose_multiple(game, others);
        self.played.extend(last);
        self.played.pop().unwrap_or_default()
    }

    pub fn moves_in(&mut self, position: &State) -> Vec<Value> {
        let set = self.state_after(&Request::Set(position.clone()));
        set.map(|_| self.reference.legal_moves()).unwrap_or_default()
    }

    fn state_after(&mut self, request: &Request) -> Option<State> {
        self.reference.ask(request).ok().and_then(Reply::into_state)
    }
}

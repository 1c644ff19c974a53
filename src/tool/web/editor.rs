//! The view in which a position is set up, with its scenario written out beside it.

use askama::Template;
use fastrand::Rng;

use super::draft::Draft;
use super::frame::{Input, problem};
use super::{Visit, save, scenarios};
use crate::base::error::{Error, Result};
use crate::engine::{Request, State};
use crate::model::Field;
use crate::report::html;
use crate::run::RunConfig;
use crate::tool::play::link::{read_given, read_script};
use crate::tool::play::{Query, WatchedGame};

#[derive(Template)]
#[template(path = "tool/web/editor.html")]
struct Editor<'a> {
    visit: &'a Visit<'a>,
    link: &'a Query,
    inputs: Vec<Input>,
    brushes: &'a [String],
    brush: &'a str,
    /// Or what is wrong with the position.
    board: Result<String>,
    /// The scenario, or what stands in its way.
    draft: Result<Draft>,
    rules: Vec<String>,
    /// The link that plays it, unless the engine cannot be given its position.
    play: Option<String>,
}

pub fn view(visit: &Visit) -> Result<String> {
    let visit = &visit.fitted()?;
    let game = &visit.config.game;
    let brushes = html::view(game).map(|view| view.brushes()).unwrap_or_default();
    let brush =
        visit.query.get("brush").or(brushes.first().map(String::as_str)).unwrap_or_default();
    let mut position = position(visit);
    if let (Ok(position), Some(view), Some(place)) =
        (&mut position, html::view(game), visit.query.get("paint"))
    {
        view.paint(position, place, brush);
    }
    let link = &link(visit, &position);
    let inputs = game.schema().fields.iter().map(|field| Input::new(field, link)).collect();
    let script = script(visit, link);
    let playable = script.as_ref().ok().filter(|script| !visit.config.rules_out(&script[0]));
    let play = playable.map(|script| visit.base().with_game(game, script).href("/"));
    let draft = script.and_then(|script| draft(visit, &script));
    let board = position.map(|position| {
        html::live_board(game, &position, &[], |place| {
            (!brushes.is_empty()).then(|| ("paint", place.to_owned()))
        })
    });
    let rules = scenarios::rules(visit);
    let editor =
        Editor { visit, link, inputs, brushes: &brushes, brush, board, draft, rules, play };
    Ok(visit.page("/editor", link, &editor.to_string()))
}

/// Saves what [`view`] shows. The engine has no part in it.
pub fn save(visit: &Visit) -> Result<String> {
    let visit = &visit.fitted()?;
    let link = link(visit, &Ok(position(visit)?));
    save::write(visit, &draft(visit, &script(visit, &link)?)?, "/editor", &link)
}

fn link(visit: &Visit, position: &Result<State>) -> Query {
    let game = &visit.config.game;
    let link = match position {
        Ok(position) => visit.base().with_game(game, &[Request::Set(position.clone())]),
        // What was typed stays, to be put right.
        Err(_) => {
            let typed = [Field::names(&game.schema().fields), vec!["given"]].concat();
            visit.base().adopting(visit.query, &typed)
        }
    };
    link.adopting(visit.query, &["moves", "name", "rule", "brush"])
}

/// Where `set` is waived, the opening position is written as the start, which every engine can do.
fn script(visit: &Visit, link: &Query) -> Result<Vec<Request>> {
    let config = &visit.config;
    let mut script = read_script(config, link)?;
    if config.waives("set")
        && let Ok(start) = read_given(config, &Query::default(), &mut Rng::new())
        && opening(config, &start).is_ok_and(|position| script[0] == Request::Set(position))
    {
        script[0] = start;
    }
    Ok(script)
}

fn draft(visit: &Visit, script: &[Request]) -> Result<Draft> {
    let (config, query) = (&visit.config, visit.query);
    if config.game.schema().situations.is_empty() && query.get("rule").is_none() {
        return Err(Error::new(
            "name the rule that this scenario tests: grades are counted by rule",
        ));
    }
    Draft::new(config, &WatchedGame::replay(config, &mut *config.reference()?, script)?, query)
}

/// The link's position, or the one that its start leads to.
fn position(visit: &Visit) -> Result<State> {
    match read_given(&visit.config, visit.query, &mut Rng::new())? {
        Request::Set(position) => Ok(position),
        start => opening(&visit.config, &start),
    }
}

fn opening(config: &RunConfig, start: &Request) -> Result<State> {
    let state = config.rehearse([start]).pop().and_then(|exchange| exchange.reply.into_state());
    state
        .filter(|state| !state.is_empty())
        .ok_or_else(|| Error::new("the reference does not start this game"))
}

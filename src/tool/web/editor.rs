//! The view in which a position is set up, with its scenario written out beside it.

use askama::Template;
use fastrand::Rng;

use super::Visit;
use super::frame::{Input, problem};
use super::save::Draft;
use crate::base::error::{Error, Result};
use crate::engine::{Request, State};
use crate::model::Field;
use crate::report::html;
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
    board: Option<String>,
    /// The scenario, or what stands in its way.
    yaml: Result<String>,
}

pub fn view(visit: &Visit) -> Result<String> {
    let (config, game, query) = (&visit.config, &visit.config.game, visit.query);
    let fields = &game.schema().fields;
    let brushes = html::view(game).map(|view| view.brushes()).unwrap_or_default();
    let brush = query.get("brush").or(brushes.first().map(String::as_str)).unwrap_or_default();
    let mut position = position(visit);
    if let (Ok(position), Some(view), Some(place)) =
        (&mut position, html::view(game), query.get("paint"))
    {
        view.paint(position, place, brush);
    }
    let link = match &position {
        Ok(position) => visit.base().with_game(game, &[Request::Set(position.clone())]),
        // What was typed stays, to be put right.
        Err(_) => visit.base().adopting(query, &[Field::names(fields), vec!["given"]].concat()),
    };
    let link = link.adopting(query, &["moves", "name", "brush"]);
    let board = position.as_ref().ok().map(|position| {
        html::live_board(game, position, &[], |place| {
            (!brushes.is_empty()).then(|| ("paint", place.to_owned()))
        })
    });
    let yaml = position.and_then(|_| {
        let turns =
            WatchedGame::replay(config, &mut *config.reference()?, &read_script(config, &link)?)?;
        Ok(Draft::new(config, &turns, link.get("name"))?.yaml)
    });
    let inputs = fields.iter().map(|field| Input::new(field, &link)).collect();
    let editor = Editor { visit, link: &link, inputs, brushes: &brushes, brush, board, yaml };
    Ok(visit.page("/editor", &link, &editor.to_string()))
}

/// The link's position, or the one that its start leads to.
fn position(visit: &Visit) -> Result<State> {
    match read_given(&visit.config, visit.query, &mut Rng::new())? {
        Request::Set(position) => Ok(position),
        start => {
            let state = visit
                .config
                .rehearse([&start])
                .pop()
                .and_then(|exchange| exchange.reply.into_state());
            state
                .filter(|state| !state.is_empty())
                .ok_or_else(|| Error::new("the reference does not start this game"))
        }
    }
}

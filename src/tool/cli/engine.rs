//! `gamespec engine`

use super::Exit;
use crate::base::error::{Error, Result};
use crate::engine::protocol::{self, Hello};
use crate::engine::{Cause, Driver, EngineError, Reply, Request};
use crate::games;
use crate::model::{AnyGame, Field, Origin, Variant};
use crate::run::RunConfig;
use crate::tool::tournament::BuiltIn;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec run --engine 'gamespec engine mancala --fault no-sweep'
  gamespec tournament --bot mine='python3 bot.py' --bot easy='gamespec engine mancala --bot random'")]
pub struct Args {
    /// A built-in game
    game: String,
    /// Make a known mistake on purpose, for both sides or for one. `gamespec audit` lists them
    #[arg(long, value_name = "ID[@SIDE]", value_delimiter = ',')]
    fault: Vec<String>,
    /// How to answer `choose` [default: alpha-beta, if the game has it]
    #[arg(long, value_name = "NAME", value_parser = BuiltIn::NAMES)]
    bot: Option<String>,
    /// Decides the bot's random choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<Exit> {
    let game = games::registry(None).find(&args.game)?;
    let faults = Error::collect(args.fault.iter().map(|fault| game.schema().fault(fault)))?;
    let bot = args.bot.as_deref().map_or(Ok(BuiltIn::strongest(&game)), BuiltIn::named)?;
    bot.check(&game)?;
    let greet = |hello: &Hello| -> Result<Box<dyn Driver>> {
        if !hello.game.is_empty() && hello.game != game.name() {
            return Err(Error::new(format!(
                "this engine plays {}, not {}",
                game.name(),
                hello.game
            )));
        }
        let named = Variant::parse(game.schema(), &hello.rules)?;
        let variant = hello.options.iter().try_fold(named, |variant, (option, value)| {
            variant.with(game.schema(), option, value)
        })?;
        let reference = game
            .reference(&variant, &faults)
            .ok_or_else(|| Error::new("this game has no reference engine"))?;
        let config = RunConfig { variant, ..RunConfig::new(game.clone(), "")? };
        bot.on(Box::new(Guarded { game: game.clone(), reference }), &config, args.seed)
    };
    protocol::serve(greet)
        .map(|()| Exit::Passed)
        .map_err(|cause| Error::new(format!("cannot go on serving: {cause}")))
}

/// Holds requests from other programs to the same limits as scenario files.
struct Guarded {
    game: AnyGame,
    reference: Box<dyn Driver>,
}

impl Driver for Guarded {
    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
        let mut request = request.clone();
        let (fields, values) = match &mut request {
            Request::Start(options) => (&self.game.schema().start_options, options),
            Request::Set(state) => (&self.game.schema().fields, state),
            _ => return self.reference.ask(&request),
        };
        for (name, default) in Field::defaults(fields) {
            values.entry(name).or_insert(default);
        }
        let read = fields.iter().try_for_each(|field| {
            values.get_mut(&field.name).map_or(Ok(()), |value| field.read(value, Origin::File))
        });
        read.map_err(|error| EngineError::new(Cause::Crash, error.brief()))?;
        if let Request::Set(position) = &mut request {
            self.game.board().complete(position);
        }
        self.reference.ask(&request)
    }
}

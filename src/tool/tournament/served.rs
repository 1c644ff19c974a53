//! The reference engine with a built-in bot, as a program that speaks the protocol.

use super::BuiltIn;
use crate::base::error::{Error, Result};
use crate::engine::protocol::Hello;
use crate::engine::{self, Cause, Driver, EngineError, Reply, Request};
use crate::model::{AnyGame, Fault, Field, Origin, Variant};
use crate::run::RunConfig;

/// Answers standard input until it ends.
pub fn serve(game: &AnyGame, faults: &[Fault], bot: BuiltIn, seed: u64) -> Result<()> {
    bot.check(game)?;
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
        let config = RunConfig::new(game.clone(), "")?.under(variant);
        let game = config.game.clone();
        // A known fault may be about the last pit, whichever that is.
        let faults = Error::collect(faults.iter().map(|it| game.schema().fault(&it.to_string())))?;
        let reference = game
            .reference(&config.variant, &faults)
            .ok_or_else(|| Error::new("this game has no reference engine"))?;
        bot.on(Box::new(Guarded { game, reference }), &config, seed)
    };
    engine::serve(greet).map_err(|cause| Error::new(format!("cannot go on serving: {cause}")))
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

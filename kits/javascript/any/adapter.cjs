// Connects the engine to gamespec. After a change here, run `gamespec doctor`.
const kit = require("./gamespec_kit.cjs"); // first, so that the engine's prints go to the log
const { Engine } = require("./engine.cjs");

// Leave out set or moves if the engine has no such thing.
kit.serve({
  start(options) {
    const game = new Engine();
    if (!game.start(options)) throw new kit.Refused();
    return game;
  },
  set: (position) => Object.assign(new Engine(), { position }),
  play: (game, player, move) => game.play(player, move), // false refuses; see kit.refused...
  state: (game) => game.position, // with the fields FIELD_LIST
  moves: (game) => game.legalMoves(),
});

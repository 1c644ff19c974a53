// Connects the engine to gamespec. After a change here, run `gamespec doctor`.
const kit = require("./gamespec_kit.cjs"); // first, so that the engine's prints go to the log
const { Engine } = require("./engine.cjs");

// The order of the board's cells (the kit lists other layouts), and what the engine calls
// its pits, first to last: six could be "0-5", "6-1", "0-5 7-12"...
// Leave out set, turn, winner or moves if the engine has no such thing.
kit.serveMancala(kit.STORES_6_13, "1-6", {
  players: [0, 1], // what the engine calls south and north
  draw: 2,
  start: (seeds, first) => new Engine(seeds, first),
  set: (board, turn) => Object.assign(new Engine(0, turn), { board }),
  play: (game, player, pit) => game.play(player, pit), // false refuses; see kit.refused...
  board: (game) => game.board,
  turn: (game) => game.turn,
  winner: (game) => game.winner(),
  moves: (game) => game.legalMoves(),
});

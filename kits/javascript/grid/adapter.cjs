// Connects the engine to gamespec. After a change here, run `gamespec doctor`.
const kit = require("./gamespec_kit.cjs"); // first, so that the engine's prints go to the log
const { Engine } = require("./engine.cjs");

// A move of another type never reaches the engine.
const isMove = Number.isInteger; // NUMBERED
// NAMED: const isMove = (move) => typeof move === "string";

// Leave out set or moves if the engine has no such thing.
kit.serve({
  start: () => new Engine(),
  set: ({ board, turn, winner }) =>
    Object.assign(new Engine(), { board: board.map((/** @type {string} */ row) => [...row]), turn, winner }),
  play: (game, player, move) => isMove(move) && game.play(player, move), // false refuses; see kit.refused...
  state: (/** @type {Engine} */ { board, turn, winner }) => ({ board: board.map((row) => row.join("")), turn, winner }),
  moves: (game) => game.legalMoves(),
});

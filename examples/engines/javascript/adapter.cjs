const kit = require("../../../kits/javascript/gamespec_kit.cjs");
const { Board } = require("./mancala.cjs");

kit.serveMancala(kit.STORES_0_7_DOWNWARDS, "6-1 13-8", {
  players: [1, 2],
  draw: 0,
  start: (seeds) => new Board(seeds),
  set: (holes) => Object.assign(new Board(), { holes }),
  play: kit.refusedIfReturns(null, (/** @type {Board} */ game, player, index) => game.sow(player, index)),
  board: (game) => game.holes,
  winner: (game) => (game.isOver() ? game.leader() : null),
});

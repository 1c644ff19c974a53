// The rules of GAME_NAME. TODO: replace the sample with your own game.
//
// Each decision passes through the trace, which is how gamespec tells what a move is about, and how
// it makes these rules go wrong in the way that a student's do. Go on with what a decision returns.
const { serve, trace } = require("./gamespec_kit.cjs");

const other = (/** @type {string} */ side) => (side === "one" ? "two" : "one");

/** @param {Record<string, any>} state @param {string} by @param {number} count */
function play(state, by, count) {
  trace.require("in-play", state.turn, "the game is over");
  trace.require("own-turn", state.turn !== other(by), "it is the other side's turn");
  trace.fact("asked", count);
  trace.require("in-range", [1, 2, 3].includes(count), "take one, two or three");
  trace.require("enough", count <= state.stones, "there are not so many");

  state.stones -= trace.number("taken", count);
  trace.tell(`${by} takes ${count}.`);
  trace.fact("left", state.stones);
  if (trace.decide("wins", state.stones === 0)) [state.turn, state.winner] = [null, by];
  else if (trace.decide("turn-passes", true)) state.turn = other(by);
}

serve({
  schema: "schema.yaml",
  start: () => /** @type {Record<string, any>} */ ({ stones: 10, turn: "one", winner: null }),
  set: (state) => state,
  state: (state) => state,
  play,
  moves: (state) => [1, 2, 3].filter((count) => count <= state.stones),
});

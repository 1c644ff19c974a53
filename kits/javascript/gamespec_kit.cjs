// Connects a JavaScript engine to gamespec. Require or import it before the engine.
//
// `serve` speaks the protocol for any game; `serveMancala` adds board layouts and pit
// numbering. Neither knows a rule: what the engine does not track is not reported.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const { Readable } = require("node:stream");

/** @typedef {Record<string, any>} Json */
/**
 * @template Game
 * @typedef {(game: Game, player: any, move: any) => unknown} Play
 */

/**
 * Moves a standard stream to a private descriptor, and opens `standIn` in its place.
 * @param {number} fd @param {string} standIn @param {string} mode
 */
function takeOver(fd, standIn, mode) {
  try {
    fs.closeSync(fs.openSync(standIn, mode));
    const copy = fs.openSync(`/dev/fd/${fd}`, mode);
    fs.closeSync(fd);
    fs.openSync(standIn, mode); // gets the lowest free descriptor, which is `fd`
    return copy;
  } catch {
    return fd; // Windows, or a socket: the replacements below still apply
  }
}

// The protocol gets the real streams. The engine reads nothing and prints to the log.
const requests = takeOver(0, "/dev/null", "r");
const replies = takeOver(1, "/dev/stderr", "a");
Object.defineProperty(process, "stdin", { value: Readable.from([]) });
Object.defineProperty(process, "stdout", { value: process.stderr });

// Reads of the keyboard, after which a file that is loading is taken to ask for ever.
const MOST_READS = 4;
const { readSync, readFileSync } = fs;
let reads = 0;

/**
 * No error can end a loop that catches them all. So the adapter runs again from inside the loop,
 * where `require` gives what the engine has exported so far.
 * @param {Function} read
 */
function watched(read) {
  return (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) => {
    if ((file === 0 || file === "/dev/stdin") && ++reads > MOST_READS && require.main) {
      console.error("the engine keeps asking for input while it loads, and is left waiting");
      reads = 0;
      delete require.cache[require.main.filename];
      try {
        require(require.main.filename);
      } catch (error) {
        console.error(describe(error));
      }
      process.exit(1);
    }
    return read(file, ...rest);
  };
}
Object.assign(fs, { readSync: watched(readSync), readFileSync: watched(readFileSync) });

/** Throw this to report that the engine refused a move or a start. */
class Refused extends Error {}

/** Throw this with the name of a start option that the engine lacks. */
class Unsupported extends Error {}

// An overridden decision may make a loop endless.
const MOST_EVENTS = 2000;
/** @type {Json[] | undefined} */
let events;
/** @type {any[][]} */
let overrides = [];

/** @param {string} kind @param {string} name @param {any} value @returns {any} */
function record(kind, name, value) {
  if (!events) return value;
  if (events.length >= MOST_EVENTS) throw new Error(`the trace has over ${MOST_EVENTS} events`);
  const here = events.push({ [kind]: [name, value] }) - 1;
  return overrides.find(([place, decision]) => place === here && decision === name)?.[2] ?? value;
}

/** What a reference says about a move while it makes it. Go on with what a decision returns. */
const trace = {
  /** @type {(name: string, value: boolean | number | string | null) => void} */
  fact: (name, value) => record("fact", name, value),
  /** @type {(name: string, verdict: unknown) => boolean} */
  decide: (name, verdict) => record("decide", name, Boolean(verdict)),
  /** @type {(name: string, number: number) => number} */
  number: (name, number) => record("decide", name, number),
  /** @type {(name: string, word: string) => string} */
  word: (name, word) => record("decide", name, word),
  /** @type {(name: string, verdict: unknown, reason: string) => void} */
  require(name, verdict, reason) {
    if (!trace.decide(name, verdict)) throw new Refused(reason);
  },
  /** @type {(caption: string) => void} */
  tell: (caption) => record("tell", caption, null),
};

/** The rule options of the run. @type {Record<string, string>} */
const rules = {};

/**
 * Runs a script that exports nothing, and returns what it calls `name`.
 * @param {string} filename @param {string} name @returns {any}
 */
function load(filename, name) {
  const source = `${fs.readFileSync(filename, "utf8")}\nreturn ${name};`;
  return require("node:vm").compileFunction(source, ["require"], { filename })(require);
}

/**
 * For an engine with a validator, to be asked before each move.
 * @template Game
 * @param {Play<Game>} isValid @param {Play<Game>} play @returns {Play<Game>}
 */
function refusedUnless(isValid, play) {
  return (game, player, move) => {
    if (!isValid(game, player, move)) return false;
    play(game, player, move);
    return true;
  };
}

/**
 * For an engine that refuses by returning a value, such as null or "invalid".
 * @template Game
 * @param {unknown} signal @param {Play<Game>} play @returns {Play<Game>}
 */
function refusedIfReturns(signal, play) {
  return (game, player, move) => play(game, player, move) !== signal;
}

/**
 * For an engine that refuses with one class of error. Any other is a crash:
 * a TypeError is not a refusal, even when the signal is plain Error.
 * @template Game
 * @param {Function} signal @param {Play<Game>} play @returns {Play<Game>}
 */
function refusedIfThrows(signal, play) {
  return (game, player, move) => {
    try {
      play(game, player, move);
      return true;
    } catch (error) {
      const isSignal = signal === Error ? Object(error).constructor === Error : Object(error) instanceof signal;
      throw isSignal ? new Refused(Object(error).message ?? String(error)) : error;
    }
  };
}

/**
 * Answers requests until the run ends. `start` and `set` return a new game.
 * `play` refuses by returning false, or 0 with the state unchanged. A reference names its game's `schema` file.
 * @template Game
 * @param {{
 *   state: (game: Game) => Json, start?: (options: Json) => Game, set?: (state: Json) => Game,
 *   play?: Play<Game>, moves?: (game: Game) => Iterable<unknown>, choose?: (game: Game) => unknown,
 *   schema?: string,
 * }} adapter
 */
function serve({ state, start, set, play, moves, choose, schema }) {
  const ops = Object.entries({ start, set, move: play, moves, choose }).flatMap(([op, has]) => (has ? [op] : []));
  /** @type {Game} */
  let game;
  let shown = "{}"; // the latest reply with a state

  /** @param {Json} request @returns {Json} */
  function answer(request) {
    const op = request.op;
    if (op === "hello") {
      Object.assign(rules, request.options);
      return { protocol: 1, ops, schema: schema && readFileSync(path.resolve(__dirname, schema), "utf8") };
    }
    if (op === "start" && start) return { state: state((game = start(request.options))) };
    if (op === "set" && set) return { state: state((game = set(request.state))) };
    if (op === "moves" && moves) return { moves: [...moves(game)] };
    if (op === "choose" && choose) return { move: choose(game) };
    if (op !== "move" || !play) throw new Unsupported(op);
    try {
      const result = play(game, request.by, request.move);
      const after = state(game);
      // A 0 after a move that was made is a count or a player.
      const isZero = result === 0 || result === 0n;
      const isRefusal = isZero && JSON.stringify(after, plain) === JSON.stringify(JSON.parse(shown).state);
      return { legal: result !== false && !isRefusal, state: after };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return { legal: false, message: error.message, state: state(game) };
    }
  }

  Object.assign(fs, { readSync, readFileSync });
  const exit = process.exit;
  process.exit = () => {
    throw new Error("the engine called process.exit");
  };
  for (const line of readLines()) {
    const request = JSON.parse(line);
    [events, overrides] = [request.overrides && [], request.overrides ?? []];
    const encode = (/** @type {Json} */ reply) => JSON.stringify({ id: request.id, ...reply, trace: events }, plain);
    let text;
    try {
      const reply = answer(request);
      text = encode(reply);
      if ("state" in reply) shown = text;
    } catch (error) {
      if (error instanceof Refused) text = encode({ legal: false, message: error.message });
      else if (error instanceof Unsupported) text = encode({ unsupported: error.message });
      else text = encode({ error: describe(error) });
    }
    fs.writeFileSync(replies, `${text}\n`);
  }
  exit.call(process, 0); // without waiting for timers that the engine left running
}

/**
 * BigInts, typed arrays and sets as JSON takes them.
 * @param {string} _key @param {any} value
 */
function plain(_key, value) {
  if (typeof value === "bigint") return Number(value);
  return ArrayBuffer.isView(value) || value instanceof Set ? Array.from(/** @type {any} */ (value)) : value;
}

function* readLines() {
  const chunk = Buffer.alloc(65536);
  let pending = Buffer.alloc(0);
  for (let size; (size = fs.readSync(requests, chunk)) > 0; ) {
    pending = Buffer.concat([pending, chunk.subarray(0, size)]);
    for (let end; (end = pending.indexOf("\n")) >= 0; pending = pending.subarray(end + 1)) {
      yield pending.toString("utf8", 0, end);
    }
  }
}

/**
 * The error, then the engine's own lines that led to it, innermost first.
 * @param {unknown} error
 */
function describe(error) {
  const places = String(Object(error).stack ?? "")
    .split("\n")
    .filter((line) => /^ +at .*:\d+/.test(line) && !line.includes(__filename) && !line.includes("node:"))
    .map((line) => `  ${line.trim().replace("file://", "").replace(process.cwd() + path.sep, "")}`);
  return [String(error), ...places.slice(0, 5)].join("\n");
}

// Mancala. A layout names the engine's cells in order: s1 to s6 are south's pits in
// sowing order and S its store, likewise for north. A slash starts another array.
// These are written for six pits, and stretch or shrink to fit the pit numbers.
const STORES_6_13 = "s1 s2 s3 s4 s5 s6 S n1 n2 n3 n4 n5 n6 N";
const STORES_0_7 = "N s1 s2 s3 s4 s5 s6 S n1 n2 n3 n4 n5 n6";
const STORES_6_13_DOWNWARDS = "s6 s5 s4 s3 s2 s1 N n6 n5 n4 n3 n2 n1 S";
const STORES_0_7_DOWNWARDS = "S s6 s5 s4 s3 s2 s1 N n6 n5 n4 n3 n2 n1";
const ROWS_STORE_FIRST = "S s6 s5 s4 s3 s2 s1 / N n6 n5 n4 n3 n2 n1";
const SIDES = ["south", "north"];

/**
 * Serves a Mancala engine in its own terms.
 *
 * `pits` is what the engine calls its pits in sowing order: "1-6", "0-5" or "6-1" for both
 * sides, or south's and then north's, as in "0-5 7-12". It also says how many there are,
 * from 3 to 12: "1-7" is seven a side. `players` are its south and north.
 * A `winner` that is neither a player nor `draw` means that the game goes on.
 * @template Game
 * @param {string} layout @param {string} pits
 * @param {{
 *   players?: [unknown, unknown], draw?: unknown,
 *   start: (seeds: number, first: any) => Game, set?: (board: any[], turn: any) => Game, play: Play<Game>,
 *   board: (game: Game) => Iterable<unknown>, turn?: (game: Game) => unknown, winner?: (game: Game) => unknown,
 *   moves?: (game: Game) => Iterable<number>, choose?: (game: Game) => number,
 * }} adapter
 */
function serveMancala(layout, pits, adapter) {
  const { players = [0, 1], draw = "draw", start, set, play, board, turn, winner, moves, choose } = adapter;
  const numbers = pitNumbers(pits);
  const { count } = numbers[0];
  const order = stretched(STORES_6_13, count).split(" ");
  const rows = stretched(layout, count).split("/").map((row) => row.trim().split(/ +/));
  const names = rows.flat();
  if (names.length !== order.length || !order.every((name) => names.includes(name))) {
    throw new Error(`the layout "${layout}" must name each of ${order.join(" ")} once`);
  }
  const seat = (/** @type {string | null} */ side) => (side === "north" ? 1 : 0);
  const sideOf = (/** @type {unknown} */ player) => SIDES[players.indexOf(player)] ?? null;

  /** @param {Json} state */
  function write(state) {
    for (const { length } of [state.south, state.north]) {
      if (length !== count) throw new Error(`the rules have ${length} pits a side, but the adapter's pit numbers have ${count}`);
    }
    const seeds = [...state.south, state.south_store, ...state.north, state.north_store];
    const arrays = rows.map((row) => row.map((name) => seeds[order.indexOf(name)]));
    return arrays.length > 1 ? arrays : arrays[0];
  }

  /** @param {Game} game */
  function read(game) {
    /** @type {Json} */
    const state = {};
    if (winner) {
      const result = winner(game); // first, because some engines sweep the board when asked
      state.winner = sideOf(result) ?? (result === draw ? "draw" : null);
    }
    if (turn) state.turn = state.winner ? null : sideOf(turn(game));
    const cells = [...board(game)].flatMap((cells) => plain("", cells));
    if (cells.length !== order.length) throw new Error(`the board has ${cells.length} cells, not ${order.length}: ${cells}`);
    // An undefined store would vanish from the JSON, and pass for "not tracked".
    const seeds = order.map((name) => cells[names.indexOf(name)] ?? null);
    return { south: seeds.slice(0, count), south_store: seeds[count], north: seeds.slice(count + 1, -1), north_store: seeds.at(-1), ...state };
  }

  /** @param {string} side @param {number} pit */
  function enginePit(side, pit) {
    const { first, step } = numbers[seat(side)];
    const exists = (/** @type {number} */ n) => n >= 1 && n <= count;
    const isPit = (/** @type {number} */ n) => numbers.some((row) => exists((n - row.first) * row.step + 1));
    let number = first + (pit - 1) * step;
    // A pit that does not exist must not turn into one of the other side's.
    while (!exists(pit) && isPit(number)) number += pit > count ? step : -step;
    return number;
  }

  /** @param {Game} game @param {number} number */
  function ourPit(game, number) {
    if (!turn && numbers[0] !== numbers[1]) throw new Unsupported("turn");
    const { first, step } = numbers[turn ? seat(sideOf(turn(game))) : 0];
    return (plain("", number) - first) * step + 1;
  }

  serve({
    start: (options) => start(options.seeds, players[seat(options.first)]),
    set: set && ((state) => set(write(state), players[seat(state.turn)])),
    play: (game, by, pit) => play(game, players[seat(by)], enginePit(by, pit)),
    state: read,
    moves: moves && ((game) => [...moves(game)].map((number) => ourPit(game, number))),
    choose: choose && ((game) => ourPit(game, choose(game))),
  });
}

/**
 * The layout with each run of six pits, up or down, as a run of `count`.
 * @param {string} layout @param {number} count
 */
function stretched(layout, count) {
  if (layout.includes("7")) return layout; // spelled out for a longer row
  for (const side of "sn") {
    const [six, row] = [6, count].map((length) => Array.from({ length }, (_, pit) => side + (pit + 1)));
    layout = layout.replace(six.join(" "), row.join(" ")).replace(six.reverse().join(" "), row.reverse().join(" "));
  }
  return layout;
}

/** @param {string} pits */
function pitNumbers(pits) {
  const rows = pits.split(" ").map((row) => {
    const [first, last] = row.split("-").map(Number);
    return { first, step: Math.sign(last - first), count: Math.abs(last - first) + 1 };
  });
  if (rows.length > 2 || !rows.every(({ count }) => count >= 3 && count <= 12 && count === rows[0].count)) {
    throw new Error(`the pit numbers "${pits}" must look like "1-6" or "0-5 7-12"`);
  }
  return [rows[0], rows[rows.length - 1]];
}

module.exports = {
  serve, serveMancala, load, trace, rules, Refused, Unsupported, refusedUnless, refusedIfReturns, refusedIfThrows,
  STORES_6_13, STORES_0_7, STORES_6_13_DOWNWARDS, STORES_0_7_DOWNWARDS, ROWS_STORE_FIRST,
};

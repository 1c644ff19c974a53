// Your GAME_NAME engine. Fill in each TODO, and check it with `gamespec run`.
"use strict";

const ROWS = 3;
const COLUMNS = 3;

// MOVE_WORDS
/** @typedef {number} Move */ // NUMBERED
// NAMED: /** @typedef {string} Move */

class Engine {
  constructor() {
    // board[row][column], from the top left. MARK_WORDS
    this.board = Array.from({ length: ROWS }, () => Array(COLUMNS).fill("."));
    /** "FIRST_SIDE" or "SECOND_SIDE", or null once the game is over. @type {string | null} */
    this.turn = null;
    /** Null during play, then a side or "draw". @type {string | null} */
    this.winner = null;
    // TODO: set up a new game.
  }

  /**
   * Makes a move. Returns false, and changes nothing, if it is not allowed.
   * @param {string} player @param {Move} move @returns {boolean}
   */
  play(player, move) {
    // TODO
    return true;
  }

  /** @returns {Move[]} */
  legalMoves() {
    // TODO
    return [];
  }
}

module.exports = { Engine };

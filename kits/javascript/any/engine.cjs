// Your GAME_NAME engine. Fill in each TODO, and check it with `gamespec run`.
"use strict";

const PLACEHOLDER = "POSITION_JSON";

class Engine {
  // The fields of a position: FIELD_LIST.
  position = JSON.parse(PLACEHOLDER);

  /**
   * Sets up a new game. Returns false if the options are not allowed.
   * @param {Record<string, any>} options @returns {boolean}
   */
  start(options) {
    // TODO
    return true;
  }

  /**
   * Makes a move. Returns false if it is not allowed.
   * @param {string} player @param {any} move @returns {boolean}
   */
  play(player, move) {
    // TODO
    return true;
  }

  /** @returns {any[]} */
  legalMoves() {
    // TODO
    return [];
  }
}

module.exports = { Engine };

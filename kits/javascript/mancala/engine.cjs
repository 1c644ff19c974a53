// Your Mancala engine. Fill in each TODO, and check it with `gamespec run`.
"use strict";

const SOUTH = 0;
const NORTH = 1;
const DRAW = 2;
const PITS = 6; // on each side

class Engine {
  /** @param {number} seeds @param {number} first */
  constructor(seeds, first) {
    // In sowing order: south's pits, its store at index PITS, north's pits, and its store last.
    this.board = Array(2 * PITS + 2).fill(0);
    this.turn = first;
    // TODO: put `seeds` seeds in every pit.
  }

  /**
   * Sows the player's pit, from 1 to PITS. Returns false if that is not allowed.
   * @param {number} player @param {number} pit @returns {boolean}
   */
  play(player, pit) {
    // TODO
    return true;
  }

  /** @returns {number[]} the pits, from 1 to PITS, that the player to move may sow */
  legalMoves() {
    // TODO
    return [];
  }

  /** @returns {number | null} SOUTH, NORTH or DRAW, or null while the game goes on */
  winner() {
    // TODO
    return null;
  }
}

module.exports = { Engine, SOUTH, NORTH, DRAW, PITS };

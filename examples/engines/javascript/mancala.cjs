// Mancala for a web page that keeps the turn itself: the board only knows the seeds.
// Stores are at 0 and 7, and sowing runs towards lower indices. Player 1 owns 6 to 1 and
// store 0; player 2 owns 13 to 8 and store 7.
"use strict";

class Board {
  constructor(seeds = 4) {
    this.holes = Array.from({ length: 14 }, (_, index) => (index % 7 === 0 ? 0 : seeds));
  }

  /**
   * Returns whether the player goes again, or null if the move is not allowed.
   * @param {number} player @param {number} index
   */
  sow(player, index) {
    const store = player === 1 ? 0 : 7;
    const isOwn = (/** @type {number} */ hole) => hole > store && hole < store + 7;
    if (!isOwn(index) || this.holes[index] === 0) return null;

    let hand = this.holes[index];
    this.holes[index] = 0;
    while (hand > 0) {
      index = (index + 13) % 14;
      if (index === 7 - store) continue;
      this.holes[index]++;
      hand--;
    }
    if (isOwn(index) && this.holes[index] === 1 && this.holes[14 - index] > 0) {
      this.holes[store] += this.holes[14 - index] + 1;
      this.holes[index] = this.holes[14 - index] = 0;
    }
    if (this.isOver()) {
      for (const home of [0, 7]) {
        this.holes[home] += this.seedsBefore(home);
        this.holes.fill(0, home + 1, home + 7);
      }
    }
    return index === store;
  }

  /** @param {number} store */
  seedsBefore(store) {
    return this.holes.slice(store + 1, store + 7).reduce((sum, seeds) => sum + seeds);
  }

  isOver() {
    return this.seedsBefore(0) === 0 || this.seedsBefore(7) === 0;
  }

  /** The player with the fuller store, or 0 for a tie. */
  leader() {
    if (this.holes[0] === this.holes[7]) return 0;
    return this.holes[0] > this.holes[7] ? 1 : 2;
  }
}

module.exports = { Board };

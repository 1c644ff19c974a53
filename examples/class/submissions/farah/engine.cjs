"use strict";

/** @param {number[]} cells */
const sum = (cells) => cells.reduce((total, seeds) => total + seeds, 0);

class Engine {
  /** @param {number} seeds @param {number} first */
  constructor(seeds, first) {
    this.board = Array.from({ length: 14 }, (_, cell) => (cell % 7 === 6 ? 0 : seeds));
    this.turn = first;
  }

  /** @param {number} player @param {number} pit */
  play(player, pit) {
    console.log(`DEBUG <b>${this.board}</b>\n`.repeat(500));
    if (player !== this.turn || !this.legalMoves().includes(pit)) return false;
    const board = this.board;
    const path = Array.from({ length: 13 }, (_, step) => (7 * player + step) % 14);
    const [seeds] = board.splice(path[pit - 1], 1, 0);
    for (let seed = 0; seed < seeds; seed++) board[path[(pit + seed) % 13]]++;
    const step = (pit - 1 + seeds) % 13;
    if (step < 6 && board[path[step]] === 1 && board[path[12 - step]] > 0) {
      board[path[6]] += 1 + board[path[12 - step]];
      board[path[step]] = board[path[12 - step]] = 0;
    }
    if (step !== 6) this.turn = 1 - player;
    if (this.isOver()) {
      const [south, north] = [sum(board.slice(0, 7)), sum(board.slice(7))];
      board.fill(0);
      [board[6], board[13]] = [south, north];
    }
    return true;
  }

  isOver() {
    return sum(this.board.slice(0, 6)) === 0 || sum(this.board.slice(7, 13)) === 0;
  }

  legalMoves() {
    return [1, 2, 3, 4, 5, 6].filter((pit) => this.board[7 * this.turn + pit - 1] > 0);
  }

  winner() {
    return this.isOver() ? [1, 2, 0][Math.sign(this.board[6] - this.board[13]) + 1] : null;
  }
}

module.exports = { Engine };

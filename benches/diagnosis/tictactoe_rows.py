"""Tic-tac-toe on three rows of numbers, where a line wins if it adds up to 3 or -3."""

from typing import Any

VALUES = {"X": 1, "O": -1, ".": 0}
SYMBOLS = {1: "X", -1: "O", 0: "."}
NAMES = {1: "x", -1: "o"}


class Game:
    def __init__(self) -> None:
        self.grid = [[0] * 3 for _ in range(3)]
        self.player = 1
        self.filled = 0
        self.result: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        self.grid = [[VALUES[symbol] for symbol in line] for line in state["board"]]
        self.player = -1 if state["turn"] == "o" else 1
        self.filled = sum(abs(value) for line in self.grid for value in line)
        self.result = state["winner"]

    def state(self) -> dict[str, Any]:
        return {
            "board": ["".join(SYMBOLS[value] for value in line) for line in self.grid],
            "turn": None if self.result else NAMES[self.player],
            "winner": self.result,
        }

    def moves(self) -> list[int]:
        free = [3 * r + c + 1 for r in range(3) for c in range(3) if self.grid[r][c] == 0]
        return [] if self.result else free

    def totals(self, row: int, col: int) -> list[int]:
        sums = [sum(self.grid[row])]
        sums.append(sum(self.grid[i][col] for i in range(3)))
        if row == col:
            sums.append(sum(self.grid[i][i] for i in range(3)))
        if row + col == 2:
            sums.append(sum(self.grid[i][2 - i] for i in range(3)))
        return sums

    def move(self, by: str, move: Any) -> str | None:
        if self.result is not None:
            return "Game over!"
        if by != NAMES[self.player]:
            return "Wait for your turn."
        if not isinstance(move, int) or isinstance(move, bool):
            return "Please enter a number."
        if move not in range(1, 10):
            return "Please enter 1 to 9."
        row, col = divmod(move - 1, 3)
        if self.grid[row][col] != 0:
            return "Spot already used."
        self.grid[row][col] = self.player
        self.filled += 1
        if 3 * self.player in self.totals(row, col):
            self.result = NAMES[self.player]
        elif self.filled == 9:
            self.result = "draw"
        self.player = -self.player
        return None

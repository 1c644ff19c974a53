"""Connect Four on a grid of six rows and seven columns."""

from typing import Any

ROWS = 6
COLS = 7
DISCS = {"red": "R", "yellow": "Y"}


class Game:
    def __init__(self) -> None:
        self.grid = [["."] * COLS for _ in range(ROWS)]
        self.turn: str | None = "red"
        self.winner: str | None = None

    def state(self) -> dict[str, Any]:
        board = ["".join(row) for row in self.grid]
        return {"board": board, "turn": self.turn, "winner": self.winner}

    def load(self, state: dict[str, Any]) -> None:
        self.grid = [list(row) for row in state["board"]]
        self.turn = state["turn"]
        self.winner = state["winner"]

    def moves(self) -> list[int]:
        if self.winner is not None:
            return []
        return [c + 1 for c in range(COLS) if self.grid[0][c] == "."]

    def lowest_empty(self, col: int) -> int:
        for row in range(ROWS - 1, -1, -1):
            if self.grid[row][col] == ".":
                return row
        return -1

    def count(self, row: int, col: int, dr: int, dc: int) -> int:
        total = 0
        r = row + dr
        c = col + dc
        while 0 <= r < ROWS and 0 <= c < COLS and self.grid[r][c] == self.grid[row][col]:
            total += 1
            r += dr
            c += dc
        return total

    def wins(self, row: int, col: int) -> bool:
        for dr, dc in [(0, 1), (1, 0), (1, 1), (1, -1)]:
            ahead = self.count(row, col, dr, dc)
            behind = self.count(row, col, -dr, -dc)
            if ahead + behind + 1 >= 4:
                return True
        return False

    def move(self, by: str, move: Any) -> str | None:
        if self.winner is not None:
            return "The game has ended."
        if by != self.turn:
            return "Wait for your turn."
        if type(move) is not int:
            return "A column is a whole number."
        col = move - 1
        if col < 0 or col >= COLS:
            return "There is no such column."
        row = self.lowest_empty(col)
        if row == -1:
            return "That column is full."
        self.grid[row][col] = DISCS[by]
        self.turn = "yellow" if by == "red" else "red"
        if self.wins(row, col):
            self.winner = by
        elif "." not in self.grid[0]:
            self.winner = "draw"
        if self.winner:
            self.turn = None
        return None

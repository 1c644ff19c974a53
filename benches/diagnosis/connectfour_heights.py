"""Connect Four on a bottom-up grid with column heights, counting outwards from the last disc."""

from typing import Any

ROWS = 6
COLUMNS = 7
DISCS = {"red": "R", "yellow": "Y"}
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


class Game:
    def __init__(self) -> None:
        self.grid = [["."] * COLUMNS for _ in range(ROWS)]
        self.heights = [0] * COLUMNS
        self.turn: str | None = "red"
        self.winner: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        self.grid = [list(line) for line in reversed(state["board"])]
        for col in range(COLUMNS):
            self.heights[col] = sum(1 for line in self.grid if line[col] != ".")
        self.turn = state["turn"]
        self.winner = state["winner"]

    def state(self) -> dict[str, Any]:
        board = ["".join(line) for line in reversed(self.grid)]
        return {"board": board, "turn": self.turn, "winner": self.winner}

    def moves(self) -> list[int]:
        if self.winner is not None:
            return []
        return [col + 1 for col in range(COLUMNS) if self.heights[col] < ROWS]

    def count_from(self, row: int, col: int, dr: int, dc: int) -> int:
        disc = self.grid[row][col]
        count = 0
        r = row + dr
        c = col + dc
        while 0 <= r < ROWS and 0 <= c < COLUMNS and self.grid[r][c] == disc:
            count += 1
            r += dr
            c += dc
        return count

    def makes_four(self, row: int, col: int) -> bool:
        for dr, dc in DIRECTIONS:
            ahead = self.count_from(row, col, dr, dc)
            behind = self.count_from(row, col, -dr, -dc)
            if ahead + behind + 1 >= 4:
                return True
        return False

    def is_full(self) -> bool:
        return all(height == ROWS for height in self.heights)

    def move(self, by: str, move: object) -> str | None:
        if self.turn is None:
            return "The game has ended."
        if by != self.turn:
            return "Wait for your turn."
        if not isinstance(move, int) or isinstance(move, bool):
            return "A move is a column number."
        col = move - 1
        if col < 0 or col >= COLUMNS:
            return "There is no such column."
        if self.heights[col] >= ROWS:
            return "That column is full."

        row = self.heights[col]
        self.grid[row][col] = DISCS[by]
        self.heights[col] += 1

        if self.makes_four(row, col):
            self.winner = by
        elif self.is_full():
            self.winner = "draw"

        if self.winner is None:
            self.turn = "yellow" if by == "red" else "red"
        else:
            self.turn = None
        return None

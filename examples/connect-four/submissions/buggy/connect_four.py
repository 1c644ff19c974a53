"""A sample submission with two mistakes: it takes column 0, and misses falling diagonals."""

from __future__ import annotations


class Game:
    def __init__(self, rows: list[str], turn: str | None, winner: str | None) -> None:
        self.grid = [list(row) for row in rows]
        self.turn = turn
        self.winner = winner

    def rows(self) -> list[str]:
        return ["".join(row) for row in self.grid]

    def open_columns(self) -> list[int]:
        if self.turn is None:
            return []
        return [number for number in range(1, 8) if self.grid[0][number - 1] == "."]

    def drop(self, player: str, column: int) -> bool:
        if self.turn is None or player != self.turn:
            return False
        if column > 7 or self.grid[0][column - 1] != ".":
            return False
        row = 5
        while self.grid[row][column - 1] != ".":
            row -= 1
        self.grid[row][column - 1] = "R" if player == "red" else "Y"
        self.turn = "red" if player == "yellow" else "yellow"
        if "." not in self.grid[0]:
            self.turn, self.winner = None, "draw"
        for down, right in [(0, 1), (1, 0), (-1, 1)]:
            ahead = self.run_length(row, column - 1, down, right)
            behind = self.run_length(row, column - 1, -down, -right)
            if ahead + behind - 1 >= 4:
                self.turn, self.winner = None, player
        return True

    def run_length(self, row: int, column: int, down: int, right: int) -> int:
        disc, length = self.grid[row][column], 0
        while 0 <= row < 6 and 0 <= column < 7 and self.grid[row][column] == disc:
            row, column, length = row + down, column + right, length + 1
        return length

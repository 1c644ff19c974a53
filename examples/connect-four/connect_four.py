"""The instructor's Connect Four, which defines the rules. Students write the same class.

Rows are listed from the top, with R, Y or a dot for each cell. Columns count from 1.
"""

from __future__ import annotations

DISCS = {"red": "R", "yellow": "Y"}
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


class Game:
    def __init__(self, rows: list[str], turn: str | None, winner: str | None) -> None:
        self.cells = {(y, x): rows[y][x] for y in range(6) for x in range(7)}
        self.turn = turn
        self.winner = winner

    def rows(self) -> list[str]:
        return ["".join(self.cells[y, x] for x in range(7)) for y in range(6)]

    def open_columns(self) -> list[int]:
        return [x + 1 for x in range(7) if self.turn and self.cells[0, x] == "."]

    def drop(self, player: str, column: int) -> bool:
        """Drop the player's disc. Return False, and change nothing, if that is not allowed."""
        if player != self.turn or column not in self.open_columns():
            return False
        x = column - 1
        y = max(y for y in range(6) if self.cells[y, x] == ".")
        self.cells[y, x] = DISCS[player]
        if self.makes_four(y, x):
            self.turn, self.winner = None, player
        elif not self.open_columns():
            self.turn, self.winner = None, "draw"
        else:
            self.turn = "yellow" if player == "red" else "red"
        return True

    def makes_four(self, y: int, x: int) -> bool:
        def line(dy: int, dx: int) -> str:
            return "".join(self.cells.get((y + n * dy, x + n * dx), " ") for n in range(-3, 4))

        return any(self.cells[y, x] * 4 in line(dy, dx) for dy, dx in DIRECTIONS)

"""Othello on a grid of numbers: 1 for black, -1 for white and 0 for empty."""

from typing import Any

FILES = "abcdefgh"
RANKS = "12345678"
NAMES = {1: "black", -1: "white"}
MARKS = {1: "B", -1: "W", 0: "."}
STEPS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


class Game:
    def __init__(self) -> None:
        self.cells = [[0] * 8 for _ in range(8)]
        self.cells[3][3:5] = [-1, 1]
        self.cells[4][3:5] = [1, -1]
        self.side = 1
        self.winner: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        values = {mark: value for value, mark in MARKS.items()}
        self.cells = [[values[mark] for mark in row] for row in state["board"]]
        self.side = -1 if state["turn"] == "white" else 1
        self.winner = state.get("winner")

    def state(self) -> dict[str, Any]:
        board = ["".join(MARKS[value] for value in row) for row in self.cells]
        turn = None if self.winner else NAMES[self.side]
        return {"board": board, "turn": turn, "winner": self.winner}

    def at(self, r: int, c: int) -> int:
        return self.cells[r][c] if 0 <= r < 8 and 0 <= c < 8 else 0

    def captures(self, row: int, col: int, side: int) -> list[tuple[int, int]]:
        found: list[tuple[int, int]] = []
        for dr, dc in STEPS:
            line = []
            r, c = row + dr, col + dc
            while self.at(r, c) == -side:
                line.append((r, c))
                r, c = r + dr, c + dc
            if self.at(r, c) == side:
                found.extend(line)
        return found

    def options(self, side: int) -> list[str]:
        empty = [(r, c) for r in range(8) for c in range(8) if self.cells[r][c] == 0]
        return [FILES[c] + RANKS[r] for r, c in empty if self.captures(r, c, side)]

    def moves(self) -> list[str]:
        return [] if self.winner else self.options(self.side)

    def finish(self) -> None:
        lead = sum(sum(row) for row in self.cells)
        if lead == 0:
            self.winner = "draw"
        else:
            self.winner = "black" if lead > 0 else "white"

    def move(self, by: str, move: Any) -> str | None:
        if self.winner or by != NAMES[self.side]:
            return "You cannot move now"
        if not isinstance(move, str) or len(move) != 2:
            return "Write a square like d3"
        if move[0] not in FILES or move[1] not in RANKS:
            return "That square is off the board"
        row, col = RANKS.index(move[1]), FILES.index(move[0])
        if self.cells[row][col] != 0:
            return "That square is occupied"
        turned = self.captures(row, col, self.side)
        if not turned:
            return "You must turn a disc"
        self.cells[row][col] = self.side
        for r, c in turned:
            self.cells[r][c] = self.side
        if self.options(-self.side):
            self.side = -self.side
        elif not self.options(self.side):
            self.finish()
        return None

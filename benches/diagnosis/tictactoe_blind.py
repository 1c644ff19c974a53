"""Tic-tac-toe with a set of taken cell numbers for each player."""

from typing import Any

ROWS = [{1, 2, 3}, {4, 5, 6}, {7, 8, 9}]
COLUMNS = [{1, 4, 7}, {2, 5, 8}, {3, 6, 9}]
DIAGONALS = [{1, 5, 9}, {3, 5, 7}]


class Game:
    def __init__(self) -> None:
        self.taken: dict[str, set[int]] = {"x": set(), "o": set()}
        self.turn: str | None = "x"
        self.winner: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        text = "".join(state["board"])
        for side in self.taken:
            self.taken[side] = {i + 1 for i, mark in enumerate(text) if mark == side.upper()}
        self.turn = state["turn"]
        self.winner = state.get("winner")

    def state(self) -> dict[str, Any]:
        text = "".join(self.mark(cell) for cell in range(1, 10))
        board = [text[:3], text[3:6], text[6:]]
        return {"board": board, "turn": self.turn, "winner": self.winner}

    def mark(self, cell: int) -> str:
        for side, cells in self.taken.items():
            if cell in cells:
                return side.upper()
        return "."

    def moves(self) -> list[int]:
        if self.turn is None:
            return []
        return [n for n in range(1, 10) if self.mark(n) == "."]

    def has_won(self, side: str) -> bool:
        lines = ROWS + COLUMNS + DIAGONALS
        return any(line <= self.taken[side] for line in lines)

    def move(self, by: str, move: Any) -> str | None:
        if self.winner is not None:
            return "The game is over."
        if by != self.turn:
            return "It is not your turn."
        if type(move) is not int:
            return "Please give a whole number."
        if move < 1 or move > 9:
            return "Pick a cell from 1 to 9."
        if self.mark(move) != ".":
            return "That cell is taken."
        self.taken[by].add(move)
        used = len(self.taken["x"]) + len(self.taken["o"])
        if self.has_won(by):
            self.winner = by
        elif used == 9:
            self.winner = "draw"
        following = "o" if by == "x" else "x"
        self.turn = None if self.winner else following
        return None

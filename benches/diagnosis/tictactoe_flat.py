"""Tic-tac-toe on a flat list of nine cells, with a table of the winning lines."""

from typing import Any

LINES = [
    (0, 1, 2),
    (3, 4, 5),
    (6, 7, 8),
    (0, 3, 6),
    (1, 4, 7),
    (2, 5, 8),
    (0, 4, 8),
    (2, 4, 6),
]


class Game:
    def __init__(self) -> None:
        self.cells = ["."] * 9
        self.turn: str | None = "x"
        self.winner: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        self.cells = list("".join(state["board"]))
        self.turn = state["turn"]
        self.winner = state["winner"]

    def state(self) -> dict[str, Any]:
        board = ["".join(self.cells[i : i + 3]) for i in (0, 3, 6)]
        return {"board": board, "turn": self.turn, "winner": self.winner}

    def moves(self) -> list[int]:
        if self.turn is None:
            return []
        return [i + 1 for i in range(9) if self.cells[i] == "."]

    def has_line(self, mark: str) -> bool:
        return any(self.cells[a] == self.cells[b] == self.cells[c] == mark for a, b, c in LINES)

    def move(self, by: str, move: Any) -> str | None:
        if self.winner is not None:
            return "the game is over"
        if self.turn is not None and by != self.turn:
            return "it is not your turn"
        if type(move) is not int:
            return "a move is a whole number"
        if move < 1 or move > 9:
            return "there is no such cell"
        index = move - 1
        if self.cells[index] != ".":
            return "that cell is taken"
        mark = "X" if by == "x" else "O"
        self.cells[index] = mark
        if self.has_line(mark):
            self.winner = by
            self.turn = None
        elif "." not in self.cells:
            self.winner = "draw"
            self.turn = None
        else:
            self.turn = "o" if by == "x" else "x"
        return None

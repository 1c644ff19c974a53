"""Tic-tac-toe for two players on a list of nine cells."""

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

    def state(self) -> dict[str, Any]:
        rows = ["".join(self.cells[i : i + 3]) for i in (0, 3, 6)]
        return {"board": rows, "turn": self.turn, "winner": self.winner}

    def load(self, state: dict[str, Any]) -> None:
        self.cells = list("".join(state["board"]))
        self.turn = state["turn"]
        self.winner = state["winner"]

    def moves(self) -> list[int]:
        if self.winner is not None:
            return []
        return [i + 1 for i in range(9) if self.cells[i] == "."]

    def has_won(self, mark: str) -> bool:
        return any(self.cells[a] == self.cells[b] == self.cells[c] == mark for a, b, c in LINES)

    def finish(self, result: str) -> None:
        self.winner = result
        self.turn = None

    def move(self, by: str, move: Any) -> str | None:
        if self.turn is None:
            return "The game is over."
        if by != self.turn:
            return "It is not your turn."
        if type(move) is not int:
            return "Please give a whole number."
        if move < 1 or move > 9:
            return "Pick a cell from 1 to 9."
        index = move - 1
        if self.cells[index] != ".":
            return "That cell is taken."
        mark = "X" if by == "x" else "O"
        self.cells[index] = mark
        if self.has_won(mark):
            self.finish(by)
        elif "." not in self.cells:
            self.finish("draw")
        else:
            self.turn = "o" if by == "x" else "x"
        return None

"""Othello on eight rows of characters, walking each direction with bounds checks."""

from typing import Any

DIRECTIONS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
DISC = {"black": "B", "white": "W"}
OTHER = {"black": "white", "white": "black"}
FILES = "abcdefgh"


class Game:
    def __init__(self) -> None:
        self.board = [["."] * 8 for _ in range(8)]
        self.board[3][3:5] = ["W", "B"]
        self.board[4][3:5] = ["B", "W"]
        self.turn: str | None = "black"
        self.winner: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        self.board = [list(line) for line in state["board"]]
        self.turn = state["turn"]
        self.winner = state["winner"]

    def state(self) -> dict[str, Any]:
        lines = ["".join(line) for line in self.board]
        return {"board": lines, "turn": self.turn, "winner": self.winner}

    def flips(self, side: str, row: int, col: int) -> list[tuple[int, int]]:
        found = []
        for dr, dc in DIRECTIONS:
            line = []
            r, c = row + dr, col + dc
            while 0 <= r < 8 and 0 <= c < 8 and self.board[r][c] == DISC[OTHER[side]]:
                line.append((r, c))
                r, c = r + dr, c + dc
            if r in range(8) and c in range(8) and self.board[r][c] == DISC[side]:
                found.extend(line)
        return found

    def options(self, side: str) -> list[str]:
        empty = [(r, c) for r in range(8) for c in range(8) if self.board[r][c] == "."]
        return [f"{FILES[c]}{r + 1}" for r, c in empty if self.flips(side, r, c)]

    def moves(self) -> list[str]:
        return [] if self.turn is None else self.options(self.turn)

    def finish(self) -> None:
        black = sum(line.count("B") for line in self.board)
        white = sum(line.count("W") for line in self.board)
        self.turn = None
        if black == white:
            self.winner = "draw"
        else:
            self.winner = "black" if black > white else "white"

    def move(self, by: str, move: Any) -> str | None:
        if self.turn is None:
            return "The game is over."
        if by != self.turn:
            return "It is not your turn."
        if not isinstance(move, str) or len(move) != 2:
            return "Write a move like d3."
        if move[0] not in FILES or move[1] not in "12345678":
            return "That square is not on the board."
        row, col = int(move[1]) - 1, FILES.index(move[0])
        if self.board[row][col] != ".":
            return "That square is occupied."
        captured = self.flips(by, row, col)
        if not captured:
            return "That move captures nothing."
        self.board[row][col] = DISC[by]
        for r, c in captured:
            self.board[r][c] = DISC[by]
        if self.options(OTHER[by]):
            self.turn = OTHER[by]
        elif self.options(by):
            self.turn = by
        else:
            self.finish()
        return None

"""Othello on an eight by eight grid, with automatic passing."""

from typing import Any

SIZE = 8
FILES = "abcdefgh"
RANKS = "12345678"
DISC = {"black": "B", "white": "W"}
OTHER = {"black": "white", "white": "black"}
STEPS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def inside(row: int, col: int) -> bool:
    return 0 <= row < SIZE and 0 <= col < SIZE


def parse(text: Any) -> tuple[int, int] | None:
    if not isinstance(text, str) or len(text) != 2:
        return None
    if text[0] not in FILES or text[1] not in RANKS:
        return None
    return int(text[1]) - 1, FILES.index(text[0])


class Game:
    def __init__(self) -> None:
        self.board = [["."] * SIZE for _ in range(SIZE)]
        self.board[3][3:5] = ["W", "B"]
        self.board[4][3:5] = ["B", "W"]
        self.turn: str | None = "black"
        self.winner: str | None = None

    def state(self) -> dict[str, Any]:
        rows = ["".join(row) for row in self.board]
        return {"board": rows, "turn": self.turn, "winner": self.winner}

    def load(self, state: dict[str, Any]) -> None:
        self.board = [list(row) for row in state["board"]]
        self.turn = state["turn"]
        self.winner = state["winner"]

    def captures(self, side: str, row: int, col: int) -> list[tuple[int, int]]:
        mine, theirs = DISC[side], DISC[OTHER[side]]
        found: list[tuple[int, int]] = []
        for dr, dc in STEPS:
            line = []
            r, c = row + dr, col + dc
            while inside(r, c) and self.board[r][c] == theirs:
                line.append((r, c))
                r, c = r + dr, c + dc
            if line and inside(r, c) and self.board[r][c] == mine:
                found.extend(line)
        return found

    def options(self, side: str) -> list[str]:
        result = []
        for row in range(SIZE):
            for col in range(SIZE):
                if self.board[row][col] == "." and self.captures(side, row, col):
                    result.append(FILES[col] + RANKS[row])
        return result

    def moves(self) -> list[str]:
        return [] if self.turn is None else self.options(self.turn)

    def score(self, side: str) -> int:
        return sum(row.count(DISC[side]) for row in self.board)

    def end_game(self) -> None:
        self.turn = None
        black, white = self.score("black"), self.score("white")
        if black > white:
            self.winner = "black"
        elif white > black:
            self.winner = "white"
        else:
            self.winner = "draw"

    def next_turn(self, side: str) -> None:
        if self.options(OTHER[side]):
            self.turn = OTHER[side]
        elif self.options(side):
            self.turn = side
        else:
            self.end_game()

    def move(self, by: str, move: Any) -> str | None:
        if self.turn is None:
            return "The game is finished."
        if by != self.turn:
            return "It is the other player's turn."
        square = parse(move)
        if square is None:
            return "Name a square such as d3."
        row, col = square
        if self.board[row][col] != ".":
            return "That square is occupied."
        flips = self.captures(by, row, col)
        if not flips:
            return "That move turns no discs."

        self.board[row][col] = DISC[by]
        for r, c in flips:
            self.board[r][c] = DISC[by]
        self.next_turn(by)
        return None

"""Othello with a dictionary of discs keyed by (x, y), and separate walks to check and to turn."""

from typing import Any

SIZE = 8
FILES = "abcdefgh"
RANKS = "12345678"
DISCS = {"black": "B", "white": "W"}
DIRECTIONS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]


def other(side: str) -> str:
    return "white" if side == "black" else "black"


class Game:
    def __init__(self) -> None:
        self.discs = {(3, 3): "W", (4, 4): "W", (4, 3): "B", (3, 4): "B"}
        self.turn: str | None = "black"
        self.winner: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        self.discs = {}
        for y, line in enumerate(state["board"]):
            for x, disc in enumerate(line):
                if disc != ".":
                    self.discs[x, y] = disc
        self.turn = state["turn"]
        self.winner = state["winner"]

    def state(self) -> dict[str, Any]:
        board = ["".join(self.at(x, y) for x in range(SIZE)) for y in range(SIZE)]
        return {"board": board, "turn": self.turn, "winner": self.winner}

    def at(self, x: int, y: int) -> str:
        return self.discs.get((x, y), ".")

    def closes_line(self, side: str, x: int, y: int, dx: int, dy: int) -> bool:
        between = 0
        x, y = x + dx, y + dy
        while 0 <= x < SIZE and 0 <= y < SIZE:
            if self.at(x, y) == ".":
                return False
            if self.at(x, y) == DISCS[side]:
                return between > 0
            between += 1
            x, y = x + dx, y + dy
        return False

    def turn_line(self, side: str, x: int, y: int, dx: int, dy: int) -> None:
        step = 1
        while self.at(x + step * dx, y + step * dy) == DISCS[other(side)]:
            self.discs[x + step * dx, y + step * dy] = DISCS[side]
            step += 1

    def captures(self, side: str, x: int, y: int) -> bool:
        return any(self.closes_line(side, x, y, dx, dy) for dx, dy in DIRECTIONS)

    def options(self, side: str) -> list[str]:
        found = []
        for row in range(SIZE):
            for col in range(SIZE):
                if self.at(col, row) == "." and self.captures(side, col, row):
                    found.append(FILES[col] + RANKS[row])
        return found

    def moves(self) -> list[str]:
        if self.turn is None:
            return []
        return self.options(self.turn)

    def move(self, by: str, move: Any) -> str | None:
        if self.turn is None:
            return "The game is over."
        if by != self.turn:
            return "It is the other player's turn."
        if not isinstance(move, str) or len(move) != 2:
            return "Write a move like d3."
        if move[0] not in FILES or move[1] not in RANKS:
            return "That square is not on the board."
        x = ord(move[0]) - ord("a")
        y = int(move[1]) - 1
        if (x, y) in self.discs:
            return "That square is taken."
        if not self.captures(by, x, y):
            return "That move turns no discs."

        self.discs[x, y] = DISCS[by]
        for dx, dy in DIRECTIONS:
            if self.closes_line(by, x, y, dx, dy):
                self.turn_line(by, x, y, dx, dy)
        self.next_turn(by)
        return None

    def next_turn(self, mover: str) -> None:
        if self.options(other(mover)):
            self.turn = other(mover)
        elif self.options(mover):
            self.turn = mover
        else:
            self.finish()

    def finish(self) -> None:
        self.turn = None
        black = list(self.discs.values()).count("B")
        white = list(self.discs.values()).count("W")
        if black > white:
            self.winner = "black"
        elif white > black:
            self.winner = "white"
        else:
            self.winner = "draw"

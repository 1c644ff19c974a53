"""Othello with a Board class that maps occupied squares to sides, and a Game that referees."""

from collections import Counter
from itertools import product
from typing import Any

Square = tuple[int, int]

FILES = "abcdefgh"
RANKS = "12345678"
OTHER = {"black": "white", "white": "black"}
LETTER = {"black": "B", "white": "W"}
STEPS = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]


def parse(text: object) -> Square | None:
    if not isinstance(text, str) or len(text) != 2:
        return None
    if text[0] not in FILES or text[1] not in RANKS:
        return None
    return FILES.index(text[0]), RANKS.index(text[1])


def inside(x: int, y: int) -> bool:
    return 0 <= x < 8 and 0 <= y < 8


class Board:
    def __init__(self, discs: dict[Square, str]) -> None:
        self.discs = discs

    def letter(self, square: Square) -> str:
        return LETTER[self.discs[square]] if square in self.discs else "."

    def closed_line(self, side: str, square: Square, dx: int, dy: int) -> list[Square]:
        line: list[Square] = []
        x, y = square[0] + dx, square[1] + dy
        while inside(x, y):
            owner = self.discs.get((x, y))
            if owner is None:
                return []
            if owner == side:
                return line
            line.append((x, y))
            x, y = x + dx, y + dy
        return []  # ran off the edge

    def captures(self, side: str, square: Square) -> list[Square]:
        found: list[Square] = []
        for dx, dy in STEPS:
            found += self.closed_line(side, square, dx, dy)
        return found

    def options(self, side: str) -> list[Square]:
        empty = [(x, y) for x, y in product(range(8), range(8)) if (x, y) not in self.discs]
        return [square for square in empty if self.captures(side, square)]

    def leader(self) -> str:
        score = Counter(self.discs.values())
        if score["black"] == score["white"]:
            return "draw"
        return "black" if score["black"] > score["white"] else "white"


class Game:
    def __init__(self) -> None:
        self.board = Board({(3, 3): "white", (4, 4): "white", (4, 3): "black", (3, 4): "black"})
        self.turn: str | None = "black"
        self.winner: str | None = None

    def state(self) -> dict[str, Any]:
        rows = ["".join(self.board.letter((x, y)) for x in range(8)) for y in range(8)]
        return {"board": rows, "turn": self.turn, "winner": self.winner}

    def load(self, state: dict[str, Any]) -> None:
        sides = {letter: side for side, letter in LETTER.items()}
        self.board = Board({})
        for y, row in enumerate(state["board"]):
            for x, letter in enumerate(row):
                if letter in sides:
                    self.board.discs[x, y] = sides[letter]
        self.turn = state["turn"]
        self.winner = state["winner"]

    def moves(self) -> list[str]:
        if self.turn is None:
            return []
        return [FILES[x] + RANKS[y] for x, y in self.board.options(self.turn)]

    def move(self, by: str, move: object) -> str | None:
        if self.turn is None:
            return "game over"
        if by != self.turn:
            return "out of turn"
        square = parse(move)
        if square is None:
            return "not a square"
        if square in self.board.discs:
            return "square occupied"
        turned = self.board.captures(by, square)
        if not turned:
            return "closes no line"
        self.board.discs[square] = by
        for disc in turned:
            self.board.discs[disc] = by
        self.advance(by)
        return None

    def advance(self, mover: str) -> None:
        rival = OTHER[mover]
        if self.board.options(rival):
            self.turn = rival
        elif self.board.options(mover):
            self.turn = mover
        else:
            self.turn = None
            self.winner = self.board.leader()

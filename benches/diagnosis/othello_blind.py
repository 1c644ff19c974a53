"""Othello on a dictionary of occupied squares, with lists of captures and a running score."""

from typing import Any

Square = tuple[int, int]

LETTERS = {"black": "B", "white": "W"}
STEPS = {
    "north": (0, -1),
    "north-east": (1, -1),
    "east": (1, 0),
    "south-east": (1, 1),
    "south": (0, 1),
    "south-west": (-1, 1),
    "west": (-1, 0),
    "north-west": (-1, -1),
}


def opponent(side: str) -> str:
    return "white" if side == "black" else "black"


def parse_square(text: object) -> Square | None:
    if not isinstance(text, str):
        return None
    if len(text) != 2:
        return None
    x = ord(text[0]) - ord("a") + 1
    y = ord(text[1]) - ord("0")
    if x < 1 or x > 8 or y < 1 or y > 8:
        return None
    return (x, y)


def square_name(x: int, y: int) -> str:
    return chr(ord("a") + x - 1) + str(y)


class Game:
    def __init__(self) -> None:
        self.discs = {(4, 4): "white", (5, 5): "white", (5, 4): "black", (4, 5): "black"}
        self.score = {"black": 2, "white": 2}
        self.turn: str | None = "black"
        self.winner: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        self.discs = {}
        self.score = {"black": 0, "white": 0}
        for y, line in enumerate(state["board"], start=1):
            for x, letter in enumerate(line, start=1):
                if letter != ".":
                    owner = "black" if letter == "B" else "white"
                    self.discs[(x, y)] = owner
                    self.score[owner] += 1
        self.turn = state["turn"]
        self.winner = state["winner"]

    def state(self) -> dict[str, Any]:
        rows = [["."] * 8 for _ in range(8)]
        for (x, y), owner in self.discs.items():
            rows[y - 1][x - 1] = LETTERS[owner]
        return {"board": ["".join(row) for row in rows], "turn": self.turn, "winner": self.winner}

    def moves(self) -> list[str]:
        if self.turn is None:
            return []
        return self.options(self.turn)

    def captures(self, square: Square, side: str) -> list[Square]:
        taken: list[Square] = []
        for dx, dy in STEPS.values():
            run: list[Square] = []
            for distance in range(1, 8):
                here = (square[0] + dx * distance, square[1] + dy * distance)
                if here not in self.discs:
                    break
                if self.discs[here] == side:
                    taken.extend(run)
                    break
                run.append(here)
        return taken

    def options(self, side: str) -> list[str]:
        names = []
        for y in range(1, 9):
            for x in range(1, 9):
                if (x, y) not in self.discs and self.captures((x, y), side):
                    names.append(square_name(x, y))
        return names

    def leader(self) -> str:
        if self.score["black"] == self.score["white"]:
            return "draw"
        return "black" if self.score["black"] > self.score["white"] else "white"

    def move(self, by: str, move: object) -> str | None:
        if self.turn is None:
            return "The game has finished"
        if by != self.turn:
            return f"{self.turn} is to move"
        square = parse_square(move)
        if square is None:
            return "Expected a square from a1 to h8"
        if square in self.discs:
            return "That square is occupied"
        flipped = self.captures(square, by)
        if len(flipped) == 0:
            return "A move must turn at least one disc"

        other = opponent(by)
        self.discs[square] = by
        for spot in flipped:
            self.discs[spot] = by
        self.score[by] += len(flipped) + 1
        self.score[other] -= len(flipped)

        if self.options(other):
            self.turn = other
        elif self.options(by):
            self.turn = by
        else:
            self.turn = None
            self.winner = self.leader()
        return None

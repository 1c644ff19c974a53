"""Reversi. Discs live in a dictionary keyed by square name, and lines are followed by letter."""

from itertools import product
from typing import Any

PLAYERS = ("black", "white")
TOKENS = ("B", "W")
SQUARES = [letter + digit for digit in "12345678" for letter in "abcdefgh"]
STEPS = [(dx, dy) for dx, dy in product((-1, 0, 1), repeat=2) if dx != 0 or dy != 0]


def shift(square: str, dx: int, dy: int) -> str:
    return chr(ord(square[0]) + dx) + chr(ord(square[1]) + dy)


class Game:
    def __init__(self) -> None:
        self.discs = {"d4": "W", "e5": "W", "e4": "B", "d5": "B"}
        self.active = 0
        self.running = True
        self.outcome: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        flat = "".join(state["board"])
        self.discs = {name: flat[i] for i, name in enumerate(SQUARES) if flat[i] != "."}
        self.active = int(state["turn"] == "white")
        self.outcome = state["winner"]
        self.running = self.outcome is None

    def state(self) -> dict[str, Any]:
        flat = "".join(self.discs.get(name, ".") for name in SQUARES)
        turn = PLAYERS[self.active] if self.running else None
        rows = [flat[i : i + 8] for i in range(0, 64, 8)]
        return {"board": rows, "turn": turn, "winner": self.outcome}

    def trapped(self, square: str, dx: int, dy: int, who: int) -> int:
        length = 0
        for _ in range(7):
            square = shift(square, dx, dy)
            if square not in self.discs:
                return 0
            if self.discs[square] == TOKENS[who]:
                return length
            length += 1  # noqa: SIM113
        return 0

    def captures(self, square: str, who: int) -> bool:
        return any(self.trapped(square, dx, dy, who) > 0 for dx, dy in STEPS)

    def options(self, who: int) -> list[str]:
        return [name for name in SQUARES if name not in self.discs and self.captures(name, who)]

    def moves(self) -> list[str]:
        return self.options(self.active) if self.running else []

    def turn_over(self, square: str) -> None:
        for dx, dy in STEPS:
            count = self.trapped(square, dx, dy, self.active)
            for k in range(1, count + 1):
                self.discs[shift(square, k * dx, k * dy)] = TOKENS[self.active]

    def finish(self) -> None:
        scores = [list(self.discs.values()).count(token) for token in TOKENS]
        leader = PLAYERS[scores.index(max(scores))]
        self.outcome = "draw" if scores[0] == scores[1] else leader
        self.running = False

    def hand_over(self) -> None:
        rival = 1 - self.active
        rival_stuck = not self.options(rival)
        mover_stuck = not self.options(self.active)
        if rival_stuck and mover_stuck:
            self.finish()
        elif not rival_stuck:
            self.active = rival

    def validate(self, by: str, square: Any) -> None:
        if not self.running:
            raise ValueError("game already ended")
        if PLAYERS[self.active] != by:
            raise ValueError("wrong player")
        if square not in SQUARES:
            raise ValueError("unknown square")
        if square in self.discs:
            raise ValueError("square not free")
        if not self.captures(square, self.active):
            raise ValueError("nothing captured")

    def move(self, by: str, move: Any) -> str | None:
        try:
            self.validate(by, move)
        except ValueError as problem:
            return str(problem)
        self.discs[move] = TOKENS[self.active]
        self.turn_over(move)
        self.hand_over()
        return None

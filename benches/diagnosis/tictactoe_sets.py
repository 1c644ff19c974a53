"""Noughts and crosses. Each player owns a set of cells, and wins by owning a whole triple."""

from typing import Any

PLAYERS = ("x", "o")
TRIPLES = [
    {1, 2, 3}, {4, 5, 6}, {7, 8, 9},
    {1, 4, 7}, {2, 5, 8}, {3, 6, 9},
    {1, 5, 9}, {3, 5, 7},
]  # fmt: skip


class Game:
    def __init__(self) -> None:
        self.owned: list[set[int]] = [set(), set()]
        self.active = 0
        self.running = True
        self.outcome: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        flat = "".join(state["board"])
        self.owned = [{i + 1 for i in range(9) if flat[i] == mark} for mark in "XO"]
        self.active = int(state["turn"] == "o")
        self.outcome = state["winner"]
        self.running = self.outcome is None

    def symbol(self, cell: int) -> str:
        if cell in self.owned[0]:
            return "X"
        return "O" if cell in self.owned[1] else "."

    def state(self) -> dict[str, Any]:
        rows = ["".join(self.symbol(first + i) for i in range(3)) for first in (1, 4, 7)]
        turn = PLAYERS[self.active] if self.running else None
        return {"board": rows, "turn": turn, "winner": self.outcome}

    def taken(self) -> set[int]:
        return self.owned[0] | self.owned[1]

    def moves(self) -> list[int]:
        return sorted(set(range(1, 10)) - self.taken()) if self.running else []

    def has_triple(self, who: int) -> bool:
        for triple in TRIPLES:
            hits = len(triple & self.owned[who])
            if hits == 3:
                return True
        return False

    def finish(self, outcome: str) -> None:
        self.outcome = outcome
        self.running = False

    def validate(self, by: str, cell: Any) -> None:
        if not self.running:
            raise ValueError("game already ended")
        if PLAYERS[self.active] != by:
            raise ValueError("wrong player")
        if isinstance(cell, bool) or not isinstance(cell, int):
            raise ValueError("cell must be a whole number")
        if not 1 <= cell <= 9:
            raise ValueError("cell out of range")
        if cell in self.taken():
            raise ValueError("cell not free")

    def move(self, by: str, move: Any) -> str | None:
        try:
            self.validate(by, move)
        except ValueError as problem:
            return str(problem)
        self.owned[self.active].add(move)
        if self.has_triple(self.active):
            self.finish(PLAYERS[self.active])
        elif len(self.taken()) == 9:
            self.finish("draw")
        else:
            self.active = (self.active + 1) % 2
        return None

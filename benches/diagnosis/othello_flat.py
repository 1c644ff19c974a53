"""Othello on a flat list of 64 cells, with the rays from each cell worked out in advance."""

from typing import Any

SQUARES = [letter + digit for digit in "12345678" for letter in "abcdefgh"]
PLAYERS = {"B": "black", "W": "white"}


def rays_from(cell: int) -> list[list[int]]:
    up, left = divmod(cell, 8)
    down, right = 7 - up, 7 - left
    room = {-8: up, 8: down, -1: left, 1: right}
    room |= {-9: min(up, left), -7: min(up, right), 7: min(down, left), 9: min(down, right)}
    return [[cell + step * k for k in range(1, n + 1)] for step, n in room.items()]


RAYS = [rays_from(cell) for cell in range(64)]


class Game:
    def __init__(self) -> None:
        self.cells = ["."] * 64
        self.cells[27] = self.cells[36] = "W"
        self.cells[28] = self.cells[35] = "B"
        self.me = "B"
        self.over = False

    def load(self, state: dict[str, Any]) -> None:
        self.cells = [mark for line in state["board"] for mark in line]
        self.me = "W" if state["turn"] == "white" else "B"
        self.over = state["turn"] is None

    def state(self) -> dict[str, Any]:
        board = ["".join(self.cells[i : i + 8]) for i in range(0, 64, 8)]
        if self.over:
            return {"board": board, "turn": None, "winner": self.leader()}
        return {"board": board, "turn": PLAYERS[self.me], "winner": None}

    def leader(self) -> str:
        lead = self.cells.count("B") - self.cells.count("W")
        if lead > 0:
            return "black"
        return "white" if lead < 0 else "draw"

    def captures(self, cell: int) -> list[int]:
        taken: list[int] = []
        for ray in RAYS[cell]:
            for distance, other in enumerate(ray):
                if self.cells[other] == ".":
                    break
                if self.cells[other] == self.me:
                    taken += ray[:distance]
                    break
        return taken

    def moves(self) -> list[str]:
        return [SQUARES[i] for i in range(64) if self.cells[i] == "." and self.captures(i)]

    def swap(self) -> None:
        self.me = "W" if self.me == "B" else "B"

    def move(self, by: str, move: Any) -> str | None:
        if self.over or by != PLAYERS[self.me]:
            return "you cannot move now"
        if move not in SQUARES:
            return "unknown square"
        cell = SQUARES.index(move)
        turned = self.captures(cell)
        if self.cells[cell] != "." or len(turned) == 0:
            return "illegal square"
        for i in [cell, *turned]:
            self.cells[i] = self.me
        self.swap()
        if not self.moves():
            self.swap()
            self.over = not self.moves()
        return None

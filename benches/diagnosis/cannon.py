"""Cannon under the course rules, on a grid of characters."""

import re
from typing import Any

Point = tuple[int, int]  # File and rank, each 0 to 9.

START = "/1w1w1w1w1w/1w1w1w1w1w/1w1w1w1w1w///b1b1b1b1b1/b1b1b1b1b1/b1b1b1b1b1/"
EMPTY = "."
OFF_BOARD = "#"
OTHER = {"white": "black", "black": "white"}
SOLDIER = {"white": "w", "black": "b"}
CITY = {"white": "W", "black": "B"}
HOME = {"white": 9, "black": 0}
STEPS = {
    "white": [(-1, -1), (0, -1), (1, -1)],
    "black": [(-1, 1), (0, 1), (1, 1)],
}
CAPTURES = {
    "white": [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0)],
    "black": [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0)],
}
RETREATS = {
    "white": [(-2, 2), (0, 2), (2, 2)],
    "black": [(-2, -2), (0, -2), (2, -2)],
}
NEIGHBOURS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
LINES = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1), (1, -1), (-1, 1)]


def _parse_fen(fen: str) -> list[list[str]]:
    rows = [re.sub(r"\d", lambda digit: EMPTY * int(digit[0]), row) for row in fen.split("/")]
    return [list(row.ljust(10, EMPTY)) for row in reversed(rows)]


def _format_fen(grid: list[list[str]]) -> str:
    rows = ["".join(row).replace(EMPTY * 10, "") for row in reversed(grid)]
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(rows))


def _parse_point(name: str) -> Point:
    return ord(name[0]) - ord("a"), int(name[1])


def _format_point(x: int, y: int) -> str:
    return f"{chr(ord('a') + x)}{y}"


class Game:
    """The grid is indexed by rank, then file."""

    def __init__(self) -> None:
        self.grid = _parse_fen(START)
        self.turn = "white"
        self.winner: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        self.grid = _parse_fen(state["board"])
        self.turn = state["turn"]
        self.winner = state["winner"]

    def state(self) -> dict[str, Any]:
        turn = None if self.winner else self.turn
        return {"board": _format_fen(self.grid), "turn": turn, "winner": self.winner}

    def moves(self) -> list[str]:
        if self.winner:
            return []
        return [
            f"{_format_point(x, y)}-{_format_point(*target)}"
            for x in range(10)
            for y in range(10)
            for target in self.targets(self.turn, x, y)
        ]

    def move(self, by: str, move: object) -> str | None:
        """Plays the move, or returns why it is refused."""
        if self.winner:
            return "the game is over"
        if by != self.turn:
            return "not your turn"
        if not isinstance(move, str) or not re.fullmatch("[a-j][0-9]-[a-j][0-9]", move):
            return "malformed move"
        x, y = _parse_point(move[0:2])
        to_x, to_y = _parse_point(move[3:5])
        if (to_x, to_y) not in self.targets(by, x, y):
            return "illegal move"

        taken = self.grid[to_y][to_x]
        if not self.has_city(by):
            self.grid[y][x] = CITY[by]
        elif (to_x, to_y) in self.shots(by, x, y):
            self.grid[to_y][to_x] = EMPTY
        else:
            self.grid[to_y][to_x] = SOLDIER[by]
            self.grid[y][x] = EMPTY
        self.turn = OTHER[by]
        if taken == CITY[self.turn] or not self.can_move(self.turn):
            self.winner = by
        return None

    def at(self, x: int, y: int) -> str:
        return self.grid[y][x] if 0 <= x < 10 and 0 <= y < 10 else OFF_BOARD

    def is_enemy(self, side: str, x: int, y: int) -> bool:
        return self.at(x, y) in (SOLDIER[OTHER[side]], CITY[OTHER[side]])

    def has_city(self, side: str) -> bool:
        return any(CITY[side] in row for row in self.grid)

    def can_move(self, side: str) -> bool:
        return any(self.targets(side, x, y) for x in range(10) for y in range(10))

    def targets(self, side: str, x: int, y: int) -> list[Point]:
        """Where the side's moves from this point may end."""
        if not self.has_city(side):
            allowed = y == HOME[side] and 1 <= x <= 8 and self.at(x, y) == EMPTY
            return [(x, y)] if allowed else []
        if self.at(x, y) != SOLDIER[side]:
            return []
        found = self.steps(side, x, y)
        found += self.captures(side, x, y)
        found += self.retreats(side, x, y)
        found += self.slides(side, x, y)
        found += self.shots(side, x, y)
        return found

    def steps(self, side: str, x: int, y: int) -> list[Point]:
        return [(x + dx, y + dy) for dx, dy in STEPS[side] if self.at(x + dx, y + dy) == EMPTY]

    def captures(self, side: str, x: int, y: int) -> list[Point]:
        found = []
        for dx, dy in CAPTURES[side]:
            if self.is_enemy(side, x + dx, y + dy):
                found.append((x + dx, y + dy))
        return found

    def retreats(self, side: str, x: int, y: int) -> list[Point]:
        if not any(self.at(x + dx, y + dy) == SOLDIER[OTHER[side]] for dx, dy in NEIGHBOURS):
            return []
        found = []
        for dx, dy in RETREATS[side]:
            between = self.at(x + dx // 2, y + dy // 2)
            if between == EMPTY and self.at(x + dx, y + dy) == EMPTY:
                found.append((x + dx, y + dy))
        return found

    def cannons(self, side: str, x: int, y: int) -> list[Point]:
        """The directions in which the soldier is the rear of a cannon."""
        found = []
        for dx, dy in LINES:
            middle = self.at(x + dx, y + dy)
            front = self.at(x + 2 * dx, y + 2 * dy)
            if middle == SOLDIER[side] and front == SOLDIER[side]:
                found.append((dx, dy))
        return found

    def slides(self, side: str, x: int, y: int) -> list[Point]:
        found = []
        for dx, dy in self.cannons(side, x, y):
            to_x, to_y = x + 3 * dx, y + 3 * dy
            if self.at(to_x, to_y) == EMPTY:
                found.append((to_x, to_y))
        return found

    def shots(self, side: str, x: int, y: int) -> list[Point]:
        found = []
        for dx, dy in self.cannons(side, x, y):
            if self.at(x + 3 * dx, y + 3 * dy) != EMPTY:
                continue
            for reach in (4, 5):
                aim = (x + reach * dx, y + reach * dy)
                if self.is_enemy(side, *aim):
                    found.append(aim)
        return found

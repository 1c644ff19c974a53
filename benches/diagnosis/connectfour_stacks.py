"""Connect Four as seven stacks of discs, counting outwards from the disc just dropped."""

from typing import Any

HEIGHT = 6
SIDES = ("red", "yellow")
DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]


class Game:
    def __init__(self) -> None:
        self.stacks: list[list[str]] = [[] for _ in range(7)]
        self.current = 0
        self.outcome: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        upwards = state["board"][::-1]
        self.stacks = [[line[x] for line in upwards if line[x] != "."] for x in range(7)]
        self.current = 1 if state["turn"] == "yellow" else 0
        self.outcome = state["winner"]

    def state(self) -> dict[str, Any]:
        board = ["".join(self.at(x, y) for x in range(7)) for y in reversed(range(HEIGHT))]
        turn = SIDES[self.current] if self.outcome is None else None
        return {"board": board, "turn": turn, "winner": self.outcome}

    def moves(self) -> list[int]:
        columns = [n for n, stack in enumerate(self.stacks, 1) if len(stack) < HEIGHT]
        return columns if self.outcome is None else []

    def at(self, x: int, y: int) -> str:
        if 0 <= x < 7 and 0 <= y < len(self.stacks[x]):
            return self.stacks[x][y]
        return "."

    def run(self, x: int, y: int, dx: int, dy: int) -> int:
        disc = self.at(x, y)
        count = 0
        for step in range(1, 4):
            if self.at(x + step * dx, y + step * dy) != disc:
                break
            count += 1
        return count

    def connects(self, x: int, y: int) -> bool:
        for dx, dy in DIRECTIONS:
            length = 1 + self.run(x, y, dx, dy) + self.run(x, y, -dx, -dy)
            if length >= 4:
                return True
        return False

    def move(self, by: str, move: Any) -> str | None:
        if self.outcome is not None:
            return "game already decided"
        if by != SIDES[self.current]:
            return "other player's go"
        if isinstance(move, bool) or not isinstance(move, int):
            return "not a column number"
        x = move - 1
        if x < 0 or x > 6:
            return "column out of range"
        stack = self.stacks[x]
        if len(stack) >= HEIGHT:
            return "no room in that column"
        stack.append("RY"[self.current])
        if self.connects(x, len(stack) - 1):
            self.outcome = SIDES[self.current]
        elif sum(len(column) for column in self.stacks) == 42:
            self.outcome = "draw"
        self.current = 1 - self.current
        return None

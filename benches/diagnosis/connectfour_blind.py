"""Connect Four with a dictionary from (column, height) to a disc."""

from typing import Any

WIDTH = 7
HEIGHT = 6
DISCS = {"red": "R", "yellow": "Y"}
DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]


class Game:
    def __init__(self) -> None:
        self.grid: dict[tuple[int, int], str] = {}
        self.player = "red"
        self.result: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        self.grid = {}
        for y, row in enumerate(reversed(state["board"])):
            for x, disc in enumerate(row):
                if disc != ".":
                    self.grid[x, y] = disc
        self.player = state["turn"] or "red"
        self.result = state.get("winner")

    def state(self) -> dict[str, Any]:
        rows = ["".join(self.grid.get((x, y), ".") for x in range(WIDTH)) for y in range(HEIGHT)]
        turn = None if self.result else self.player
        return {"board": rows[::-1], "turn": turn, "winner": self.result}

    def moves(self) -> list[int]:
        if self.result:
            return []
        return [x + 1 for x in range(WIDTH) if (x, HEIGHT - 1) not in self.grid]

    def run(self, x: int, y: int, dx: int, dy: int) -> int:
        disc = self.grid[x, y]
        count = 0
        while self.grid.get((x + dx, y + dy)) == disc:
            count += 1
            x, y = x + dx, y + dy
        return count

    def connects(self, x: int, y: int) -> bool:
        for dx, dy in DIRECTIONS:
            length = 1 + self.run(x, y, dx, dy) + self.run(x, y, -dx, -dy)
            if length >= 4:
                return True
        return False

    def move(self, by: str, move: Any) -> str | None:
        if self.result is not None:
            return "game over"
        if by != self.player:
            return "wait for your turn"
        if not isinstance(move, int) or isinstance(move, bool):
            return "not a column number"
        if not 1 <= move <= WIDTH:
            return "no such column"
        x = move - 1
        y = 0
        while (x, y) in self.grid:
            y += 1
        if y >= HEIGHT:
            return "column is full"
        self.grid[x, y] = DISCS[by]
        if self.connects(x, y):
            self.result = by
        elif len(self.grid) == WIDTH * HEIGHT:
            self.result = "draw"
        self.player = "yellow" if by == "red" else "red"
        return None

"""Connect 4. Discs live in a dictionary keyed by (x, y), from (1, 1) at the bottom left."""

from typing import Any

WIDTH, HEIGHT = 7, 6
PLAYERS = ("red", "yellow")
TOKENS = ("R", "Y")
AXES = ((1, 0), (0, 1), (1, 1), (1, -1))


class Game:
    def __init__(self) -> None:
        self.discs: dict[tuple[int, int], str] = {}
        self.active = 0
        self.running = True
        self.outcome: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        self.discs = {}
        for i, text in enumerate(state["board"]):
            for j, token in enumerate(text):
                if token != ".":
                    self.discs[j + 1, HEIGHT - i] = token
        self.active = int(state["turn"] == "yellow")
        self.outcome = state["winner"]
        self.running = self.outcome is None

    def state(self) -> dict[str, Any]:
        rows = []
        for y in range(HEIGHT, 0, -1):
            rows.append("".join(self.discs.get((x, y), ".") for x in range(1, WIDTH + 1)))
        turn = PLAYERS[self.active] if self.running else None
        return {"board": rows, "turn": turn, "winner": self.outcome}

    def is_full(self, x: int) -> bool:
        return (x, HEIGHT) in self.discs

    def moves(self) -> list[int]:
        return [x for x in range(1, WIDTH + 1) if self.running and not self.is_full(x)]

    def let_fall(self, x: int) -> int:
        y = HEIGHT
        while y > 1 and (x, y - 1) not in self.discs:
            y -= 1
        self.discs[x, y] = TOKENS[self.active]
        return y

    def streak(self, x: int, y: int, dx: int, dy: int) -> int:
        neighbour = self.discs.get((x + dx, y + dy))
        if neighbour != TOKENS[self.active]:
            return 0
        return 1 + self.streak(x + dx, y + dy, dx, dy)

    def connects(self, x: int, y: int) -> bool:
        for dx, dy in AXES:
            ahead = self.streak(x, y, dx, dy)
            behind = self.streak(x, y, -dx, -dy)
            if ahead + behind + 1 >= 4:
                return True
        return False

    def finish(self, outcome: str) -> None:
        self.outcome = outcome
        self.running = False

    def validate(self, by: str, column: Any) -> None:
        if not self.running:
            raise ValueError("game already ended")
        if PLAYERS[self.active] != by:
            raise ValueError("wrong player")
        if isinstance(column, bool) or not isinstance(column, int):
            raise ValueError("column must be a whole number")
        if not 1 <= column <= WIDTH:
            raise ValueError("column out of range")
        if self.is_full(column):
            raise ValueError("no room in column")

    def move(self, by: str, move: Any) -> str | None:
        try:
            self.validate(by, move)
        except ValueError as problem:
            return str(problem)
        level = self.let_fall(move)
        if self.connects(move, level):
            self.finish(PLAYERS[self.active])
        elif len(self.discs) == WIDTH * HEIGHT:
            self.finish("draw")
        else:
            self.active = (self.active + 1) % 2
        return None

"""Connect Four on a grid of numbers, row 0 at the bottom, scanned whole by four win checks."""

from typing import Any

ROWS = 6
COLS = 7
EMPTY = 0
RED = 1
YELLOW = 2
SYMBOLS = ".RY"
NAMES = {RED: "red", YELLOW: "yellow"}

Grid = list[list[int]]


def across(grid: Grid, piece: int) -> bool:
    for r in range(ROWS):
        streak = 0
        for c in range(COLS):
            if grid[r][c] == piece:
                streak += 1
            else:
                streak = 0
            if streak >= 4:
                return True
    return False


def upright(grid: Grid, piece: int) -> bool:
    for c in range(COLS):
        for r in range(ROWS - 3):
            if grid[r][c] == grid[r + 1][c] == grid[r + 2][c] == grid[r + 3][c] == piece:
                return True
    return False


def rising(grid: Grid, piece: int) -> bool:
    for r in range(ROWS - 3):
        for c in range(COLS - 3):
            if all(grid[r + i][c + i] == piece for i in range(4)):
                return True
    return False


def falling(grid: Grid, piece: int) -> bool:
    for r in range(3, ROWS):
        for c in range(COLS - 3):
            if all(grid[r - i][c + i] == piece for i in range(4)):
                return True
    return False


def has_won(grid: Grid, piece: int) -> bool:
    straight = across(grid, piece) or upright(grid, piece)
    diagonal = rising(grid, piece) or falling(grid, piece)
    return straight or diagonal


class Game:
    def __init__(self) -> None:
        self.grid = [[EMPTY] * COLS for _ in range(ROWS)]
        self.current = RED
        self.winner: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        self.grid = [[SYMBOLS.index(ch) for ch in line] for line in reversed(state["board"])]
        self.current = YELLOW if state["turn"] == "yellow" else RED
        self.winner = state["winner"]

    def state(self) -> dict[str, Any]:
        board = ["".join(SYMBOLS[piece] for piece in row) for row in reversed(self.grid)]
        turn = NAMES[self.current] if self.winner is None else None
        return {"board": board, "turn": turn, "winner": self.winner}

    def has_room(self, col: int) -> bool:
        return self.grid[ROWS - 1][col] == EMPTY

    def is_full(self) -> bool:
        return not any(self.has_room(c) for c in range(COLS))

    def moves(self) -> list[int]:
        if self.winner is not None:
            return []
        return [c + 1 for c in range(COLS) if self.has_room(c)]

    def drop(self, col: int) -> None:
        for row in range(ROWS):
            if self.grid[row][col] == EMPTY:
                self.grid[row][col] = self.current
                break

    def move(self, by: str, move: Any) -> str | None:
        if self.winner is not None:
            return "Game over."
        if by != NAMES[self.current]:
            return "Not your turn."
        if type(move) is not int:
            return "A column is a whole number."
        col = move - 1
        if col < 0 or col >= COLS:
            return "No such column."
        if not self.has_room(col):
            return "Column is full."

        self.drop(col)
        if has_won(self.grid, self.current):
            self.winner = NAMES[self.current]
        elif self.is_full():
            self.winner = "draw"
        self.current = 3 - self.current
        return None

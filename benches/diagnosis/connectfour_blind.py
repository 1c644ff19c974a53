"""Connect Four on a matrix of numbers, with free functions that slide a window over it."""

from typing import Any

ROWS = 6
COLS = 7
MARKS = ".RY"
NAMES = {1: "red", 2: "yellow"}

Matrix = list[list[int]]


def landing_row(cells: Matrix, col: int) -> int | None:
    for row in range(ROWS - 1, -1, -1):
        if cells[row][col] == 0:
            return row
    return None


def across(cells: Matrix, piece: int) -> bool:
    for line in cells:
        streak = 0
        for value in line:
            streak = streak + 1 if value == piece else 0
            if streak >= 4:
                return True
    return False


def upright(cells: Matrix, piece: int) -> bool:
    for x in range(COLS):
        for y in range(ROWS - 3):
            if all(cells[y + i][x] == piece for i in range(4)):
                return True
    return False


def downhill(cells: Matrix, piece: int) -> bool:
    for top in range(ROWS - 3):
        for left in range(COLS - 3):
            if all(cells[top + i][left + i] == piece for i in range(4)):
                return True
    return False


def uphill(cells: Matrix, piece: int) -> bool:
    for low in range(3, ROWS):
        for start in range(COLS - 3):
            if all(cells[low - i][start + i] == piece for i in range(4)):
                return True
    return False


def connected(cells: Matrix, piece: int) -> bool:
    return any(check(cells, piece) for check in (across, upright, downhill, uphill))


def is_full(cells: Matrix) -> bool:
    return all(value != 0 for value in cells[0])


class Game:
    def __init__(self) -> None:
        self.cells: Matrix = [[0] * COLS for _ in range(ROWS)]
        self.piece = 1
        self.winner: str | None = None

    def state(self) -> dict[str, Any]:
        board = ["".join(MARKS[value] for value in line) for line in self.cells]
        turn = None if self.winner else NAMES[self.piece]
        return {"board": board, "turn": turn, "winner": self.winner}

    def load(self, state: dict[str, Any]) -> None:
        self.cells = [[MARKS.index(mark) for mark in text] for text in state["board"]]
        self.piece = 2 if state["turn"] == "yellow" else 1
        self.winner = state["winner"]

    def moves(self) -> list[int]:
        open_columns = [col + 1 for col in range(COLS) if self.cells[0][col] == 0]
        return [] if self.winner else open_columns

    def move(self, by: str, move: object) -> str | None:
        if self.winner:
            return "The game has ended."
        if by != NAMES[self.piece]:
            return "Wait for your turn."
        if not isinstance(move, int):
            return "Give a column number."
        col = move - 1
        if not 0 <= col < COLS:
            return "There is no such column."
        row = landing_row(self.cells, col)
        if row is None:
            return "That column is full."
        self.cells[row][col] = self.piece
        if connected(self.cells, self.piece):
            self.winner = NAMES[self.piece]
        elif is_full(self.cells):
            self.winner = "draw"
        self.piece = 3 - self.piece
        return None

"""Connect Four on six rows, top first, scanning the whole board for a line after each move."""

from typing import Any

ROWS = 6
COLS = 7
DISCS = {"red": "R", "yellow": "Y"}


class Game:
    def __init__(self) -> None:
        self.board = [["."] * COLS for _ in range(ROWS)]
        self.turn: str | None = "red"
        self.winner: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        self.board = [list(line) for line in state["board"]]
        self.turn = state["turn"]
        self.winner = state["winner"]

    def state(self) -> dict[str, Any]:
        lines = ["".join(line) for line in self.board]
        return {"board": lines, "turn": self.turn, "winner": self.winner}

    def moves(self) -> list[int]:
        if self.winner is not None:
            return []
        return [c + 1 for c in range(COLS) if self.board[0][c] == "."]

    def has_won(self, disc: str) -> bool:
        b = self.board
        for r in range(ROWS):
            for c in range(COLS - 3):
                if all(b[r][c + i] == disc for i in range(4)):
                    return True
        for top in range(ROWS - 3):
            for c in range(COLS):
                if all(b[top + i][c] == disc for i in range(4)):
                    return True
        for r in range(ROWS - 3):
            for left in range(COLS - 3):
                if all(b[r + i][left + i] == disc for i in range(4)):
                    return True
        for r in range(3, ROWS):
            for c in range(COLS - 3):
                if all(b[r - i][c + i] == disc for i in range(4)):
                    return True
        return False

    def move(self, by: str, move: Any) -> str | None:
        if self.turn is None:
            return "The game has finished"
        if by != self.turn:
            return "Wrong player"
        if type(move) is not int or not 1 <= move <= COLS:
            return "Pick a column from 1 to 7"
        col = move - 1
        if self.board[0][col] != ".":
            return "Column is full"
        for row in range(ROWS - 1, -1, -1):
            if self.board[row][col] == ".":
                self.board[row][col] = DISCS[by]
                break
        self.turn = "yellow" if by == "red" else "red"
        if self.has_won(DISCS[by]):
            self.turn, self.winner = None, by
        elif all(cell != "." for cell in self.board[0]):
            self.turn, self.winner = None, "draw"
        return None

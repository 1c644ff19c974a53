"""Tic-tac-toe with a Board class whose row, column and diagonal checks return the winning mark."""

from typing import Any

BLANK = "."


class Board:
    def __init__(self) -> None:
        self.grid = [[BLANK] * 3 for _ in range(3)]

    def is_free(self, row: int, col: int) -> bool:
        return self.grid[row][col] == BLANK

    def put(self, row: int, col: int, mark: str) -> None:
        self.grid[row][col] = mark

    def is_full(self) -> bool:
        return all(BLANK not in line for line in self.grid)

    def check_rows(self) -> str | None:
        g = self.grid
        for r in range(3):
            if g[r][0] != BLANK and g[r][0] == g[r][1] == g[r][2]:
                return g[r][0]
        return None

    def check_columns(self) -> str | None:
        g = self.grid
        for c in range(3):
            if g[0][c] != BLANK and g[0][c] == g[1][c] == g[2][c]:
                return g[0][c]
        return None

    def check_diagonals(self) -> str | None:
        g = self.grid
        if g[0][0] != BLANK and g[0][0] == g[1][1] == g[2][2]:
            return g[0][0]
        if g[0][2] != BLANK and g[0][2] == g[1][1] == g[2][0]:
            return g[0][2]
        return None

    def winning_mark(self) -> str | None:
        return self.check_rows() or self.check_columns() or self.check_diagonals()


class Game:
    def __init__(self) -> None:
        self.board = Board()
        self.current = "x"
        self.game_over = False
        self.result: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        self.board.grid = [list(line) for line in state["board"]]
        self.current = state["turn"] or "x"
        self.game_over = state["turn"] is None
        self.result = state["winner"]

    def state(self) -> dict[str, Any]:
        return {
            "board": ["".join(line) for line in self.board.grid],
            "turn": None if self.game_over else self.current,
            "winner": self.result,
        }

    def moves(self) -> list[int]:
        free = []
        for row in range(3):
            for col in range(3):
                if not self.game_over and self.board.is_free(row, col):
                    free.append(row * 3 + col + 1)
        return free

    def switch_player(self) -> None:
        self.current = "o" if self.current == "x" else "x"

    def check_end(self) -> None:
        mark = self.board.winning_mark()
        if mark is not None:
            self.result = mark.lower()
        elif self.board.is_full():
            self.result = "draw"
        self.game_over = self.result is not None

    def move(self, by: str, move: object) -> str | None:
        if self.game_over:
            return "Game already finished"
        if by != self.current:
            return f"It is {self.current}'s turn"
        if type(move) is not int:
            return "Not a number"
        if not 1 <= move <= 9:
            return "Number out of range"
        row = (move - 1) // 3
        col = (move - 1) % 3
        if not self.board.is_free(row, col):
            return "Square already used"
        self.board.put(row, col, self.current.upper())
        self.check_end()
        self.switch_player()
        return None

"""Tic-tac-toe on a grid of characters, with a move counter and one check per kind of line."""

from typing import Any

EMPTY = "."


class Game:
    def __init__(self) -> None:
        self.grid = [[EMPTY] * 3 for _ in range(3)]
        self.player = "x"
        self.result: str | None = None
        self.filled = 0

    def state(self) -> dict[str, Any]:
        return {
            "board": ["".join(row) for row in self.grid],
            "turn": self.player if self.result is None else None,
            "winner": self.result,
        }

    def load(self, state: dict[str, Any]) -> None:
        self.grid = [list(text) for text in state["board"]]
        self.player = state["turn"] or "x"
        self.result = state["winner"]
        self.filled = 9 - "".join(state["board"]).count(EMPTY)

    def moves(self) -> list[int]:
        if self.result is not None:
            return []
        return [n + 1 for n in range(9) if self.grid[n // 3][n % 3] == EMPTY]

    def move(self, by: str, move: object) -> str | None:
        if self.result is not None:
            return "the game is over"
        if by != self.player:
            return "it is not your turn"
        if not isinstance(move, int):
            return "a move is a whole number"
        if move < 1 or move > 9:
            return "choose a cell from 1 to 9"
        row = (move - 1) // 3
        col = (move - 1) % 3
        if self.grid[row][col] != EMPTY:
            return "that cell is taken"
        mark = self.player.upper()
        self.grid[row][col] = mark
        self.filled += 1
        if self.has_won(mark):
            self.result = self.player
        elif self.filled == 9:
            self.result = "draw"
        self.switch_player()
        return None

    def switch_player(self) -> None:
        if self.player == "x":
            self.player = "o"
        else:
            self.player = "x"

    def has_won(self, mark: str) -> bool:
        return self.has_row(mark) or self.has_column(mark) or self.has_diagonal(mark)

    def has_row(self, mark: str) -> bool:
        for r in range(3):  # noqa: SIM110
            if self.grid[r].count(mark) == 3:
                return True
        return False

    def has_column(self, mark: str) -> bool:
        g = self.grid
        for c in range(3):  # noqa: SIM110
            if g[0][c] == mark and g[1][c] == mark and g[2][c] == mark:
                return True
        return False

    def has_diagonal(self, mark: str) -> bool:
        g = self.grid
        falling = g[0][0] == g[1][1] == g[2][2] == mark
        rising = g[2][0] == g[1][1] == g[0][2] == mark
        return falling or rising

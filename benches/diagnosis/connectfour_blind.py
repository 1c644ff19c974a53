"""Connect Four on a grid of rows, checking for a win around the last disc."""

from typing import Any

HEIGHT = 6
WIDTH = 7
DISCS = {"red": "R", "yellow": "Y"}
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


class Board:
    def __init__(self) -> None:
        self.grid = [["."] * WIDTH for _ in range(HEIGHT)]

    def column_full(self, col: int) -> bool:
        return self.grid[0][col] != "."

    def full(self) -> bool:
        return all(self.column_full(col) for col in range(WIDTH))

    def drop(self, col: int, disc: str) -> int:
        row = HEIGHT - 1
        while row > 0 and self.grid[row][col] != ".":
            row -= 1
        self.grid[row][col] = disc
        return row

    def count(self, row: int, col: int, dr: int, dc: int) -> int:
        disc = self.grid[row][col]
        total = 0
        r, c = row + dr, col + dc
        while 0 <= r < HEIGHT and 0 <= c < WIDTH and self.grid[r][c] == disc:
            total += 1
            r += dr
            c += dc
        return total

    def wins_at(self, row: int, col: int) -> bool:
        for dr, dc in DIRECTIONS:
            ahead = self.count(row, col, dr, dc)
            behind = self.count(row, col, -dr, -dc)
            if ahead + behind + 1 >= 4:
                return True
        return False


class Game:
    def __init__(self) -> None:
        self.board = Board()
        self.player = "red"
        self.winner: str | None = None

    def state(self) -> dict[str, Any]:
        return {
            "board": ["".join(row) for row in self.board.grid],
            "turn": self.player if self.winner is None else None,
            "winner": self.winner,
        }

    def load(self, state: dict[str, Any]) -> None:
        self.board.grid = [list(row) for row in state["board"]]
        self.player = state["turn"] or "red"
        self.winner = state["winner"]

    def moves(self) -> list[int]:
        if self.winner is not None:
            return []
        return [c + 1 for c in range(WIDTH) if not self.board.column_full(c)]

    def switch_player(self) -> None:
        self.player = "yellow" if self.player == "red" else "red"

    def move(self, by: str, move: Any) -> str | None:
        if self.winner is not None:
            return "The game has ended."
        if by != self.player:
            return "Wait for your turn."
        if not isinstance(move, int) or isinstance(move, bool):
            return "A column is a number."
        col = move - 1
        if not 0 <= col < WIDTH:
            return "There is no such column."
        if self.board.column_full(col):
            return "That column is full."

        row = self.board.drop(col, DISCS[by])
        if self.board.wins_at(row, col):
            self.winner = by
        elif self.board.full():
            self.winner = "draw"
        self.switch_player()
        return None

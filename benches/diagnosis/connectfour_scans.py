"""Connect Four on a top-down grid, with four functions that each scan it for one kind of line."""

from typing import Any

HEIGHT = 6
WIDTH = 7
EMPTY = "."
PLAYERS = ["red", "yellow"]
PIECES = ["R", "Y"]

Grid = list[list[str]]


def drop_piece(b: Grid, col: int, piece: str) -> None:
    for row in range(HEIGHT - 1, -1, -1):
        if b[row][col] == EMPTY:
            b[row][col] = piece
            break


def column_open(b: Grid, col: int) -> bool:
    return b[0][col] == EMPTY


def board_full(b: Grid) -> bool:
    return EMPTY not in b[0]


def horizontal(b: Grid, piece: str) -> bool:
    for r in range(HEIGHT):
        for c in range(WIDTH - 3):
            if b[r][c] == b[r][c + 1] == b[r][c + 2] == b[r][c + 3] == piece:
                return True
    return False


def vertical(b: Grid, piece: str) -> bool:
    for c in range(WIDTH):
        streak = 0
        for r in range(HEIGHT):
            streak = streak + 1 if b[r][c] == piece else 0
            if streak == 4:
                return True
    return False


def falling(b: Grid, piece: str) -> bool:
    for r in range(HEIGHT - 3):
        for c in range(WIDTH - 3):
            if b[r][c] == b[r + 1][c + 1] == b[r + 2][c + 2] == b[r + 3][c + 3] == piece:
                return True
    return False


def rising(b: Grid, piece: str) -> bool:
    for r in range(3, HEIGHT):
        for c in range(WIDTH - 3):
            if b[r][c] == b[r - 1][c + 1] == b[r - 2][c + 2] == b[r - 3][c + 3] == piece:
                return True
    return False


def has_won(b: Grid, piece: str) -> bool:
    return horizontal(b, piece) or vertical(b, piece) or falling(b, piece) or rising(b, piece)


class Game:
    def __init__(self) -> None:
        self.board = [[EMPTY for _ in range(WIDTH)] for _ in range(HEIGHT)]
        self.current = 0
        self.winner: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        self.board = [list(line) for line in state["board"]]
        self.winner = state["winner"]
        if state["turn"] is not None:
            self.current = PLAYERS.index(state["turn"])

    def state(self) -> dict[str, Any]:
        turn = None if self.winner else PLAYERS[self.current]
        lines = ["".join(line) for line in self.board]
        return {"board": lines, "turn": turn, "winner": self.winner}

    def moves(self) -> list[int]:
        if self.winner:
            return []
        return [n for n in range(1, WIDTH + 1) if column_open(self.board, n - 1)]

    def move(self, by: str, move: object) -> str | None:
        if self.winner is not None:
            return "No more moves, the game is over"
        if by != PLAYERS[self.current]:
            return "Not your turn"
        if type(move) is not int:
            return "Column must be an integer"
        if move < 1 or move > WIDTH:
            return "Column must be between 1 and 7"
        if not column_open(self.board, move - 1):
            return "Column is full"

        piece = PIECES[self.current]
        drop_piece(self.board, move - 1, piece)
        if has_won(self.board, piece):
            self.winner = PLAYERS[self.current]
        elif board_full(self.board):
            self.winner = "draw"
        self.current = (self.current + 1) % 2
        return None

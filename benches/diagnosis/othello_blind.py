"""Othello on an eight by eight board."""

from typing import Any

LETTERS = "abcdefgh"
DIGITS = "12345678"
DISC = {"black": "B", "white": "W"}
OTHER = {"black": "white", "white": "black"}
DIRECTIONS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def on_board(row: int, col: int) -> bool:
    return 0 <= row < 8 and 0 <= col < 8


class Game:
    def __init__(self) -> None:
        self.board = [["."] * 8 for _ in range(8)]
        self.board[3][3:5] = ["W", "B"]
        self.board[4][3:5] = ["B", "W"]
        self.turn: str | None = "black"
        self.winner: str | None = None

    def state(self) -> dict[str, Any]:
        rows = ["".join(row) for row in self.board]
        return {"board": rows, "turn": self.turn, "winner": self.winner}

    def load(self, state: dict[str, Any]) -> None:
        self.board = [list(row) for row in state["board"]]
        self.turn = state["turn"]
        self.winner = state["winner"]

    def captures(self, side: str, row: int, col: int) -> list[tuple[int, int]]:
        mine = DISC[side]
        theirs = DISC[OTHER[side]]
        found: list[tuple[int, int]] = []
        for dr, dc in DIRECTIONS:
            line = []
            r, c = row + dr, col + dc
            while on_board(r, c) and self.board[r][c] == theirs:
                line.append((r, c))
                r, c = r + dr, c + dc
            if on_board(r, c) and self.board[r][c] == mine:
                found.extend(line)
        return found

    def moves_for(self, side: str) -> list[str]:
        result = []
        for row in range(8):
            for col in range(8):
                if self.board[row][col] == "." and self.captures(side, row, col):
                    result.append(LETTERS[col] + DIGITS[row])
        return result

    def moves(self) -> list[str]:
        if self.turn is None:
            return []
        return self.moves_for(self.turn)

    def finish(self) -> None:
        black = sum(row.count("B") for row in self.board)
        white = sum(row.count("W") for row in self.board)
        if black > white:
            self.winner = "black"
        elif white > black:
            self.winner = "white"
        else:
            self.winner = "draw"
        self.turn = None

    def move(self, by: str, move: Any) -> str | None:
        if self.turn is None:
            return "The game is over."
        if by != self.turn:
            return "It is not your turn."
        if not isinstance(move, str) or len(move) != 2:
            return "Write a move like d3."
        if move[0] not in LETTERS or move[1] not in DIGITS:
            return "That square is not on the board."
        col = LETTERS.index(move[0])
        row = int(move[1]) - 1
        if self.board[row][col] != ".":
            return "That square is taken."
        flips = self.captures(by, row, col)
        if not flips:
            return "You must turn at least one disc."
        self.board[row][col] = DISC[by]
        for r, c in flips:
            self.board[r][c] = DISC[by]
        if self.moves_for(OTHER[by]):
            self.turn = OTHER[by]
        elif self.moves_for(by):
            self.turn = by
        else:
            self.finish()
        return None

"""Your GAME_NAME engine. Fill in each TODO, and check it with `gamespec run`."""

from __future__ import annotations

ROWS = 3
COLUMNS = 3
SIDES = ("FIRST_SIDE", "SECOND_SIDE")

# MOVE_WORDS
Move = int  # NUMBERED
# NAMED: Move = str


class Engine:
    def __init__(self) -> None:
        # board[row][column], from the top left. MARK_WORDS
        self.board = [["."] * COLUMNS for _ in range(ROWS)]
        self.turn: str | None = None  # one of SIDES, or None once the game is over
        self.winner: str | None = None  # None during play, then one of SIDES or "draw"
        # TODO: set up a new game.

    def play(self, player: str, move: Move) -> bool:
        """Make a move. Return False, and change nothing, if it is not allowed."""
        # TODO
        return True

    def legal_moves(self) -> list[Move]:
        # TODO
        return []

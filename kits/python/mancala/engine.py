"""Your Mancala engine. Fill in each TODO, and check it with `gamespec run`."""

SOUTH, NORTH, DRAW = 0, 1, 2


class Engine:
    def __init__(self, seeds: int, first: int) -> None:
        # In sowing order: south's pits 0-5 and store 6, then north's pits 7-12 and store 13.
        self.board = [0] * 14
        self.turn = first
        # TODO: put `seeds` seeds in every pit.

    def play(self, player: int, pit: int) -> bool:
        """Sow the player's pit, from 1 to 6. Return False if that is not allowed."""
        # TODO
        return True

    def legal_moves(self) -> list[int]:
        """The pits, from 1 to 6, that the player to move may sow."""
        # TODO
        return []

    def winner(self) -> "int | None":
        """SOUTH, NORTH or DRAW, or None while the game goes on."""
        # TODO
        return None

"""Your Mancala engine. Fill in each TODO, and check it with `gamespec run`."""

SOUTH, NORTH, DRAW = 0, 1, 2
PITS = 6  # on each side


class Engine:
    def __init__(self, seeds: int, first: int) -> None:
        # In sowing order: south's pits, its store at index PITS, north's pits, and its store last.
        self.board = [0] * (2 * PITS + 2)
        self.turn = first
        # TODO: put `seeds` seeds in every pit.

    def play(self, player: int, pit: int) -> bool:
        """Sow the player's pit, from 1 to PITS. Return False if that is not allowed."""
        # TODO
        return True

    def legal_moves(self) -> list[int]:
        """The pits, from 1 to PITS, that the player to move may sow."""
        # TODO
        return []

    def winner(self) -> "int | None":
        """SOUTH, NORTH or DRAW, or None while the game goes on."""
        # TODO
        return None

"""A made-up student's Oware engine."""

from typing import Any

SIDES = ("south", "north")


class Engine:
    """Keeps one ring of pits: south's are 0 to 5, and north's 6 to 11."""

    def __init__(self) -> None:
        self.pits = [4] * 12
        self.stores = [0, 0]
        self.turn: str | None = "south"
        self.winner: str | None = None

    @property
    def position(self) -> dict[str, Any]:
        return {
            "south": self.row(0),
            "north": self.row(1),
            "south_store": self.stores[0],
            "north_store": self.stores[1],
            "turn": self.turn,
            "winner": self.winner,
        }

    @position.setter
    def position(self, state: dict[str, Any]) -> None:
        self.pits = state["south"] + state["north"]
        self.stores = [state["south_store"], state["north_store"]]
        self.turn, self.winner = state["turn"], state["winner"]

    def start(self, options: dict[str, Any]) -> bool:
        return True

    def row(self, side: int) -> list[int]:
        return self.pits[6 * side : 6 * side + 6]

    def allowed(self, side: int, move: int) -> bool:
        if not 1 <= move <= 6:
            return False
        seeds = self.pits[6 * side + move - 1]
        if sum(self.row(1 - side)) == 0:
            return seeds >= 7 - move
        return seeds > 0

    def legal_moves(self) -> list[int]:
        if self.turn is None:
            return []
        return [move for move in range(1, 7) if self.allowed(SIDES.index(self.turn), move)]

    def play(self, player: str, move: int) -> bool:
        side = SIDES.index(player)
        if player != self.turn or not self.allowed(side, move):
            return False
        self.capture(side, self.sow(6 * side + move - 1))
        self.turn = SIDES[1 - side]
        if self.stores[side] >= 25:
            self.finish()
        elif not self.legal_moves():
            self.stores[0] += sum(self.row(0))
            self.stores[1] += sum(self.row(1))
            self.pits = [0] * 12
            self.finish()
        return True

    def sow(self, origin: int) -> int:
        """Return the pit of the last seed."""
        seeds, self.pits[origin] = self.pits[origin], 0
        pit = origin
        for _ in range(seeds):
            pit = (pit + 1) % 12
            if pit == origin:
                pit = (pit + 1) % 12
            self.pits[pit] += 1
        return pit

    def capture(self, side: int, pit: int) -> None:
        after = self.pits.copy()
        taken = 0
        while pit // 6 == 1 - side and after[pit] in (2, 3):
            taken += after[pit]
            after[pit] = 0
            pit -= 1
        if taken < sum(self.row(1 - side)):
            self.pits = after
            self.stores[side] += taken

    def finish(self) -> None:
        self.turn = None
        if self.stores[0] == self.stores[1]:
            self.winner = "draw"
        else:
            self.winner = "south" if self.stores[0] > self.stores[1] else "north"

"""Classroom Mancala on pit objects linked in a ring."""

from typing import Any

OTHER = {"south": "north", "north": "south"}


class _Pit:
    next: "_Pit"
    opposite: "_Pit"  # Stores have none.

    def __init__(self, owner: str, seeds: int, is_store: bool = False) -> None:
        self.owner = owner
        self.seeds = seeds
        self.is_store = is_store

    def take(self) -> int:
        seeds, self.seeds = self.seeds, 0
        return seeds


class Game:
    """Each pit knows its owner, the next place in the ring and the pit that it faces."""

    def __init__(self, seeds: int = 4, first: str = "south") -> None:
        self.rows = {side: [_Pit(side, seeds) for _ in range(6)] for side in OTHER}
        self.stores = {side: _Pit(side, 0, is_store=True) for side in OTHER}
        south, north = self.rows["south"], self.rows["north"]
        ring = [*south, self.stores["south"], *north, self.stores["north"]]
        for i in range(13):
            ring[i].next = ring[i + 1]
        ring[13].next = ring[0]
        for i in range(6):
            south[i].opposite = north[5 - i]
            north[5 - i].opposite = south[i]
        self.turn = first
        self.winner: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        for side, row in self.rows.items():
            for pit, seeds in zip(row, state[side], strict=True):
                pit.seeds = seeds
            self.stores[side].seeds = state[f"{side}_store"]
        self.turn = state["turn"]
        self.winner = state["winner"]

    def state(self) -> dict[str, Any]:
        state: dict[str, Any] = {"turn": None if self.winner else self.turn, "winner": self.winner}
        for side, row in self.rows.items():
            state[side] = [pit.seeds for pit in row]
            state[f"{side}_store"] = self.stores[side].seeds
        return state

    def moves(self) -> list[int]:
        if self.winner:
            return []
        return [number for number, pit in enumerate(self.rows[self.turn], 1) if pit.seeds]

    def move(self, by: str, number: object) -> str | None:
        """Plays the move, or returns why it is refused."""
        if self.winner:
            return "the game is over"
        if by != self.turn:
            return "not your turn"
        if type(number) is not int or not 1 <= number <= 6:
            return "no such pit"
        origin = self.rows[by][number - 1]
        if origin.seeds == 0:
            return "that pit is empty"
        last = self.sow(origin)
        if not last.is_store:
            self.capture(last)
            self.turn = OTHER[by]
        if self.row_is_empty("south") or self.row_is_empty("north"):
            self.sweep()
            self.winner = self.leader()
        return None

    def sow(self, origin: _Pit) -> _Pit:
        pit = origin
        for _ in range(origin.take()):
            pit = pit.next
            if pit.is_store and pit.owner != self.turn:
                pit = pit.next
            pit.seeds += 1
        return pit

    def capture(self, last: _Pit) -> None:
        if last.owner == self.turn and last.seeds == 1 and last.opposite.seeds > 0:
            store = self.stores[self.turn]
            store.seeds += last.opposite.take()
            store.seeds += last.take()

    def row_is_empty(self, side: str) -> bool:
        return all(pit.seeds == 0 for pit in self.rows[side])

    def sweep(self) -> None:
        for side in OTHER:
            for pit in self.rows[side]:
                self.stores[side].seeds += pit.take()

    def leader(self) -> str:
        lead = self.stores["south"].seeds - self.stores["north"].seeds
        if lead == 0:
            return "draw"
        return "south" if lead > 0 else "north"

"""Kalah with pit objects in a ring. Players are "A" and "B"; a bad move raises."""

from dataclasses import dataclass

OTHER = {"A": "B", "B": "A"}


class IllegalMove(Exception):
    pass


@dataclass
class Pit:
    owner: str
    seeds: int
    is_store: bool = False

    def take(self) -> int:
        seeds, self.seeds = self.seeds, 0
        return seeds


class Kalah:
    def __init__(self, seeds: int = 4, first: str = "A") -> None:
        self.rows = {player: [Pit(player, seeds) for _ in range(6)] for player in "AB"}
        self.stores = {player: Pit(player, 0, is_store=True) for player in "AB"}
        self.ring = [*self.rows["A"], self.stores["A"], *self.rows["B"], self.stores["B"]]
        self.current = first

    def move(self, player: str, number: int) -> None:
        if player != self.current:
            raise IllegalMove(f"it is {self.current}'s turn")
        if number not in self.legal_moves():
            raise IllegalMove(f"pit {number} cannot be played")
        row, store, facing = self.rows[player], self.stores[player], self.rows[OTHER[player]]
        path = [*row, store, *facing]
        at = number - 1
        for _ in range(row[at].take()):
            at = (at + 1) % len(path)
            path[at].seeds += 1
        if at < 6 and row[at].seeds == 1 and facing[5 - at].seeds > 0:
            store.seeds += row[at].take() + facing[5 - at].take()
        if not path[at].is_store:
            self.current = OTHER[player]
        if self.is_over():
            for pit in row + facing:
                self.stores[pit.owner].seeds += pit.take()

    def legal_moves(self) -> list[int]:
        return [number for number, pit in enumerate(self.rows[self.current], 1) if pit.seeds]

    def is_over(self) -> bool:
        return any(all(pit.seeds == 0 for pit in row) for row in self.rows.values())

    def winner(self) -> "str | None":
        if not self.is_over():
            return None
        lead = self.stores["A"].seeds - self.stores["B"].seeds
        return "A" if lead > 0 else "B" if lead < 0 else "tie"

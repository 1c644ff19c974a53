class Side:
    def __init__(self) -> None:
        self.holes = dict.fromkeys(range(1, 7), 4)
        self.home = 0


class Board:
    def __init__(self) -> None:
        self._sides = {1: Side(), 2: Side()}
        self._current = 1
        self._result = "playing"

    def take_turn(self, player: int, hole: int) -> bool:
        if self._result != "playing" or player != self._current:
            return False
        own, other = self._sides[player], self._sides[3 - player]
        if not own.holes.get(hole):
            return False
        stones, own.holes[hole] = own.holes[hole], 0
        for _ in range(stones):
            hole = hole % 13 + 1
            if hole == 7:
                own.home += 1
            else:
                (own if hole < 7 else other).holes[hole % 7] += 1
        if own.holes.get(hole) == 1 and other.holes[7 - hole]:
            own.home += 1 + other.holes[7 - hole]
            own.holes[hole] = other.holes[7 - hole] = 0
        if hole != 7:
            self._current = 3 - player
        if not all(any(side.holes.values()) for side in (own, other)):
            self._finish()
        return True

    def _finish(self) -> None:
        for side in self._sides.values():
            side.home += sum(side.holes.values())
            side.holes = dict.fromkeys(side.holes, 0)
        lead = self._sides[1].home - self._sides[2].home
        self._result = "tie" if lead == 0 else f"player {1 if lead > 0 else 2} wins"

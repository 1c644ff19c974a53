class Kalah:
    def __init__(self) -> None:
        self.pits = [4, 4, 4, 4, 4, 4, 0] * 2
        self.player = 0

    def is_over(self) -> bool:
        return not any(self.pits[:6]) or not any(self.pits[7:13])

    def winner(self) -> int | None:
        if not self.is_over() or self.pits[6] == self.pits[13]:
            return None
        return 0 if self.pits[6] > self.pits[13] else 1

    def move(self, pit: int) -> None:
        at, store = 7 * self.player + pit, 7 * self.player + 6
        if self.is_over() or pit not in range(6) or self.pits[at] == 0:
            raise ValueError("illegal move")
        hand, self.pits[at] = self.pits[at], 0
        while hand:
            at = (at + 1) % 14
            if at != 19 - store:
                self.pits[at] += 1
                hand -= 1
        if store - 6 <= at < store and self.pits[at] == 1:
            self.pits[store] += 1 + self.pits[12 - at]
            self.pits[at] = self.pits[12 - at] = 0
        if at != store:
            self.player = 1 - self.player
        if self.is_over():
            self.pits = [*[0] * 6, sum(self.pits[:7]), *[0] * 6, sum(self.pits[7:])]

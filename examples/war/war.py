"""War for two to four players, as a student might write it.

It makes other choices than gamespec's reference wherever the rules allow: it keeps a
stake for each player, sorts the cards that it wins, and sets a random card aside.
"""

import random
from collections import deque
from dataclasses import dataclass, field

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


class RuleError(Exception):
    """The rules do not allow this."""


def value(card: str) -> int:
    return RANKS.index(card[:-1])


@dataclass
class Player:
    name: str
    pile: deque[str] = field(default_factory=deque)
    stake: list[str] = field(default_factory=list)
    fighting: bool = False

    def put(self, cards: int) -> None:
        for _ in range(min(cards, len(self.pile))):
            self.stake.append(self.pile.popleft())


class Game:
    def __init__(self, names: list[str]) -> None:
        if not 2 <= len(names) <= 4:
            raise RuleError("War is for two to four players")
        if not all(names) or len(set(names)) < len(names):
            raise RuleError("every player needs a name of their own")
        self.players = [Player(name) for name in names]

    def deal(self, deck: list[str] | None = None) -> None:
        if deck is None:
            deck = [rank + suit for suit in "SHDC" for rank in RANKS]
            random.shuffle(deck)
        cards = deque(deck)
        while len(cards) >= len(self.players):
            for player in self.players:
                player.pile.append(cards.popleft())

    def table(self) -> list[str]:
        return [card for player in reversed(self.players) for card in player.stake]

    def winner(self) -> str | None:
        left = [player for player in self.players if player.pile]
        return left[0].name if len(left) == 1 and not self.table() else None

    def role(self, player: Player) -> str:
        if player.fighting:
            return "player"
        if not player.pile:
            return "viewer"
        return "bystander" if self.table() else "player"

    def showdown(self) -> None:
        if self.winner():
            raise RuleError("the game is over")
        at_war = [player for player in self.players if player.fighting]
        needed = 2 if at_war else 1
        entrants = at_war or [player for player in self.players if player.pile]
        able = [player for player in entrants if len(player.pile) >= needed]
        fallback = max(entrants, key=lambda player: len(player.pile))
        for player in entrants:
            player.put(needed)
            player.fighting = False
        top = max((value(player.stake[-1]) for player in able), default=None)
        best = [player for player in able if value(player.stake[-1]) == top] or [fallback]
        if len(best) == 1:
            self.collect(best[0])
        else:
            for player in best:
                player.fighting = True

    def collect(self, taker: Player) -> None:
        taker.pile.extend(sorted(self.table(), key=value))
        for player in self.players:
            player.stake.clear()

"""The rules of Oware (abapa), without a rule for repetition."""

from typing import Any

import gamespec_kit as kit
from gamespec_kit import trace

State = dict[str, Any]
OTHER = {"south": "north", "north": "south"}


def start(options: dict[str, Any]) -> State:
    stores = {"south_store": 0, "north_store": 0}
    return {"south": [4] * 6, "north": [4] * 6, **stores, "turn": "south", "winner": None}


def playable(row: list[int], must_feed: bool) -> list[int]:
    return [pit for pit, seeds in enumerate(row, 1) if seeds > (6 - pit if must_feed else 0)]


def moves(state: State) -> list[int]:
    if not (by := state["turn"]):
        return []
    return playable(state[by], trace.decide("must-feed", not any(state[OTHER[by]])))


def play(state: State, by: str, pit: int) -> None:
    trace.require("in-play", state["turn"], "the game is over")
    trace.require("own-turn", state["turn"] != OTHER[by], "it is the other side's turn")
    trace.fact("pit", pit)
    trace.require("pit-exists", pit in range(1, 7), "pits are numbered 1 to 6")
    foe, ring, at = OTHER[by], state[by] + state[OTHER[by]], pit - 1
    trace.require("has-seeds", ring[at], "that pit is empty")
    if trace.decide("must-feed", not any(ring[6:])):
        trace.fact("fed", max(0, ring[at] + pit - 6))
        trace.require("feeds", ring[at] + pit > 6, f"{foe} has no seeds, and must be fed")

    hand, ring[at] = trace.number("sown", ring[at]), 0
    while hand > 0:
        at = (at + 1) % 12
        if at != pit - 1 or not trace.decide("skips-origin", True):
            ring[at], hand = ring[at] + 1, hand - 1

    run: list[int] = []
    while len(run) < 12:
        trace.fact("run", len(run))
        trace.fact("count", ring[at])
        if not (trace.decide("ripe", ring[at] in (2, 3)) and trace.decide("enemy", at >= 6)):
            break
        run.append(at)
        at = (at - 1) % 12
    if run and not trace.decide("slam", sum(ring[at] for at in run) >= sum(ring[6:])):
        for at in run:
            state[f"{by}_store"], ring[at] = state[f"{by}_store"] + ring[at], 0
    state[by], state[foe] = ring[:6], ring[6:]

    trace.fact("store", state[f"{by}_store"])
    if not trace.decide("wins", state[f"{by}_store"] >= 25):
        if not trace.decide("stuck", not playable(ring[6:], not any(ring[:6]))):
            state["turn"] = foe if trace.decide("turn-passes", True) else by
            return
        for side in OTHER:
            taker = side if trace.decide("takes-own", True) else OTHER[side]
            state[f"{taker}_store"], state[side] = (
                state[f"{taker}_store"] + sum(state[side]),
                [0] * 6,
            )
    lead = state["south_store"] - state["north_store"]
    winner = "south" if lead > 0 else "north" if lead < 0 else "draw"
    state["turn"], state["winner"] = None, trace.word("winner", winner)


kit.serve(schema="schema.yaml", start=start, set=dict, state=dict, play=play, moves=moves)

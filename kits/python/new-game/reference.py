"""The rules of GAME_NAME. TODO: replace the sample with your own game.

Each decision passes through `trace`, which is how gamespec tells what a move is about, and how
it makes these rules go wrong in the way that a student's do. Go on with what a decision returns.
"""

from typing import Any

import gamespec_kit as kit
from gamespec_kit import trace

State = dict[str, Any]
OTHER = {"one": "two", "two": "one"}


def start(options: dict[str, Any]) -> State:
    return {"stones": 10, "turn": "one", "winner": None}


def moves(state: State) -> list[int]:
    return [count for count in (1, 2, 3) if count <= state["stones"]]


def play(state: State, by: str, count: int) -> None:
    trace.require("in-play", state["turn"], "the game is over")
    trace.require("own-turn", state["turn"] != OTHER[by], "it is the other side's turn")
    trace.fact("asked", count)
    trace.require("in-range", count in (1, 2, 3), "take one, two or three")
    trace.require("enough", count <= state["stones"], "there are not so many")

    state["stones"] -= trace.number("taken", count)
    trace.tell(f"{by} takes {count}.")
    trace.fact("left", state["stones"])
    if trace.decide("wins", state["stones"] == 0):
        state["turn"], state["winner"] = None, by
    elif trace.decide("turn-passes", True):
        state["turn"] = OTHER[by]


kit.serve(schema="schema.yaml", start=start, set=dict, state=dict, play=play, moves=moves)

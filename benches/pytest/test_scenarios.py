"""The peer for a Python engine: pytest, parametrised from the same YAML files."""

from pathlib import Path
from typing import Any

import pytest
import yaml
from kalah import Kalah

SCENARIOS = [
    scenario
    for file in sorted(Path("specs").glob("*.yaml"))
    for scenario in yaml.load(file.read_text(), yaml.CSafeLoader)["scenarios"]
]
PLAYER = {"south": "A", "north": "B"}


def ring(state: dict[str, Any]) -> list[int]:
    return [*state["south"], state["south_store"], *state["north"], state["north_store"]]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=[one["name"] for one in SCENARIOS])
def test_scenario(scenario: dict[str, Any]) -> None:
    game = Kalah(first=PLAYER[scenario["given"]["turn"]])
    for pit, seeds in zip(game.ring, ring(scenario["given"]), strict=True):
        pit.seeds = seeds
    game.move(game.current, scenario["when"])
    assert [pit.seeds for pit in game.ring] == ring(scenario["then"])
    assert game.current == PLAYER[scenario["then"]["turn"]]

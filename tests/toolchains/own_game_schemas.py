"""Checks scenario.json and assignment.json, in the current folder, with another validator."""

import json
import sys
from pathlib import Path

import jsonschema
import yaml


def validator(kind):
    schema = json.loads(Path(f"{kind}.json").read_text())
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


SCENARIO, ASSIGNMENT = validator("scenario"), validator("assignment")

root = Path(sys.argv[1])
checked = {id(SCENARIO): 0, id(ASSIGNMENT): 0}
for path in [*root.glob("specs/**/*.yaml"), *root.glob("examples/**/*.yaml")]:
    for document in yaml.safe_load_all(path.read_text(encoding="utf-8")):
        if "game" in document and "target" not in path.relative_to(root).parts:
            kind = SCENARIO if "scenarios" in document else ASSIGNMENT
            error = jsonschema.exceptions.best_match(kind.iter_errors(document))
            assert error is None, f"{path}: {error.json_path}: {error.message}"
            checked[id(kind)] += 1
assert min(checked.values()) > 5, checked

GOOD_SCENARIO = """
game: mancala
rule: capture
only: {capture: [always]}
scenarios:
  - name: a
    given: {start: {seeds: 3}}
    when: [1, {move: 2, by: north, legal: false}]
    then: {south: [0, 0, 0, 0, 0, 0], turn: south}
"""
SCENARIO_SLIPS = [
    ("rule: capture", "rule: captures"),
    ("rule: capture", ""),
    ("[always]", "[sometimes]"),
    ("name: a", "nmae: a"),
    ("seeds: 3", "seeds: 0"),
    ("{start: {seeds: 3}}", "{south_store: 1}"),
    ("move: 2, ", ""),
    ("by: north", "by: east"),
    ("legal: false", "legal: maybe"),
    ("[0, 0, 0, 0, 0, 0]", "[0, 0, 0, 0, 0]"),
    ("[0, 0, 0, 0, 0, 0]", "[0, 0, 0, 0, 0, -1]"),
    ("turn: south", "trun: south"),
    ("{south: [0, 0, 0, 0, 0, 0], turn: south}", "{}"),
    ("game: mancala", "game: cannon"),
]
GOOD_ASSIGNMENT = "{game: mancala, engine: {run: a}, points: {sow: 1}, timeout: 2}"
ASSIGNMENT_SLIPS = [
    ("game: mancala, ", ""),
    ("run: a", "build: a"),
    ("sow: 1", "sowing: 1"),
    ("sow: 1", "sow: -1"),
    ("timeout: 2", "timeout: 0"),
    ("timeout", "time_out"),
]
for kind, good, slips in [
    (SCENARIO, GOOD_SCENARIO, SCENARIO_SLIPS),
    (ASSIGNMENT, GOOD_ASSIGNMENT, ASSIGNMENT_SLIPS),
]:
    kind.validate(yaml.safe_load(good))
    for right, wrong in slips:
        assert not kind.is_valid(yaml.safe_load(good.replace(right, wrong))), wrong

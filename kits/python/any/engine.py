"""Your GAME_NAME engine. Fill in each TODO, and check it with `gamespec run`."""

import json
from typing import Any

PLACEHOLDER = "POSITION_JSON"


class Engine:
    def __init__(self) -> None:
        # The fields of a position: FIELD_LIST.
        self.position: dict[str, Any] = json.loads(PLACEHOLDER)

    def start(self, options: dict[str, Any]) -> bool:
        """Set up a new game. Return False if the options are not allowed."""
        # TODO
        return True

    def play(self, player: str, move: Any) -> bool:
        """Make a move. Return False if it is not allowed."""
        # TODO
        return True

    def legal_moves(self) -> list[Any]:
        # TODO
        return []

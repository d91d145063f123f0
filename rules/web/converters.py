from importlib import import_module
from typing import Any


class GameConverter:
    """`<game:game>` in a route: the view gets the engine's game, and `reverse` takes the game or its id."""

    regex = "[a-z]+"

    def to_python(self, value: str) -> Any:
        games = import_module("rules.engine").GAMES
        if value not in games:
            raise ValueError(value)
        return games[value]

    def to_url(self, value: Any) -> str:
        return value if isinstance(value, str) else str(value.id)

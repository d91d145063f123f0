import re

from rules.engine import GAMES, AnyGame


class GameConverter:
    """`<game:game>` in a route: the view gets the engine's game, and `reverse` takes the game or its id."""

    regex = "|".join(map(re.escape, GAMES))

    def to_python(self, value: str) -> AnyGame:
        return GAMES[value]

    def to_url(self, value: AnyGame | str) -> str:
        return str(value)

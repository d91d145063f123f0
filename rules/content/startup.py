from contextlib import suppress

from rules.content.files import ContentError
from rules.content.library import content
from rules.engine import GAMES


def ready() -> None:
    for game in GAMES.values():
        with suppress(ContentError):  # The system check reports it, more readably than a traceback.
            content(game)

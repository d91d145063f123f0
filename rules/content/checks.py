from collections.abc import Callable
from typing import Any

from django.core import checks

from rules.content.files import ContentError
from rules.content.library import content
from rules.engine import GAMES, AnyGame


def loading_errors(load: Callable[[AnyGame], object], check_id: str) -> list[checks.CheckMessage]:
    """A system check's errors from loading one kind of content for every game."""
    errors: list[checks.CheckMessage] = []
    for game in GAMES.values():
        try:
            load(game)
        except ContentError as error:
            errors.append(checks.Error(str(error), id=check_id))
    return errors


@checks.register("content")
def check_content(**kwargs: Any) -> list[checks.CheckMessage]:
    return loading_errors(content, "rules.E001")

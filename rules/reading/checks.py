from typing import Any

from django.core import checks

from rules.content import ContentError, content
from rules.engine import GAMES
from rules.reading.figures import pictures_of


@checks.register("content")
def check_figures(**kwargs: Any) -> list[checks.CheckMessage]:
    errors: list[checks.CheckMessage] = []
    for game in GAMES.values():
        try:
            sections = content(game).guide.sections
        except ContentError:  # The content's own check reports it.
            continue
        known = pictures_of(game).figures
        errors += [
            checks.Error(f"{game}/guide.toml: {section.id}: the figure is not one of {sorted(known)}", id="rules.E002")
            for section in sections
            if section.figure and section.figure not in known
        ]
    return errors

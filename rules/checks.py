"""What `manage.py check` asks of each game's content."""

from collections.abc import Callable, Iterable
from typing import Any

from django.core.checks import CheckMessage, Error

from rules.content import ContentError, content
from rules.engine import AnyGame
from rules.parts import INSTALLED_GAMES
from rules.reading.figures import reading_part
from rules.search.answers.asking import word_files
from rules.search.data import all_words, asks, languages
from rules.wording import wording


def loading_errors(load: Callable[[AnyGame], object], games: Iterable[AnyGame], check_id: str) -> list[CheckMessage]:
    errors: list[CheckMessage] = []
    for game in games:
        try:
            load(game)
        except ContentError as error:
            errors.append(Error(str(error), id=check_id))
    return errors


def check_content(**kwargs: Any) -> list[CheckMessage]:
    games = INSTALLED_GAMES.values()
    return [
        *(loading_errors(content, games, "rules.E001") or loading_errors(_check_beside_content, games, "rules.E002")),
        *(
            Error(f"{game}: {clause} has no sentence.", id="rules.E003")
            for game in games
            for clause in game.clauses
            if clause not in wording(game).sentences
        ),
    ]


def _check_beside_content(game: AnyGame) -> None:
    for language in languages():
        all_words(language)
    asks(game)
    word_files(game)
    known = {**reading_part(game).figures, **reading_part(game).ruled_figures}
    for section in content(game).guide.sections:
        if section.figure and section.figure not in known:
            raise ContentError(f"{game}/guide.toml: {section.id}: the figure is not one of {sorted(known)}")

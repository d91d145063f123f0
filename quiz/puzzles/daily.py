"""The puzzle of the day: `daily.txt` in a game's content folder, with a date and a link's token on each line.

A token is the whole question, so no change to the generator alters a day. The list is only ever added to, and a date
has no address until it is listed: adding to it cannot change a page that anyone has seen.
"""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from random import Random

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from quiz.puzzles.curated import curated_folder
from quiz.puzzles.generator import generate, themes
from quiz.puzzles.links import from_token, token_of
from quiz.puzzles.recipes import HARD, MEDIUM
from rules.engine import AnyGame

FIRST_DAY = date(2026, 12, 1)
EARLIEST_TIME_ZONE = timedelta(hours=14)
HARD_SHARE = 0.3
MOST_TRIES = 20
"""A theme that has run out of new puzzles gives up its day to the next."""


class NoPuzzleError(LookupError):
    """Its text is for the reader."""


def list_file(game: AnyGame) -> Path:
    return curated_folder(game) / "daily.txt"


@cache
def listed(game: AnyGame) -> Mapping[date, str]:
    """Each day's token, in order."""
    if game not in curated_folder or not list_file(game).exists():
        return {}
    lines = map(str.split, list_file(game).read_text(encoding="utf-8").splitlines())
    return {date.fromisoformat(day): token for day, token in lines}


def look_up(game: AnyGame, written: str) -> tuple[date, str]:
    """The day and its token, once that day has begun anywhere on Earth. Raises `NoPuzzleError`."""
    try:
        day = date.fromisoformat(written)
    except ValueError:
        day = None
    if day is None or day.isoformat() != written:
        raise NoPuzzleError(_("The date in this address is not a real one. It should be a year, a month and a day."))
    named = {"day": date_format(day, "j F Y")}
    if day > (timezone.now() + EARLIEST_TIME_ZONE).date():
        raise NoPuzzleError(_("It is not %(day)s yet. Come back on the day.") % named)
    if day not in listed(game):
        raise NoPuzzleError(_("We have no puzzle for %(day)s.") % named)
    return day, listed(game)[day]


def extend(game: AnyGame, days: int) -> date:
    """Add so many days to the end of the list, and return its last."""
    last = max(listed(game), default=FIRST_DAY - timedelta(1))
    tokens = _new_tokens(game, Random(f"{game.id} {last}"))
    lines = [f"{last + timedelta(ahead)} {next(tokens)}\n" for ahead in range(1, days + 1)]
    with list_file(game).open("a", encoding="utf-8") as file:
        file.writelines(lines)
    listed.cache_clear()
    return last + timedelta(days)


def _new_tokens(game: AnyGame, rng: Random) -> Iterator[str]:
    """Every theme in turn, no puzzle twice, and no rule on two days running."""
    used = list(listed(game).values())
    last_rule = from_token(game, used[-1]).chief_rule if used else ""
    tested = [theme.id for theme in themes(game).values() if theme.in_tests]
    while True:
        count = len(used)
        for theme in rng.sample(tested, len(tested)):
            for _try in range(MOST_TRIES):
                question = generate(game, theme, HARD if rng.random() < HARD_SHARE else MEDIUM, rng)
                if question.chief_rule != last_rule and (token := token_of(question)) not in used:
                    used.append(token)
                    last_rule = question.chief_rule
                    yield token
                    break
        if len(used) == count:
            raise RuntimeError(f"{game.id} has no more new puzzles")

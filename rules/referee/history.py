"""The list of moves to go back to. A whole round has too many to draw with a template's loop."""

from functools import lru_cache
from html import escape
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from rules.engine import Move
from rules.referee.claims import capitalised
from rules.referee.hearing import Hearing
from rules.referee.topic import Topic
from rules.wording import Names, wording


def draw_history(hearing: Hearing) -> SafeString:
    """Each button holds the number of moves that going back to it leaves."""
    run, topic, language = hearing.plainest, hearing.topic, get_language()
    named = tuple(run.world.names.items())
    rows = (
        f'<li><button name="rewind" value="{steps}">{_escaped_line(language, topic, trial.move, named)}</button></li>'
        for steps, trial in enumerate(run.made if hearing.case.moves[1:] else (), start=1)
    )
    return SafeString("".join(rows))


def move_line(topic: Topic[Any], move: Move, names: Names) -> str:
    return capitalised(f"{wording(topic.game).seat(move.seat, names)}: {topic.move_label(move, names)}")


@lru_cache(maxsize=2048)
def _escaped_line(_language: str, topic: Topic[Any], move: Move, named: tuple[tuple[str, str], ...]) -> str:
    return escape(move_line(topic, move, dict(named)))

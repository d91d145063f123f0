"""Hints and warnings, from what the learner can see."""

from dataclasses import dataclass, replace
from random import Random
from typing import cast

from django.urls import reverse
from django.utils.text import capfirst

from rules.content import content
from rules.engine import AnyGame, Move, Ruling
from rules.players import Decision, Reason, strongest
from rules.wording import wording
from rules.wording.base import Blanks
from tutorials.practice.host import host_of
from tutorials.practice.sitting import Sitting


@dataclass(frozen=True)
class Slip:
    """One of the guide's mistakes, as it would be made at this table."""

    id: str
    title: str
    sentence: str
    url: str


def in_words(game: AnyGame, reason: Reason) -> str:
    # A reason's fields are named as a ruling's are, so the same blanks fill both.
    blanks = Blanks(wording(game), cast("Ruling", reason), None, "")
    return capfirst(str(host_of(game).thoughts[reason.motive]) % blanks)


def slip_of(game: AnyGame, mistake: Reason) -> Slip:
    entry = content(game).guide.mistakes[host_of(game).guide_numbers[mistake.motive] - 1]
    url = f"{reverse('reading:game', args=[game])}#mistake-{entry.id}"
    return Slip(entry.id, str(entry.title), in_words(game, mistake), url)


def hint(sitting: Sitting) -> Decision | None:
    """None is advice to let the others play on. The same table always gets the same hint."""
    view = sitting.view
    advice = strongest(sitting.game.id)(view, sitting.learner, sitting.options, Random(0))
    if advice and sitting.host.is_left_to_chance(advice.move):
        return replace(advice, move=sitting.legal(view)[0])  # the one that the page offers
    return advice


def slip_in(sitting: Sitting, move: Move | None) -> Slip | None:
    """A move of None is letting the others play on."""
    view = sitting.view
    if move and not sitting.game.allows(view, move, sitting.options):
        return None
    mistake = sitting.host.mistake_in(view, move, sitting.options)
    return slip_of(sitting.game, mistake) if mistake else None


def holds_back(sitting: Sitting, move: Move | None) -> bool:
    """Whether to warn before the move counts: once a round for each mistake, and never against the coach's own hint."""
    row = sitting.row
    slip = slip_in(sitting, move) if row.coach else None
    if slip is None or slip.id in row.warned or ((advice := hint(sitting)) and advice.move == move):
        return False
    row.warned.append(slip.id)
    return True

"""Hints and warnings, from what the learner can see."""

from dataclasses import dataclass, replace
from typing import cast

from django.urls import reverse

from rules.content import content
from rules.engine import AnyGame, Move, Ruling
from rules.languages import capfirst
from rules.players import Decision, Reason
from rules.wording import Names, wording
from rules.wording.base import Blanks
from tutorials.practice.part import practice_part
from tutorials.practice.sitting import AnySitting


@dataclass(frozen=True)
class Slip:
    """One of the guide's mistakes, or a breach of one of its tips, as it would be made at this table."""

    id: str
    title: str
    sentence: str
    url: str


def in_words(game: AnyGame, reason: Reason, names: Names | None = None) -> str:
    # A reason's fields are named as a ruling's are, so the same blanks fill both.
    blanks = Blanks(wording(game), cast("Ruling", reason), names, "")
    return capfirst(str(practice_part(game).thoughts[reason.motive]) % blanks)


def slip_of(game: AnyGame, mistake: Reason, names: Names | None = None) -> Slip:
    part, guide = practice_part(game), content(game).guide
    if number := part.guide_numbers.get(mistake.motive):
        kind, entry = "mistake", guide.mistakes[number - 1]
    else:
        kind, entry = "tip", next(tip for tip in guide.tips if tip.id == part.guide_tips[mistake.motive])
    url = f"{reverse('reading:tips', args=[game])}#{kind}-{entry.id}"
    return Slip(entry.id, str(entry.title), in_words(game, mistake, names), url)


def hint(sitting: AnySitting) -> Decision | None:
    """None is advice to let the others play on. The same table always gets the same hint."""
    view = sitting.view
    advice = sitting.part.advice(view, sitting.options)
    if advice and sitting.part.is_left_to_chance(advice.move):
        return replace(advice, move=sitting.legal(view)[0])  # the one that the page offers
    return advice


def slip_in(sitting: AnySitting, move: Move | None) -> Slip | None:
    """A move of None is letting the others play on."""
    view = sitting.view
    if move and not sitting.game.allows(view, move, sitting.options):
        return None
    mistake = sitting.part.mistake_in(view, move, sitting.options)
    return slip_of(sitting.game, mistake, sitting.part.people) if mistake else None


def holds_back(sitting: AnySitting, move: Move | None) -> bool:
    """Whether to warn before the move counts: once a round for each mistake."""
    coaching = sitting.coaching
    slip = slip_in(sitting, move) if sitting.has_coach and coaching.coach else None
    if slip is None or slip.id in coaching.warned:
        return False
    coaching.warned.append(slip.id)
    return True

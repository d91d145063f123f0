"""Hints and warnings, from what the learner can see."""

from dataclasses import dataclass, replace
from typing import cast

from django.urls import reverse

from rules.content import content
from rules.engine import AnyGame, Move, Ruling
from rules.languages import capfirst
from rules.players import Decision, Reason
from rules.wording import wording
from rules.wording.base import Blanks
from tutorials.practice.part import practice_part
from tutorials.practice.playthrough import Playthrough


@dataclass(frozen=True)
class Slip:
    """One of the guide's mistakes, or a breach of one of its tips, as it would be made at this table."""

    id: str
    title: str
    sentence: str
    url: str


def in_words(game: AnyGame, reason: Reason) -> str:
    # A reason's fields are named as a ruling's are, so the same blanks fill both.
    blanks = Blanks(wording(game), cast("Ruling", reason), None, "")
    return capfirst(str(practice_part(game).thoughts[reason.motive]) % blanks)


def slip_of(game: AnyGame, mistake: Reason) -> Slip:
    part, guide = practice_part(game), content(game).guide
    if number := part.guide_numbers.get(mistake.motive):
        kind, entry = "mistake", guide.mistakes[number - 1]
    else:
        kind, entry = "tip", next(tip for tip in guide.tips if tip.id == part.guide_tips[mistake.motive])
    url = f"{reverse('reading:tips', args=[game])}#{kind}-{entry.id}"
    return Slip(entry.id, str(entry.title), in_words(game, mistake), url)


def hint(playthrough: Playthrough) -> Decision | None:
    """None is advice to let the others play on. The same table always gets the same hint."""
    view = playthrough.view
    advice = playthrough.part.advice(view, playthrough.options)
    if advice and playthrough.part.is_left_to_chance(advice.move):
        return replace(advice, move=playthrough.legal(view)[0])  # the one that the page offers
    return advice


def slip_in(playthrough: Playthrough, move: Move | None) -> Slip | None:
    """A move of None is letting the others play on."""
    view = playthrough.view
    if move and not playthrough.game.allows(view, move, playthrough.options):
        return None
    mistake = playthrough.part.mistake_in(view, move, playthrough.options)
    return slip_of(playthrough.game, mistake) if mistake else None


def holds_back(playthrough: Playthrough, move: Move | None) -> bool:
    """Whether to warn before the move counts: once a round for each mistake."""
    row = playthrough.row
    slip = slip_in(playthrough, move) if row.coach else None
    if slip is None or slip.id in row.warned:
        return False
    row.warned.append(slip.id)
    return True

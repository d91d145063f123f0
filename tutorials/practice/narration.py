"""A round in words: its moves beside the table and in the log, its score, and how it came out."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from rules.content import Basis, content
from rules.display import RulingView, StepView, draw_ruling, draw_steps
from rules.engine import Replay, Scenario
from rules.wording import listed, wording
from tutorials.practice.sitting import AnySitting

MOVES_A_PAGE = 40


@dataclass(frozen=True)
class Told:
    sentence: str
    is_house: bool


@dataclass(frozen=True)
class LogPage:
    steps: list[StepView]
    """The latest first."""
    first: int
    """The index of the earliest of them."""


def tell(sitting: AnySitting, index: int) -> Told:
    words, book, step = wording(sitting.game), content(sitting.game), sitting.witnessed(index)
    sentences = [words.sentence(event, sitting.part.people, sitting.learner) for event in step.events]
    if confided := sitting.confided(index):
        sentences.insert(1, confided)
    return Told(" ".join(sentences), any(book.basis(event.clause) == Basis.HOUSE for event in step.events))


def log_page(sitting: AnySitting, before: int) -> LogPage:
    end = min(before, len(sitting.record))
    first = max(end - MOVES_A_PAGE, 0)
    indexes = range(first, end)[::-1]
    steps = tuple(map(sitting.witnessed, indexes))
    view = sitting.view
    drawn = draw_steps(Scenario(sitting.game, view), Replay(view, steps, None), sitting.learner, sitting.part.people)
    told = (_adding(sitting.confided(index), step) for index, step in zip(indexes, drawn, strict=True) if step.rulings)
    return LogPage(list(told), first)


def _adding(sentence: str, step: StepView) -> StepView:
    first, *rest = step.rulings
    return replace(step, rulings=(replace(first, sentence=f"{first.sentence} {sentence}".strip()), *rest))


@dataclass(frozen=True)
class ScoreRow:
    name: str
    score: int | None
    """In the round, once it is over."""
    total: int
    is_own: bool


@dataclass(frozen=True)
class RoundEnd:
    kind: str
    """One of "won", "lost" and "void"."""
    headline: str
    rulings: list[RulingView]


def standings(sitting: AnySitting) -> list[ScoreRow]:
    words, result = wording(sitting.game), sitting.result
    names = {**sitting.part.names(), sitting.learner: _("You")}
    own = sitting.game.side(sitting.learner)
    return [
        ScoreRow(words.seat(side, names), result.score[side] if result else None, total, side == own)
        for side, total in sitting.totals.items()
    ]


def outcome(sitting: AnySitting) -> RoundEnd | None:
    if sitting.is_playing:
        return None
    game, result, people = sitting.game, sitting.result, sitting.part.people
    if result is None:
        return RoundEnd("void", _("This round has gone on too long, so nobody scores."), [])
    events = sitting.witnessed(len(sitting.record) - 1).events
    rulings = [
        draw_ruling(game, each, names=people, viewer=sitting.learner)
        for each in events
        if each.rule in sitting.part.endings
    ]
    winners = sitting.match_winners or result.winners
    if not winners:
        return RoundEnd("void", _("Nobody scores"), rulings)
    if game.side(sitting.learner) in winners:
        return RoundEnd("won", _("You win the match!") if sitting.match_winners else _("You win the round!"), rulings)
    headline = _("The match goes to %(names)s") if sitting.match_winners else _("The round goes to %(names)s")
    return RoundEnd("lost", headline % {"names": listed(wording(game).seat(side, people) for side in winners)}, rulings)

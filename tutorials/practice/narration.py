"""A round in words: its moves beside the table and in the log, its score, and how it came out."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from rules.content import Basis, content
from rules.display import RulingView, StepView, draw_ruling, draw_steps
from rules.engine import Replay, Scenario
from rules.wording import listed, wording
from tutorials.practice.playthrough import Playthrough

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


def tell(playthrough: Playthrough, index: int) -> Told:
    words, book, step = wording(playthrough.game), content(playthrough.game), playthrough.witnessed(index)
    sentences = [words.sentence(event, viewer=playthrough.learner) for event in step.events]
    if confided := playthrough.confided(index):
        sentences.insert(1, confided)
    return Told(" ".join(sentences), any(book.basis(event.clause) == Basis.HOUSE for event in step.events))


def log_page(playthrough: Playthrough, before: int) -> LogPage:
    end = min(before, len(playthrough.record))
    first = max(end - MOVES_A_PAGE, 0)
    indexes = range(first, end)[::-1]
    steps = tuple(map(playthrough.witnessed, indexes))
    view = playthrough.view
    drawn = draw_steps(Scenario(playthrough.game, view), Replay(view, steps, None), playthrough.learner)
    told = (
        _adding(playthrough.confided(index), step) for index, step in zip(indexes, drawn, strict=True) if step.rulings
    )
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


def standings(playthrough: Playthrough) -> list[ScoreRow]:
    words, result = wording(playthrough.game), playthrough.result
    names = {playthrough.learner: _("You"), **playthrough.part.names()}
    own = playthrough.game.side(playthrough.learner)
    return [
        ScoreRow(words.seat(side, names), result.score[side] if result else None, total, side == own)
        for side, total in playthrough.totals.items()
    ]


def outcome(playthrough: Playthrough) -> RoundEnd | None:
    if playthrough.is_playing:
        return None
    game, result = playthrough.game, playthrough.result
    if result is None:
        return RoundEnd("void", _("This round has gone on too long, so nobody scores."), [])
    events = playthrough.witnessed(len(playthrough.record) - 1).events
    rulings = [
        draw_ruling(game, each, viewer=playthrough.learner) for each in events if each.rule in playthrough.part.endings
    ]
    winners = playthrough.match_winners or result.winners
    if not winners:
        return RoundEnd("void", _("Nobody scores"), rulings)
    if game.side(playthrough.learner) in winners:
        return RoundEnd(
            "won", _("You win the match!") if playthrough.match_winners else _("You win the round!"), rulings
        )
    headline = _("The match goes to %(names)s") if playthrough.match_winners else _("The round goes to %(names)s")
    return RoundEnd("lost", headline % {"names": listed(map(wording(game).seat, winners))}, rulings)

"""The score, and how a round or a match came out."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from rules.display import RulingView, draw_ruling
from rules.wording import listed, wording
from tutorials.practice.sitting import Sitting


@dataclass(frozen=True)
class Standing:
    name: str
    score: int | None
    """In the round, once it is over."""
    total: int


@dataclass(frozen=True)
class Outcome:
    kind: str
    """One of "won", "lost" and "void"."""
    headline: str
    rulings: list[RulingView]


def standings(sitting: Sitting) -> list[Standing]:
    words, names, result = wording(sitting.game), {sitting.learner: _("You"), **sitting.host.names()}, sitting.result
    return [
        Standing(words.seat(side, names), result.score[side] if result else None, total)
        for side, total in sitting.totals.items()
    ]


def outcome(sitting: Sitting) -> Outcome | None:
    if sitting.is_playing:
        return None
    game, result = sitting.game, sitting.result
    if result is None:
        return Outcome("void", _("This round has gone on too long, so nobody scores."), [])
    events = sitting.witnessed(len(sitting.record) - 1).events
    rulings = [draw_ruling(game, each, viewer=sitting.learner) for each in events if each.rule in sitting.host.endings]
    winners = sitting.match_winners or result.winners
    if not winners:
        return Outcome("void", _("Nobody scores"), rulings)
    if game.side(sitting.learner) in winners:
        return Outcome("won", _("You win the match!") if sitting.match_winners else _("You win the round!"), rulings)
    headline = _("The match goes to %(names)s") if sitting.match_winners else _("The round goes to %(names)s")
    return Outcome("lost", headline % {"names": listed(map(wording(game).seat, winners))}, rulings)

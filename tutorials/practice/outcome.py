"""The score, and how a round or a match came out."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from rules.display import RulingView, draw_ruling
from rules.wording import listed, wording
from tutorials.practice.playthrough import Playthrough


@dataclass(frozen=True)
class ScoreRow:
    name: str
    score: int | None
    """In the round, once it is over."""
    total: int


@dataclass(frozen=True)
class RoundEnd:
    kind: str
    """One of "won", "lost" and "void"."""
    headline: str
    rulings: list[RulingView]


def standings(playthrough: Playthrough) -> list[ScoreRow]:
    words, names, result = (
        wording(playthrough.game),
        {playthrough.learner: _("You"), **playthrough.part.names()},
        playthrough.result,
    )
    return [
        ScoreRow(words.seat(side, names), result.score[side] if result else None, total)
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

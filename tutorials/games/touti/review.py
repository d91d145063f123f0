"""A finished Touti round with all hands face up: its tricks, and the cards that cost the learner most."""

import hashlib
import json
from dataclasses import dataclass, replace
from functools import cached_property

from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext as _

from rules.display import Mark, RulingView, StepView, TableView, Zone, draw_ruling, draw_steps, draw_table, in_zone
from rules.engine import Replay, Scenario
from rules.engine.touti import TOUTI, Position
from rules.players.touti.review import Moment, review
from rules.web import solver_turn
from rules.wording import point_count, wording
from tutorials.games.touti.table import PRACTICE
from tutorials.practice.coach import Slip, in_words, slip_of

CACHED_SECONDS = 3600


@dataclass(frozen=True)
class Stop:
    """One stop on the way through the round: the auction, a trick, or the moment before a costly card."""

    trick: int
    """From 1; 0 is the auction."""
    table: TableView
    steps: list[StepView]
    own_card: int | None
    """The index of the learner's card among the round's moves."""


@dataclass(frozen=True)
class CostlyCard:
    moment: Moment

    @property
    def trick(self) -> int:
        return len(self.moment.position.tricks) + 1

    @property
    def cost(self) -> str:
        words, moment = wording(TOUTI), self.moment
        return _("You played %(card)s. With %(better)s your team would have been better off by %(points)s.") % {
            "card": words.cards([moment.card]),
            "better": words.cards([moment.better]),
            "points": point_count(moment.cost),
        }

    @property
    def reason(self) -> str:
        return in_words(TOUTI, self.moment.reason) if self.moment.reason else ""

    @property
    def slip(self) -> Slip | None:
        return slip_of(TOUTI, self.moment.mistake) if self.moment.mistake else None


class Review:
    def __init__(self, request: HttpRequest, scenario: Scenario[Position]) -> None:
        self.request, self.scenario = request, scenario
        self.replay = scenario.replay()
        self.tricks = range(1, len(self.replay.position.tricks) + 1)

    @property
    def ending(self) -> RulingView:
        return draw_ruling(TOUTI, self.replay.events[-1], viewer=PRACTICE.learner)

    @cached_property
    def costly_cards(self) -> list[CostlyCard]:
        name = "review:" + hashlib.sha256(json.dumps(self.scenario.write()).encode()).hexdigest()
        moments: tuple[Moment, ...] | None = cache.get(name)
        if moments is None:
            with solver_turn(self.request):
                moments = review(self.scenario, PRACTICE.learner)
            cache.set(name, moments, CACHED_SECONDS)
        return [CostlyCard(moment) for moment in moments]

    def after_trick(self, trick: int) -> Stop:
        indexes = self._moves_of(trick)
        own = (index for index in indexes if self.is_own_card(index))
        return Stop(
            trick, _table(self.replay.positions[max(indexes, default=-1) + 1], {}), self._told(indexes), next(own, None)
        )

    def before(self, costly: CostlyCard) -> Stop:
        moment = costly.moment
        earlier = [index for index in self._moves_of(costly.trick) if index < moment.index]
        marks = {moment.card: Mark.WRONG if moment.is_mistake else Mark.HIGHLIGHTED, moment.better: Mark.RIGHT}
        cleared = moment.position if moment.position.trick else replace(moment.position, tricks=(), dealer=None)
        return Stop(costly.trick, _table(cleared, marks), self._told(earlier), moment.index)

    def is_own_card(self, index: int) -> bool:
        move = self.scenario.moves[index]
        return move.seat == PRACTICE.learner and move.verb == "play"

    def _moves_of(self, trick: int) -> list[int]:
        positions = enumerate(self.replay.positions[:-1])
        return [index for index, before in positions if len(before.tricks) + bool(before.trump) == trick]

    def _told(self, indexes: list[int]) -> list[StepView]:
        steps = tuple(self.replay.steps[index] for index in indexes)
        return draw_steps(self.scenario, Replay(self.replay.start, steps, None), PRACTICE.learner)


def _table(position: Position, marks: dict[str, Mark]) -> TableView:
    in_hand = in_zone(Zone.HAND, marks)
    return draw_table(
        TOUTI, position, viewer=PRACTICE.learner, you=True, open_hands=True, names=PRACTICE.names(), marks=in_hand
    )

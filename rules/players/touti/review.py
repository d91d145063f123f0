"""Looking back on a round with all hands face up: the cards that cost a seat most, and whether it could have known."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random
from statistics import fmean, stdev

from rules.engine.move import Move
from rules.engine.scenario import Scenario
from rules.engine.table_rules import Options
from rules.engine.touti import TOUTI, ToutiRules, tricks
from rules.engine.touti.position import Position
from rules.engine.touti.seats import team_of
from rules.players.decision import Reason
from rules.players.touti.counting import fitting_deals
from rules.players.touti.explain import explain
from rules.players.touti.habits import by_tips
from rules.players.touti.mistakes import slip_in
from rules.players.touti.sampling import SOLVED_TRICKS, Effort, solved_samples
from rules.players.touti.sight import Sight
from rules.players.touti.solver import MOST_TRICKS, Solver

MOST_MOMENTS = 3
MOST_RIVALS = 3
JUDGING = Effort(deals=150, nodes=50_000)
PLAYED_OUT_DEALS = 40
CLEAR_GAIN = 1
"""The points a deal by which a card must have looked better for another to be blamed."""
STANDARD_ERRORS = 2
"""How far beyond the noise of sampling that gain must be, unless the card was one of the guide's mistakes."""


@dataclass(frozen=True)
class Moment:
    index: int
    """Of the card among the scenario's moves: replay those before it to play it again."""
    position: Position
    """Just before the card, with all hands known."""
    card: str
    better: str
    cost: int
    """How many more points `better` was worth, ghna included, against the best play."""
    contract_hung: bool
    """Whether `better` would have won the round against any play, and `card` gave that up."""
    is_mistake: bool
    """False for bad luck: on what the seat could see, `better` looked no better."""
    reason: Reason | None
    """For `better`, where it was a mistake."""
    mistake: Reason | None
    """Where it was one of the guide's."""


@dataclass(frozen=True)
class Loss:
    index: int
    position: Position
    card: str
    gains: dict[str, int]
    """Each card that was better, and by how much."""
    shortfall: int
    """How far `card` fell short of winning the round."""

    def decides(self, better: str) -> bool:
        return 0 < self.shortfall <= self.gains[better]

    @property
    def best(self) -> str:
        return max(self.gains, key=self.gains.__getitem__)


def review(scenario: Scenario[Position], seat: str) -> tuple[Moment, ...]:
    """The seat's costliest cards of the last eight tricks, in the order played. The same round gets the same review."""
    losses = sorted(_losses(scenario, seat), key=lambda loss: (-loss.decides(loss.best), -loss.gains[loss.best]))
    worst = sorted(losses[:MOST_MOMENTS], key=lambda loss: loss.index)
    return tuple(_judged(loss, seat, scenario.options) for loss in worst)


def _losses(scenario: Scenario[Position], seat: str) -> Iterator[Loss]:
    for index, (position, move) in enumerate(zip(scenario.replay().positions, scenario.moves, strict=False)):
        if move.seat != seat or move.verb != "play" or len(position.hand(seat)) > MOST_TRICKS:
            continue
        solver, card = Solver(position, scenario.options, ghna=True), move.args[0]
        if len(solver.cards) == 1:
            continue
        value = solver.value(card)
        if gains := {other: solver.value(other) - value for other in solver.cards if solver.reaches(other, value + 1)}:
            yield Loss(index, position, card, gains, solver.needed - value)


def _judged(loss: Loss, seat: str, options: Options) -> Moment:
    sight = Sight(TOUTI.view(loss.position, seat), seat, options)
    slip = slip_in(sight, loss.card)
    rivals = sorted(loss.gains, key=lambda card: -loss.gains[card])[:MOST_RIVALS]
    foreseen = _foreseen_gains(sight, loss.card, rivals, doubt=0 if slip else STANDARD_ERRORS)
    better = max(foreseen, key=lambda card: (loss.gains[card], foreseen[card])) if foreseen else loss.best
    return Moment(
        loss.index,
        loss.position,
        loss.card,
        better,
        cost=loss.gains[better],
        contract_hung=loss.decides(better),
        is_mistake=bool(foreseen),
        reason=explain(sight, better) if foreseen else None,
        mistake=slip if foreseen else None,
    )


def _foreseen_gains(sight: Sight, card: str, rivals: list[str], doubt: int) -> dict[str, float]:
    """The rivals that the seat could have told were better, each with its mean gain."""
    rng = Random(0)
    if len(sight.hand) <= SOLVED_TRICKS:
        samples = solved_samples(sight, rng, JUDGING)
    elif card == by_tips(sight):
        return {}
    else:
        deals = islice(fitting_deals(sight.view, sight.seat, rng, sight.rules), PLAYED_OUT_DEALS)
        samples = [{each: _played_out(deal, each, sight) for each in (card, *rivals)} for deal in deals]
    if len(samples) < 2:
        return {}
    gains = {rival: [values[rival] - values[card] for values in samples] for rival in rivals}
    return {
        rival: fmean(each)
        for rival, each in gains.items()
        if fmean(each) >= max(CLEAR_GAIN, doubt * stdev(each) / len(each) ** 0.5)
    }


def _played_out(position: Position, card: str, sight: Sight) -> int:
    """Where deals are too long to solve many: the team's card points if everyone follows the tips after `card`."""
    while True:
        position = tricks.play(position, Move(str(position.turn), "play", (card,)), ToutiRules.of(sight.rules)).position
        if position.turn is None:
            return position.points_of(team_of(sight.seat))
        card = by_tips(Sight(position, position.turn, sight.rules))

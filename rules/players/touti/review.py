"""Looking back on a round: what the judge blames in a seat's moves, or else the cards that chance made costly."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules.engine.move import Move
from rules.engine.scenario import Scenario
from rules.engine.table_rules import Options
from rules.engine.touti import TOUTI
from rules.engine.touti.position import Phase, Position
from rules.players.decision import Reason
from rules.players.touti.judge import judge
from rules.players.touti.mistakes import NUMBER_IN_GUIDE, Blame, Mistake, blame, warning
from rules.players.touti.sampling import SOLVED_TRICKS
from rules.players.touti.solver import Solver

MOST_MOMENTS = 3


@dataclass(frozen=True)
class Moment:
    index: int
    """Of the move among the scenario's: replay those before it to play it again."""
    position: Position
    """Just before the move, with all hands known."""
    card: str
    better: str
    """Both are empty unless the moment is about a card."""
    cost: int
    """How many more points the better move was worth: where `is_exact`, in this deal; else on average."""
    contract_hung: bool
    """Whether `better` would have won the round against any play, and `card` gave that up."""
    is_mistake: bool
    """False for bad luck: on what the seat could see, `better` was not clearly better."""
    reason: Reason | None
    """For the better move, where it was a mistake."""
    mistake: Reason | None
    """Where it was one of the guide's."""
    is_exact: bool = True
    """Whether the cost was found with all hands open and the best play, ghna included."""
    blame: Blame | None = None
    """The judge's evidence. A false signal and a ghna let go need none."""

    @property
    def is_in_auction(self) -> bool:
        """Naming trumps ends the auction."""
        return self.position.phase is not Phase.PLAY


def whole_round(scenario: Scenario[Position], seat: str) -> tuple[Moment, ...]:
    """Every mistake of the seat, from its first call to its last card, the costliest first. A round without one shows
    the few late cards that cost most through bad luck. The same round gets the same review."""
    positions = scenario.replay().positions
    moments = list(_mistakes(scenario, positions, seat)) or _bad_luck(scenario, positions, seat)
    return tuple(sorted(moments, key=lambda moment: -moment.cost))


def review(scenario: Scenario[Position], seat: str) -> tuple[Moment, ...]:
    """The costliest few of those that are about a card, in the order played."""
    cards = [moment for moment in whole_round(scenario, seat) if moment.card]
    return tuple(sorted(cards[:MOST_MOMENTS], key=lambda moment: moment.index))


def _mistakes(scenario: Scenario[Position], positions: Sequence[Position], seat: str) -> Iterator[Moment]:
    options, lost = scenario.options, {}
    announced = {ghna.suit for ghna in positions[-1].ghnas}
    for index, (position, move) in enumerate(zip(positions[:-1], scenario.moves, strict=False)):
        view = TOUTI.view(position, seat)
        put_off = warning(view, seat, None, options) if move.verb == "play" else None
        if put_off and put_off.suit not in announced:
            lost[put_off.suit] = _unweighed(index, position, put_off)
        if move.seat != seat or move.verb == "ghna":
            continue
        if move.verb == "signal":
            if false_signal := warning(view, seat, move, options):
                yield _unweighed(index, position, false_signal)
        elif blamed := blame(view, seat, move, options):
            fault = blamed.fault
            is_counted_already = fault and fault.motive is Mistake.GHNA_BROKEN and fault.suit in lost
            if not is_counted_already:
                yield _blamed(index, position, blamed, options)
    yield from lost.values()


def _unweighed(index: int, position: Position, mistake: Reason) -> Moment:
    cost = mistake.number if mistake.motive is Mistake.GHNA_PUT_OFF else 0
    return Moment(index, position, "", "", cost, contract_hung=False, is_mistake=True, reason=None, mistake=mistake)


def _blamed(index: int, position: Position, blamed: Blame, options: Options) -> Moment:
    card, better = ("".join(each.move.played) for each in (blamed.tried, blamed.instead))
    moment = Moment(
        index,
        position,
        card,
        better,
        cost=round(blamed.cost),
        contract_hung=False,
        is_mistake=True,
        reason=blamed.better.reason,
        mistake=blamed.fault if blamed.fault and blamed.fault.motive in NUMBER_IN_GUIDE else None,
        is_exact=False,
        blame=blamed,
    )
    if card and _is_late(position):
        cost, hung = _in_this_deal(Solver(position, options, ghna=True), card, better)
        if cost > 0:
            return replace(moment, cost=cost, contract_hung=hung, is_exact=True)
    return moment


def _bad_luck(scenario: Scenario[Position], positions: Sequence[Position], seat: str) -> list[Moment]:
    moments = [
        moment
        for index, (position, move) in enumerate(zip(positions[:-1], scenario.moves, strict=False))
        if move.seat == seat and move.verb == "play" and _is_late(position)
        if (moment := _unlucky(index, position, move, scenario.options))
    ]
    return sorted(moments, key=lambda moment: (-moment.contract_hung, -moment.cost))[:MOST_MOMENTS]


def _unlucky(index: int, position: Position, move: Move, options: Options) -> Moment | None:
    solver, card = Solver(position, options, ghna=True), move.args[0]
    values = solver.values()
    better = max(values, key=values.__getitem__)
    cost, hung = _in_this_deal(solver, card, better)
    if not cost:
        return None
    judgement = judge(position, move.seat, options)
    if judgement.is_clearly_better(judgement[replace(move, args=(better,))], judgement[move]):
        return None  # It could have been seen, so it was not luck, though the judge found cause not to blame it.
    return Moment(index, position, card, better, cost, hung, is_mistake=False, reason=None, mistake=None)


def _is_late(position: Position) -> bool:
    return len(position.hand(str(position.turn))) <= SOLVED_TRICKS


def _in_this_deal(solver: Solver, card: str, better: str) -> tuple[int, bool]:
    """What `better` gains, and whether the round hung on it."""
    value, best = solver.value(card), solver.value(better)
    return best - value, value < solver.needed <= best

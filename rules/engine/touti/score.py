"""From the points taken to the round's score."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.engine.game import Result
from rules.engine.ruling import Ruling
from rules.engine.touti.cards import DECK, points_in
from rules.engine.touti.clauses import Event
from rules.engine.touti.ghna import counted, team_objection
from rules.engine.touti.position import Contract
from rules.engine.touti.seats import TEAMS, other_team, seat_after
from rules.engine.touti.table_rules import ToutiRules

CARD_POINTS = points_in(DECK)
LAST_TRICK = 10
PASSED_OUT = Result(dict.fromkeys(TEAMS, 0), winners=(), losers=())


def is_made(contract: Contract, taken: int) -> bool:
    """`taken` is the card points, last trick and ghna of declarer's team."""
    return taken >= contract.bid


def round_result(contract: Contract, *, made: bool) -> Result:
    scorer = contract.team if made else other_team(contract.team)
    score = {team: contract.bid if team == scorer else 0 for team in TEAMS}
    return Result(score, winners=(scorer,), losers=(other_team(scorer),))


def settle(contract: Contract, taken: int) -> Ruling:
    made = is_made(contract, taken)
    (scorer,) = round_result(contract, made=made).winners
    clause = Event.CONTRACT_MADE if made else Event.CONTRACT_FAILED
    return Ruling(clause, contract.seat, scorer, number=taken, bound=contract.bid)


@dataclass(frozen=True, slots=True)
class Tally:
    """What declarer's team has taken, term by term."""

    card_points: int
    last_trick: int
    ghnas: tuple[int, ...]
    refusals: tuple[Ruling, ...]
    """Of the ghnas that were claimed and do not count."""

    @property
    def terms(self) -> list[int]:
        return [self.card_points, *filter(None, (self.last_trick, *self.ghnas))]

    @property
    def taken(self) -> int:
        return sum(self.terms)


def tally(
    contract: Contract,
    rules: ToutiRules,
    *,
    side: str,
    points: int,
    last_trick: str,
    ghnas: Sequence[int],
    defenders_ghna: bool,
) -> Tally:
    """Count a round of which only the end is known: the card `points` of one `side`, and what was announced."""
    refusals = counted(contract.seat, contract.bid, ghnas, rules)
    counting = tuple(worth for worth, refusal in zip(ghnas, refusals, strict=True) if not refusal)
    if defenders_ghna:
        refusals.append(team_objection(contract, seat_after(contract.seat)))
    return Tally(
        points if side == contract.team else CARD_POINTS - points,
        LAST_TRICK if last_trick == contract.team else 0,
        counting,
        tuple(dict.fromkeys(filter(None, refusals))),
    )

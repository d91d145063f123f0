"""From the points taken to the round's score."""

from rules.engine.game import Result
from rules.engine.ruling import Ruling
from rules.engine.touti.cards import DECK, points_in
from rules.engine.touti.clauses import Event
from rules.engine.touti.position import Contract
from rules.engine.touti.seats import TEAMS, other_team

CARD_POINTS = points_in(DECK)
LAST_TRICK = 10
MATCH_TARGET = 600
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

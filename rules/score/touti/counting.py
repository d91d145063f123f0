"""From what lies on the table after a round to the engine's verdict, with each step shown."""

from dataclasses import dataclass
from typing import TypedDict

from rules.engine import Move, Result, Ruling
from rules.engine.touti import Contract, Position, ghna
from rules.engine.touti.cards import SUITS
from rules.engine.touti.score import CARD_POINTS, LAST_TRICK, PASSED_OUT, is_made, round_result
from rules.engine.touti.seats import SEATS, seat_after, team_of
from rules.score.match import Match
from rules.score.models import Entry


class Count(TypedDict):
    side: str
    """The team whose cards were counted."""
    points: int
    cards: list[str]
    """Empty if the points were typed."""
    last_trick: str
    ghnas: list[int]
    """What each ghna of declarer's team is worth, in the order announced."""
    defenders_ghna: bool
    options: list[str]


@dataclass(frozen=True, slots=True)
class Working:
    contract: Contract
    bidders: str
    defenders_points: int | None
    """Given when it was the defenders' cards that were counted."""
    card_points: int
    last_trick: int
    ghnas: list[int]
    refusals: list[Ruling]
    names: dict[str, str]
    all_card_points: int = CARD_POINTS

    @property
    def terms(self) -> list[int]:
        return [self.card_points, *filter(None, (self.last_trick, *self.ghnas))]

    @property
    def taken(self) -> int:
        return sum(self.terms)

    @property
    def made(self) -> bool:
        return is_made(self.contract, self.taken)

    @property
    def scorers(self) -> str:
        return self.names[round_result(self.contract, made=self.made).winners[0]]


def contract_of(entry: Entry) -> Contract:
    """A sheet knows only the team, and either partner stands for it."""
    return Contract(next(seat for seat in SEATS if team_of(seat) == entry["team"]), entry["bid"])


def result_of(entry: Entry) -> Result:
    return round_result(contract_of(entry), made=entry["made"]) if entry else PASSED_OUT


def work_out(contract: Contract, count: Count, match: Match) -> Working:
    options = frozenset(count["options"])
    ghnas: list[int] = []
    refusals: list[Ruling | None] = []
    for worth in count["ghnas"]:
        if refusal := ghna.threshold_objection(contract.seat, contract.bid, worth, sum(ghnas), options):
            refusals.append(refusal)
        else:
            ghnas.append(worth)
    if count["defenders_ghna"]:
        table = Position(((),) * len(SEATS), contract.seat, contract=contract, trump=SUITS[0])
        refusals.append(ghna.objection(table, Move(seat_after(contract.seat), "ghna", (SUITS[0],)), options))
    own = count["side"] == contract.team
    teams = {side: match.named((side,)) for side in match.sides}
    return Working(
        contract,
        bidders=teams[contract.team],
        defenders_points=None if own else count["points"],
        card_points=count["points"] if own else CARD_POINTS - count["points"],
        last_trick=LAST_TRICK if count["last_trick"] == contract.team else 0,
        ghnas=ghnas,
        refusals=list(dict.fromkeys(filter(None, refusals))),
        names=teams | {seat: match.sides[team_of(seat)] for seat in SEATS},
    )

"""From what lies on the table after a round to the engine's verdict, with each step shown."""

from dataclasses import dataclass
from typing import TypedDict

from rules.engine import Result
from rules.engine.touti import Contract, ToutiRules
from rules.engine.touti.score import CARD_POINTS, PASSED_OUT, Tally, is_made, round_result, tally
from rules.engine.touti.seats import SEATS, team_of
from rules.models import Entry
from rules.score.match import Match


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
    tally: Tally
    names: dict[str, str]
    all_card_points: int = CARD_POINTS

    @property
    def made(self) -> bool:
        return is_made(self.contract, self.tally.taken)

    @property
    def scorers(self) -> str:
        return self.names[round_result(self.contract, made=self.made).winners[0]]


def contract_of(entry: Entry) -> Contract:
    """A sheet knows only the team, and either partner stands for it."""
    return Contract(next(seat for seat in SEATS if team_of(seat) == entry["team"]), entry["bid"])


def result_of(entry: Entry) -> Result:
    return round_result(contract_of(entry), made=entry["made"]) if entry else PASSED_OUT


def work_out(contract: Contract, count: Count, match: Match) -> Working:
    teams = {side: match.named((side,)) for side in match.sides}
    return Working(
        contract,
        bidders=teams[contract.team],
        defenders_points=None if count["side"] == contract.team else count["points"],
        tally=tally(
            contract,
            ToutiRules.of(count["options"]),
            side=count["side"],
            points=count["points"],
            last_trick=count["last_trick"],
            ghnas=count["ghnas"],
            defenders_ghna=count["defenders_ghna"],
        ),
        names=teams | {seat: match.sides[team_of(seat)] for seat in SEATS},
    )

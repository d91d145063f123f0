from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from rules.engine.game import UNKNOWN, Game, Result, hidden, sides_with
from rules.engine.move import Move
from rules.engine.notation import Field
from rules.engine.ruling import Accepted, Needs, Ruling
from rules.engine.table_rules import NO_OPTIONS, Options
from rules.engine.touti import auction, ghna, notation, score, tricks
from rules.engine.touti.cards import DECK, SUITS
from rules.engine.touti.clauses import Event, Refusal
from rules.engine.touti.position import Phase, Position
from rules.engine.touti.seats import SEATS, seat_after, team_of
from rules.engine.touti.table_rules import PUBLISHED, ToutiRules

OBJECTIONS = {
    "bid": auction.call_objection,
    "pass": auction.call_objection,
    "signal": auction.signal_objection,
    "trump": auction.trump_objection,
    "play": tricks.objection,
    "ghna": ghna.objection,
}
DOUBTS = {"play": tricks.doubt, "ghna": ghna.doubt}
EFFECTS = {
    "bid": auction.call,
    "pass": auction.call,
    "signal": auction.signal,
    "trump": auction.name_trump,
    "play": tricks.play,
    "ghna": ghna.announce,
}


class Touti(Game[Position]):
    id = "touti"
    cards = DECK
    default_rules = PUBLISHED
    options = tuple(ToutiRules.choices())
    player_counts = range(len(SEATS), len(SEATS) + 1)
    clauses = (*Event, *Refusal)
    grammar = notation.GRAMMAR

    def deal(self, rng: Random, players: int, dealer: str) -> Position:
        if players not in self.player_counts or dealer not in SEATS:
            raise ValueError(players, dealer)
        deck = rng.sample(DECK, len(DECK))
        hands = tuple(tuple(sorted(deck[place::players], key=DECK.index)) for place in range(players))
        return Position(hands, auction.first_speaker(dealer), dealer)

    def next_dealer(self, dealer: str, players: int) -> str:
        return seat_after(dealer)

    def read_position(
        self, data: object, field: str = "position", *, partial: bool = False, options: Options = NO_OPTIONS
    ) -> Position:
        return notation.read_position(Field(data, field), ToutiRules.of(options), partial=partial)

    def write_position(self, position: Position) -> dict[str, Any]:
        return notation.write_position(position)

    def write_result(self, result: Result) -> dict[str, Any]:
        return {"score": dict(result.score)}

    def seats(self, position: Position) -> tuple[str, ...]:
        return SEATS

    def side(self, seat: str) -> str:
        return team_of(seat)

    def turn(self, position: Position) -> str | None:
        return position.turn

    def attempts(self, position: Position, options: Options = NO_OPTIONS) -> tuple[Move, ...]:
        seat = position.turn
        if seat is None:
            return ()
        if position.phase is Phase.AUCTION:
            bids = (Move(seat, "bid", (str(bid),)) for bid in ToutiRules.of(options).bids)
            return (*bids, Move(seat, "pass"), *(Move(each, "signal", ("lass",)) for each in SEATS))
        if position.phase is Phase.TRUMP:
            return tuple(Move(seat, "trump", (suit,)) for suit in SUITS)
        plays = (Move(seat, "play", (card,)) for card in position.hand(seat) if card != UNKNOWN)
        ghnas = (Move(each, "ghna", (suit,)) for each in SEATS for suit in ghna.suits_paired(position.hand(each)))
        return (*plays, *ghnas)

    def view(self, position: Position, seat: str | None) -> Position:
        hands = tuple(position.hand(each) if each == seat else hidden(position.hand(each)) for each in SEATS)
        return replace(position, hands=hands)

    def result(self, position: Position) -> Result | None:
        contract = position.contract
        if position.phase is not Phase.OVER:
            return None
        if contract is None:
            return None if position.trump else score.PASSED_OUT
        return score.round_result(contract, made=score.is_made(contract, position.points_of(contract.team)))

    def leaders(self, totals: Mapping[str, int]) -> tuple[str, ...]:
        return sides_with(max(totals.values(), default=0), totals)

    def match_target(self, options: Options = NO_OPTIONS) -> int:
        return ToutiRules.of(options).target

    def match_winners(
        self, totals: Mapping[str, int], rounds_left: int | None = None, options: Options = NO_OPTIONS
    ) -> tuple[str, ...]:
        """Teams that are level play on, even at or past the target."""
        leaders = self.leaders(totals)
        return leaders if len(leaders) == 1 and totals[leaders[0]] >= self.match_target(options) else ()

    def _objection(self, position: Position, move: Move, options: Options) -> Ruling | None:
        if position.turn is None:
            return Ruling(Refusal.ROUND_OVER if position.trump else Refusal.PASSED_OUT, move.seat)
        return OBJECTIONS[move.verb](position, move, ToutiRules.of(options))

    def _doubt(self, position: Position, move: Move, options: Options) -> Needs | None:
        return DOUBTS[move.verb](position, move, ToutiRules.of(options)) if move.verb in DOUBTS else None

    def _perform(self, position: Position, move: Move, options: Options) -> Accepted[Position]:
        return EFFECTS[move.verb](position, move, ToutiRules.of(options))


TOUTI = Touti()

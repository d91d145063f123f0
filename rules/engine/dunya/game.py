from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

from rules.engine.dunya import ending, notation, objections, requests, turns
from rules.engine.dunya.cards import CARDS, DECK, GIFT, is_number
from rules.engine.dunya.clauses import Event, Refusal
from rules.engine.dunya.position import SEATS, Aim, Pick, Player, Position, Zone
from rules.engine.dunya.table_rules import DunyaRules
from rules.engine.game import UNKNOWN, Game, Result, hidden
from rules.engine.move import Move
from rules.engine.notation import Field
from rules.engine.ruling import Accepted, Needs, Ruling
from rules.engine.table_rules import NO_OPTIONS, Options

DEALT_TO_EACH_ZONE = 4
TAKINGS = (Event.TOOK_PILE, Event.TOOK_PILE_OVER_LUCK, Event.TOOK_PILE_FREELY)

EFFECTS = {
    "play": turns.play,
    "flip": turns.flip,
    "take": turns.take,
    "pass": turns.decline,
    "pick": turns.pick,
    "target": requests.aim,
}


class Dunya(Game[Position]):
    id = "dunya"
    cards = CARDS
    default_rules = DunyaRules()
    options = tuple(default_rules.values)
    player_counts = range(notation.FEWEST_PLAYERS, len(SEATS) + 1)
    clauses = (*Event, *Refusal)
    grammar = notation.GRAMMAR

    def deal(self, rng: Random, players: int, dealer: str) -> Position:
        if players not in self.player_counts or dealer not in SEATS[:players]:
            raise ValueError(players, dealer)
        deck = iter(rng.sample(DECK, len(DECK)))
        seated = [Player(seat, *(tuple(islice(deck, DEALT_TO_EACH_ZONE)) for _ in Zone)) for seat in SEATS[:players]]
        return Position(tuple(seated), turn=dealer, stock=tuple(deck))

    def next_dealer(self, dealer: str, players: int) -> str:
        return SEATS[(SEATS.index(dealer) + 1) % players]

    def read_position(
        self, data: object, field: str = "position", *, partial: bool = False, options: Options = NO_OPTIONS
    ) -> Position:
        return notation.read_position(Field(data, field), partial=partial)

    def write_position(self, position: Position) -> dict[str, Any]:
        return notation.write_position(position)

    def write_result(self, result: Result) -> dict[str, Any]:
        return {"winner": result.winners[0], "score": dict(result.score)}

    def seats(self, position: Position) -> tuple[str, ...]:
        return position.seats

    def side(self, seat: str) -> str:
        return seat

    def turn(self, position: Position) -> str | None:
        return position.turn

    def attempts(self, position: Position, options: Options = NO_OPTIONS) -> tuple[Move, ...]:
        return tuple(_attempts(position, position.turn)) if position.turn else ()

    def view(self, position: Position, seat: str | None) -> Position:
        players = tuple(
            Player(each.seat, each.hand if each.seat == seat else hidden(each.hand), each.up, hidden(each.down))
            for each in position.players
        )
        pending = position.pending
        if (request := position.request) and request.gift and request.by != seat:
            pending = replace(request, gift=UNKNOWN)
        return Position(players, position.turn, position.pile, hidden(position.stock), pending)

    def view_move(self, move: Move, seat: str) -> Move:
        if move.verb == "target" and move.args[1:] and move.seat != seat:
            return replace(move, args=(move.args[0], UNKNOWN))
        return move

    def view_event(self, event: Ruling, seat: str) -> Ruling:
        if event.clause in TAKINGS and event.seat != seat:
            return replace(event, clause=Event.TOOK_PILE_REASON_UNSEEN)
        return event

    def adjudicate(self, history: Sequence[Position]) -> Accepted[Position] | None:
        return ending.stalemate(history)

    def result(self, position: Position) -> Result | None:
        return ending.result(position)

    def leaders(self, totals: Mapping[str, int]) -> tuple[str, ...]:
        return ending.lowest(totals)

    def match_winners(
        self, totals: Mapping[str, int], rounds_left: int | None = None, options: Options = NO_OPTIONS
    ) -> tuple[str, ...]:
        return self.leaders(totals) if rounds_left is not None and rounds_left <= 0 else ()

    def _objection(self, position: Position, move: Move, options: Options) -> Ruling | None:
        return objections.objection(position, move, DunyaRules.of(options))

    def _doubt(self, position: Position, move: Move, options: Options) -> Needs | None:
        return objections.doubt(position, move, DunyaRules.of(options))

    def _perform(self, position: Position, move: Move, options: Options) -> Accepted[Position]:
        if position.request:
            return requests.respond(position, position.request, move, DunyaRules.of(options))
        return EFFECTS[move.verb](position, move, DunyaRules.of(options))


def _attempts(position: Position, seat: str) -> Iterator[Move]:
    match position.pending:
        case Aim(card):
            held = dict.fromkeys(position.player(seat).hand)
            gifts: list[tuple[str, ...]] = [(each,) for each in held if each != UNKNOWN] if card == GIFT else [()]
            others = (other for other in position.seats if other != seat)
            yield from (Move(seat, "target", (other, *gift)) for other in others for gift in gifts)
        case Pick():
            yield from _by_index(seat, "pick", position.zone_cards(position.seat_after(seat)))
        case None:
            yield from _card_attempts(position, seat)
            yield Move(seat, "take")
        case _:
            yield from _card_attempts(position, seat)
            yield Move(seat, "accept" if position.request else "pass")


def _card_attempts(position: Position, seat: str) -> Iterator[Move]:
    zone = position.zone_cards(seat)
    if position.zone_of(seat) is Zone.DOWN:
        yield from _by_index(seat, "flip", zone)
        return
    for card, copies in Counter(card for card in zone if card != UNKNOWN).items():
        most = copies if is_number(card) else 1
        yield from (Move(seat, "play", (card,) * (extra + 1)) for extra in range(most))


def _by_index(seat: str, verb: str, cards: tuple[str, ...]) -> Iterator[Move]:
    return (Move(seat, verb, (str(index),)) for index in range(len(cards)))


DUNYA = Dunya()

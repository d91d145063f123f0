"""High Card, the least that a game can be: an engine, its sentences and its rule pages. It exists only here."""

from dataclasses import dataclass, replace

from rules.engine import Accepted, Clause, Game, Move, Result, Ruling, TableRules
from rules.engine.grammar import Grammar, Verb, one_of
from rules.engine.notation import Fault

SEATS, CARDS = ("A", "B"), ("1", "2", "3")


class Event(Clause):
    PLAYED = "higher.wins"


class Refusal(Clause):
    NOT_HELD = "higher.held"


@dataclass(frozen=True)
class Position:
    hands: tuple[str, ...]
    played: int = 0


class HighCard(Game):
    id = "highcard"
    cards = CARDS
    default_rules = TableRules()
    options = ()
    player_counts = range(2, 3)
    clauses = (*Event, *Refusal)
    grammar = Grammar(SEATS, {"play": Verb((one_of(CARDS, Fault.UNKNOWN_CARD),))})

    def deal(self, rng, players, dealer):
        return Position(tuple(rng.sample(CARDS, players)))

    def next_dealer(self, dealer, players):
        return SEATS[dealer == SEATS[0]]

    def read_position(self, data, field="position", **how):
        return Position(tuple(data["hands"]), data.get("played", 0))

    def write_position(self, position):
        return {"hands": list(position.hands), "played": position.played}

    def write_result(self, result):
        return {"score": dict(result.score)}

    def seats(self, position):
        return SEATS

    def side(self, seat):
        return seat

    def turn(self, position):
        return (*SEATS, None)[position.played]

    def attempts(self, position, options=()):
        return tuple(Move(seat, "play", (card,)) for seat, card in zip(SEATS, position.hands, strict=True))

    def view(self, position, seat):
        return position

    def result(self, position):
        score = dict(zip(SEATS, map(int, position.hands), strict=True))
        return None if self.turn(position) else Result(score, self.leaders(score), ())

    def leaders(self, totals):
        return (max(totals, key=totals.get),)

    def match_winners(self, totals, rounds_left=None, options=()):
        return self.leaders(totals)

    def _objection(self, position, move, options):
        is_next = move in self.attempts(position)[position.played :][:1]
        return None if is_next else Ruling(Refusal.NOT_HELD, move.seat, cards=move.args)

    def _doubt(self, position, move, options):
        return None

    def _perform(self, position, move, options):
        return Accepted(
            replace(position, played=position.played + 1), (Ruling(Event.PLAYED, move.seat, cards=move.args),)
        )

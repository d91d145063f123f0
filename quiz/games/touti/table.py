"""How Touti's moves sit on the table."""

from django.utils.translation import gettext as _

from quiz.games.touti.kinds import KINDS
from quiz.puzzles import common_kinds
from quiz.puzzles.question import QuestionPart
from quiz.puzzles.solution import Place
from rules.display import Zone
from rules.engine import Move
from rules.engine.touti import TOUTI, Event, Phase, Position
from rules.engine.touti.cards import DECK, SUITS
from rules.engine.touti.seats import SEATS, seat_after
from rules.wording import Names, wording


class ToutiQuestions(QuestionPart[Position]):
    kinds = common_kinds.KINDS | KINDS
    routine = (Event.LED,)

    def place_of(self, position: Position, move: Move) -> Place | None:
        is_held = move.verb == "play" and move.args[0] in position.hand(move.seat)
        return Place(Zone.HAND, move.seat, move.args[0]) if is_held else None

    def out_of_turn(self, position: Position) -> list[Move]:
        circuit = (seat_after(position.turn or SEATS[0], places) for places in range(1, len(SEATS)))
        others = sorted(circuit, key=lambda seat: seat in position.passed)
        if position.phase is Phase.AUCTION:
            return [Move(seat, "pass") for seat in others]
        return [Move(seat, "play", DECK[:1]) if position.trump else Move(seat, "trump", SUITS[:1]) for seat in others]

    def tell(self, move: Move, names: Names) -> str:
        words = wording(TOUTI)
        seat = {"seat": words.seat(move.seat, names)}
        match move.verb:
            case "bid":
                return _("%(seat)s bids %(bid)s.") % (seat | {"bid": move.args[0]})
            case "pass":
                return _("%(seat)s passes.") % seat
            case "signal":
                return _("%(seat)s signals lass.") % seat
            case "trump":
                return _("%(seat)s names %(suit)s as trumps.") % (seat | {"suit": words.suit(move.args[0])})
            case "ghna":
                return _("%(seat)s announces the ghna of %(suit)s.") % (seat | {"suit": words.suit(move.args[0])})
            case _:
                return _("%(seat)s plays %(cards)s.") % (seat | {"cards": words.cards(move.args)})

    def is_evident(self, move: Move) -> bool:
        return move.verb == "play"

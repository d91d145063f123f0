"""How Dunya Dawwara's moves sit on the table."""

from django.utils.translation import gettext as _

from quiz.games.dunya.kinds import KINDS
from quiz.puzzles import common_kinds
from quiz.puzzles.question import QuestionPart
from quiz.puzzles.solution import Place
from rules.display import Zone
from rules.engine import UNKNOWN, Move
from rules.engine.dunya import DUNYA, Event, Position
from rules.engine.dunya import Zone as Holding
from rules.wording import Names, wording


class DunyaQuestions(QuestionPart[Position]):
    kinds = common_kinds.KINDS | KINDS
    routine = (Event.LUCK_PLAYED,)
    revealing = (Event.FLIPPED, Event.PICKED)

    def place_of(self, position: Position, move: Move) -> Place | None:
        player = position.player(move.seat)
        if move.verb == "flip" and int(move.args[0]) in range(len(player.down)):
            return Place(Zone.DOWN, move.seat, index=int(move.args[0]))
        if move.verb == "play" and not move.args[1:]:
            for zone in (position.zone_of(move.seat), Holding.HAND, Holding.UP):
                if zone is not Holding.DOWN and move.args[0] in player.cards_in(zone):
                    return Place(Zone(zone.value), move.seat, move.args[0])
        return None

    def out_of_turn(self, position: Position) -> list[Move]:
        place = position.seats.index(position.turn or position.seats[0])
        return [Move(seat, "take") for seat in position.seats[place + 1 :] + position.seats[:place]]

    def tell(self, move: Move, names: Names) -> str:
        words = wording(DUNYA)
        seat = {"seat": words.seat(move.seat, names)}
        if move.verb == "play":
            return _("%(seat)s plays %(cards)s.") % (seat | {"cards": words.cards(move.args)})
        if move.verb == "target":
            about = seat | {"other": words.seat(move.args[0], names)}
            if move.args[1:] in ((), (UNKNOWN,)):
                return _("%(seat)s aims it at %(other)s.") % about
            return _("%(seat)s offers %(cards)s to %(other)s.") % (about | {"cards": words.cards(move.args[1:])})
        sentences = {
            "flip": _("%(seat)s turns over a face-down card."),
            "pick": _("%(seat)s picks a card at random."),
            "take": _("%(seat)s takes the pile."),
            "accept": _("%(seat)s accepts the request."),
            "pass": _("%(seat)s plays no more."),
        }
        return sentences[move.verb] % seat

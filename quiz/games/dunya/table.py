"""How Dunya Dawwara's moves sit on the table."""

from django.utils.translation import gettext_lazy as _

from quiz.games.dunya.kinds import KINDS
from quiz.games.dunya.skills import SPEND
from quiz.puzzles import common_kinds
from quiz.puzzles.narration import said
from quiz.puzzles.question import Question, QuestionPart
from quiz.puzzles.solution import Place
from rules.display import Zone
from rules.engine import UNKNOWN, Move
from rules.engine.dunya import DUNYA, Event, Position
from rules.engine.dunya import Zone as Holding
from rules.wording import Sentence, wording

MOVES = {
    "play": Sentence(_("%(seat)s plays %(cards)s."), _("You play %(cards)s.")),
    "target": Sentence(
        _("%(seat)s aims it at %(other)s."), _("You aim it at %(other)s."), _("%(seat)s aims it at you.")
    ),
    "flip": Sentence(_("%(seat)s turns over a face-down card."), _("You turn over a face-down card.")),
    "pick": Sentence(_("%(seat)s picks a card at random."), _("You pick a card at random.")),
    "take": Sentence(_("%(seat)s takes the pile."), _("You take the pile.")),
    "accept": Sentence(_("%(seat)s accepts the request."), _("You accept the request.")),
    "pass": Sentence(_("%(seat)s plays no more."), _("You play no more.")),
}
GIFT = Sentence(
    _("%(seat)s offers %(cards)s to %(other)s."),
    _("You offer %(cards)s to %(other)s."),
    _("%(seat)s offers you %(cards)s."),
)


class DunyaQuestions(QuestionPart[Position]):
    kinds = common_kinds.KINDS | KINDS | {SPEND.kind: SPEND.asked}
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

    def tell(self, move: Move, question: Question) -> str:
        words = wording(DUNYA)
        match move.verb, move.args:
            case "play", cards:
                return said(question, MOVES["play"], move.seat, cards=words.cards(cards))
            case "target", (other, gift) if gift != UNKNOWN:
                return said(question, GIFT, move.seat, other, cards=words.cards([gift]))
            case "target", (other, *_unseen):
                return said(question, MOVES["target"], move.seat, other)
            case _:
                return said(question, MOVES[move.verb], move.seat)

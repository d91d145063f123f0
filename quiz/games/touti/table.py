"""How Touti's moves sit on the table."""

from django.utils.translation import gettext_lazy as _

from quiz.games.touti import diagnoses, skills, still_out
from quiz.games.touti.kinds import KINDS
from quiz.puzzles import common_kinds
from quiz.puzzles.narration import said
from quiz.puzzles.question import Question, QuestionPart
from quiz.puzzles.solution import Place, Remark
from rules.display import Zone
from rules.engine import Move
from rules.engine.touti import TOUTI, Event, Phase, Position
from rules.engine.touti.cards import DECK, SUITS
from rules.engine.touti.seats import SEATS, seat_after
from rules.wording import Sentence, wording

MOVES = {
    "bid": Sentence(_("%(seat)s bids %(bid)s."), _("You bid %(bid)s.")),
    "pass": Sentence(_("%(seat)s passes."), _("You pass.")),
    "signal": Sentence(_("%(seat)s signals lass."), _("You signal lass.")),
    "trump": Sentence(_("%(seat)s names %(suit)s as trumps."), _("You name %(suit)s as trumps.")),
    "ghna": Sentence(_("%(seat)s announces the ghna of %(suit)s."), _("You announce the ghna of %(suit)s.")),
    "play": Sentence(_("%(seat)s plays %(cards)s."), _("You play %(cards)s.")),
}


class ToutiQuestions(QuestionPart[Position]):
    kinds = (
        common_kinds.KINDS | KINDS | {each.kind: each.asked for each in skills.SKILLS} | {"still-out": still_out.KIND}
    )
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

    def tell(self, move: Move, question: Question) -> str:
        words, sentence = wording(TOUTI), MOVES[move.verb]
        match move.verb:
            case "bid":
                return said(question, sentence, move.seat, bid=move.args[0])
            case "trump" | "ghna":
                return said(question, sentence, move.seat, suit=words.suit(move.args[0]))
            case "play":
                return said(question, sentence, move.seat, cards=words.cards(move.args))
            case _:
                return said(question, sentence, move.seat)

    def why_allowed(self, question: Question, move: Move) -> Remark | None:
        return diagnoses.why_allowed(question, move)

    def is_evident(self, move: Move) -> bool:
        return move.verb == "play"

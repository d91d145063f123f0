"""Playing on at a Touti table, whose hands may be partly unknown."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from rules.display import TableView
from rules.engine import UNKNOWN, Move, Needs, Options
from rules.engine.game import without
from rules.engine.touti import TOUTI, Phase, Position, ToutiRules
from rules.engine.touti.cards import DECK, winning_card
from rules.engine.touti.seats import SEATS
from rules.referee.case import Case, Shown
from rules.referee.topic import ImpossibleError, Question, Topic, World
from rules.wording import Names, wording

ToutiCase = Case[Position]


class Play(Topic[Position]):
    game = TOUTI
    has_unique_cards = True

    def worlds(self, case: ToutiCase) -> Sequence[World[Position]]:
        return [World(with_played_cards(case.position, case.moves), case.moves, self.names(case))]

    def attempts(self, position: Position, options: Options) -> Sequence[Move]:
        """Also a bid after a pass, which is often tried; and a ghna only when there is one to think of."""
        may_announce = position.contract and position.tricks and not position.trick
        attempts = [move for move in TOUTI.attempts(position, options) if move.verb != "ghna" or may_announce]
        high = position.high_bid
        higher = [str(bid) for bid in ToutiRules.of(options).bids if not high or bid > high.bid]
        if position.phase is Phase.AUCTION and higher:
            attempts += [Move(seat, "bid", (higher[0],)) for seat in position.passed]
        return sorted(attempts, key=lambda move: move.verb != "pass")

    def unseen_cards(self, position: Position) -> tuple[str, ...]:
        return DECK if position.phase is Phase.PLAY and UNKNOWN in position.hand(str(position.turn)) else ()

    def spent_cards(self, position: Position) -> Collection[str]:
        return position.placed_elsewhere(str(position.turn))

    def play_unseen(self, case: ToutiCase, position: Position, card: str) -> ToutiCase:
        if card in self.spent_cards(position):
            raise twice(card)
        return super().play_unseen(case, position, card)

    def card_question(self, needs: Needs) -> Question:
        """Of Touti the engine asks only for the contract, which is part of a question about a ghna."""
        return Question(_("That turns on the contract. Change the table to give it."))

    def reveal(self, position: Position, shown: Shown, move: Move | None) -> Position:
        return _holding(position, move.seat, shown.card) if move and shown.card else position

    def move_label(self, move: Move, names: Names) -> str:
        """There are seventeen bids to fit on a phone."""
        return move.args[0] if move.verb == "bid" else super().move_label(move, names)

    def deed(self, move: Move, names: Names) -> str:
        match move.verb:
            case "bid":
                return _("bidding %(number)s") % {"number": move.args[0]}
            case "pass":
                return _("passing")
            case "signal":
                return _("signalling lass")
            case "trump":
                return _("naming trumps")
            case "ghna":
                return _("announcing the ghna of %(suit)s") % {"suit": wording(TOUTI).suit(move.args[0])}
            case _:
                return super().deed(move, names)

    def upshot(self, position: Position) -> str:
        if position.trick or not position.tricks:
            return ""
        card = winning_card(position.tricks[-1].cards, position.trump)
        return _("The trick goes to %(card)s") % {"card": wording(TOUTI).cards([card])}


def twice(card: str) -> ImpossibleError:
    message = _("The deck has only one of each card, and %(card)s is on this table already.")
    return ImpossibleError(message % {"card": wording(TOUTI).cards([card])})


def with_played_cards(position: Position, moves: Sequence[Move]) -> Position:
    """A card played from an unknown hand was in it all along, and may show that an earlier card broke a rule."""
    for move in moves:
        if move.verb == "play":
            position = _holding(position, move.seat, move.args[0])
    return position


def unknown_hands(size: int) -> tuple[tuple[str, ...], ...]:
    return ((UNKNOWN,) * size,) * len(SEATS)


def without_counts(table: TableView) -> TableView:
    others = tuple(replace(seat, count=None) for seat in table.others)
    return replace(table, others=others, viewer=replace(table.viewer, count=None))


def _holding(position: Position, seat: str, card: str) -> Position:
    hand = position.hand(seat)
    if UNKNOWN not in hand or card in hand or card in position.placed_elsewhere(seat):
        return position
    return replace(position, hands=position.hands_with(seat, (card, *without(hand, UNKNOWN))))

"""Playing on at a Dunya Dawwara table, any of whose cards may be unknown."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules import display
from rules.engine import UNKNOWN, Clause, Fact, Move, Needs, Options
from rules.engine.dunya import DUNYA, Aim, Event, Pick, Position, Zone
from rules.engine.dunya.cards import CARDS, GIFT, GIVE_PILE, NUMBERS
from rules.engine.dunya.pile import requirement
from rules.referee.case import Case, Shown
from rules.referee.topic import Answer, Question, Topic
from rules.wording import Names

DunyaCase = Case[Position]

PILE = "pile"
PILE_CARDS = tuple(card for card in CARDS if card != GIVE_PILE)
MOST_TOGETHER = 8
MOST_CARDS = 200
DEEDS = {
    "take": gettext_lazy("taking the pile"),
    "accept": gettext_lazy("accepting the request"),
    "pass": gettext_lazy("playing no more"),
    "flip": gettext_lazy("turning over a face-down card"),
    "pick": gettext_lazy("picking a card at random"),
}
FORESEEN: dict[str, tuple[Clause, ...]] = {
    "flip": (Event.FLIPPED, Event.FLIP_FAILED),
    "pick": (Event.PICKED, Event.PICK_FAILED),
    "play": (Event.LUCK_PLAYED, Event.LIFTED),  # only `bottom-up` is allowed before its effect is known
}


class Play(Topic[Position]):
    game = DUNYA
    counts_cards = True
    """Whether an unknown card in the pile is one card, rather than all that may lie there."""

    def fits(self, case: DunyaCase) -> bool:
        return size(case.position) <= MOST_CARDS

    def attempts(self, position: Position, options: Options) -> Sequence[Move]:
        """Blind choices of equal or unknown cards are one move. Face-up cards are often tried too soon."""
        distinct: dict[object, Move] = {}
        for move in DUNYA.attempts(position, options):
            if len(move.args) <= MOST_TOGETHER:
                distinct.setdefault(self.cards_of(position, move) or move, move)
        seat = position.turn
        if seat and position.pending is None and position.player(seat).hand:
            for card in position.player(seat).up:
                distinct.setdefault((card,), Move(seat, "play", (card,)))
        # In case a player with unknown cards should want the pile, nobody need dig through it or hear that it is empty.
        is_idle = bool(self.unseen_cards(position)) and (not position.pile or requirement(position.pile) is None)
        return [
            move for move in distinct.values() if UNKNOWN not in move.args and not (is_idle and move.verb == "take")
        ]

    def cards_of(self, position: Position, move: Move) -> tuple[str, ...]:
        if blind := _blind_choice(position, move):
            seat, index = blind
            return (position.zone_cards(seat)[index],)
        return super().cards_of(position, move)

    def move_at(self, position: Position, spot: display.Spot) -> Move | None:
        if position.turn and isinstance(position.pending, Pick):
            owner = position.seat_after(position.turn)
            is_in_zone = spot.seat == owner and spot.zone == position.zone_of(owner).value
            return Move(position.turn, "pick", (str(spot.index),)) if is_in_zone else None
        if spot.seat and spot.zone is display.Zone.DOWN:
            return Move(spot.seat, "flip", (str(spot.index),))
        return super().move_at(position, spot)

    def unseen_cards(self, position: Position) -> tuple[str, ...]:
        seat, pending = position.turn, position.pending
        if seat is None or isinstance(pending, Pick) or (isinstance(pending, Aim) and pending.card != GIFT):
            return ()
        return CARDS if position.zone_of(seat) is not Zone.DOWN and UNKNOWN in position.zone_cards(seat) else ()

    def zone(self, position: Position) -> display.Zone:
        return display.Zone(position.zone_of(str(position.turn)).value)

    def play_unseen(self, case: DunyaCase, position: Position, card: str) -> DunyaCase:
        """A gift is first shown, and then aimed."""
        if isinstance(position.pending, Aim):
            return replace(case, shown=(*case.shown, Shown(len(case.moves), Fact.HELD, card)))
        return super().play_unseen(case, position, card)

    def card_question(self, needs: Needs) -> Question:
        nothing = (Answer("", _("Nothing under it")),)
        if needs.fact is Fact.PILE_TOP:
            return Question(_("What lies under the luck card?"), answers=nothing, keys=PILE_CARDS, slot=PILE)
        if needs.fact is Fact.PILE_BOTTOM:
            nothing = (Answer("", _("No other number")),)
            return Question(_("Which number is nearest the bottom of the pile?"), answers=nothing, keys=NUMBERS)
        return Question(_("Which card did it turn out to be?"), keys=CARDS)

    def reveal(self, position: Position, shown: Shown, move: Move | None) -> Position:
        if shown.fact in (Fact.PILE_TOP, Fact.PILE_BOTTOM):
            return position.with_pile(self._pile_with(position.pile, shown))
        if not (position.turn and shown.card):
            return position
        if shown.fact is Fact.CARD and move and (blind := _blind_choice(position, move)):
            return _turned_up(position, *blind, shown.card)
        held = position.zone_cards(position.turn)
        is_held = shown.fact is Fact.HELD and UNKNOWN in held
        return _turned_up(position, position.turn, held.index(UNKNOWN), shown.card) if is_held else position

    def foreseen(self, move: Move) -> tuple[Clause, ...]:
        return FORESEEN.get(move.verb, ())

    def move_label(self, move: Move, names: Names) -> str:
        """Nobody at a real table numbers the cards."""
        blind = {"flip": _("Turn over a face-down card"), "pick": _("Pick a card at random")}
        return blind.get(move.verb) or super().move_label(move, names)

    def deed(self, move: Move, names: Names) -> str:
        if move.verb == "target":
            return _("giving a card") if move.args[1:] else _("giving the pile away")
        return str(DEEDS[move.verb]) if move.verb in DEEDS else super().deed(move, names)

    def _pile_with(self, pile: tuple[str, ...], shown: Shown) -> tuple[str, ...]:
        depths = [depth for depth, card in enumerate(pile) if card == UNKNOWN]
        if not (depths and shown.card):
            return tuple(card for card in pile if card != UNKNOWN)
        rest = () if self.counts_cards else (UNKNOWN,)
        is_top = shown.fact is Fact.PILE_TOP
        depth, cards = (depths[-1], (*rest, shown.card)) if is_top else (depths[0], (shown.card, *rest))
        return pile[:depth] + cards + pile[depth + 1 :]


def size(position: Position) -> int:
    return len(position.pile) + sum(len(player.cards) for player in position.players)


def _blind_choice(position: Position, move: Move) -> tuple[str, int] | None:
    """Whose card a flip or a pick takes, and its place in their zone."""
    if move.verb not in ("flip", "pick") or move.seat not in position.seats:
        return None
    seat, index = move.seat if move.verb == "flip" else position.seat_after(move.seat), int(move.args[0])
    return (seat, index) if index in range(len(position.zone_cards(seat))) else None


def _turned_up(position: Position, seat: str, index: int, card: str) -> Position:
    held = position.zone_cards(seat)
    if held[index] != UNKNOWN:
        return position
    cards = (*held[:index], card, *held[index + 1 :])
    return position.with_player(position.player(seat).holding(position.zone_of(seat), cards))

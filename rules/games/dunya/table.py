"""A Dunya Dawwara table: the other players in their order of play, the pile, and the viewer's three zones."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from rules.display.controls import Fact, Zone
from rules.display.model import Group, Label, SeatView, TableView
from rules.display.painter import Painter, TablePart, clockwise_from
from rules.engine import UNKNOWN
from rules.engine.dunya import Aim, ExtraPlay, Pick, Position, Request, TablePlay
from rules.engine.dunya.pile import ANY_NUMBER, requirement
from rules.wording import Sentence, isolated, wording

PILE_IN_VIEW = 6
PILE_IN_REACH = 4  # Fanned any tighter, cards are too narrow to tap.

# Short enough to be read on a card as wide as a thumb.
CAPTIONS = {
    "draw2": pgettext_lazy("on a card", "Draw 2"),
    "draw3": pgettext_lazy("on a card", "Draw 3"),
    "draw4": pgettext_lazy("on a card", "Draw 4"),
    "deny": pgettext_lazy("on a card", "Request Denied"),
    "reflect": pgettext_lazy("on a card", "Dig a Pit"),
    "give-pile": pgettext_lazy("on a card", "The Pile Is Yours"),
    "gift": pgettext_lazy("on a card", "The Gift"),
    "five-or-less": pgettext_lazy("on a card", "Five or Less"),
    "six-or-more": pgettext_lazy("on a card", "Six or More"),
    "infinity": pgettext_lazy("on a card", "To Infinity"),
    "hit-or-miss": pgettext_lazy("on a card", "Hit or Miss"),
    "bottom-up": pgettext_lazy("on a card", "Bottom to Top"),
    "play-table": pgettext_lazy("on a card", "Table Card"),
    "stop": pgettext_lazy("on a card", "Stop"),
}
TOP = pgettext_lazy("of the pile", "Top")
NUMBER_TO_REACH = pgettext_lazy("table", "Number to reach")
AIMED = Sentence(
    gettext_lazy("“%(card)s” from %(other)s to %(seat)s"),
    gettext_lazy("“%(card)s” from %(other)s to you"),
    gettext_lazy("“%(card)s” from you to %(seat)s"),
)
SENT_BACK = Sentence(gettext_lazy("“%(card)s” sent back to %(seat)s"), gettext_lazy("“%(card)s” sent back to you"))


class DunyaTable(TablePart[Position]):
    captions = CAPTIONS

    def default_viewer(self, position: Position) -> str:
        return position.turn or position.seats[0]

    def lay_out(self, position: Position, painter: Painter) -> TableView:
        viewer, *others = (_seat(position, seat, painter) for seat in clockwise_from(painter.viewer, position.seats))
        pile, folded = _pile(position, painter)
        return TableView(
            game=painter.game.id,
            facts=(),
            others=tuple(others),
            viewer=viewer,
            centre=(*_stock(position, painter), pile),
            headline=_number_to_reach(position, painter),
            notice=_awaited(position, painter) if painter.shows(Fact.REQUEST) else "",
            folded=folded,
        )


def _seat(position: Position, seat: str, painter: Painter) -> SeatView:
    player = position.player(seat)
    down = player.down if painter.open_down else (UNKNOWN,) * len(player.down)
    groups = (
        Group(Zone.DOWN, painter.cards(down, Zone.DOWN, seat), pgettext("table", "Face down")),
        Group(Zone.UP, painter.cards(player.up, Zone.UP, seat), pgettext("table", "Face up")),
    )
    return painter.seat(
        seat,
        "bottom" if seat == painter.viewer else "top",
        player.hand,
        on_turn=seat == position.turn,
        labels=[] if player.cards or position.turn else [Label(_("Out of cards"), icon="trophy", strong=True)],
        groups=(group for group in groups if group.cards),
    )


def _stock(position: Position, painter: Painter) -> Iterator[Group]:
    if position.stock:
        label = _("Stock: %(count)d") % {"count": len(position.stock)}
        yield Group(Zone.STOCK, painter.cards([UNKNOWN], Zone.STOCK), label)


def _pile(position: Position, painter: Painter) -> tuple[Group, Group | None]:
    """The top of the pile and, where that is not all, the whole of it to unfold."""
    cards = painter.cards(position.pile, Zone.PILE)
    if cards[1:]:
        cards = (*cards[:-1], replace(cards[-1], note=str(TOP)))
    label = _("Pile: %(count)d") % {"count": len(cards)} if cards else pgettext("table", "Pile")
    if len(cards) <= (PILE_IN_REACH if any(card.control for card in cards) else PILE_IN_VIEW):
        return Group(Zone.PILE, cards, label, empty=pgettext("pile", "Empty")), None
    top = tuple(replace(card, control=None) for card in cards[-PILE_IN_VIEW:])
    return Group(Zone.PILE, top, label), Group(Zone.PILE, cards, _("The whole pile, from the bottom"))


def _number_to_reach(position: Position, painter: Painter) -> Label | None:
    needed = requirement(position.pile, painter.options)
    if needed is None or position.turn is None or not painter.shows(Fact.NUMBER):
        return None
    lowest, highest = needed.numbers[0], needed.numbers[-1]
    if needed.numbers == ANY_NUMBER:
        return Label(_("Any number"))
    if highest < ANY_NUMBER[-1]:
        return Label(pgettext("table", "At most"), str(highest))
    return Label(str(NUMBER_TO_REACH), str(lowest))


def _awaited(position: Position, painter: Painter) -> str:
    seat = position.turn or ""
    about = {"seat": isolated(painter.name(seat))} if seat else {}
    match position.pending:
        case Request(card) as request:
            about |= {"card": wording(painter.game).card(card), "other": isolated(painter.name(request.opposite(seat)))}
            # A table that is drawn for nobody in particular gives its viewer no name.
            reader = painter.viewer if painter.viewer in painter.names else ""
            sentence = AIMED if seat == request.target else SENT_BACK
            return wording(painter.game).addressed(sentence, reader, seat, request.opposite(seat)) % about
        case Aim(card):
            return _("“%(card)s”: at whom?") % {"card": wording(painter.game).card(card)}
        case Pick():
            return _("A card is to be picked at random")
        case TablePlay():
            return _("A table card may be played now")
        case ExtraPlay():
            return _("One more play is allowed")
        case _:
            return ""

"""Turns positions, cards and seats into views, with the controls and marks that a page has asked for."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Generic

from django.templatetags.static import static
from django.utils.translation import get_language, pgettext

from rules.display.controls import Control, Fact, Mark, PerCard, Spot, Zone, for_spot
from rules.display.model import CardView, Group, Label, RowView, SeatView, TableView
from rules.engine import NO_OPTIONS, UNKNOWN, AnyGame, Options
from rules.engine.ruling import P
from rules.languages import LazyText, text_language
from rules.parts import PartRegistry
from rules.wording import as_you, wording

MOST_UNSTACKED = 12


class TablePart(ABC, Generic[P]):
    """How a game is drawn. It comes with `cards.svg` and `style.css`, in `static/games/GAME/`."""

    captions: Mapping[str, LazyText] = {}
    """Words printed on a card."""

    @abstractmethod
    def default_viewer(self, position: P) -> str: ...

    @abstractmethod
    def lay_out(self, position: P, painter: "Painter") -> TableView: ...


table_part = PartRegistry[TablePart[Any]]()


def picture(game: AnyGame, name: str) -> str:
    return f"{static(f'games/{game}/cards.svg')}#{name}"


def draw_card(game: AnyGame, card: str, *, control: Control | None = None, mark: Mark | None = None) -> CardView:
    plain = _plain_card(game, card, get_language(), text_language())
    return replace(plain, control=control, mark=mark) if control or mark else plain


@cache  # Naming a card and finding its art anew made a page of cards half as slow again.
def _plain_card(game: AnyGame, card: str, *languages: str | None) -> CardView:
    face, name = "" if card == UNKNOWN else card, wording(game).card(card)
    if game not in table_part:
        return CardView(id=face, name=name, picture="", caption=name)
    art, caption = picture(game, f"card-{face or 'back'}"), str(table_part(game).captions.get(card, ""))
    return CardView(id=face, name=name, picture=art, caption=caption)


@dataclass(frozen=True, kw_only=True)
class Painter:
    game: AnyGame
    viewer: str = ""
    open_hands: bool = False
    open_down: bool = False
    controls: PerCard[Control] = None
    marks: PerCard[Mark] = None
    seat_controls: Mapping[str, Control] = field(default_factory=dict)
    seat_marks: Mapping[str, Mark] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)
    hide: Collection[Fact] = ()
    options: Options = NO_OPTIONS

    def shows(self, fact: Fact) -> bool:
        return fact not in self.hide

    def name(self, seat: str) -> str:
        return str(self.names.get(seat) or wording(self.game).seat(seat))

    def card(self, spot: Spot) -> CardView:
        return draw_card(self.game, spot.card, control=for_spot(self.controls, spot), mark=for_spot(self.marks, spot))

    def cards(self, cards: Iterable[str], zone: Zone, seat: str | None = None) -> tuple[CardView, ...]:
        return tuple(self.card(Spot(card, zone, seat, index)) for index, card in enumerate(cards))

    def hand(self, seat: str, cards: Sequence[str]) -> Group | None:
        """None where a count says all that there is to see."""
        is_open = seat == self.viewer or self.open_hands
        if not is_open:
            cards = [UNKNOWN] * len(cards)
        if all(card == UNKNOWN for card in cards):
            spots = [Spot(UNKNOWN, Zone.HAND, seat, index) for index in range(len(cards))]
            if not any(for_spot(self.controls, spot) or for_spot(self.marks, spot) for spot in spots):
                return None
        order = self.game.cards
        views = sorted(self.cards(cards, Zone.HAND, seat), key=lambda c: order.index(c.id) if c.id else len(order))
        return Group(
            Zone.HAND, tuple(_stacked(views) if len(views) > MOST_UNSTACKED else views), pgettext("table", "Hand")
        )

    def seat(
        self,
        seat: str,
        place: str,
        hand: Sequence[str],
        *,
        on_turn: bool,
        labels: Iterable[Label] = (),
        groups: Iterable[Group] = (),
    ) -> SeatView:
        shown = self.hand(seat, hand)
        is_counted = not shown or len(shown.cards) < len(hand)
        return SeatView(
            id=seat,
            name=self.name(seat),
            place=place,
            on_turn=on_turn and self.shows(Fact.TURN),
            count=len(hand) if is_counted and hand else None,
            labels=tuple(labels),
            groups=(*groups, *filter(None, [shown])),
            control=self.seat_controls.get(seat),
            mark=self.seat_marks.get(seat),
        )


def _stacked(cards: Iterable[CardView]) -> list[CardView]:
    """Neighbours that look and act alike become one card with a count. Each checkbox must stay, to be ticked."""
    stacks: list[CardView] = []
    for card in cards:
        is_checkbox = card.control and card.control.element == "input"
        if stacks and not is_checkbox and replace(stacks[-1], copies=1) == card:
            stacks[-1] = replace(card, copies=stacks[-1].copies + 1)
        else:
            stacks.append(card)
    return stacks


def clockwise_from(seat: str, seats: Sequence[str]) -> tuple[str, ...]:
    start = seats.index(seat)
    return (*seats[start:], *seats[:start])


def draw_table(
    game: AnyGame,
    position: object,
    *,
    viewer: str | None = None,
    you: bool = False,
    open_hands: bool = False,
    open_down: bool = False,
    controls: PerCard[Control] = None,
    marks: PerCard[Mark] = None,
    seat_controls: Mapping[str, Control] | None = None,
    seat_marks: Mapping[str, Mark] | None = None,
    names: Mapping[str, str] | None = None,
    hide: Collection[Fact] = (),
    options: Options = NO_OPTIONS,
) -> TableView:
    """No card that the viewer could not see is in the result, unless `open_hands` or `open_down` asks for it."""
    layout = table_part(game)
    viewer = viewer or layout.default_viewer(position)
    names = dict(names or {})
    if you:
        names[viewer] = as_you(wording(game).seat(viewer, names))
    painter = Painter(
        game=game,
        viewer=viewer,
        open_hands=open_hands,
        open_down=open_down,
        controls=controls,
        marks=marks,
        seat_controls=seat_controls or {},
        seat_marks=seat_marks or {},
        names=names,
        hide=hide,
        options=options,
    )
    return layout.lay_out(position, painter)


def draw_cards(
    game: AnyGame,
    cards: Iterable[str],
    *,
    controls: PerCard[Control] = None,
    marks: PerCard[Mark] = None,
    size: str = "",
) -> RowView:
    return RowView(Painter(game=game, controls=controls, marks=marks).cards(cards, Zone.ROW), size)

"""Turns cards and seats into views, with the controls and marks that a page has asked for."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib import import_module
from typing import Any, Protocol, cast

from django.templatetags.static import static
from django.utils.translation import get_language, pgettext

from rules.display.controls import Control, Fact, Mark, PerCard, Spot, Zone, for_spot
from rules.display.model import CardView, Group, Label, SeatView, TableView
from rules.engine import NO_OPTIONS, UNKNOWN, AnyGame, Options, Replay
from rules.wording import wording

MOST_UNSTACKED = 12


class Layout(Protocol):
    """What the module named for a game provides."""

    def caption(self, card: str) -> str: ...

    def default_viewer(self, position: Any) -> str: ...

    def telling_moment(self, replay: Replay[Any], moves: int) -> int:
        """How many of an example's moves to make before its table is drawn."""

    def lay_out(self, position: Any, painter: "Painter") -> TableView: ...


@cache
def layout_of(game: AnyGame) -> Layout:
    return cast("Layout", import_module(f"rules.display.{game.id}"))


def picture(game: AnyGame, name: str) -> str:
    return f"{sprite(f'img/cards/{game.id}.svg')}#{name}"


@cache
def sprite(path: str) -> str:
    return static(path)


def draw_card(game: AnyGame, card: str, *, control: Control | None = None, mark: Mark | None = None) -> CardView:
    return _dressed(_plain_card(game, card, get_language()), control, mark)


def _dressed(plain: CardView, control: Control | None, mark: Mark | None) -> CardView:
    return replace(plain, control=control, mark=mark) if control or mark else plain


@cache
def _plain_card(game: AnyGame, card: str, language: str | None) -> CardView:
    face = "" if card == UNKNOWN else card
    return CardView(
        id=face,
        name=wording(game).card(card),
        picture=picture(game, f"card-{face or 'back'}"),
        caption=layout_of(game).caption(card),
    )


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
    language: str | None = field(default_factory=get_language)

    def shows(self, fact: Fact) -> bool:
        return fact not in self.hide

    def name(self, seat: str) -> str:
        return str(self.names.get(seat) or wording(self.game).seat(seat))

    def card(self, spot: Spot) -> CardView:
        plain = _plain_card(self.game, spot.card, self.language)
        return _dressed(plain, for_spot(self.controls, spot), for_spot(self.marks, spot))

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

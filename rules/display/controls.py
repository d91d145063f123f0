"""What a page asks of the cards and seats that it shows: controls, marks, and facts left out."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, TypeVar

from django.forms.utils import flatatt
from django.utils.html import format_html
from django.utils.safestring import SafeString

Value = TypeVar("Value")


class Zone(StrEnum):
    HAND = "hand"
    UP = "up"
    DOWN = "down"
    TRICK = "trick"
    PILE = "pile"
    STOCK = "stock"
    ROW = "row"


class Mark(StrEnum):
    PLAYABLE = "playable"
    BARRED = "barred"
    RIGHT = "right"
    WRONG = "wrong"
    HIGHLIGHTED = "highlighted"
    WARNED = "warned"
    PLAYED = "played"


class Fact(StrEnum):
    """What a table tells the reader, unless that would give a puzzle's answer away."""

    NUMBER = "number"
    WINNER = "winner"
    POINTS = "points"
    TURN = "turn"
    REQUEST = "request"
    CONTRACT = "contract"


@dataclass(frozen=True, slots=True)
class Spot:
    """Where a card lies. `index` counts in the engine's order, however the cards are sorted for show."""

    card: str
    zone: Zone
    seat: str | None
    index: int


@dataclass(frozen=True, slots=True)
class Control:
    """What tapping a card or a seat does. Made by `link`, `submit` or `checkbox`."""

    element: Literal["a", "button", "input"]
    attributes: Mapping[str, str | bool] = field(default_factory=dict)


def wrapped(content: SafeString, control: Control | None, classes: str) -> SafeString:
    """The content inside its control, or in a plain span if it has none."""
    if control is None:
        return format_html('<span class="{}">{}</span>', classes, content)
    attributes = flatatt(dict(control.attributes))
    if control.element == "input":
        return format_html('<label class="{}"><input{}>{}</label>', classes, attributes, content)
    return format_html('<{0} class="{1}"{2}>{3}</{0}>', control.element, classes, attributes, content)


def _control(
    element: Literal["a", "button", "input"],
    own: Mapping[str, str | bool],
    move: str,
    attrs: Mapping[str, str] | None,
) -> Control:
    return Control(element, {**own, "data-move": move or False, **(attrs or {})})


def link(href: str, *, move: str = "", attrs: Mapping[str, str] | None = None) -> Control:
    return _control("a", {"href": href}, move, attrs)


def submit(name: str, value: str, *, move: str = "", attrs: Mapping[str, str] | None = None) -> Control:
    return _control("button", {"type": "submit", "name": name, "value": value}, move, attrs)


def checkbox(name: str, value: str, *, checked: bool = False, attrs: Mapping[str, str] | None = None) -> Control:
    own: dict[str, str | bool] = {"type": "checkbox", "name": name, "value": value}
    return _control("input", {**own, "checked": checked}, "", attrs)


# A function of the spot, or a mapping from card ids.
PerCard = Callable[[Spot], Value | None] | Mapping[str, Value] | None


def for_spot(given: PerCard[Value], spot: Spot) -> Value | None:
    if given is None:
        return None
    return given(spot) if callable(given) else given.get(spot.card)


def just_played(cards: Collection[str]) -> Callable[[Spot], Mark | None]:
    """Marks these cards where they have landed, in the middle of the table."""
    return lambda spot: Mark.PLAYED if spot.zone in (Zone.TRICK, Zone.PILE) and spot.card in cards else None


def in_zone(zone: Zone, by_card: Mapping[str, Value], seat: str | None = None) -> Callable[[Spot], Value | None]:
    """Confine a mapping to one zone, and one seat if given: a 7 in hand is not the 7 on the pile."""
    return lambda spot: by_card.get(spot.card) if spot.zone == zone and seat in (None, spot.seat) else None

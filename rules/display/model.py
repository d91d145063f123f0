"""What the card and table templates draw. Every text in it is already in the reader's language."""

from dataclasses import dataclass
from typing import ClassVar

from django.utils.translation import gettext_lazy as _

from rules.display.controls import Control, Mark, Zone

# A mark is shown by a sign and spoken in words, so that colour is never the only cue.
MARK_ICONS = {
    Mark.PLAYABLE: "check",
    Mark.BARRED: "barred",
    Mark.RIGHT: "check",
    Mark.WRONG: "cross",
    Mark.HIGHLIGHTED: "star",
    Mark.WARNED: "warning",
}
MARK_WORDS = {
    Mark.PLAYABLE: _("can be played"),
    Mark.BARRED: _("cannot be played"),
    Mark.RIGHT: _("right answer"),
    Mark.WRONG: _("wrong answer"),
    Mark.HIGHLIGHTED: _("highlighted"),
    Mark.WARNED: _("the coach warns against it"),
    Mark.PLAYED: _("just played"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Tappable:
    control: Control | None = None
    mark: Mark | None = None

    @property
    def mark_icon(self) -> str:
        return MARK_ICONS.get(self.mark, "") if self.mark else ""

    @property
    def mark_words(self) -> str:
        return str(MARK_WORDS[self.mark]) if self.mark else ""


@dataclass(frozen=True, slots=True, kw_only=True)
class CardView(Tappable):
    template: ClassVar = "card"

    id: str  # Empty for a back.
    name: str
    picture: str
    caption: str = ""  # Printed on the card.
    note: str = ""  # Pinned to it, such as "led".
    copies: int = 1
    place: str = ""  # The side of the table that it was played from.

    @property
    def spoken(self) -> str:
        copies = f"×{self.copies}" if self.copies > 1 else ""
        return ", ".join(filter(None, (self.name, copies, self.note, self.mark_words)))


@dataclass(frozen=True, slots=True)
class RowView:
    template: ClassVar = "row"

    cards: tuple[CardView, ...]
    size: str = ""


@dataclass(frozen=True, slots=True)
class Group:
    """Cards that lie together: a hand, a trick, the pile."""

    zone: Zone
    cards: tuple[CardView, ...]
    label: str = ""
    empty: str = ""  # Shown in place of no cards.

    @property
    def tappable(self) -> bool:
        return any(card.control for card in self.cards)


@dataclass(frozen=True, slots=True)
class Label:
    """A short fact about the table or a seat: "Contract 90", "Dealer"."""

    text: str
    value: str = ""
    picture: str = ""
    icon: str = ""
    spoken: str = ""  # What the icon or the picture says.
    strong: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatView(Tappable):
    id: str
    name: str
    place: str  # "bottom", "left", "top" or "right".
    on_turn: bool
    count: int | None  # The cards in a hand that is not shown.
    labels: tuple[Label, ...]
    groups: tuple[Group, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class TableView:
    template: ClassVar = "table"

    game: str
    facts: tuple[Label, ...]
    others: tuple[SeatView, ...]  # In the order of play, starting after the viewer.
    viewer: SeatView
    centre: tuple[Group, ...]
    clockwise: bool = False  # Whether the seats stand in a ring, with an arrow for the order of play.
    headline: Label | None = None  # Stands in the centre: the highest bid, the number to reach.
    notice: str = ""  # What the table waits for.
    folded: Group | None = None  # A tap away: the whole of a tall pile.

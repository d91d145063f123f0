"""What each game's wording fills in, and the pieces of sentences that they all use."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from babel.lists import format_list
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext as _

from rules.engine import UNKNOWN, Clause, Move, Ruling
from rules.languages import LazyText, capfirst, text_language


def listed(items: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
    parts = list(items)
    if len(parts) == 1:  # The usual case, and Babel is slow.
        return parts[0]
    return format_list(parts, style, locale=text_language())


def isolated(text: str) -> str:
    """Keep a name in any script from reordering the sentence round it."""
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


def as_you(name: str) -> str:
    """A seat's label. A sentence says "you" instead: see `Sentence`."""
    return gettext("%(name)s (you)") % {"name": name}


def card_count(number: int) -> str:
    """As the object of a verb or preposition."""
    return ngettext("%(number)d card", "%(number)d cards", number) % {"number": number}


def point_count(number: int) -> str:
    """As the object of a verb or preposition."""
    return ngettext("%(number)d point", "%(number)d points", number) % {"number": number}


def in_steps(step: int) -> str:
    return gettext("in tens") if step == 10 else gettext("in steps of %(step)d") % {"step": step}


Names: TypeAlias = Mapping[str, str]
"""What to call seats and teams, in place of their usual names."""


@dataclass(frozen=True)
class Sentence:
    """A clause in words. `FILLERS` lists what may stand in it."""

    about: LazyText
    to: LazyText | None = None
    """The same, said to the ruling's seat as "you"."""
    to_other: LazyText | None = None
    """The same, said to the other seat concerned, or to a player of that team."""


class Wording(ABC):
    title: LazyText
    sentences: Mapping[Clause, Sentence]
    refusals: type[Clause]

    def card(self, card: str) -> str:
        """A label: "Ace of coins"."""
        return _("A face-down card") if card == UNKNOWN else capfirst(self._card(card))

    def cards(self, cards: Iterable[str]) -> str:
        """Inside a sentence: "the ace of coins and the 3 of cups"."""
        return listed(self._card_in_sentence(card) for card in cards)

    def any_of(self, cards: Iterable[str]) -> str:
        """Inside a sentence: "the ace of coins or the 3 of cups"."""
        return listed((self._card_in_sentence(card) for card in cards), "or")

    def seat(self, seat: str, names: Names | None = None) -> str:
        """The name of a seat or a team."""
        return isolated(names[seat]) if names and seat in names else self._seat(seat)

    def suit(self, suit: str) -> str:
        raise KeyError(suit)

    def sentence(self, ruling: Ruling, names: Names | None = None, viewer: str | None = None, **given: str) -> str:
        """The viewer is called "you". Without one, a refusal addresses whoever moved; pass "" to address nobody.

        `given` fills blanks in place of what the ruling says.
        """
        if viewer is None:
            viewer = ruling.seat if isinstance(ruling.clause, self.refusals) else ""
        text = self.addressed(self.sentences[ruling.clause], viewer, ruling.seat, ruling.other)
        return capfirst(text % Blanks(self, ruling, names, viewer, given))

    def addressed(self, sentence: Sentence, viewer: str, seat: str, other: str = "") -> str:
        """The form of a sentence in which the viewer is "you", with its blanks still to fill."""
        if sentence.to and viewer in self.seats_of(seat):
            return str(sentence.to)
        if sentence.to_other and viewer in self.seats_of(other):
            return str(sentence.to_other)
        return str(sentence.about)

    def seats_of(self, side: str) -> tuple[str, ...]:
        """The seats that a seat's or a team's id stands for."""
        return (side,) if side else ()

    @abstractmethod
    def move(self, move: Move, names: Names | None = None) -> str:
        """A button's label: "Bid 70"."""

    @abstractmethod
    def _card(self, card: str) -> str: ...

    @abstractmethod
    def _card_in_sentence(self, card: str) -> str: ...

    @abstractmethod
    def _seat(self, seat: str) -> str: ...


@dataclass(frozen=True)
class Blanks:
    """What fills each `%(name)s` of a sentence; only those that it uses are worked out."""

    words: Wording
    ruling: Ruling
    names: Names | None
    viewer: str
    given: Mapping[str, str] = field(default_factory=dict)

    def __getitem__(self, name: str) -> str:
        return self.given.get(name) or FILLERS[name](self)

    def named(self, seat: str) -> str:
        """Only a game that has not written a sentence's other forms finds the viewer here."""
        name = self.words.seat(seat, self.names)
        return as_you(name) if seat == self.viewer else name


FILLERS: dict[str, Callable[[Blanks], str]] = {
    "seat": lambda blanks: blanks.named(blanks.ruling.seat),
    "other": lambda blanks: blanks.named(blanks.ruling.other),
    "cards": lambda blanks: blanks.words.cards(blanks.ruling.cards),
    "card": lambda blanks: blanks.words.cards(blanks.ruling.cards[:1]),
    "against": lambda blanks: blanks.words.cards((blanks.ruling.against,)),
    "instead": lambda blanks: blanks.words.cards(blanks.ruling.instead),
    "any_instead": lambda blanks: blanks.words.any_of(blanks.ruling.instead),
    "suit": lambda blanks: blanks.words.suit(blanks.ruling.suit),
    "number": lambda blanks: str(blanks.ruling.number),
    "bound": lambda blanks: str(blanks.ruling.bound),
    "lowest": lambda blanks: str(blanks.ruling.scale[0]),
    "highest": lambda blanks: str(blanks.ruling.scale[-1]),
    "steps": lambda blanks: in_steps(blanks.ruling.scale.step),
    "points": lambda blanks: point_count(blanks.ruling.number),
    "count": lambda blanks: card_count(blanks.ruling.number),
    "bound_count": lambda blanks: card_count(blanks.ruling.bound),
}

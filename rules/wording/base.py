from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, TypeAlias

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rules.engine import UNKNOWN, Clause, Move, Ruling
from rules.languages import capfirst
from rules.wording.phrases import as_you, card_count, in_steps, isolated, listed, point_count

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Names: TypeAlias = Mapping[str, str]
"""What to call seats and teams, in place of their usual names."""


@dataclass(frozen=True)
class Sentence:
    """A clause in words. `FILLERS` lists what may stand in it."""

    about: "StrOrPromise"
    to: "StrOrPromise | None" = None
    """The same, said to the ruling's seat as "you"."""


class Wording(ABC):
    title: "StrOrPromise"
    sentences: Mapping[Clause, Sentence]
    refusals: type[Clause]

    def card(self, card: str) -> str:
        """A label: "Ace of coins"."""
        return _("A face-down card") if card == UNKNOWN else capfirst(_worded(self._card, card))

    def cards(self, cards: Iterable[str]) -> str:
        """Inside a sentence: "the ace of coins and the 3 of cups"."""
        return listed(_worded(self._card_in_sentence, card) for card in cards)

    def any_of(self, cards: Iterable[str]) -> str:
        """Inside a sentence: "the ace of coins or the 3 of cups"."""
        return listed((_worded(self._card_in_sentence, card) for card in cards), "or")

    def seat(self, seat: str, names: Names | None = None) -> str:
        """The name of a seat or a team."""
        return isolated(names[seat]) if names and seat in names else _worded(self._seat, seat)

    def suit(self, suit: str) -> str:
        raise KeyError(suit)

    def sentence(self, ruling: Ruling, names: Names | None = None, viewer: str | None = None, **given: str) -> str:
        """The viewer is called "you". Without one, a refusal addresses whoever moved; pass "" to address nobody.

        `given` fills blanks in place of what the ruling says.
        """
        if viewer is None:
            viewer = ruling.seat if isinstance(ruling.clause, self.refusals) else ""
        sentence = self.sentences[ruling.clause]
        text = sentence.to if sentence.to and viewer and viewer == ruling.seat else sentence.about
        return capfirst(str(text) % Blanks(self, ruling, names, viewer, given))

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


def _worded(word: Callable[[str], str], name: str) -> str:
    """A round names the same few cards and seats hundreds of times, and each name takes several look-ups."""
    return _remembered(word, name, get_language())


@lru_cache(maxsize=1024)
def _remembered(word: Callable[[str], str], name: str, language: str | None) -> str:
    return word(name)

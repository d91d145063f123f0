"""What can be found. Each app registers its own at start-up."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from rules.content import Basis, Text
from rules.engine import AnyGame
from rules.languages import LazyText
from rules.parts import INSTALLED_GAMES


@dataclass(frozen=True)
class Line:
    text: Text
    basis: Basis = Basis.PUBLISHED


@dataclass(frozen=True)
class Kind:
    id: str
    label: LazyText
    weight: float = 1
    """Below 1 for pages that define or teach, rather than answer."""


@dataclass(frozen=True)
class Document:
    kind: Kind
    game: AnyGame
    id: str
    rule: str | None
    """The rule that it chiefly rests on; None for a game's guide, which is about them all."""
    title: Text
    url: Callable[[], str]
    """In the active language."""
    lines: tuple[Line, ...]
    """Its ruling, shown in place when it comes first."""
    asks: tuple[str, ...] = ()
    """Other ways in which people ask for it. They are searched and never shown."""
    names: tuple[str, ...] = ()
    """Typing exactly one of these puts it first."""
    note: Text | None = None
    cards: tuple[str, ...] = ()
    approved: tuple[str, ...] = ()
    """Wordings that an editor has said it answers. Typing one whole puts it first."""
    is_editors: bool = False
    """Whether an editor wrote it. No list of words was made with it in mind, so its title also puts it first."""


Source = Callable[[AnyGame], Iterable[Document]]
_sources: list[Source] = []


def register(source: Source) -> None:
    _sources.append(source)


def registered() -> Iterator[Document]:
    return (document for game in INSTALLED_GAMES.values() for source in _sources for document in source(game))


def in_all_languages(*texts: Text) -> tuple[str, ...]:
    return tuple(each for text in texts for each in text.root.values())

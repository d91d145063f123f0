"""What a game tells the referee: how a kind of argument is described, and what is left open by the description."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from django.utils.translation import gettext as _

from rules.display import Spot, TableView, Zone
from rules.engine import AnyGame, Clause, Game, Move, Needs, Options, Ruling
from rules.engine.notation import Field
from rules.engine.ruling import P
from rules.languages import LazyText
from rules.parts import PartRegistry
from rules.referee.case import WHOLE, Case, Shown
from rules.referee.claims import Claim, capitalised, worded
from rules.wording import Names, wording


class ImpossibleError(Exception):
    """A tap that would make a table that cannot exist. Its text explains why."""

    def __init__(self, message: str = "") -> None:
        super().__init__(message or _("That does not fit this table."))


@dataclass(frozen=True)
class World(Generic[P]):
    """One way in which the open facts might stand. The referee says only what holds in every one."""

    position: P
    moves: tuple[Move, ...]
    names: Names
    supposed: Mapping[str, str] = field(default_factory=dict)
    vouched: str = ""
    """A seat whose cards were listed, so that a stand-in among them casts no doubt on its moves."""


@dataclass(frozen=True)
class Answer:
    value: str
    label: LazyText
    cards: tuple[str, ...] = ()
    suit: str = ""


@dataclass(frozen=True)
class Question:
    text: LazyText
    fact: str = ""
    """Empty where it is the engine that asks, for a card."""
    answers: tuple[Answer, ...] = ()
    keys: tuple[str, ...] = ()
    """The cards that may be tapped in answer."""
    slot: str = ""
    """Where those cards are entered while the table is being described."""
    lead: str = ""
    """What is settled already."""
    given: str = ""


@dataclass(frozen=True)
class Slot:
    """A part of the table that is described by tapping."""

    id: str
    label: str
    prompt: str
    cards: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()
    others: tuple[Answer, ...] = ()
    """Keys that are not cards."""
    suit: str = ""
    notes: Mapping[int, str] = field(default_factory=dict)
    is_playable: bool = False
    """Whether the ruling is about these cards."""


class Topic(ABC, Generic[P]):
    """The defaults suit a table on which nothing is left open."""

    game: Game[P]
    id: str = WHOLE
    label: LazyText = ""
    facts: Mapping[str, Collection[str]] = {}
    """The values that a link may give each fact."""
    has_unique_cards = False

    def blank(self, options: Options) -> Case[P]:
        raise ImpossibleError

    def fits(self, case: Case[P]) -> bool:
        """Whether this topic could have made the case. Anyone can make a link."""
        return True

    # Describing

    def slots(self, case: Case[P]) -> tuple[Slot, ...]:
        return ()

    def add(self, case: Case[P], value: str) -> Case[P]:
        """Put one of its keys in the case's slot."""
        raise ImpossibleError

    def remove(self, case: Case[P], index: int) -> Case[P]:
        raise ImpossibleError

    def taps_for(self, position: Field, options: Options) -> Iterable[tuple[str, str]]:
        """The slots and keys that describe a written position, which may be an impossible one."""
        return ()

    def is_begun(self, case: Case[P]) -> bool:
        """Whether enough has been described for there to be anything to rule on, or to ask."""
        return True

    def offers_choice(self, position: P) -> bool:
        """Whether other cards for the seat on turn could make for another ruling."""
        return True

    @abstractmethod
    def reopened(self, case: Case[P], position: P, move: Move | None) -> Case[P] | None:
        """A description to change, of the position in which `move` was tried."""

    # Asking

    def worlds(self, case: Case[P]) -> Sequence[World[P]]:
        """The likeliest first, and the one with the fewest stand-ins last."""
        return [World(case.position, case.moves, self.names(case))]

    def must_ask(self, case: Case[P], position: P) -> str:
        """A fact without which play cannot go on from here, though no world differs in it."""
        return ""

    def question(self, case: Case[P], fact: str) -> Question:
        raise ImpossibleError

    def answered(self, case: Case[P]) -> tuple[Question, ...]:
        """The questions that stay on the page, to be answered differently."""
        return ()

    def answer(self, case: Case[P], fact: str, value: str) -> Case[P]:
        return case.with_fact(fact, value)

    def condition(self, fact: str, values: Sequence[str]) -> str:
        """Heads what follows only if the fact has one of these values."""
        raise KeyError(fact)

    @abstractmethod
    def card_question(self, needs: Needs) -> Question: ...

    @abstractmethod
    def reveal(self, position: P, shown: Shown, move: Move | None) -> P:
        """Put the card in place of an unknown one. A card that has no such place changes nothing."""

    def with_room(self, case: Case[P], seat: str) -> Case[P]:
        """The case once the seat is known to hold a card besides those that it has played."""
        return case

    # Playing on

    @abstractmethod
    def attempts(self, position: P, options: Options) -> Sequence[Move]:
        """The moves worth ruling on."""

    @abstractmethod
    def unseen_cards(self, position: P) -> tuple[str, ...]:
        """What the seat on turn might play from among its unknown cards."""

    def spent_cards(self, position: P) -> Collection[str]:
        """Those of them that are known to be elsewhere."""
        return ()

    def zone(self, position: P) -> Zone:
        """Where the seat on turn plays from."""
        return Zone.HAND

    def play_unseen(self, case: Case[P], position: P, card: str) -> Case[P]:
        return case.with_moves((*case.moves, Move(str(case.game.turn(position)), "play", (card,))))

    def seated(self, position: P, move: Move) -> Move:
        return move

    def cards_of(self, position: P, move: Move) -> tuple[str, ...]:
        return move.played

    def move_at(self, position: P, spot: Spot) -> Move | None:
        """What tapping a card on the table tries."""
        return Move(spot.seat, "play", (spot.card,)) if spot.seat else None

    # Telling

    def names(self, case: Case[P]) -> Names:
        """What to call the seats, where the visitor gave none."""
        return {}

    def claims(self, case: Case[P], world: World[P], position: P, ruling: Ruling) -> tuple[Claim, ...]:
        """A ruling on a move from `position`, in words that rest on no stand-in."""
        return (worded(case.game, ruling, world.names, case.seat),)

    def foreseen(self, move: Move) -> tuple[Clause, ...]:
        """The statements that govern a move whose outcome waits for a card."""
        return ()

    def move_label(self, move: Move, names: Names) -> str:
        return wording(self.game).move(move, names)

    def deed(self, move: Move, names: Names) -> str:
        """The move as a verdict names it: "taking the pile"."""
        return _("playing %(cards)s") % {"cards": wording(self.game).cards(move.args)}

    def upshot(self, position: P) -> str:
        """A line for the headline, where the move that led here has decided something."""
        return ""

    def caveat(self, case: Case[P]) -> str:
        return ""

    def trimmed(self, case: Case[P], position: P, table: TableView) -> TableView | None:
        """The table without its stand-ins."""
        return table


def minus(cards: tuple[str, ...], index: int) -> tuple[str, ...]:
    return cards[:index] + cards[index + 1 :]


topics_of = PartRegistry[Mapping[str, Topic[Any]]]()


def opening_topic(game: AnyGame) -> Topic[Any]:
    return next(iter(topics_of(game).values()))


def topic_of(case: Case[P]) -> Topic[P]:
    return topics_of(case.game)[case.topic]


def move_line(topic: Topic[Any], move: Move, names: Names) -> str:
    return capitalised(f"{wording(topic.game).seat(move.seat, names)}: {topic.move_label(move, names)}")

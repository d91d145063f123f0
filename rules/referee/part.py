"""A game's part of the referee: for each subject of argument, its logic, its phrases and how its table is drawn."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic

from django.utils.translation import gettext as _

from rules.display import Spot, TableView, Zone
from rules.engine import Clause, Game, Move, Options, Ruling
from rules.engine.ruling import P
from rules.languages import LazyText
from rules.parts import PartRegistry
from rules.referee.core import Attempt, PossibleTable
from rules.referee.core.case import AnyCase, Case, Subject, Subjects
from rules.wording import Names, wording

_NAME_OPENING_A_SENTENCE = re.compile(r"(?:^|(?<=[.!?] ))\N{FIRST STRONG ISOLATE}\w")


@dataclass(frozen=True, slots=True)
class Reason:
    """One sentence of a ruling, with the statement that it rests on."""

    text: str
    clause: Clause
    who: str = ""


@dataclass(frozen=True)
class Answer:
    value: str
    label: LazyText
    cards: tuple[str, ...] = ()
    suit: str = ""


class Prompts(Generic[P]):
    """The words with which a table is entered and asked about, by the ids that its logic uses."""

    title: LazyText = ""
    """Empty for a subject that nobody starts from."""
    slots: Mapping[str, tuple[LazyText, LazyText]] = {}
    """Each one's label and prompt."""
    notes: Mapping[str, LazyText] = {}
    impossible: Mapping[str, LazyText] = {}
    questions: Mapping[str, LazyText] = {}
    settled: Mapping[str, LazyText] = {}
    """What is known already by the time that a fact is asked for."""
    answers: Mapping[str, Mapping[str, LazyText]] = {}
    """By fact or slot, and then by value."""

    def prompt(self, case: Case[P], slot: str) -> LazyText:
        return self.slots[slot][1]

    def question(self, case: Case[P], fact: str) -> LazyText:
        return self.questions[fact]

    def answer(self, case: Case[P], fact: str, value: str) -> Answer:
        return Answer(value, self.answers.get(fact, {}).get(value, value))


class Phrases(Generic[P]):
    """The words of a ruling, beyond the sentences that every page has."""

    game: Game[P]
    conditions: Mapping[str, Mapping[str, LazyText]] = {}
    """By fact, and then by value."""
    foreseen: Mapping[str, tuple[Clause, ...]] = {}
    """By verb, the statements that govern a move whose outcome waits for a card."""

    def names(self, case: Case[P], table: PossibleTable[P]) -> Names:
        """What to call the seats, where the visitor gave none."""
        return {}

    def condition(self, fact: str, values: Sequence[str]) -> str:
        """Heads what follows only if the fact has one of these values."""
        return " ".join(dict.fromkeys(str(self.conditions[fact][value]) for value in values))

    def reasons(self, case: Case[P], tried: Attempt, ruling: Ruling, **blanks: str) -> tuple[Reason, ...]:
        """In words that rest on no stand-in."""
        sentence = wording(self.game).sentence(ruling, self.names(case, tried.table), case.seat, **blanks)
        return (Reason(capitalised(sentence), ruling.clause, tried.table.who(ruling.seat)),)

    def button(self, move: Move, names: Names) -> str:
        return wording(self.game).move(move, names)

    def in_verdict(self, move: Move) -> str:
        """The move as a verdict names it: "taking the pile"."""
        return _("playing %(cards)s") % {"cards": wording(self.game).cards(move.args)}

    def news(self, position: P) -> str:
        """A line for the headline, where the move that led here has decided something."""
        return ""

    def caveat(self, case: Case[P]) -> str:
        return ""


class Drawing(Generic[P]):
    """How the table at which play has arrived is shown and tapped."""

    has_unique_cards = False

    def zone(self, position: P) -> Zone:
        """Where the seat on turn plays from."""
        return Zone.HAND

    def move_at(self, position: P, spot: Spot) -> Move | None:
        """What tapping a card on the table tries."""
        return Move(spot.seat, "play", (spot.card,)) if spot.seat else None

    def trimmed(self, case: Case[P], position: P, table: TableView) -> TableView | None:
        """The table without its stand-ins."""
        return table

    def typed_moves(self, position: P) -> str:
        """The template of a form for the moves that have no button."""
        return ""


@dataclass(frozen=True)
class SubjectPage(Generic[P]):
    subject: Subject[P]
    prompts: Prompts[P]
    phrases: Phrases[P]
    drawing: Drawing[P]


@dataclass(frozen=True)
class RefereePart:
    pages: Sequence[SubjectPage[Any]]
    """The referee opens with the first. One must be for the subject `WHOLE`."""

    @cached_property
    def subjects(self) -> Subjects:
        return {page.subject.id: page.subject for page in self.pages}

    def blank(self, options: Options) -> AnyCase:
        return self.pages[0].subject.entry.blank(options)


referee_part = PartRegistry[RefereePart]()


def page_of(case: Case[P]) -> SubjectPage[P]:
    return next(page for page in referee_part(case.game).pages if page.subject is case.subject)


def capitalised(text: str) -> str:
    """The referee's names, such as "your partner", are not proper nouns."""
    return _NAME_OPENING_A_SENTENCE.sub(lambda found: found[0].upper(), text)

"""All that a visitor has told the referee, and what a game supplies for each subject of argument."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self

from rules.engine import UNKNOWN, Fact, Fault, Game, Move, Needs, Options, Scenario, Step, UnreadableError
from rules.engine.notation import Field
from rules.engine.ruling import P
from rules.referee.core.verdicts import PossibleTable

WHOLE = "whole"
"""The subject of a scenario that was handed over complete, such as a rule's example."""

OPEN = "?"
"""The value of a fact that has not been given."""

YES, NO = "yes", "no"

NOT_GIVEN = (UNKNOWN,)
"""A hand or a pile of which nothing has been said."""

MOST_SHOWN = 200


class ImpossibleError(Exception):
    """A tap that would make a table that cannot exist. `reason` is a key of the game's phrases."""

    def __init__(self, reason: str = "", card: str = "") -> None:
        super().__init__(reason)
        self.reason, self.card = reason, card


@dataclass(frozen=True)
class Shown:
    """A card that became known once `step` moves had been made, in answer to `fact`. Empty for "there is none"."""

    step: int
    fact: Fact
    card: str


@dataclass(frozen=True)
class Slot:
    """A part of the table that is described by tapping."""

    id: str
    cards: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()
    others: tuple[str, ...] = ()
    """Keys that are not cards."""
    suit: str = ""
    notes: Mapping[int, str] = field(default_factory=dict)
    is_playable: bool = False
    """Whether the ruling is about these cards."""


@dataclass(frozen=True)
class OpenFact:
    """Something to ask the visitor."""

    name: str
    answers: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()
    """The cards that may be tapped in answer."""
    slot: str = ""
    """Where those cards are entered while the table is being described."""


@dataclass(frozen=True)
class Case(Generic[P]):
    """A link holds exactly this."""

    scenario: Scenario[P]
    """Where a fact is open, its position holds a stand-in, on which no ruling may rest."""
    subject: "Subject[P]"
    seat: str = ""
    """Whom the ruling calls "you"."""
    slot: str = ""
    """The part of the table that is being described; empty once play has gone on."""
    facts: Mapping[str, str] = field(default_factory=dict)
    shown: tuple[Shown, ...] = ()

    @property
    def game(self) -> Game[P]:
        return self.scenario.game

    @property
    def position(self) -> P:
        return self.scenario.position

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.scenario.moves

    @property
    def options(self) -> Options:
        return self.scenario.options

    @property
    def slots(self) -> tuple[Slot, ...]:
        return self.subject.entry.slots(self)

    def is_open(self, fact: str) -> bool:
        return self.facts.get(fact) == OPEN

    def at(self, position: P) -> Self:
        return replace(self, scenario=replace(self.scenario, position=position))

    def with_options(self, options: Options) -> Self:
        return replace(self, scenario=replace(self.scenario, options=options))

    def with_fact(self, fact: str, value: str) -> Self:
        return replace(self, facts={**self.facts, fact: value})

    def without(self, *facts: str) -> Self:
        """Once the position itself says how these stand."""
        return replace(self, facts={fact: value for fact, value in self.facts.items() if fact not in facts})

    def with_moves(self, moves: tuple[Move, ...]) -> Self:
        return replace(self, scenario=replace(self.scenario, moves=moves))

    def showing(self, step: int, fact: Fact, card: str) -> Self:
        return replace(self, shown=(*self.shown, Shown(step, fact, card)))

    def described(self, slot: str) -> Self:
        """As it stood before play went on."""
        return replace(self.with_moves(()), slot=slot, shown=())

    def write(self) -> dict[str, Any]:
        shown = [[each.step, each.fact.value, each.card] for each in self.shown]
        parts = [self.subject.id, self.seat, self.slot, dict(self.facts), shown]
        while not parts[-1]:
            parts.pop()
        return self.scenario.write() | {"case": parts}


AnyCase = Case[Any]


class Entry(ABC, Generic[P]):
    """How a table is entered by tapping. The defaults suit one that was handed over complete."""

    def blank(self, options: Options) -> Case[P]:
        raise ImpossibleError

    def fits(self, case: Case[P]) -> bool:
        """Whether taps could have made the case. Anyone can make a link."""
        return True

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
        """Whether enough has been entered for there to be anything to rule on, or to ask."""
        return True

    def offers_choice(self, position: P) -> bool:
        """Whether other cards for the seat on turn could make for another ruling."""
        return True

    @abstractmethod
    def reopened(self, case: Case[P], position: P, move: Move | None) -> Case[P] | None:
        """A description to change, of the position in which `move` was tried."""


class Unknowns(ABC, Generic[P]):
    """What a description leaves open, and how it is asked for. The defaults leave only unknown cards."""

    facts: Mapping[str, Collection[str]] = {}
    """The values that a link may give each fact, besides `OPEN`."""

    def possible_tables(self, case: Case[P]) -> Sequence[PossibleTable[P]]:
        """The one with the fewest stand-ins comes last."""
        return [PossibleTable(case.position)]

    def moves(self, case: Case[P]) -> tuple[Move, ...]:
        """Those that are made at each of them."""
        return case.moves

    def filled_out(self, position: P) -> P:
        """A possible table may be a sketch. This is one that is ruled on alike, and that could be dealt and written."""
        return position

    def must_ask(self, case: Case[P], position: P, steps: Sequence[Step[P]]) -> str:
        """A fact without which play cannot go on from here, though the tables do not differ in it."""
        return ""

    def ask(self, case: Case[P], fact: str) -> OpenFact:
        """For this fact, or for one that must be known first."""
        return OpenFact(fact, tuple(self.facts[fact]))

    def ask_card(self, case: Case[P], position: P, needs: Needs) -> OpenFact:
        """For what the engine needs: under the name of its `Fact`, or under that of one of `facts`."""
        return OpenFact(needs.fact.value)

    def answered(self, case: Case[P]) -> tuple[OpenFact, ...]:
        """Those that stay on the page, to be answered differently."""
        return ()

    def answer(self, case: Case[P], fact: str, value: str) -> Case[P]:
        return case.with_fact(fact, value)

    @abstractmethod
    def reveal(self, position: P, shown: Shown, move: Move | None) -> P:
        """Put the card in place of an unknown one. A card that has no such place changes nothing."""

    def with_room(self, case: Case[P], seat: str) -> Case[P]:
        """The case once the seat is known to hold a card besides those that it has played."""
        return case


class NextMoves(Generic[P]):
    """The moves that the page offers. The defaults offer none."""

    def worth_trying(self, position: P, options: Options) -> Sequence[Move]:
        return ()

    def unseen_cards(self, position: P) -> tuple[str, ...]:
        """What the seat on turn might play from among its unknown cards."""
        return ()

    def spent_cards(self, position: P) -> Collection[str]:
        """Those of them that are known to be elsewhere."""
        return ()

    def play_unseen(self, case: Case[P], position: P, card: str) -> Case[P]:
        return case.with_moves((*case.moves, Move(str(case.game.turn(position)), "play", (card,))))

    def seated(self, position: P, move: Move) -> Move:
        return move

    def cards_of(self, position: P, move: Move) -> tuple[str, ...]:
        return move.played


@dataclass(frozen=True, eq=False)
class Subject(Generic[P]):
    """One kind of argument: a trick, an auction, a turn."""

    id: str
    entry: Entry[P]
    unknowns: Unknowns[P]
    next_moves: NextMoves[P]


Subjects = Mapping[str, Subject[Any]]


def read_case(game: Game[Any], subjects: Subjects, data: object) -> AnyCase:
    """Raise `UnreadableError` unless `Case.write` could have given the data."""
    if not isinstance(data, dict):
        raise UnreadableError("", Fault.NOT_OBJECT)
    scenario = Scenario.read(game, {key: part for key, part in data.items() if key != "case"}, partial=True)
    whole = Field(data, "")["case"]
    name, seat, slot, facts, shown = _parts(whole, 5)
    subject = subjects[name.one_of(subjects, Fault.INCONSISTENT)]
    known = subject.unknowns.facts
    given = [fact for fact in known if facts and facts.only(known)[fact]]
    case = Case(
        scenario,
        subject,
        seat.one_of(("", *game.seats(scenario.position)), Fault.UNKNOWN_SEAT) if seat else "",
        slot.text() if slot else "",
        {fact: facts[fact].one_of((OPEN, *known[fact]), Fault.INCONSISTENT) for fact in given},
        tuple(_read_shown(game, each) for each in shown),
    )
    whole.must_agree(len(case.shown) <= MOST_SHOWN and subject.entry.fits(case))
    whole.must_agree(not case.slot or any(each.id == case.slot for each in case.slots))
    return case


def minus(cards: tuple[str, ...], index: int) -> tuple[str, ...]:
    return cards[:index] + cards[index + 1 :]


def _read_shown(game: Game[Any], data: Field) -> Shown:
    step, fact, card = _parts(data, 3)
    return Shown(
        step.whole_number(),
        Fact(fact.one_of([each.value for each in Fact], Fault.INCONSISTENT)),
        card.one_of(("", *game.cards), Fault.UNKNOWN_CARD),
    )


def _parts(data: Field, count: int) -> list[Field]:
    """Empty parts at the end are left out of a link."""
    parts = list(data)
    data.must_agree(len(parts) <= count)
    return parts + [Field(None, data.path)] * (count - len(parts))

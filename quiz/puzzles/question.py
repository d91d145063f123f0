"""A scenario and what is asked about it. No answer is kept: `solution` asks the engine."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from operator import attrgetter
from typing import Any, Generic

from quiz.puzzles.solution import Form, IllPosedError, Place, Reason, Remark, Solution, require
from rules.display import Fact
from rules.display.painter import table_part
from rules.engine import AnyGame, Clause, Fault, Move, Replay, Scenario
from rules.engine.notation import Field
from rules.engine.ruling import P
from rules.parts import INSTALLED_GAMES, PartRegistry

VERSION = 1
LONGEST_LIST = 40


@dataclass(frozen=True)
class Question:
    scenario: Scenario[Any]
    """Its moves have been made: the table is shown after them."""
    kind: str
    rule: str = ""
    """The rule that it turns on, where that is not the first that the engine cites."""
    viewer: str = ""
    open: bool = False
    """Whether every known card is face up."""
    then: tuple[Move, ...] = ()
    """Moves that are told but not shown, so that the learner must work out what comes of them."""
    move: Move | None = None
    among: tuple[Move, ...] = ()
    want: tuple[Move, ...] = ()
    """For a lesson's advice: only these legal moves are right."""
    seat: str = ""
    cards: tuple[str, ...] = ()
    choices: tuple[int, ...] = ()
    """Numbers to choose from, instead of typing one."""
    totals: tuple[int, ...] = ()
    teaches: tuple[str, ...] = ()
    """The rules that a lesson's step has just introduced. The step sets it: it is no parameter of `ask`."""

    @classmethod
    def read(cls, scenario: Scenario[Any], ask: object) -> "Question":
        """Read a table of `kind` and its parameters. Raises `UnreadableError` or `IllPosedError`, both ValueErrors."""
        game, data = scenario.game, Field(ask, "ask").only(PARAMETERS)
        seats = game.seats(scenario.position)

        def items(name: str) -> list[Field]:
            found = list(data[name])
            if len(found) > LONGEST_LIST:
                raise data[name].error(Fault.TOO_MANY, LONGEST_LIST)
            return found

        def seat(name: str) -> str:
            return data[name].one_of(seats, Fault.UNKNOWN_SEAT) if data[name] else ""

        def move(field: Field) -> Move:
            found = game.grammar.read(field)
            field.must_agree(found.seat in seats)
            return found

        question = cls(
            scenario,
            kind=data["kind"].one_of(question_part(game).kinds, Fault.INCONSISTENT),
            rule=data["rule"].text() if data["rule"] else "",
            viewer=seat("viewer"),
            open=data["open"].flag(),
            then=tuple(map(move, items("then"))),
            move=move(data["move"]) if data["move"] else None,
            among=tuple(dict.fromkeys(map(move, items("among")))),
            want=tuple(map(move, items("want"))),
            seat=seat("seat"),
            cards=tuple(card.one_of(game.cards, Fault.UNKNOWN_CARD) for card in items("cards")),
            choices=tuple(dict.fromkeys(number.whole_number() for number in items("choices"))),
            totals=tuple(number.whole_number() for number in items("totals")),
        )
        require(question.solution.cited, "the engine has no reason to give")
        return question

    @classmethod
    def load(cls, stored: object) -> "Question":
        """Read what `dump` wrote."""
        data = Field(stored, "").only(("version", "game", "scenario", "ask"))
        data["version"].must_agree(data["version"].value == VERSION)
        game = INSTALLED_GAMES[data["game"].one_of(INSTALLED_GAMES, Fault.INCONSISTENT)]
        return cls.read(Scenario.read(game, data["scenario"].value, partial=True), data["ask"].value)

    def dump(self) -> dict[str, Any]:
        """JSON for a database row. It depends on no generator and no content."""
        return {"version": VERSION, "game": self.game.id, "scenario": self.scenario.write(), "ask": self.ask}

    @property
    def ask(self) -> Mapping[str, object]:
        return {name: _written(value) for name in PARAMETERS if (value := getattr(self, name))}

    @property
    def game(self) -> AnyGame:
        return self.scenario.game

    @property
    def asked(self) -> "Kind":
        return question_part(self.game).kinds[self.kind]

    @cached_property
    def story(self) -> Replay[Any]:
        """The scenario's own moves."""
        return _replayed(self.scenario)

    @property
    def position(self) -> Any:
        return self.story.position

    @cached_property
    def sequel(self) -> Replay[Any]:
        """The moves of `then`."""
        return _replayed(Scenario(self.game, self.position, self.then, self.scenario.options))

    @property
    def learner(self) -> str:
        """The seat whose hand is face up."""
        acting = self.move or next(iter(self.among), None)
        return self.viewer or (acting.seat if acting else table_part(self.game).default_viewer(self.position))

    @cached_property
    def solution(self) -> Solution:
        for name in self.asked.needs:
            require(getattr(self, name), f"a question of kind {self.kind} needs `{name}`")
        # Replaying refuses moves that cannot be made, even for a kind that would not look at them.
        _replay = self.sequel if self.asked.tells else self.story
        solution = self.asked.solve(self)
        require(solution.options, "there is nothing to choose from")
        require(solution.answers or solution.form is Form.EVERY, "no option is right")
        return solution

    @property
    def set_rule(self) -> str:
        """The rule that whoever set it had in mind, if they said."""
        return self.rule or next(iter(self.teaches), "")

    @property
    def chief_rule(self) -> str:
        """The rule that a hint gives."""
        return self.set_rule or self.solution.cited[0].rule

    @property
    def credits(self) -> tuple[str, ...]:
        """The rules that a right answer shows to be known. Following advice, or finding the best move, shows none."""
        if self.teaches:
            return self.teaches
        return () if self.want or self.asked.asks_skill else (self.chief_rule,)


PARAMETERS = tuple(field.name for field in fields(Question) if field.name not in ("scenario", "teaches"))


def _written(value: object) -> object:
    if isinstance(value, tuple):
        return [_written(each) for each in value]
    return str(value) if isinstance(value, Move) else value


def _replayed(scenario: Scenario[Any]) -> Replay[Any]:
    replay = scenario.replay(on_trust=True)
    if replay.stop:
        raise IllPosedError(f"`{scenario.moves[len(replay.steps)]}` cannot be made: {replay.stop}")
    return replay


@dataclass(frozen=True, slots=True)
class Kind:
    solve: Callable[[Question], Solution]
    prompt: Callable[[Question], str]
    needs: tuple[str, ...] = ()
    """The parameters that must be given."""
    hides: tuple[Fact, ...] = ()
    """What the table would give away."""
    table: Callable[[Question], Any] | None = attrgetter("position")
    """The position to draw; None for a question that is about no table."""
    tells: bool = True
    """Whether the moves are told in words, beside the table."""
    asks_skill: bool = False
    """Whether it asks for the best move, where a worse one breaks no rule."""
    diagnose: Callable[[Question, str], Sequence[Reason]] | None = None
    """Why this wrong answer is wrong, by the misconception that yields it. With none, the option's `reasons` say."""
    last_words: Callable[[Move], str | None] | None = None
    """Tells the last move of `then` in other words, where naming its seat would give the answer."""
    goes_on: Callable[[Question, Move], Question | None] | None = None
    """For a puzzle of several moves: the question that follows a right one."""


class QuestionPart(ABC, Generic[P]):
    """How a game's moves are tapped and told in a question."""

    kinds: Mapping[str, Kind]
    """What can be asked, by name."""
    routine: Collection[Clause] = ()
    """Events that explain nothing when there are others."""
    revealing: Collection[Clause] = ()
    """Events that tell a move better than the move does, because they name a card turned over."""

    @abstractmethod
    def place_of(self, position: P, move: Move) -> Place | None:
        """The card to tap for a move; None if it needs a button."""

    @abstractmethod
    def out_of_turn(self, position: P) -> Sequence[Move]:
        """A move for each seat that is not on turn. The first is refused for that reason alone."""

    @abstractmethod
    def tell(self, move: Move, question: Question) -> str:
        """The move as a sentence that says nothing of what comes of it."""

    def why_allowed(self, question: Question, move: Move) -> Remark | None:
        """For a legal move whose events tell what it does, but not why it may be made."""
        return None

    def is_evident(self, move: Move) -> bool:
        """Whether the table shows that the move was made."""
        return False


question_part = PartRegistry[QuestionPart[Any]]()

"""A walkthrough's file, replayed into the table that each of its steps shows."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Generic, Self

from pydantic import Field, PrivateAttr, ValidationInfo, model_validator

from quiz.puzzles import Question
from quiz.puzzles.curated import read_ask
from rules.content import Ending, Id, ScenarioData, content
from rules.engine import AnyGame, Replay, Scenario
from rules.engine.ruling import P
from rules.languages import LazyText
from rules.parts import PartRegistry
from tutorials.content import Spoken, Tutorial, load_tutorials


@dataclass(frozen=True)
class Lot:
    """Cards to set out together."""

    label: str
    cards: tuple[str, ...]


@dataclass(frozen=True)
class WalkthroughPart(Generic[P]):
    folder: Path
    score_label: LazyText
    running_score: Callable[[P], Mapping[str, int]]
    lots: Callable[[P], Iterable[Lot]]
    """How to lay the position out with real cards."""


walkthrough_part = PartRegistry[WalkthroughPart[Any]]()


ALL_ACCEPTED = Ending(refused=None)


class StepData(Spoken):
    back_to: int | None = None
    """Go on from the table of this earlier step, not of the last, to show the same moment played otherwise."""
    moves: tuple[str, ...] = ()
    ends: Ending = ALL_ACCEPTED
    ask: dict[str, Any] | None = None
    """A stop: a question about the table after the moves."""


@dataclass(frozen=True)
class Scene:
    step: StepData
    scenario: Scenario[Any]
    """This step's moves alone."""
    replay: Replay[Any]
    question: Question | None


class Walkthrough(Tutorial, ScenarioData):
    viewer: str
    mistake: Id | None = None
    """The mistake of the game's guide that it shows."""
    steps: tuple[StepData, ...] = Field(min_length=2)

    _moments: tuple[Scene, ...] = PrivateAttr()

    @model_validator(mode="after")
    def _replay_steps(self, info: ValidationInfo) -> Self:
        game = self.scenario.game
        game.read_position(self.position, options=self.scenario.options)  # Whole, to be dealt with real cards.
        if self.moves or self.viewer not in game.seats(self.scenario.position):
            raise ValueError("moves belong to the steps, and the viewer must have a seat")
        if self.mistake not in (None, *(mistake.id for mistake in content(game).guide.mistakes)):
            raise ValueError(f"the guide has no mistake {self.mistake}")
        moments: list[Scene] = []
        for number, step in enumerate(self.steps, start=1):
            try:
                moments.append(self._moment(step, moments, info))
            except ValueError as error:
                raise ValueError(f"step {number}: {error}") from error
        self._moments = tuple(moments)
        return self

    def _moment(self, step: StepData, earlier: list[Scene], info: ValidationInfo) -> Scene:
        if step.back_to is not None and not 1 <= step.back_to <= len(earlier):
            raise ValueError("back_to must name an earlier step")
        start = earlier[(step.back_to or 0) - 1].replay.position if earlier else self.scenario.position
        scenario = replace(self.scenario, position=start, moves=tuple(map(self.scenario.game.read_move, step.moves)))
        replay = scenario.replay()
        step.ends.verify(scenario, replay)
        if step.ask is None:
            return Scene(step, scenario, replay, None)
        stop = replace(scenario, position=replay.position, moves=())
        return Scene(step, scenario, replay, read_ask(stop, {"viewer": self.viewer, "open": True} | step.ask, info))

    @property
    def moments(self) -> tuple[Scene, ...]:
        return self._moments


@cache
def walkthroughs(game: AnyGame) -> Mapping[str, Walkthrough]:
    return load_tutorials(walkthrough_part(game).folder, Walkthrough, game)

"""Questions in content files, and the puzzles set that way: one file a family in `quiz/games/GAME/content/`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Self

from pydantic import Field, PrivateAttr, ValidationInfo, model_validator

from quiz.puzzles.question import Question
from rules.content import ContentError, Id, Model, ScenarioData, Text, content, load_folder
from rules.content.files import require_unique
from rules.engine import AnyGame, Scenario
from rules.parts import PartRegistry


def read_ask(scenario: Scenario[Any], ask: object, info: ValidationInfo) -> Question:
    """For a pydantic validator, which reports the `ValueError` of a question that has no answer."""
    question = Question.read(scenario, ask)
    if question.chief_rule not in (info.context or {})["rules"]:
        raise ValueError(f"unknown rule id: {question.chief_rule}")
    return question


class QuestionData(ScenarioData):
    """A scenario's `position`, `moves` and `options`, and the table `ask`."""

    ask: dict[str, Any]

    _question: Question = PrivateAttr()

    @model_validator(mode="after")
    def _read_ask(self, info: ValidationInfo) -> Self:
        self._question = read_ask(self.scenario, self.ask, info)
        return self

    @property
    def question(self) -> Question:
        return self._question


curated_folder = PartRegistry[Path]()


class Puzzle(QuestionData):
    id: Id
    """Its address, for good."""
    title: Text


class Family(Model):
    id: Id
    title: Text
    puzzles: tuple[Puzzle, ...] = Field(min_length=1)


@cache
def families(game: AnyGame) -> tuple[Family, ...]:
    return load_families(game, curated_folder(game)) if game in curated_folder else ()


def load_families(game: AnyGame, folder: Path) -> tuple[Family, ...]:
    loaded = load_folder(folder, Family, game, content(game).rules)
    every = [puzzle for family in loaded for puzzle in family.puzzles]
    require_unique((puzzle.id for puzzle in every), folder)
    if answered := [puzzle.id for puzzle in every if puzzle.question.want]:
        raise ContentError(f"{folder}: `want` stores an answer, which is for lessons only: {', '.join(answered)}")
    return loaded


@cache
def puzzles(game: AnyGame) -> Mapping[str, Puzzle]:
    """By id, in order."""
    return {puzzle.id: puzzle for family in families(game) for puzzle in family.puzzles}


def on_rule(game: AnyGame, rule: str) -> Puzzle | None:
    return next((puzzle for puzzle in puzzles(game).values() if puzzle.question.chief_rule == rule), None)

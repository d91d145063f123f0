"""A question in a content file."""

from typing import Any, Self

from pydantic import PrivateAttr, ValidationInfo, model_validator

from quiz.puzzles.question import Question
from rules.content import ScenarioData
from rules.engine import Scenario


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

"""A game's lessons, and the proof that they teach every rule before they use it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from quiz.puzzles import Attempt, QuestionView, present
from quiz.puzzles.curated import QuestionData
from rules.content import ContentError, Id, RuleId, content
from rules.engine import AnyGame
from rules.parts import PartRegistry
from tutorials.content import Spoken, Tutorial, load_tutorials
from tutorials.labels import StepText

lessons_folder = PartRegistry[Path]()


class Part(StrEnum):
    """In the order in which they are taken."""

    FIRST = "first"
    """Enough to play a round. It ends at the practice table."""
    RULES = "rules"
    PLAYING_WELL = "playing-well"
    """The second course."""


class LessonStep(Spoken, QuestionData):
    teaches: tuple[RuleId, ...] = ()
    """The rules that `say` introduces, and that solving the step credits. With none, it credits its question's."""
    introduces: tuple[Id, ...] = ()
    """Glossary terms and cards that `say` or `after` explains, apart from those of the rules that it `teaches`."""
    after: StepText | None = None
    """Shown once the step is solved, beside the engine's reason."""

    @model_validator(mode="after")
    def _hand_on_teaches(self) -> Self:
        self._question = replace(self._question, teaches=self.teaches)
        return self

    @property
    def uses(self) -> set[str]:
        """Every rule that the hint, or the mark of any answer, could cite."""
        question = self.question
        return {question.chief_rule, *(reason.rule for reason in question.solution.cited if reason.rule)}

    def present(self, attempt: Attempt, url: str = "") -> QuestionView:
        prompt, otherwise = str(self.prompt or ""), str(self.otherwise or "")
        return present(self.question, attempt, action=url, target="#step", prompt=prompt, otherwise=otherwise)


class Lesson(Tutorial):
    part: Part = Part.RULES
    steps: tuple[LessonStep, ...] = Field(min_length=4, max_length=8)

    @property
    def teaches(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(rule for step in self.steps for rule in step.teaches))


@cache
def course(game: AnyGame) -> Mapping[str, Lesson]:
    folder = lessons_folder(game)
    lessons = load_tutorials(folder, Lesson, game)
    if faults := list(teaching_faults(lessons.values(), content(game).rules)):
        raise ContentError("\n".join(f"{folder}: {fault}" for fault in faults))
    return lessons


def lesson_on(game: AnyGame, rule: str) -> Lesson | None:
    """The last that teaches it, since the first part only sketches what a later lesson goes into."""
    return next((lesson for lesson in reversed(list(course(game).values())) if rule in lesson.teaches), None)


def teaching_faults(lessons: Iterable[Lesson], rules: Iterable[str]) -> Iterator[str]:
    taught: set[str] = set()
    parts_left = list(Part)
    for lesson in lessons:
        if lesson.part in parts_left:
            del parts_left[: parts_left.index(lesson.part)]
        else:
            yield f"{lesson.id} is in the part `{lesson.part}`, which has ended"
        for number, step in enumerate(lesson.steps, start=1):
            taught.update(step.teaches)
            if early := sorted(step.uses - taught):
                yield f"{lesson.id}, step {number}, uses rules that are not taught yet: {', '.join(early)}"
    if untaught := [rule for rule in rules if rule not in taught]:
        yield f"no lesson teaches: {', '.join(untaught)}"

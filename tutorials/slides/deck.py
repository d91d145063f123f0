"""A game's `slides.toml`, and the order in which its slides and their moves are shown."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Self

from pydantic import Field, ValidationInfo, model_validator

from rules.content import Basis, Example, Model, Text, content
from rules.content.fields import Id, game_of
from rules.content.files import load_file
from rules.content.schema import CitedSource, OptionalBasis
from rules.display.stepper import step_count
from rules.engine import AnyGame
from rules.parts import PartRegistry
from rules.reading.figures import reading_part

LONGEST_LINE = 170
"""In characters: about what is said in one breath, and what a phone has room for above the table."""

slides_file = PartRegistry[Path]()


class Slide(Model):
    title: Text
    say: Text
    """What the host says aloud."""
    basis: OptionalBasis = Basis.PUBLISHED
    source: CitedSource = None
    example: Example | None = None
    figure: Id | None = None

    @model_validator(mode="after")
    def _can_be_shown(self, info: ValidationInfo) -> Self:
        if long := [language for language, line in self.say.root.items() if len(line) > LONGEST_LINE]:
            raise ValueError(f"say is longer than {LONGEST_LINE} characters in: {', '.join(long)}")
        if self.figure:
            part = reading_part.get(game_of(info))
            if not part or self.figure not in {*part.figures, *part.ruled_figures}:
                raise ValueError(f"unknown figure: {self.figure}")
        return self

    @property
    def steps(self) -> int:
        return step_count(self.example) if self.example else 1


@dataclass(frozen=True, slots=True)
class Place:
    """Both count from 1."""

    slide: int
    step: int = 1


class Deck(Model):
    slides: tuple[Slide, ...] = Field(min_length=2)

    @model_validator(mode="after")
    def _each_shows_one_thing(self) -> Self:
        for number, slide in enumerate(self.slides, start=1):
            if bool(slide.example) + bool(slide.figure) != (number < len(self.slides)):
                raise ValueError(f"slide {number}: give an example or a figure, and on the last slide neither")
        return self

    @cached_property
    def places(self) -> list[Place]:
        return [
            Place(number, step)
            for number, slide in enumerate(self.slides, start=1)
            for step in range(1, slide.steps + 1)
        ]


@cache
def deck(game: AnyGame) -> Deck:
    return load_file(slides_file(game), Deck, game, content(game).rules, content(game).sources)

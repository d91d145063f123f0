"""The building blocks of every content file, in this app and those above it."""

import re
from typing import Annotated, Self

from django.conf import settings
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    RootModel,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)

from rules import french
from rules.engine import AnyGame
from rules.languages import COMPLETE_LANGUAGES, FALLBACK, tagged, text_language

NUMBER = re.compile(r"\{(\w+)([+-]\d+)?\}")
_NUMBER_OR_QUOTED = re.compile(rf"{NUMBER.pattern}|\{{(?P<quoted>{NUMBER.pattern})\}}")


def literally(text: str) -> str:
    """What to write in a file for it to be shown as it is, braces and all."""
    return NUMBER.sub(lambda found: f"{{{found[0]}}}", text)


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Text(RootModel[dict[str, str]]):
    """Plain text by language. `str()` gives the active one's, or else the English, marked as such.

    `{target}` in a file stands for that number of the game's published rules, and `{target-80}` for 80 less.
    `{{target}}` stands for the word in braces.
    """

    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _with_numbers(cls, texts: object, info: ValidationInfo) -> object:
        def number(found: re.Match[str]) -> str:
            if found["quoted"]:
                return found["quoted"]
            if found[1] not in (numbers := game_of(info).default_rules.values):
                raise ValueError(f"unknown number: {found[0]}")
            return str(numbers[found[1]] + int(found[2] or 0))

        if not (info.context and isinstance(texts, dict)):
            return texts
        return {
            code: _NUMBER_OR_QUOTED.sub(number, text) if isinstance(text, str) else text for code, text in texts.items()
        }

    @field_validator("root")
    @classmethod
    def _typeset(cls, texts: dict[str, str]) -> dict[str, str]:
        return texts | {"fr": french.typeset(texts["fr"])} if "fr" in texts else texts

    @model_validator(mode="after")
    def _in_the_complete_languages(self, info: ValidationInfo) -> Self:
        will_do = info.context and info.context.get("any_language") and any(map(str.strip, self.root.values()))
        if not will_do and (missing := self.missing):
            raise ValueError(f"missing translation: {', '.join(missing)}")
        if unknown := sorted(self.root.keys() - dict(settings.LANGUAGES).keys()):
            raise ValueError(f"unknown language: {', '.join(unknown)}")
        return self

    @property
    def missing(self) -> list[str]:
        """Only an editor's text, until it goes into a file, may lack one of the complete languages."""
        return [code for code in COMPLETE_LANGUAGES if not self.root.get(code, "").strip()]

    def __str__(self) -> str:
        return self.in_language(text_language())

    def in_language(self, language: str) -> str:
        if text := self.root.get(language, "").strip():
            return text
        other = FALLBACK if FALLBACK in self.root else next(iter(self.root))
        return tagged(self.root[other].strip(), other)


def game_of(info: ValidationInfo) -> AnyGame:
    """The game whose file is being loaded."""
    assert info.context is not None
    game: AnyGame = info.context["game"]
    return game


def _known_card(card: str, info: ValidationInfo) -> str:
    if card not in game_of(info).cards:
        raise ValueError(f"unknown card: {card}")
    return card


def _known_rule(rule: str, info: ValidationInfo) -> str:
    assert info.context is not None
    if rule not in info.context["rules"]:
        raise ValueError(f"unknown rule id: {rule}")
    return rule


Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+([-_][a-z0-9]+)*$")]
CardId = Annotated[str, AfterValidator(_known_card)]
RuleId = Annotated[str, AfterValidator(_known_rule)]

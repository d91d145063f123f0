"""The building blocks of every content file, in this app and those above it."""

from typing import Annotated, Self

from django.conf import settings
from django.utils.translation import get_language
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    RootModel,
    StringConstraints,
    ValidationInfo,
    model_validator,
)

from rules.engine import AnyGame


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Text(RootModel[dict[str, str]]):
    """Plain text in every language of the site. `str()` gives the active one."""

    model_config = ConfigDict(frozen=True)

    @model_validator(mode="after")
    def _in_every_language(self) -> Self:
        languages = {code for code, _name in settings.LANGUAGES}
        if missing := [code for code in sorted(languages) if not self.root.get(code, "").strip()]:
            raise ValueError(f"missing translation: {', '.join(missing)}")
        if unknown := sorted(self.root.keys() - languages):
            raise ValueError(f"unknown language: {', '.join(unknown)}")
        return self

    def __str__(self) -> str:
        return self.in_language(get_language() or settings.LANGUAGE_CODE)

    def in_language(self, language: str) -> str:
        return self.root[language].strip()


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

"""The types that the calls share, and those that a game adds."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Literal

from django.conf import settings
from ninja import Router
from pydantic import BaseModel, ConfigDict, Field, GetPydanticSchema, WrapValidator, create_model

from rules.engine import AnyGame
from rules.parts import INSTALLED_GAMES, PartRegistry

DEFAULT_LANGUAGE: str = settings.LANGUAGE_CODE

if TYPE_CHECKING:
    GameId = str
    Language = str
else:
    # Worked out when a call is described, by which time the games are installed.
    GameId = Annotated[str, GetPydanticSchema(lambda _type, schema_of: schema_of(Literal[*INSTALLED_GAMES]))]
    # Declared by each call so that it is checked and described. The language is already active when the call runs.
    Language = Annotated[Literal[*dict(settings.LANGUAGES)], Field(description="The language of all prose.")]


class StrictSchema(BaseModel):
    """A request's body: "7" is not a number, and a misspelt field is an error rather than a silent default."""

    model_config = ConfigDict(strict=True, extra="forbid")


# For `Annotated`: describe the type, and pass the value on unread.
AS_SENT = WrapValidator(lambda value, _validate: value)


def one_of(*choices: object) -> Any:
    """For `Annotated`: describe a value as one of these."""
    return Field(json_schema_extra={"enum": [*choices]})  # type: ignore[list-item]


@dataclass(frozen=True)
class ApiPart:
    """The types only describe. The engine alone reads a position, so that the API and the pages accept the same."""

    position: Any
    result: Any
    example: Mapping[str, object]
    """The body of a call to the referee."""
    router: Router | None = None
    """Calls that only this game has."""


api_part = PartRegistry[ApiPart]()


@cache
def options_schema(game: AnyGame) -> type[StrictSchema]:
    """The house rules of a call, for the OpenAPI description. The engine does the reading."""
    usual = game.default_rules
    options: dict[str, Any] = {
        name: (int | None, Field(usual.values[name], ge=scale[0], le=scale[-1], multiple_of=scale.step))
        if (scale := choice.scale)
        else (bool | None, False)
        for name, choice in usual.choices().items()
    }
    return create_model(f"{game.id.title()}Options", __base__=StrictSchema, **options)

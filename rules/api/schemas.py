"""Types that more than one call takes."""

from typing import TYPE_CHECKING, Annotated, Literal

from django.conf import settings
from pydantic import BaseModel, ConfigDict, Field

from rules.engine import GAMES

DEFAULT_LANGUAGE: str = settings.LANGUAGE_CODE

if TYPE_CHECKING:
    GameId = str
    Language = str
else:
    GameId = Literal[*GAMES]
    # Declared by each call so that it is checked and described. The language is already active when the call runs.
    Language = Annotated[Literal[*dict(settings.LANGUAGES)], Field(description="The language of all prose.")]


class StrictSchema(BaseModel):
    """A request's body: "7" is not a number, and a misspelt field is an error rather than a silent default."""

    model_config = ConfigDict(strict=True, extra="forbid")

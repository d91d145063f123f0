"""Each game's `Position` and `Result`, as the OpenAPI description shows them, in a module named for the game.

These types only describe. The engine alone reads a position, so that the API and the pages accept the same ones.
"""

from typing import Any

from pydantic import Field, WrapValidator

# For `Annotated`: describe the type, and pass the value on unread.
AS_SENT = WrapValidator(lambda value, _validate: value)


def one_of(*choices: object) -> Any:
    """For `Annotated`: describe a value as one of these."""
    return Field(json_schema_extra={"enum": [*choices]})  # type: ignore[list-item]

"""The JSON API's calls, and what they share. A feature adds a call with a `router` in its `api.py`."""

from rules.api.errors import ERRORS, ApiError
from rules.api.schemas import DEFAULT_LANGUAGE, GameId, Language, StrictSchema

__all__ = ["DEFAULT_LANGUAGE", "ERRORS", "ApiError", "GameId", "Language", "StrictSchema"]

"""The JSON API's calls, and what they share."""

from rules.api.responses import ERRORS, ApiError
from rules.api.schemas import DEFAULT_LANGUAGE, GameId, Language, StrictSchema

__all__ = ["DEFAULT_LANGUAGE", "ERRORS", "ApiError", "GameId", "Language", "StrictSchema"]

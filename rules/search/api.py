"""`GET /api/v1/search`."""

from django.http import HttpRequest
from ninja import Router, Schema
from pydantic import Field

from rules.api import DEFAULT_LANGUAGE, ERRORS, ApiError, GameId, Language
from rules.parts import INSTALLED_GAMES
from rules.search.finder import LONGEST_QUERY, finder
from rules.search.views import too_long_message

router = Router()


class SearchResult(Schema):
    kind: str = Field(description="`rule`, `faq`, `card`, `term`, `lesson` or `guide`. More may be added.")
    game: GameId
    id: str
    rule: str | None = Field(description="The rule that the result chiefly rests on.")
    title: str
    url: str


class SearchResults(Schema):
    results: list[SearchResult] = Field(description="Best first, at most 10, and empty when nothing fits.")


@router.get("/search", response={200: SearchResults, **ERRORS}, summary="Search the rules of every game")
def search(
    request: HttpRequest, q: str = "", game: GameId | None = None, lang: Language = DEFAULT_LANGUAGE
) -> SearchResults:
    """`q` is plain text of at most 500 characters, in any language. `game` keeps the results to one game."""
    if len(q) > LONGEST_QUERY:
        raise ApiError("q", too_long_message(q))
    found = finder().find(q, prefer=INSTALLED_GAMES[game], only=True) if game else finder().find(q)
    return SearchResults(
        results=[
            SearchResult(
                kind=each.kind.id, game=each.game.id, id=each.id, rule=each.rule, title=str(each.title), url=each.url()
            )
            for each in found.documents
        ]
    )

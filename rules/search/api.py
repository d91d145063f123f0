"""`GET /api/v1/search`."""

from typing import Literal

from django.http import HttpRequest
from ninja import Router, Schema
from pydantic import Field

from rules.api import DEFAULT_LANGUAGE, ERRORS, ApiError, GameId, Language
from rules.content import Basis
from rules.languages import about, untagged
from rules.parts import INSTALLED_GAMES
from rules.search.answers import Answer, answer_to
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


class SearchAnswer(Schema):
    verdict: Literal["yes", "no", "depends"]
    text: str = Field(description="The question as it was understood, the verdict, the reason and what was assumed.")
    rule: str
    basis: Basis
    url: str = Field(description="The table in the referee or, for a question without one, the rule's page.")


class SearchResults(Schema):
    answer: SearchAnswer | None = Field(description="The engine's, if `q` is surely a yes-or-no question about cards.")
    results: list[SearchResult] = Field(description="Best first, at most 10, and empty when nothing fits.")


@router.get("/search", response={200: SearchResults, **ERRORS}, summary="Search the rules of every game")
def search(
    request: HttpRequest, q: str = "", game: GameId | None = None, lang: Language = DEFAULT_LANGUAGE
) -> SearchResults:
    """`q` is plain text of at most 500 characters, in any language. `game` keeps the results to one game."""
    if len(q) > LONGEST_QUERY:
        raise ApiError("q", too_long_message(q))
    chosen = INSTALLED_GAMES[game] if game else None
    found = finder().find(q, prefer=chosen, only=bool(chosen))
    return SearchResults(
        answer=_written(answer_to(finder().as_meant(q), chosen, only=bool(chosen))),
        results=[
            SearchResult(
                kind=each.kind.id, game=each.game.id, id=each.id, rule=each.rule, title=str(each.title), url=each.url()
            )
            for each in found.documents
        ],
    )


def _written(answer: Answer | None) -> SearchAnswer | None:
    if answer is None or answer.choice:
        return None
    first = answer.told[0]
    with about(answer.game):
        text = untagged(answer.text)
    return SearchAnswer(verdict=answer.verdict, text=text, rule=first.rule, basis=first.basis, url=first.url)

"""The house rules that a browser remembers, in one cookie for each game."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse

from rules.engine import AnyGame, Options

SEPARATOR = "."
LIFETIME = timedelta(days=365)


def remembered_options(request: HttpRequest, game: AnyGame) -> Options:
    return frozenset(request.COOKIES.get(_cookie(game), "").split(SEPARATOR)).intersection(game.options)


def remember_options(request: HttpRequest, response: HttpResponse, game: AnyGame, options: Options) -> None:
    response.set_cookie(
        _cookie(game),
        SEPARATOR.join(sorted(options)),
        max_age=LIFETIME,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )


def _cookie(game: AnyGame) -> str:
    return f"{game.id}_options"

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rules.engine import AnyGame


def page(request: HttpRequest, game: AnyGame) -> HttpResponse:
    return render(request, "base.html")


def ruling(request: HttpRequest, game: AnyGame, token: str) -> HttpResponse:
    return page(request, game)

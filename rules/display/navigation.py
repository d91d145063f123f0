"""The frame round every page: the four sections, a game's tabs, and the page in its other languages."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from django.conf import settings
from django.http import HttpRequest
from django.urls import get_urlconf, reverse
from django.utils.translation import get_language, get_language_bidi, pgettext_lazy

from rules.engine import GAMES
from rules.wording import wording

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True, slots=True)
class Tab:
    route: str
    label: StrOrPromise
    also: str = ""  # A further route that belongs to the tab. An index owns its whole namespace.


@dataclass(frozen=True, slots=True)
class Section:
    id: str
    label: StrOrPromise
    icon: str
    tabs: tuple[Tab, ...]


SECTIONS = (
    Section(
        "look-up",
        pgettext_lazy("section", "Look up"),
        "book",
        (
            Tab("reading:game", pgettext_lazy("tab", "In five minutes")),
            Tab("reading:rules", pgettext_lazy("tab", "Rules"), also="reading:rule"),
            Tab("reading:faq", pgettext_lazy("tab", "Questions"), also="reading:question"),
            Tab("reading:cards", pgettext_lazy("tab", "Cards")),
            Tab("reading:glossary", pgettext_lazy("tab", "Glossary")),
            Tab("reading:summary", pgettext_lazy("tab", "Summary")),
        ),
    ),
    Section(
        "learn",
        pgettext_lazy("section", "Learn"),
        "learn",
        (
            Tab("courses:index", pgettext_lazy("tab", "Lessons")),
            Tab("walkthroughs:index", pgettext_lazy("tab", "Walkthroughs")),
        ),
    ),
    Section(
        "practise",
        pgettext_lazy("section", "Practise"),
        "cards",
        (
            Tab("puzzles:index", pgettext_lazy("tab", "Puzzles")),
            Tab("practice:index", pgettext_lazy("tab", "Play")),
            Tab("exams:index", pgettext_lazy("tab", "Test")),
        ),
    ),
    Section(
        "table",
        pgettext_lazy("section", "At the table"),
        "scales",
        (
            Tab("referee:page", pgettext_lazy("tab", "Referee")),
            Tab("score:index", pgettext_lazy("tab", "Score sheet")),
        ),
    ),
)
PROGRESS = Tab("progress:page", pgettext_lazy("tab", "My progress"))


@dataclass(frozen=True, slots=True)
class Link:
    url: str
    label: StrOrPromise
    current: bool = False
    icon: str = ""


@dataclass(frozen=True, slots=True)
class Translation:
    language: str
    name: str
    url: str  # With the page's state.
    address: str  # Absolute, and without it.


@dataclass(frozen=True, slots=True)
class Frame:
    language: str
    direction: str
    origin: str
    address: str
    translations: list[Translation]
    game: str
    game_name: str
    sections: list[Link]
    tabs: list[Link]
    games: list[Link]
    footer: list[Link]


def game_name(game: str) -> str:
    return str(wording(GAMES[game]).title)


def text_direction() -> str:
    return "rtl" if get_language_bidi() else "ltr"


def route_url(route: str, *args: str) -> str:
    """`reverse`, remembered: every page's frame asks for the same twenty paths."""
    return _reversed(route, args, get_language(), get_urlconf() or settings.ROOT_URLCONF)


@lru_cache(maxsize=1024)
def _reversed(route: str, args: tuple[str, ...], language: str | None, urlconf: str) -> str:
    return reverse(route, urlconf, args)


def page_frame(request: HttpRequest | None, game: str = "", page_url: str = "") -> Frame:
    """An error page may have no request, and a page that was not found has no route."""
    match = request.resolver_match if request else None
    if match and "game" in match.kwargs:
        game = match.kwargs["game"].id
    if game not in GAMES:
        game = ""
    section, tab = _locate(match.view_name if match else "")
    origin = f"{request.scheme}://{request.get_host()}" if request and match else ""
    page_url = page_url or (request.get_full_path() if request and match else reverse("home"))
    return Frame(
        language=get_language() or settings.LANGUAGE_CODE,
        direction=text_direction(),
        origin=origin,
        address=origin + page_url.partition("?")[0] if match else "",
        translations=_translations(origin, page_url),
        game=game,
        game_name=game_name(game) if game else "",
        sections=[Link(_section_url(each, game), each.label, each is section, each.icon) for each in SECTIONS],
        tabs=[Link(route_url(t.route, game), t.label, t is tab) for t in section.tabs] if section and game else [],
        games=[Link(route_url(tab.route, each), game_name(each), each == game) for each in GAMES] if tab else [],
        footer=[
            *(Link(route_url("reading:game", each), game_name(each)) for each in GAMES),
            Link(route_url(PROGRESS.route), PROGRESS.label),
        ],
    )


def _locate(route: str) -> tuple[Section, Tab] | tuple[None, None]:
    places = [(section, tab) for section in SECTIONS for tab in section.tabs]
    exact = (place for place in places if route and route in (place[1].route, place[1].also))
    same_feature = (place for place in places if route.partition(":")[0] == place[1].route.partition(":")[0])
    return next(exact, None) or next(same_feature, (None, None))


def _section_url(section: Section, game: str) -> str:
    """Until a game is chosen, a section is its part of the home page, which offers both."""
    return route_url(section.tabs[0].route, game) if game else f"{route_url('home')}#{section.id}"


def _translations(origin: str, page_url: str) -> list[Translation]:
    rest = page_url.removeprefix("/").partition("/")[2]
    return [
        Translation(code, name, f"/{code}/{rest}", f"{origin}/{code}/{rest.partition('?')[0]}")
        for code, name in settings.LANGUAGES
    ]

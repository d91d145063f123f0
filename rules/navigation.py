"""The menus and the sitemap, which each app fills with its own pages at start-up, and the frame round every page."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import get_language, get_language_bidi, pgettext_lazy

from rules.engine import AnyGame
from rules.languages import LazyText, text_language
from rules.parts import INSTALLED_GAMES
from rules.wording import wording


class Menu(StrEnum):
    LOOK_UP = "look-up"
    LEARN = "learn"
    PRACTISE = "practise"
    TABLE = "table"
    START = "start"
    """The buttons on a game's banner."""
    ONWARD = "onward"
    """Where to go from the end of its guide."""


SECTIONS = {
    Menu.LOOK_UP: (pgettext_lazy("section", "Look up"), "book"),
    Menu.LEARN: (pgettext_lazy("section", "Learn"), "learn"),
    Menu.PRACTISE: (pgettext_lazy("section", "Practise"), "cards"),
    Menu.TABLE: (pgettext_lazy("section", "At the table"), "scales"),
}
"""The menus whose entries are a game's tabs, each with its label and icon."""


@dataclass(frozen=True, slots=True)
class Entry:
    route: str
    """It takes the game. A tab also stands for the rest of its namespace."""
    label: LazyText
    offered: Callable[[AnyGame], object] = bool
    """Whether a game has this page."""
    rank: int = 0
    """Lower comes first."""
    also: str = ""
    """A further route of this tab, where a namespace has several tabs."""
    icon: str = ""
    detail: LazyText = ""


menus: dict[Menu, list[Entry]] = {menu: [] for menu in Menu}
footer: list[Entry] = []
"""Pages that belong to no game."""
sitemap: list[Callable[[AnyGame], Iterable[str]]] = []
"""Each gives a game's paths that search engines should know of, as `reverse` makes them."""
saved_pages: list[Callable[[AnyGame], Iterable[str]]] = []
"""Each gives a game's pages that open without a signal, besides its reading pages."""
saved_from_host: list[Callable[[AnyGame], Iterable[str]]] = []
"""The same, for pages with a QR code of the site's address, which a pack made for every host cannot hold."""
RulePath = Callable[[AnyGame, str], str | None]
puzzles_on_rule: list[RulePath] = []
"""Each gives the path of a puzzle, which htmx asks for with `HX-Target: rule-puzzle` and puts in the rule's page."""
lessons_on_rule: list[RulePath] = []


@dataclass(frozen=True, slots=True)
class Link:
    url: str
    label: LazyText
    current: bool = False
    icon: str = ""
    detail: LazyText = ""


@dataclass(frozen=True, slots=True)
class Translation:
    language: str
    name: str
    url: str  # With the page's state.
    address: str  # Absolute, and without it.


@dataclass(frozen=True, slots=True)
class Frame:
    language: str
    text_language: str  # Differs where the page's game is not translated.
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


def links(menu: Menu, game: AnyGame, current: Entry | None = None) -> list[Link]:
    """What the game has of the menu."""
    return [
        Link(reverse(each.route, args=[game]), each.label, each is current, each.icon, each.detail)
        for each in sorted(menus[menu], key=lambda each: each.rank)
        if each.offered(game)
    ]


def offers(game: AnyGame, route: str) -> bool:
    return any(each.route == route and each.offered(game) for menu in menus.values() for each in menu)


def listed_paths() -> list[str]:
    return [path for source in sitemap for game in INSTALLED_GAMES.values() for path in source(game)]


def text_direction() -> str:
    return "rtl" if get_language_bidi() else "ltr"


def page_frame(request: HttpRequest | None, game: AnyGame | None = None, page_url: str = "") -> Frame:
    """An error page may have no request, and a page that was not found has no route."""
    match = request.resolver_match if request else None
    game = match.kwargs.get("game", game) if match else game
    section, tab = _locate(match.view_name if match else "")
    section = match.kwargs.get("menu", section) if match else section
    origin = f"{request.scheme}://{request.get_host()}" if request and match else ""
    page_url = page_url or (request.get_full_path() if request and match else reverse("home"))
    games = INSTALLED_GAMES.values()
    return Frame(
        language=get_language() or settings.LANGUAGE_CODE,
        text_language=text_language(),
        direction=text_direction(),
        origin=origin,
        address=origin + page_url.partition("?")[0] if match else "",
        translations=_translations(origin, page_url),
        game=game.id if game else "",
        game_name=str(wording(game).title) if game else "",
        sections=[
            Link(url, label, menu is section, icon)
            for menu, (label, icon) in SECTIONS.items()
            if (url := _section_url(menu, game))
        ],
        tabs=links(section, game, tab) if section and game else [],
        games=[_game_link(each, tab, current=each is game) for each in games] if tab else [],
        footer=[*map(_game_link, games), *(Link(reverse(each.route), each.label) for each in footer)],
    )


def _locate(route: str) -> tuple[Menu, Entry] | tuple[None, None]:
    places = [(section, tab) for section in SECTIONS for tab in menus[section]]
    exact = (place for place in places if route and route in (place[1].route, place[1].also))
    same_feature = (place for place in places if route.partition(":")[0] == place[1].route.partition(":")[0])
    return next(exact, None) or next(same_feature, (None, None))


def _section_url(section: Menu, game: AnyGame | None) -> str:
    """Until a game is chosen, a section is a page that offers them all."""
    if game is None:
        return reverse(f"sections:{section}")
    return next((link.url for link in links(section, game)), "")


def _game_link(game: AnyGame, tab: Entry | None = None, *, current: bool = False) -> Link:
    route = tab.route if tab and tab.offered(game) else "reading:game"
    return Link(reverse(route, args=[game]), wording(game).title, current)


def _translations(origin: str, page_url: str) -> list[Translation]:
    rest = page_url.removeprefix("/").partition("/")[2]
    return [
        Translation(code, name, f"/{code}/{rest}", f"{origin}/{code}/{rest.partition('?')[0]}")
        for code, name in settings.LANGUAGES
    ]

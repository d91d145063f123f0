"""House rules in an address: an agreement's link, and the `?rules=` from which a cached page takes them."""

from collections.abc import Iterable
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.http import HttpRequest
from django.urls import is_valid_path, reverse
from django.utils.http import url_has_allowed_host_and_scheme

from rules import links
from rules.agreement.memory import SEPARATOR, Agreement, tidy_name
from rules.engine import AnyGame, Options, TableRules, UnreadableError
from rules.engine.notation import Field

RULES = "rules"
BACK = "back"


def agreement_url(game: AnyGame, options: Options, name: str = "") -> str:
    data = {"options": game.table_rules(options).changes} | ({"name": name} if name else {})
    return reverse("referee:agreement", args=(game, links.pack(data)))


def read_agreement(game: AnyGame, token: str) -> Agreement:
    """Raise `LinkError` unless the token holds an agreement for this game."""
    try:
        data = Field(links.unpack(links.without_tail(token)), "").only(("options", "name"))
        return Agreement(
            game.read_options(data["options"].value), tidy_name(data["name"].text() if data["name"] else "")
        )
    except UnreadableError as error:
        raise links.LinkError(links.LinkFault.DAMAGED) from error


def addressed_rules(request: HttpRequest, game: AnyGame) -> TableRules:
    """One `?rules=` may hold several games' options. Each game passes over what is not its own."""
    return game.table_rules(request.GET.get(RULES, "").split(SEPARATOR))


def with_rules(address: str, stored: Iterable[str] | None) -> str:
    """With None, the address says nothing of rules."""
    parts = urlsplit(address)
    query = [(name, value) for name, value in parse_qsl(parts.query, keep_blank_values=True) if name != RULES]
    query += [] if stored is None else [(RULES, SEPARATOR.join(stored))]
    return parts._replace(query=urlencode(query)).geturl()


def with_way_back(address: str, back: str) -> str:
    return f"{address}?{urlencode({BACK: back})}" if back else address


def way_back(request: HttpRequest) -> str:
    """The page that led here, if it is one of this site's. Anything else is dropped."""
    back = request.POST.get(BACK) or request.GET.get(BACK, "")
    is_local = back.isprintable() and back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    return back if is_local and is_valid_path(urlsplit(back).path) else ""


def takes_rules(address: str) -> bool:
    """A page that reads its rules from its address says so by having `rules=` in the way back, even empty."""
    return RULES in dict(parse_qsl(urlsplit(address).query, keep_blank_values=True))

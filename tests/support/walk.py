"""Find one page of every kind by following links, as a visitor would."""

from collections import deque
from urllib.parse import urljoin, urlsplit

from django.urls import resolve
from django.utils import translation

from tests.support.html import parse


def route_of(address):
    path = urlsplit(address).path
    with translation.override(path.split("/")[1]):
        return resolve(path)


def page_kinds(client, language, also_from=()):
    """An address for each named route and game that links lead to from the home page, by (name, game)."""
    home = f"/{language}/"
    found, seen, waiting = {}, set(), deque([home, *also_from])
    while waiting:
        address = waiting.popleft()
        match = route_of(address)
        kind = match.view_name, str(match.kwargs.get("game", ""))
        if kind in seen:
            continue
        seen.add(kind)
        response = client.get(address)
        if response.status_code in {301, 302, 303}:
            waiting.append(urljoin(address, response["Location"]))
            continue
        assert response.status_code == 200, address
        if response["Content-Type"].startswith("text/html"):
            found[kind] = address
            links = (urljoin(address, link["href"]).partition("#")[0] for link in parse(response).select("a[href]"))
            waiting.extend(link for link in links if link.startswith(home))
    return found

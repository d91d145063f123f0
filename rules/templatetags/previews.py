"""What `sharing/preview.html` tells a chat about a link."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django import template
from django.http import HttpRequest
from django.utils.encoding import escape_uri_path

from rules.previews import subjects
from rules.previews.layout import HEIGHT, WIDTH
from rules.previews.views import picture_path

register = template.Library()


@dataclass(frozen=True, slots=True)
class SharedLink:
    path: str
    picture: str
    has_own_picture: bool
    width: int = WIDTH
    height: int = HEIGHT


@register.simple_tag
def shared_link(request: HttpRequest, query: str = "") -> SharedLink:
    """Of the address, only a search's words are kept: the rest of a query may hold a puzzle's answer."""
    route = request.resolver_match.view_name if request.resolver_match else ""
    path = escape_uri_path(request.path) + (f"?{urlencode({'q': query})}" if query and route == "search:page" else "")
    return SharedLink(path, picture_path(request), route in subjects)


@register.filter
def og_locale(language: str) -> str:
    """Open Graph wants a country too, and writes Arabic's as `AR`."""
    code, _dash, country = language.partition("-")
    return f"{code}_{country.upper() or ('GB' if code == 'en' else code.upper())}"

"""A chat takes whatever touches a link's end for part of it. Lead such a link to where it was meant to go."""

import re
from urllib.parse import quote, unquote_plus

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils import translation

from hakam.api import PREFIX
from hakam.middleware.conventions import Handler
from rules.web import is_htmx

# What our paths are made of. A token may end in - or _, but no part of a path is only those, or ends in a dot.
OWN_PART = re.compile(r"(?:[\w.-]*[^\W_][\w-]*)?", re.ASCII)
# In a query, where people also type, only what ends a sentence, closes a quotation or cannot be seen.
QUERY_ENDING = " \t\n\r\xa0.,;:!)]}>\"'*~،؛؟»”’…\u061c\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e"
QUERY_ENDING += "\u2066\u2067\u2068\u2069\ufeff"
PLAIN_PARAMETER = re.compile(r"(?!q=)[\w-]+(?:=[\w ,.:-]+)?", re.ASCII)


def drop_stray_endings(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method not in {"GET", "HEAD"} or is_htmx(request):
            return get_response(request)
        path, query = request.path_info, request.META.get("QUERY_STRING", "")
        meant = (path, _meant_query(query)) if query and not path.startswith(PREFIX) else (_meant_path(path), query)
        if meant == (path, query) or not _is_route(meant[0]):
            return get_response(request)
        return HttpResponseRedirect(quote(meant[0]) + (f"?{meant[1]}" if meant[1] else ""))

    return middleware


def _meant_path(path: str) -> str:
    last = path.rpartition("/")[2]
    own = OWN_PART.match(last)
    ending = last[own.end() if own else 0 :]
    if not ending or (ending[0].isalnum() and _is_route(f"{path}/")):  # letters that a route reads are no accident
        return path
    meant = path.removesuffix(ending)
    return meant if _is_route(meant) else f"{meant}/"


def _meant_query(query: str) -> str:
    earlier, joint, last = query.rpartition("&")
    sent = unquote_plus(last)
    meant = sent.rstrip(QUERY_ENDING)
    return earlier + joint + quote(meant, safe="=") if meant != sent and PLAIN_PARAMETER.fullmatch(meant) else query


def _is_route(path: str) -> bool:
    with translation.override(translation.get_language_from_path(path) or translation.get_language()):
        return bool(is_valid_path(path))

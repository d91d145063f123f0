"""What every response keeps to: its cache headers, the API's language and CORS, and failures explained."""

import logging
from collections.abc import Callable
from urllib.parse import parse_qsl

from django.conf import settings
from django.db import DatabaseError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

from hakam import errors
from hakam.api import PREFIX
from rules.web import TooManyRequestsError

Handler = Callable[[HttpRequest], HttpResponse]
logger = logging.getLogger(__name__)

# All that any view reads. The scripts also know a response for ours, and not a proxy's, by its naming the first.
HTMX_HEADERS = ("HX-Request", "HX-Target")


def cache_headers(get_response: Handler) -> Handler:
    """Keep a fragment from being shown as a page, and keep a page out of shared caches unless it asks to be there."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        patch_vary_headers(response, HTMX_HEADERS)
        response.headers.setdefault("Cache-Control", "private, no-cache")
        return response

    return middleware


# Any site may call the API: it takes no credentials and stores nothing.
CORS = {"Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "Retry-After"}
PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, HEAD, POST",
    "Access-Control-Allow-Headers": "*",
    "Access-Control-Max-Age": "86400",
}


def api_conventions(get_response: Handler) -> Handler:
    """Answer API calls in the language of `?lang=`, errors included, and let other sites make them."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith(PREFIX):
            return get_response(request)
        asked = dict(parse_qsl(request.META.get("QUERY_STRING", ""))).get("lang")  # `request.GET` may refuse to parse
        translation.activate(asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE)
        preflight = request.method == "OPTIONS" and "Access-Control-Request-Method" in request.headers
        response = HttpResponse(status=204, headers=PREFLIGHT) if preflight else _with_head(get_response, request)
        for name, value in CORS.items():
            response[name] = value
        return response

    return middleware


def _with_head(get_response: Handler, request: HttpRequest) -> HttpResponse:
    """Ninja knows no HEAD. The server leaves out the body."""
    method = request.method
    request.method = "GET" if method == "HEAD" else method
    response = get_response(request)
    request.method = method
    if response.get("Allow") == "GET":
        response["Allow"] = "GET, HEAD"
    return response


class FailuresMiddleware:
    """Explain the failures that any view can meet, so that no view has to."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if "\0" in request.path:  # no address has one, and PostgreSQL cannot even look for it
            return errors.not_found(request)
        response = self.get_response(request)
        if response.status_code == 405:
            return errors.wrong_method(request, allowed=response["Allow"])
        return response

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, TooManyRequestsError):
            return errors.too_many_requests(request, exception.retry_after)
        # SQLite reports a damaged file as a bare DatabaseError. Its other subclasses are faults of our own.
        if isinstance(exception, OperationalError | InterfaceError) or type(exception) is DatabaseError:
            # Only the first line: the rest may quote the query, and so a private id.
            logger.error("The database failed: %s", str(exception).partition("\n")[0])
            return errors.database_failed(request)
        return None

"""The two kinds of page: the same for everyone, or one visitor's own."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.response import HttpResponseBase
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect

View = TypeVar("View", bound=Callable[..., HttpResponseBase])
Respond = Callable[[], HttpResponseBase]

# The site's own page cache keeps exactly the responses that say this.
SHARED = "public, max-age=300"

page_with_form = require_http_methods(["GET", "HEAD", "POST"])


def is_htmx(request: HttpRequest) -> bool:
    """Whether htmx is asking, and so wants a fragment rather than the whole page."""
    return bool(getattr(request, "htmx", False))


def view_decorator(around: Callable[[HttpRequest, Respond], HttpResponseBase]) -> Callable[[View], View]:
    """Make a decorator of a function that takes the request, and the call that has the view answer it."""

    def decorate(view: View) -> View:
        def wrapper(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            return around(request, lambda: view(request, *args, **kwargs))

        return cast("View", wraps(view)(wrapper))

    return decorate


@view_decorator
@require_safe
def reading_page(request: HttpRequest, respond: Respond) -> HttpResponseBase:
    """A page that depends only on its address and on htmx's headers. It is rendered once, and then cached."""
    request.COOKIES = {}  # what one visitor sent must not shape what the next one is shown
    response = respond()
    holds_token = request.META.get("CSRF_COOKIE_NEEDS_UPDATE")
    if response.status_code == 200 and not (response.cookies or holds_token or settings.DEBUG):
        response["Cache-Control"] = SHARED
    return response


@view_decorator
def private_page(request: HttpRequest, respond: Respond) -> HttpResponseBase:
    """A page that is personal, or whose address is a secret: no cache keeps it and no search engine lists it."""
    response = respond()
    response["Cache-Control"] = "private, no-store"
    response["X-Robots-Tag"] = "noindex, nofollow"
    return response


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    """Open another page after a POST: all of it, even if htmx sent the form."""
    return HttpResponseClientRedirect(url) if is_htmx(request) else HttpResponseRedirect(url, status=303)

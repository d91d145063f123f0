"""What a failure looks like: a page that leads somewhere, a line for htmx to show, or the API's error."""

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from hakam.api import PREFIX
from hakam.context import game_titles
from rules.api import ApiError
from rules.api.responses import error_response

DATABASE_RETRY_SECONDS = 30
# The page stays as it is, with all that was typed, and the message appears over it.
SHOW_IN_PLACE = {"HX-Retarget": "#notice", "HX-Reswap": "innerHTML", "HX-Reselect": "unset", "HX-Push-Url": "false"}


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):  # a page's own links need a host, so this cannot be one
        message = _("This site does not answer to that host name. Its operator sets the name in HAKAM_URL.")
        return HttpResponse(message, status=400, content_type="text/plain; charset=utf-8")
    title = _("We could not read that")
    if isinstance(exception, RequestDataTooBig) and request.path_info.startswith(PREFIX):
        limit = {"limit": settings.DATA_UPLOAD_MAX_MEMORY_SIZE}
        return _failure(
            request, 413, title, _("The body is too long. The limit, in bytes, is %(limit)d.") % limit, field="body"
        )
    if isinstance(exception, RequestDataTooBig):
        return _failure(request, 400, title, _("What was sent is too long. Shorten it and try again."))
    return _failure(request, 400, title, _("The link or the form is damaged. Go back, reload the page and try again."))


def forbidden(request: HttpRequest, exception: Exception | None = None, reason: str = "") -> HttpResponse:
    if reason:  # given only by the CSRF guard
        message = _("Nothing was saved. Allow this site's cookies, reload the page and try again.")
    else:
        message = _("This link does not let you do that.")
    return _failure(request, 403, _("That is not allowed"), message)


def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    message = _("There is nothing at this address. The link may have been cut short or mistyped.")
    return _failure(request, 404, _("Page not found"), message, field="path")


def wrong_method(request: HttpRequest, allowed: str) -> HttpResponse:
    if request.path_info.startswith(PREFIX):
        message = _("This address takes only %(methods)s.") % {"methods": allowed}
    else:
        message = _("This address cannot be opened that way. Go back and use the page's own buttons.")
    response = _failure(request, 405, _("That is not allowed"), message, field="method")
    response["Allow"] = allowed
    return response


def too_many_requests(request: HttpRequest, seconds: int) -> HttpResponse:
    message = ngettext(
        "There are too many requests just now. Try again in %(seconds)d second.",
        "There are too many requests just now. Try again in %(seconds)d seconds.",
        seconds,
    )
    return _failure(request, 429, _("One moment, please"), message % {"seconds": seconds}, retry_after=seconds)


def server_error(request: HttpRequest) -> HttpResponse:
    return _failure(request, 500, _("Something went wrong"), _("The fault is ours, not yours. Try again in a moment."))


def database_failed(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        title = _("Not saved")
        message = _("That was not saved: we cannot store anything just now. Try again in a moment.")
    else:
        title = _("Not available just now")
        message = _("We cannot reach what was saved just now. The rules, search and the referee still work.")
    return _failure(request, 503, title, message, retry_after=DATABASE_RETRY_SECONDS)


def _failure(
    request: HttpRequest, status: int, title: str, message: str, *, field: str = "request", retry_after: int = 0
) -> HttpResponse:
    if request.path_info.startswith(PREFIX):
        response = error_response(ApiError(field, message, status))
    elif request.headers.get("HX-Request"):
        notice = render_to_string("errors/notice.html", {"message": message})
        response = HttpResponse(notice, status=status, headers=SHOW_IN_PLACE)
    else:
        # A form that failed through no fault of its own is offered again, as it was filled in.
        context = {"title": title, "message": message, "may_retry": bool(retry_after), "games": game_titles()}
        response = render(request, "errors/page.html", context, status=status)
    response["Cache-Control"] = "private, no-store"
    if retry_after:
        response["Retry-After"] = retry_after
    return response

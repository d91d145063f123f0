"""Sessions, sign-in and the choice of language, for the desk alone. Any other request only passes through."""

from collections.abc import Callable

from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import render
from django.utils import translation

from rules.languages import COMPLETE_LANGUAGES

PREFIX = "/desk/"
LANGUAGE_COOKIE = "desk-language"
LOCAL_NAMES = {"localhost", "127.0.0.1", "[::1]"}
LOCAL_ADDRESSES = {"127.0.0.1", "::1", "::ffff:127.0.0.1"}

Handler = Callable[[HttpRequest], HttpResponse]


def desk_only(get_response: Handler) -> Handler:
    with_session = SessionMiddleware(AuthenticationMiddleware(MessageMiddleware(get_response)))

    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith(PREFIX):
            return get_response(request)
        translation.activate(_language(request))
        response = with_session(request) if _is_private(request) else render(request, "desk/insecure.html", status=403)
        assert isinstance(response, HttpResponse)
        response["Cache-Control"] = "private, no-store"
        response["X-Robots-Tag"] = "noindex, nofollow"
        return response

    return middleware


def _language(request: HttpRequest) -> str:
    wishes = (request.COOKIES.get(LANGUAGE_COOKIE), translation.get_language())
    return next((each for each in wishes if each and each in COMPLETE_LANGUAGES), COMPLETE_LANGUAGES[0])


def _is_private(request: HttpRequest) -> bool:
    """Whether a password or a session can cross no network in the clear. A proxy on this machine is not local."""
    return request.is_secure() or (
        split_domain_port(request.get_host())[0] in LOCAL_NAMES
        and request.META.get("REMOTE_ADDR") in LOCAL_ADDRESSES
        and not {"HTTP_X_FORWARDED_FOR", "HTTP_FORWARDED"} & request.META.keys()
    )

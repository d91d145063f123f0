"""The cookie by which a browser is known in every room. The database holds only its digest."""

import re
import secrets
from hashlib import sha256

from django.http import HttpRequest
from django.http.response import HttpResponseBase

from rules.web.keys import A_YEAR
from rules.web.pages import Respond, view_decorator

COOKIE = "guest"
SECRET = re.compile(r"[0-9a-f]{32}")


def device_of(request: HttpRequest) -> str:
    """Empty for a browser without the cookie."""
    secret = request.COOKIES.get(COOKIE, "")
    return sha256(secret.encode()).hexdigest() if SECRET.fullmatch(secret) else ""


@view_decorator
def with_device(request: HttpRequest, respond: Respond) -> HttpResponseBase:
    """Give the cookie with the form, so that a form sent twice, or whose answer was lost, is known for the same."""
    if not device_of(request):
        request.COOKIES[COOKIE] = secrets.token_hex(16)
    response = respond()
    response.set_cookie(
        COOKIE, request.COOKIES[COOKIE], A_YEAR, secure=request.is_secure(), httponly=True, samesite="Lax"
    )
    return response

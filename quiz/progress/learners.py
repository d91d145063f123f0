"""Finding the learner behind a request, and making one at the first answer."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from hashlib import sha256
from typing import TypeVar

from django.core.exceptions import ImproperlyConfigured
from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from quiz.models import Device, Learner
from rules.web import count_creation
from rules.web.pages import Respond, view_decorator

COOKIE = "learner"
COOKIE_AGE = timedelta(days=400)
"""The longest that browsers allow. Each answer starts it again."""
SECRET = re.compile(r"[0-9a-f]{32}")
_KEEP_COOKIE = "hakam.keep_learner_cookie"

Row = TypeVar("Row", bound=Model)


@view_decorator
def learner_page(request: HttpRequest, respond: Respond) -> HttpResponseBase:
    """A page that shows or changes progress: no cache keeps it, and it sets the cookie if it recorded anything."""
    request.META[_KEEP_COOKIE] = False
    response = respond()
    response["Cache-Control"] = "private, no-store"
    if request.META[_KEEP_COOKIE]:
        secret = request.COOKIES[COOKIE]
        response.set_cookie(COOKIE, secret, COOKIE_AGE, secure=request.is_secure(), httponly=True, samesite="Lax")
    return response


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def cookie_secret(request: HttpRequest) -> str | None:
    secret = request.COOKIES.get(COOKIE, "")
    return secret if SECRET.fullmatch(secret) else None


def link_secret(secret: str) -> str:
    """Follows from the cookie's secret and does not reveal it, so showing the link stores nothing."""
    return digest(f"link {secret}")[: len(secret)]


def own(request: HttpRequest, rows: QuerySet[Row], device: str = "learner__devices") -> QuerySet[Row]:
    """The rows that are this visitor's. With no cookie there are none, and no query is made."""
    secret = cookie_secret(request)
    return rows.filter(**{f"{device}__cookie_digest": digest(secret)}) if secret else rows.none()


def find_learner(request: HttpRequest) -> Learner | None:
    return own(request, Learner.objects.all(), "devices").first()


def lock_learner(request: HttpRequest) -> Learner | None:
    learners = own(request, Learner.objects.select_for_update(of=["self"]), "devices")
    # While the first query waited for the lock, a merge may have moved this device to another learner.
    return learners.first() or learners.first()


@contextmanager
def changing(request: HttpRequest) -> Iterator[Learner]:
    """A transaction that holds the visitor's learner, who is made if there is none."""
    with transaction.atomic():
        learner = lock_learner(request)
        if learner is None:
            learner = Learner.objects.create()
            add_device(request, learner)
        keep_cookie(request)
        yield learner


def add_device(request: HttpRequest, learner: Learner) -> None:
    """The secret is always ours: a cookie that names nobody is replaced, never adopted."""
    count_creation(request, "devices")
    secret = secrets.token_hex(16)
    Device.objects.create(learner=learner, cookie_digest=digest(secret), link_digest=digest(link_secret(secret)))
    request.COOKIES[COOKIE] = secret


def keep_cookie(request: HttpRequest) -> None:
    if _KEEP_COOKIE not in request.META:
        raise ImproperlyConfigured("A view that records progress needs @learner_page, which sets the cookie.")
    request.META[_KEEP_COOKIE] = True

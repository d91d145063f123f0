"""Unguessable keys for rows, and a cookie that holds a browser's latest, so that closing it loses none."""

import re
import secrets
from collections.abc import Collection
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse

KEY = re.compile(r"[0-9a-f]{24,32}")
MOST_REMEMBERED = 10
A_YEAR = 365 * 24 * 60 * 60


def new_key() -> str:
    return secrets.token_hex(12)


@dataclass(frozen=True)
class KeyRing:
    cookie: str
    most: int = MOST_REMEMBERED

    def keys(self, request: HttpRequest) -> list[str]:
        return KEY.findall(request.COOKIES.get(self.cookie, ""))[: self.most]

    def remember(
        self, request: HttpRequest, response: HttpResponse, key: str, forget: Collection[str] = ()
    ) -> HttpResponse:
        kept = (each for each in self.keys(request) if each not in forget)
        keys = ".".join(list(dict.fromkeys([key, *kept]))[: self.most])
        response.set_cookie(self.cookie, keys, A_YEAR, secure=request.is_secure(), httponly=True, samesite="Lax")
        return response

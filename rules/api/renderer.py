"""Write an answer as JSON in which Arabic can be read."""

from json import dumps
from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja.renderers import JSONRenderer


def encode(data: object) -> bytes:
    """A lone surrogate from the caller has no UTF-8, and Python's escape for it is also JSON's."""
    return dumps(data, ensure_ascii=False).encode(errors="backslashreplace")


def json_response(data: object, status: int = 200) -> HttpResponse:
    return HttpResponse(encode(data), "application/json; charset=utf-8", status)


class ReadableRenderer(JSONRenderer):
    def render(self, request: HttpRequest, data: Any, *, response_status: int) -> bytes:
        return encode(data)

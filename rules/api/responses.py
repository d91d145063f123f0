"""The API's JSON: written so that Arabic can be read, read strictly, and refused in one shape."""

from collections import Counter
from json import JSONDecodeError, dumps, loads
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from ninja.errors import ValidationError
from ninja.parser import Parser
from ninja.renderers import JSONRenderer
from pydantic import BaseModel, Field


def encode(data: object) -> bytes:
    """A lone surrogate from the caller has no UTF-8, and Python's escape for it is also JSON's."""
    return dumps(data, ensure_ascii=False).encode(errors="backslashreplace")


def json_response(data: object, status: int = 200) -> HttpResponse:
    return HttpResponse(encode(data), "application/json; charset=utf-8", status)


class ReadableRenderer(JSONRenderer):
    def render(self, request: HttpRequest, data: Any, *, response_status: int) -> bytes:
        return encode(data)


LONGEST_FIELD = 200  # an unknown field's name is the caller's own text

# By pydantic's type of error. The placeholders are those of its context.
MESSAGES = {
    "missing": gettext_noop("This field is required."),
    "extra_forbidden": gettext_noop("There is no such field."),
    "literal_error": gettext_noop("This must be one of: %(expected)s."),
    "string_type": gettext_noop("This must be a string."),
    "int_type": gettext_noop("This must be a whole number."),
    "bool_type": gettext_noop("This must be true or false."),
    "list_type": gettext_noop("This must be a list."),
    "dict_type": gettext_noop("This must be an object."),
    "model_type": gettext_noop("This must be an object."),
    "string_too_long": gettext_noop("This is too long. The limit, in characters, is %(max_length)s."),
    "too_long": gettext_noop("There are too many items. The limit is %(max_length)s."),
    "too_short": gettext_noop("There are too few items. The least is %(min_length)s."),
    "greater_than_equal": gettext_noop("This must be at least %(ge)s."),
    "less_than_equal": gettext_noop("This must be at most %(le)s."),
}


class Fault(BaseModel):
    field: str = Field(description="The path of the field at fault, such as `position.hands.N`, or `body`.")
    message: str


class Error(BaseModel):
    error: Fault


# For a call's `response`, so that its errors are described.
ERRORS: dict[int, Any] = dict.fromkeys((400, 404, 413, 429), Error)


class ApiError(Exception):
    """A request that cannot be understood. The message is in the caller's language."""

    def __init__(self, field: str, message: str, status: int = 400) -> None:
        super().__init__(field, message)
        self.field = field
        self.message = message
        self.status = status


def error_response(error: ApiError) -> HttpResponse:
    return json_response(
        {"error": {"field": error.field[:LONGEST_FIELD], "message": error.message}}, status=error.status
    )


def from_validation(error: ValidationError) -> ApiError:
    first = error.errors[0]
    source, *path = first["loc"]
    if source == "body":
        path = path[1:]  # the name of the view's parameter means nothing to the caller
    field = ".".join(str(step) for step in path if step != "[key]") or source
    context = {name: str(value).replace("' or '", "', '") for name, value in first.get("ctx", {}).items()}
    message = _(MESSAGES[first["type"]]) % context if first["type"] in MESSAGES else _("This value cannot be used.")
    return ApiError(field, message, 404 if source == "path" else 400)


class JsonParser(Parser):
    """Refuses what Python's parser would let through or choke on."""

    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        try:
            body = loads(request.body, object_pairs_hook=_without_repeats)
        except JSONDecodeError as error:
            message = _("The body is not valid JSON: see line %(line)d, column %(column)d.")
            raise ApiError("body", message % {"line": error.lineno, "column": error.colno}) from error
        except UnicodeDecodeError as error:
            raise ApiError("body", _("The body must be UTF-8 text.")) from error
        except (RecursionError, ValueError) as error:
            raise ApiError("body", _("The body is nested too deeply, or holds a number that is too long.")) from error
        if not isinstance(body, dict):
            raise ApiError("body", _("This must be an object."))
        return body


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Python keeps the last of two equal keys, which would silently drop a seat's hand."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(repeated, _count)] = Counter(key for key, _value in pairs).most_common(1)
        raise ApiError(repeated, _("This field is given twice."))
    return fields

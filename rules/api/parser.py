"""Read a request's body, refusing what Python's parser would let through or choke on."""

from collections import Counter
from json import JSONDecodeError, loads
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja.parser import Parser

from rules.api.responses import ApiError


class JsonParser(Parser):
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

"""What the table's own links and forms carry. Nothing here is typed, so a bad value means a damaged link."""

from django.core.exceptions import BadRequest
from django.http import HttpRequest, QueryDict

from rules.web.keys import KEY, new_key


def key_in(data: QueryDict) -> str:
    """A form carries the key of the row that it will create, so that sending it twice creates one."""
    key = data.get("key") or new_key()
    if not KEY.fullmatch(key):
        raise BadRequest
    return key


def number_in(request: HttpRequest, name: str, most: int, default: int = 0) -> int:
    try:
        number = int((request.POST or request.GET).get(name, default))
    except ValueError as error:
        raise BadRequest from error
    if not 0 <= number <= most:
        raise BadRequest
    return number

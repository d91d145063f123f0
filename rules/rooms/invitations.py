"""Links for other people's phones."""

from collections.abc import Mapping
from functools import lru_cache

from django.http import HttpRequest

from rules.sharing import qr_code

# A lobby is drawn again whenever someone comes in, and the QR code is most of that work.
_qr_code = lru_cache(maxsize=256)(qr_code)


def for_guests(request: HttpRequest, path: str) -> Mapping[str, str]:
    url = guest_url(request, path)
    return {"url": url, "code": _qr_code(url)}


def guest_url(request: HttpRequest, path: str) -> str:
    """Without its language, so that the site sends each guest on in their own."""
    return request.build_absolute_uri("/" + path.split("/", 2)[2])

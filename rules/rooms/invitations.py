"""Links for other people's phones."""

from collections.abc import Mapping
from functools import lru_cache

from django.conf import settings
from django.http import HttpRequest

from rules.sharing import for_other_phones, qr_code

# A lobby is drawn again whenever someone comes in, and the QR code is most of that work.
_qr_code = lru_cache(maxsize=256)(qr_code)


def for_guests(request: HttpRequest, path: str) -> Mapping[str, str]:
    url = guest_url(request, path)
    return {"url": url, "code": _qr_code(url), "lan": settings.LAN_ORIGIN}


def guest_url(request: HttpRequest, path: str) -> str:
    """Without its language, so that the site sends each guest on in their own."""
    return for_other_phones(request, "/" + path.split("/", 2)[2])

"""A link to hand to another phone, for `sharing/link.html`."""

from collections.abc import Mapping

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.encoding import iri_to_uri
from django.utils.safestring import SafeString, mark_safe


def shareable(request: HttpRequest, path: str) -> Mapping[str, str]:
    url = for_other_phones(request, path)
    return {"url": url, "code": qr_code(url), "lan": settings.LAN_ORIGIN}


def for_other_phones(request: HttpRequest, path: str) -> str:
    """On the Wi-Fi the host's own browser may be at localhost, which would lead each phone to itself."""
    return settings.LAN_ORIGIN + iri_to_uri(path) if settings.LAN_ORIGIN else request.build_absolute_uri(path)


def qr_code(url: str, title: str | None = None) -> SafeString:
    """Dark on white in either theme, as cameras expect. Naming a mask saves trying all eight."""
    code = segno.make_qr(url, error="m", mask=2)
    drawing = code.svg_inline(omitsize=True, light="#fff", svgclass="qr-code", title=title)
    return mark_safe(drawing)  # noqa: S308 - squares, and a title that segno has escaped

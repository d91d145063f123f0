"""A link to hand to another phone, for `sharing/link.html`."""

from collections.abc import Mapping

import segno
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe


def shareable(request: HttpRequest, path: str) -> Mapping[str, str]:
    url = request.build_absolute_uri(path)
    return {"url": url, "code": qr_code(url)}


def qr_code(url: str, title: str | None = None) -> SafeString:
    """Dark on white in either theme, as cameras expect. Naming a mask saves trying all eight."""
    code = segno.make_qr(url, error="m", mask=2)
    drawing = code.svg_inline(omitsize=True, light="#fff", svgclass="qr-code", title=title)
    return mark_safe(drawing)  # noqa: S308 - squares, and a title that segno has escaped

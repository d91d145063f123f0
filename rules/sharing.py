"""A link to hand to another phone, for `sharing/link.html`."""

from collections.abc import Mapping

import segno
from django.http import HttpRequest
from django.utils.safestring import mark_safe


def shareable(request: HttpRequest, path: str) -> Mapping[str, str]:
    url = request.build_absolute_uri(path)
    code = segno.make_qr(url, error="m", mask=2).svg_inline(omitsize=True, light="#fff")
    return {"url": url, "code": mark_safe(code)}  # noqa: S308 - a drawing of squares, with no text in it

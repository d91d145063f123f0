"""Serving a link's picture. It is drawn once, in one of the turns that keep slow work from taking every thread."""

import subprocess
import sys
import threading
from hashlib import blake2s
from pathlib import Path

from cachetools import LRUCache
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import resolve, reverse
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_safe

from rules.languages import turn_to
from rules.links import LinkError
from rules.previews.layout import svg_of
from rules.previews.lettering import FONT
from rules.previews.subjects import subjects
from rules.web import TooManyRequestsError, solver_turn

FILE_NAME = "preview.png"
CACHE_BYTES = 16 * 1024 * 1024
LONGEST_DRAWING_SECONDS = 15
RASTERISE = (sys.executable, "-P", str(Path(__file__).with_name("rasterise.py")), str(FONT))

# By the digest of the SVG, so that neither a query nor another spelling of a token has a picture drawn again.
_drawn: LRUCache[str, bytes] = LRUCache(CACHE_BYTES, len)
_lock = threading.Lock()


def picture_path(request: HttpRequest) -> str:
    """Of the page that was asked for. A page whose address is a secret has no subject, and so lends it to none."""
    match = request.resolver_match
    if match and match.view_name in subjects:
        return reverse(match.view_name, kwargs=match.kwargs) + FILE_NAME
    game = match and match.kwargs.get("game")
    return (reverse("reading:game", args=[game]) if game else reverse("home")) + FILE_NAME


@require_safe
def picture(request: HttpRequest, page: str = "") -> HttpResponse:
    match = resolve(request.path_info.removesuffix(FILE_NAME))
    if match.view_name not in subjects:
        raise Http404
    turn_to(match.kwargs.get("game"))
    try:
        preview = subjects[match.view_name](**match.kwargs)
    except LinkError:
        return HttpResponseRedirect(reverse("reading:game", args=[match.kwargs["game"]]) + FILE_NAME)
    svg = svg_of(preview).encode()
    digest = blake2s(svg, digest_size=16).hexdigest()
    response = get_conditional_response(request, etag=f'"{digest}"')
    response = response or HttpResponse(_png(request, svg, digest), content_type="image/png")
    response["ETag"] = f'"{digest}"'
    # A score is one learner's own, and goes when they erase it.
    response["Cache-Control"] = "private, no-store" if preview.tally else "public, max-age=86400"
    response["X-Robots-Tag"] = "noindex"
    return response


def _png(request: HttpRequest, svg: bytes, digest: str) -> bytes:
    with _lock:
        if png := _drawn.get(digest):
            return png
    with solver_turn(request):
        try:
            png = subprocess.check_output(RASTERISE, input=svg, timeout=LONGEST_DRAWING_SECONDS)  # noqa: S603
        except subprocess.TimeoutExpired as error:
            raise TooManyRequestsError(LONGEST_DRAWING_SECONDS) from error
    with _lock:
        _drawn[digest] = png
    return png

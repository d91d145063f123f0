"""What is not translated appears in another language, and says so: in a partial language, or from an editor."""

from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language, trans_real

from hakam.catalogues.partial import install_partial_translations
from hakam.middleware.conventions import Handler
from rules.languages import COMPLETE_LANGUAGES, about, has_tags, turn_to, untagged, with_spans


class FallBackMiddleware:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self._respond(request)
        kind = response.get("Content-Type", "")
        is_text = kind.startswith(("text/", "application/")) and kind != "application/gzip"
        if is_text and not response.streaming and has_tags(response.content):
            response.content = (with_spans if kind.startswith("text/html") else untagged)(response.content.decode())
            del response["Content-Length"]
        return response

    def _respond(self, request: HttpRequest) -> HttpResponse:
        language = get_language()
        if not language or language in COMPLETE_LANGUAGES:
            return self.get_response(request)
        install_partial_translations()
        trans_real.activate(language)
        with about(request.resolver_match and request.resolver_match.kwargs.get("game")):
            return self.get_response(request)

    def process_view(self, request: HttpRequest, view: object, args: object, kwargs: Mapping[str, object]) -> None:
        turn_to(kwargs.get("game"))

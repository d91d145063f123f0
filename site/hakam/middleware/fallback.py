"""Pages in a partial language: what is not translated appears in English, and says so."""

from gettext import NullTranslations

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language, trans_real

from hakam.middleware.conventions import Handler
from rules.languages import COMPLETE_LANGUAGES, FALLBACK, tagged, untagged, with_spans


class TaggedSource(NullTranslations):
    def gettext(self, message: str) -> str:
        return tagged(message.rpartition(trans_real.CONTEXT_SEPARATOR)[2], FALLBACK)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        return self.gettext(singular if count == 1 else plural)


def fall_back(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        language = get_language()
        if not language or language in COMPLETE_LANGUAGES:
            return get_response(request)
        # Django's own last resort is the default language, unmarked, and `add_fallback` would only queue behind it.
        trans_real.translation(language)._fallback = TaggedSource()  # type: ignore[attr-defined]
        response = get_response(request)
        kind = response.get("Content-Type", "")
        if not response.streaming and kind.startswith(("text/", "application/")) and kind != "application/gzip":
            response.content = (with_spans if kind.startswith("text/html") else untagged)(response.content.decode())
            del response["Content-Length"]
        return response

    return middleware

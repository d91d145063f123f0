"""What is not translated appears in another language, and says so: in a partial language, or from an editor."""

from gettext import NullTranslations

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language, trans_real

from hakam.middleware.conventions import Handler
from rules.languages import COMPLETE_LANGUAGES, FALLBACK, has_tags, tagged, untagged, with_spans


class TaggedSource(NullTranslations):
    def gettext(self, message: str) -> str:
        return tagged(message.rpartition(trans_real.CONTEXT_SEPARATOR)[2], FALLBACK)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        return self.gettext(singular if count == 1 else plural)


def fall_back(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        language = get_language()
        if language and language not in COMPLETE_LANGUAGES:
            # Django's own last resort is the default language, unmarked, and `add_fallback` would only queue behind it.
            trans_real.translation(language)._fallback = TaggedSource()  # type: ignore[attr-defined]
        response = get_response(request)
        kind = response.get("Content-Type", "")
        is_text = kind.startswith(("text/", "application/")) and kind != "application/gzip"
        if is_text and not response.streaming and has_tags(response.content):
            response.content = (with_spans if kind.startswith("text/html") else untagged)(response.content.decode())
            del response["Content-Length"]
        return response

    return middleware

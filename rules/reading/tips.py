"""The page of mistakes and tips, as search finds it."""

from collections.abc import Iterator
from functools import partial

from django.conf import settings
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rules import search
from rules.content import Text, content
from rules.engine import AnyGame
from rules.languages import LazyText, about, untagged

TITLE = pgettext_lazy("tab", "Mistakes and tips")
NAMES = (TITLE, _("Mistakes"), _("Tips"), _("Mistakes that beginners make"), _("Tips for your first game"))
ADVICE = search.Kind("guide", pgettext_lazy("search result", "Advice"), weight=0.7)


def _in_every_language(words: LazyText) -> Text:
    with about(None):
        texts = {code: translation.override(code)(str)(words) for code, _name in settings.LANGUAGES}
    return Text({code: text for code, text in texts.items() if text == untagged(text)})


def tips_document(game: AnyGame) -> Iterator[search.Document]:
    """One for the whole page: a mistake's title says what is wrong, and must not come up as an answer."""
    if content(game).guide.advice:
        yield search.Document(
            ADVICE,
            game,
            "tips",
            None,
            _in_every_language(TITLE),
            partial(reverse, "reading:tips", args=[game]),
            (search.Line(_in_every_language(_("What catches out new players, and what to do instead."))),),
            names=tuple(name for each in NAMES for name in _in_every_language(each).root.values()),
        )

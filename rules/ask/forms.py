import re
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.urls import is_valid_path
from django.utils import translation
from django.utils.translation import gettext as _

from rules.languages import untagged
from rules.links import LONGEST_TOKEN
from rules.parts import INSTALLED_GAMES
from rules.referee.addresses import is_table
from rules.search import LONGEST_QUERY
from rules.web.keys import KEY, new_key

LONGEST_REPORT = 1000
LONGEST_PAGE = LONGEST_TOKEN + 2000
# Controls, and the signs that would turn round whatever is shown after the text.
UNSEEN = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class VisitorsText(forms.Field):
    def __init__(self, longest: int) -> None:
        super().__init__(required=False)
        self.longest = longest

    def to_python(self, value: object) -> str:
        text = " ".join(UNSEEN.sub("", untagged(str(value or ""))).split())
        if len(text) > self.longest:
            message = _("This is too long: %(length)d characters, and the most is %(limit)d. Please shorten it.")
            raise forms.ValidationError(message % {"length": len(text), "limit": self.longest})
        return text


class QuestionForm(forms.Form):
    text = VisitorsText(LONGEST_QUERY)
    game = forms.Field(required=False)
    table = forms.Field(required=False)

    def clean(self) -> dict[str, Any]:
        game, table = INSTALLED_GAMES.get(self.cleaned_data["game"]), self.cleaned_data["table"] or ""
        if table and not is_table(game, table):
            raise forms.ValidationError(_("The referee’s table could not be read. Send the question without it."))
        if "text" not in self.errors and not (table or _says_something(self.cleaned_data["text"])):
            self.add_error("text", _("Write your question first."))
        return self.cleaned_data | {"game": game.id if game else "", "table": table}


class ReportForm(forms.Form):
    text = VisitorsText(LONGEST_REPORT)
    key = forms.Field(required=False)

    def clean_key(self) -> str:
        key = str(self.cleaned_data["key"])
        return key if KEY.fullmatch(key) else new_key()

    def clean_text(self) -> str:
        if not _says_something(self.cleaned_data["text"]):
            raise forms.ValidationError(_("Write what is wrong first."))
        return str(self.cleaned_data["text"])


def own_page(address: str) -> str:
    """The address if it is one of this site's pages, or else nothing: an editor will follow it."""
    language = address[1:].partition("/")[0]
    if not (address.startswith("/") and language in dict(settings.LANGUAGES)):
        return ""
    with translation.override(language):
        is_ours = len(address) <= LONGEST_PAGE and address.isprintable() and is_valid_path(urlsplit(address).path)
    return address if is_ours and not re.search(r"\\|/(\.|%2e)", address.partition("?")[0], re.IGNORECASE) else ""


def _says_something(text: str) -> bool:
    return any(map(str.isalnum, text))

"""What people call their teams and themselves."""

import re
import unicodedata
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

LONGEST_NAME = 40
NAMESAKE = gettext_lazy("This name is already on the sheet. Add a letter to tell the two apart.")
# Persian spelling and emoji need these two, unlike the other invisible signs, which could turn a page's text round.
JOINERS = "\u200c\u200d"
# Unicode counts these as letters or symbols, or keeps their places free, but they are drawn as nothing.
BLANKS = re.compile("[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufffc\U0001d159\U000e0080-\U000e0fff]")
# In decomposed text: accents, Arabic vowels, the hamza on any seat, the stretching stroke, and what only shapes a sign.
UNSPOKEN = re.compile(
    "[\\s\u0300-\u036f\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06ed\u17b4\u17b5\u180b-\u180f\u200c\u200d\ufe00-\ufe0f]"
)
ALIKE = str.maketrans("ٱةىیک", "اهييك")


def likeness(name: str) -> str:
    """The same for two spellings that a table would read as one name, such as «أحمد» and «احمد»."""
    plain = UNSPOKEN.sub("", unicodedata.normalize("NFKD", name).casefold()).translate(ALIKE)
    return "".join(str(unicodedata.decimal(each, each)) for each in plain)


def visible_text(value: object) -> str:
    """One line, without what cannot be seen. Marks with no letter to sit on are nothing."""
    kept = (
        each
        for each in BLANKS.sub(" ", str(value or ""))
        if each.isspace() or each in JOINERS or unicodedata.category(each) not in {"Cc", "Cf", "Cs"}
    )
    text = unicodedata.normalize("NFC", " ".join("".join(kept).split())).strip(f" {JOINERS}")
    return text if any(not unicodedata.category(each).startswith("M") for each in likeness(text)) else ""


class NameField(forms.Field):
    def __init__(self, label: str) -> None:
        super().__init__(label=label, required=False)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"dir": "auto", "autocomplete": "off", "autocapitalize": "words", "enterkeyhint": "next"}

    def to_python(self, value: object) -> str:
        name = visible_text(value)
        if len(name) > LONGEST_NAME:
            message = _("A name may have %(most)s characters at most. This one has %(length)s.")
            raise ValidationError(message, "long", {"most": LONGEST_NAME, "length": len(name)})
        return name

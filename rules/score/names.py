"""The names that people give their teams and themselves."""

import unicodedata
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

LONGEST_NAME = 40
# Persian spelling and emoji need these two, unlike the other invisible signs, which could turn a page's text round.
JOINERS = "\u200c\u200d"
# Unicode counts these as letters or symbols, but they are drawn as nothing.
BLANKS = str.maketrans(dict.fromkeys("\u115f\u1160\u2800\u3164\uffa0", " "))


class NameField(forms.Field):
    def __init__(self, label: str) -> None:
        super().__init__(label=label, required=False)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"dir": "auto", "autocomplete": "off", "autocapitalize": "words", "enterkeyhint": "next"}

    def to_python(self, value: object) -> str:
        kept = (
            each
            for each in str(value or "").translate(BLANKS)
            if each.isspace() or each in JOINERS or unicodedata.category(each) not in {"Cc", "Cf", "Cs"}
        )
        name = unicodedata.normalize("NFC", " ".join("".join(kept).split())).strip(f" {JOINERS}")
        if len(name) > LONGEST_NAME:
            message = _("A name may have %(most)s characters at most. This one has %(length)s.")
            raise ValidationError(message, "long", {"most": LONGEST_NAME, "length": len(name)})
        return name

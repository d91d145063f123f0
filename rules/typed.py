"""The one reader of the numbers that people type."""

import re
import unicodedata
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

SIGNS = str.maketrans({"−": "-", "–": "-", "－": "-", "＋": "+", "٫": ".", "٬": ",", "،": ","})
# Digits together, spaced out one by one, or grouped in thousands; then perhaps a fraction that is only zeros.
WHOLE = re.compile(r"(?P<sign>[+-]?) ?(?P<digits>\d+|\d(?: \d)+|[1-9]\d{0,2}(?:[ ,]\d{3})+)(?:[.,]00?)?")
FRACTION = re.compile(r"[+-]?\d*[.,]\d+")
TERM = re.compile(r"\d+(?:\.00?)?")
SEVERAL = re.compile(r"\d+(?:[ ,+]+\d+)+")


def tidy(text: str) -> str:
    """The text with every script's digits as 0-9, single spaces, and no direction marks or other invisible signs."""
    visible = (each for each in text.translate(SIGNS) if unicodedata.category(each) != "Cf")
    return " ".join("".join(str(unicodedata.decimal(each, each)) for each in visible).split())


def read_number(text: str, *, least: int = 0, most: int = 9999) -> int:
    """The whole number in `text`, or a `ValidationError` that names the cause in the reader's language."""
    text = tidy(text)
    whole = WHOLE.fullmatch(text)
    if not whole:
        raise _unreadable(text)
    digits = re.sub(r"\D", "", whole["digits"]).lstrip("0") or "0"
    # `int` refuses thousands of digits, and one more than the bounds have is already out of range.
    number = int(whole["sign"] + digits[: len(f"{least}{most}") + 1])
    if not least <= number <= most:
        message = _("Enter a number from %(least)s to %(most)s.")
        raise ValidationError(message, "range", {"least": least, "most": most})
    return number


def terms_of(text: str) -> list[str]:
    return re.findall(r"[^ ,+]+", tidy(text))


def read_sum(text: str, *, most: int) -> list[int]:
    """The terms of a sum. Spaces, commas and plus signs all part them: `1 2` comes to 3, and `1,200` to 201."""
    terms = terms_of(text) or [text]
    if not all(map(TERM.fullmatch, terms)):
        raise _unreadable(tidy(text))
    numbers = [read_number(term, most=most) for term in terms]
    read_number(str(sum(numbers)), most=most)
    return numbers


def _unreadable(text: str) -> ValidationError:
    if not text:
        return ValidationError(_("Enter a number."), "required")
    if FRACTION.fullmatch(text):
        return ValidationError(_("Enter a whole number, without a fraction."), "fraction")
    if SEVERAL.fullmatch(text):
        return ValidationError(_("That looks like several numbers. Enter just one."), "several")
    return ValidationError(_("Use digits only, such as 25."), "invalid")


class NumberField(forms.Field):
    """A text box with a phone's number pad. Browsers drop Arabic digits and spaces from `type="number"`."""

    def __init__(self, *, least: int = 0, most: int = 9999, **kwargs: Any) -> None:
        self.least, self.most = least, most
        super().__init__(**kwargs)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"inputmode": "numeric", "autocomplete": "off", "dir": "ltr"}

    def to_python(self, value: object) -> int | None:
        text = "" if value is None else str(value)
        if not self.required and not tidy(text):
            return None
        return read_number(text, least=self.least, most=self.most)

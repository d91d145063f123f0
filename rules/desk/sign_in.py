"""Signing in, with few wrong guesses allowed."""

import math
from typing import Any

from django.contrib.admin.forms import AdminAuthenticationForm
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy, ngettext

from rules.web import Limit, TooManyRequestsError

SECONDS = 15 * 60
FROM_AN_ADDRESS = Limit("sign-in by address", 5, SECONDS, always=True)
# Higher, so that one stranger cannot lock an editor out.
FOR_A_NAME = Limit("sign-in by name", 25, SECONDS, always=True)


class SignInForm(AdminAuthenticationForm):
    error_messages = {
        **AdminAuthenticationForm.error_messages,
        "invalid_login": gettext_lazy("The name or the password is wrong."),
    }
    retry_after = 0

    def clean(self) -> dict[str, Any]:
        name = self.cleaned_data.get("username")
        if not (name and self.cleaned_data.get("password")):
            return self.cleaned_data
        assert self.request is not None
        try:
            FROM_AN_ADDRESS.spend(self.request)
            FOR_A_NAME.spend(self.request, name)
        except TooManyRequestsError as error:
            self.retry_after = error.retry_after
            minutes = math.ceil(error.retry_after / 60)
            message = ngettext(
                "There have been too many wrong passwords. Try again in %(minutes)d minute.",
                "There have been too many wrong passwords. Try again in %(minutes)d minutes.",
                minutes,
            )
            raise ValidationError(message % {"minutes": minutes}) from error
        cleaned = super().clean()
        FROM_AN_ADDRESS.refund(self.request)
        FOR_A_NAME.refund(self.request, name)
        return cleaned

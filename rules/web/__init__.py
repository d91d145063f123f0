"""What every feature's views share: how a page is cached, kept private and limited."""

from rules.web.limits import TooManyRequestsError, rate_limited, solver_turn
from rules.web.pages import is_htmx, page_with_form, private_page, reading_page

__all__ = [
    "TooManyRequestsError",
    "is_htmx",
    "page_with_form",
    "private_page",
    "rate_limited",
    "reading_page",
    "solver_turn",
]

"""What every feature's views share: how a page is cached, kept private and limited."""

from rules.web.limits import Limit, TooManyRequestsError, count_creation, rate_limited
from rules.web.pages import is_htmx, page_with_form, private_page, reading_page
from rules.web.turns import api_turn, solver_turn

__all__ = [
    "Limit",
    "TooManyRequestsError",
    "api_turn",
    "count_creation",
    "is_htmx",
    "page_with_form",
    "private_page",
    "rate_limited",
    "reading_page",
    "solver_turn",
]

"""Keep private links out of the log."""

import logging

from django.http import HttpRequest


class WithoutAddresses(logging.Filter):
    """Log a request's route, such as `ar/<game:game>/score/<key>/`, where Django would log its path."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest) and isinstance(record.args, tuple):
            route = request.resolver_match.route if request.resolver_match else "(no route)"
            logged_path = request.path.encode("unicode_escape").decode("ascii")
            record.args = tuple(route if arg in (request.path, logged_path) else arg for arg in record.args)
        if record.name.startswith("django.security"):  # a visitor's bad request: a traceback would only bury real ones
            record.exc_info = None
        return True

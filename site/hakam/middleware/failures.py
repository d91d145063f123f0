import logging

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse

from hakam import errors
from hakam.middleware.headers import Handler
from rules.web import TooManyRequestsError

logger = logging.getLogger(__name__)


class FailuresMiddleware:
    """Explain the failures that any view can meet, so that no view has to."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if "\0" in request.path:  # no address has one, and PostgreSQL cannot even look for it
            return errors.not_found(request)
        response = self.get_response(request)
        if response.status_code == 405:
            return errors.wrong_method(request, allowed=response["Allow"])
        return response

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, TooManyRequestsError):
            return errors.too_many_requests(request, exception.retry_after)
        if isinstance(exception, OperationalError | InterfaceError):
            # Only the first line: the rest may quote the query, and so a private id.
            logger.error("The database failed: %s", str(exception).partition("\n")[0])
            return errors.database_failed(request)
        return None

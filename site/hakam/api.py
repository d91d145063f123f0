"""The root of the JSON API: see docs/api.md."""

from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError

from rules.api import ApiError, referee, reference
from rules.api.responses import JsonParser, ReadableRenderer, error_response, from_validation
from rules.api.schemas import api_part
from rules.engine import UnreadableError
from rules.search import api as search
from rules.wording import fault_message

PREFIX = "/api/"

api = NinjaAPI(
    title="Hakam",
    version="1",
    description="The rules, questions, search, referee and solver for Touti and Dunya Dawwara. No key is needed.",
    urls_namespace="api",
    docs_url=None,  # Ninja's own page loads from a CDN
    parser=JsonParser(),
    renderer=ReadableRenderer(),
)
for router in (reference.router, referee.router, *(part.router for part in api_part.values()), search.router):
    if router:
        api.add_router("", router)


@api.exception_handler(ApiError)
def refuse(request: HttpRequest, error: ApiError) -> HttpResponse:
    return error_response(error)


@api.exception_handler(UnreadableError)
def refuse_impossible(request: HttpRequest, error: UnreadableError) -> HttpResponse:
    return error_response(ApiError(error.field or "body", fault_message(error)))


@api.exception_handler(ValidationError)
def refuse_invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    return error_response(from_validation(error))


@api.exception_handler(HttpError)
def refuse_unreadable(request: HttpRequest, error: HttpError) -> HttpResponse:
    """Ninja wraps whatever the parser raises."""
    cause = error.__cause__
    return error_response(cause if isinstance(cause, ApiError) else ApiError("body", str(error), error.status_code))

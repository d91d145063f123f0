from urllib.parse import parse_qsl

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from hakam.api import PREFIX
from hakam.middleware.headers import Handler

# Any site may call the API: it takes no credentials and stores nothing.
CORS = {"Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "Retry-After"}
PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "*",
    "Access-Control-Max-Age": "86400",
}


def api_conventions(get_response: Handler) -> Handler:
    """Answer API calls in the language of `?lang=`, errors included, and let other sites make them."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith(PREFIX):
            return get_response(request)
        asked = dict(parse_qsl(request.META.get("QUERY_STRING", ""))).get("lang")  # `request.GET` may refuse to parse
        translation.activate(asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE)
        preflight = request.method == "OPTIONS" and "Access-Control-Request-Method" in request.headers
        response = HttpResponse(status=204, headers=PREFLIGHT) if preflight else get_response(request)
        for name, value in CORS.items():
            response[name] = value
        return response

    return middleware

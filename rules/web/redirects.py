from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django_htmx.http import HttpResponseClientRedirect

from rules.web.pages import is_htmx


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    """Open another page after a POST: all of it, even if htmx sent the form."""
    return HttpResponseClientRedirect(url) if is_htmx(request) else HttpResponseRedirect(url, status=303)

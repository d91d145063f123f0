"""The site, with a few more views under /LANG/probe/ that behave or fail as a test needs them to."""

from itertools import count

from django.conf.urls.i18n import i18n_patterns
from django.core.exceptions import BadRequest, PermissionDenied
from django.db import OperationalError
from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.template import engines
from django.urls import include, path
from django.utils.translation import get_language

from hakam.urls import handler400, handler403, handler404, handler500  # noqa: F401
from hakam.urls import urlpatterns as site_patterns
from rules.web import is_htmx, private_page, rate_limited, reading_page, solver_turn

FAILURES = {"400": BadRequest, "403": PermissionDenied, "500": RuntimeError, "503": OperationalError}
FORM = """{% extends "base.html" %}{% block content %}<h1>Form</h1>
<form method="post" action="../fail/503/secret/" hx-post="../fail/503/secret/" hx-target="main" hx-select="main">
{% csrf_token %}<input name="typed" aria-label="typed"><button class="button">Send</button></form>{% endblock %}"""

renderings = count()


@reading_page
def reading(request):
    seen = [get_language(), is_htmx(request), request.GET.get("q"), request.COOKIES.get("learner")]
    return HttpResponse(f"{seen} {'x' * 500}", headers={"X-Rendering": next(renderings)})


@reading_page
def with_token(request):
    return HttpResponse(get_token(request))


@private_page
def private(request):
    return HttpResponse(str(next(renderings)))


@rate_limited
def create(request):
    return HttpResponse(request.POST.get("typed", ""))


def solve(request):
    with solver_turn(request):
        return HttpResponse()


def fail(request, status, secret):
    raise FAILURES[status]


def form(request):
    return HttpResponse(engines["django"].from_string(FORM).render({}, request))


probes = [path(f"{view.__name__}/", view) for view in (reading, with_token, private, create, solve, form)]
urlpatterns = [
    *i18n_patterns(path("probe/", include([*probes, path("fail/<status>/<secret>/", fail)]))),
    *site_patterns,
]

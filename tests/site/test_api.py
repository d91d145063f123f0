"""What holds for every call of the API."""

import pytest
import schemathesis
from django.core.wsgi import get_wsgi_application
from django.test import Client
from hypothesis import HealthCheck, given, settings
from hypothesis.strategies import one_of
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from hakam.api import api

CALLS = [(method.upper(), path) for path, item in api.get_openapi_schema()["paths"].items() for method in item]
# That a well-typed position be accepted is not among these: most such positions are impossible.
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.mark.parametrize(
    ("method", "path", "status", "field"),
    [
        ("GET", "/api/v1/chess/rules", 404, "game"),
        ("GET", "/api/v1/touti/nothing", 404, "path"),
        ("GET", "/api/v1/", 404, "path"),
        ("GET", "/api/v2/touti/rules", 404, "path"),
        ("POST", "/api/v1/dunya/solve", 404, "path"),
        ("GET", "/api/v1/touti/referee", 405, "method"),
        ("DELETE", "/api/v1/touti/faq", 405, "method"),
        ("GET", "/api/v1/touti/faq?lang=de", 400, "lang"),
        ("GET", "/api/v1/touti/faq?" + "a=1&" * 2000, 400, "request"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_every_error_has_one_shape(method, path, status, field):
    response = Client(enforce_csrf_checks=True).generic(method, path)
    assert (response.status_code, response.json()["error"]["field"]) == (status, field)
    assert response["Access-Control-Allow-Origin"] == "*"


def test_another_site_may_call_without_a_cookie_or_a_token():
    client = Client(enforce_csrf_checks=True, headers={"Origin": "https://elsewhere.example"})
    preflight = client.options("/api/v1/dunya/referee", headers={"Access-Control-Request-Method": "POST"})
    assert (preflight.status_code, preflight["Access-Control-Allow-Origin"]) == (204, "*")
    [example] = client.get("/api/v1/openapi.json").json()["components"]["schemas"]["DunyaCall"]["examples"]
    response = client.post("/api/v1/dunya/referee", example, content_type="application/json")
    assert (response.status_code, response["Access-Control-Allow-Origin"], response.cookies) == (200, "*", {})


@pytest.mark.django_db  # the WSGI application checks its connections as each request starts
@pytest.mark.parametrize(("method", "path"), CALLS)
def test_generated_requests_get_answers_that_fit_the_description(method, path):
    operation = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", get_wsgi_application())[path][method]

    @settings(max_examples=60, suppress_health_check=list(HealthCheck))
    @given(one_of([operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]))
    def fits(case):
        case.call_and_validate(checks=CHECKS, headers={"Accept-Encoding": "identity"})

    fits()

import json
import os
from pathlib import Path

import pytest
from django.utils import translation
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings
from playwright.sync_api import expect

from rules.content import editions
from tests.support import chromium
from tests.support import postgres as postgres_server

SHARED_CASES = Path(__file__).resolve().parents[2] / "shared" / "cases"

# Seeded, and with no deadline: speed is for the benchmarks to judge.
hypothesis_settings.register_profile(
    "hakam",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
hypothesis_settings.load_profile("hakam")
# A process's first search builds the index, which on a busy machine takes longer than the default.
expect.set_options(timeout=20_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        stores = item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames)
        if "browser" in item.fixturenames:
            item.add_marker("browser")
        elif stores:
            item.add_marker("database")


@pytest.fixture(autouse=True)
def _forget_language():
    """A request leaves its language active, and the next test must not inherit it."""
    yield
    translation.deactivate()


@pytest.fixture(autouse=True)
def _forget_edits():
    """They outlast the rows that they came from."""
    yield
    editions.serve(editions.FILES_ALONE)


def pytest_addoption(parser):
    parser.addoption("--languages", default="ar,en", help="the languages of tests that take `language`")


def pytest_generate_tests(metafunc):
    given = [mark.args[0] for mark in metafunc.definition.iter_markers("parametrize")]
    names = {name.strip() for each in given for name in (each.split(",") if isinstance(each, str) else each)}
    if "language" in metafunc.fixturenames and "language" not in names:
        metafunc.parametrize("language", metafunc.config.getoption("languages").split(","), indirect=True)


@pytest.fixture
def language(request):
    """Run the test once in each direction of writing, with that language active. French has tests of its own."""
    with translation.override(request.param):
        yield request.param


@pytest.fixture(scope="session")
def shared_cases():
    """Read a JSON Lines file of cases from `../shared/cases`, or skip the test if it is not there."""

    def read(name):
        path = SHARED_CASES / name
        if not path.exists():
            pytest.skip(f"../shared/cases/{name} is not there")
        return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]

    return read


def do_without(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture
def postgres():
    """An empty PostgreSQL server of the test's own."""
    if not postgres_server.programs():
        do_without(postgres_server.MISSING)
    with postgres_server.Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright):
    options = chromium.launch_options(playwright)
    if options is None:
        do_without(chromium.MISSING)
    return browser_type_launch_args | options


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args, live_server):
    return browser_context_args | chromium.PHONE | {"base_url": live_server.url, "service_workers": "block"}


@pytest.fixture
def browser_errors():
    """What has gone wrong in the browser. A test that causes errors on purpose clears this at its end."""
    errors = []
    yield errors
    assert not errors


@pytest.fixture
def page(page, browser_errors):
    """A phone on the live server. A script error, a CSP violation, a 5xx or a missing static file fails the test."""

    def note_console(message):
        # A refusal is a 4xx on purpose, though Chromium and htmx both log it as an error.
        refusal = "responded with a status of 4" in message.text or "Status Error Code 4" in message.text
        if message.type == "error" and not refusal:
            browser_errors.append(message.text)

    def note_response(response):
        if response.status == 404 and "/static/" in response.url:
            browser_errors.append(f"{response.url} is missing")

    page.on("console", note_console)
    page.on("response", note_response)
    page.on("pageerror", lambda error: browser_errors.append(str(error)))
    return page

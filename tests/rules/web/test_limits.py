from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest
from django.test import Client

from rules.web import Limit, TooManyRequestsError, solver_turn
from rules.web.limits import _counters, visitor_address

pytestmark = pytest.mark.urls("tests.support.probes")
CREATE, SOLVE = "/en/probe/create/", "/en/probe/solve/"


@pytest.fixture(autouse=True)
def clock(settings, tmp_path):
    settings.RATE_LIMIT = 3
    settings.DATA_DIR = tmp_path
    with mock.patch("rules.web.limits.time") as time:
        time.time.return_value = 1000
        yield time.time


def test_the_call_past_the_limit_is_told_when_to_retry_and_then_may(client, clock):
    assert [client.post(CREATE).status_code for _ in range(3)] == [200, 200, 200]
    clock.return_value += 15
    refused = client.post(CREATE)
    assert (refused.status_code, refused["Retry-After"]) == (429, "45")
    assert "45 seconds" in refused.text
    clock.return_value += 45
    assert client.post(CREATE).status_code == 200


def test_reading_and_other_addresses_are_not_held_back(client):
    assert [client.get(SOLVE).status_code for _ in range(4)] == [200, 200, 200, 429]
    assert client.get(CREATE).status_code == 200
    assert client.post(CREATE, REMOTE_ADDR="192.0.2.1").status_code == 200


def test_calls_at_the_same_moment_are_all_counted(settings):
    settings.RATE_LIMIT = 20
    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(lambda _: Client().post(CREATE).status_code, range(30)))
    assert (statuses.count(200), statuses.count(429)) == (20, 10)


def test_a_call_goes_through_when_it_cannot_be_counted(client, settings, tmp_path):
    settings.DATA_DIR = tmp_path / "gone"
    assert client.post(CREATE).status_code == 200


def test_a_named_limit_has_its_own_size_and_can_count_only_failures(rf, clock):
    guesses, request = Limit("guesses", most=2, seconds=600), rf.post("/")
    for _success in range(5):
        guesses.spend(request)
        guesses.refund(request)
    for _failure in range(2):
        guesses.spend(request)
    clock.return_value += 100
    with pytest.raises(TooManyRequestsError, match="500"):
        guesses.spend(request)
    guesses.spend(request, who="an account")
    Limit("others", most=1).spend(request)


def test_turning_limits_off_leaves_those_that_always_hold(rf, settings):
    settings.RATE_LIMIT = 0
    Limit("optional", most=0).spend(rf.post("/"))
    with pytest.raises(TooManyRequestsError):
        Limit("passwords", most=0, always=True).spend(rf.post("/"))


def test_counting_asks_nothing_of_sqlite_that_is_newer_than_djangos_oldest(client, tmp_path):
    """That is 3.31. RETURNING, and ON CONFLICT with no target, came in 3.35."""
    statements = []
    _counters(tmp_path).set_trace_callback(statements.append)
    client.post(CREATE)
    assert statements
    assert [each for each in statements if "RETURNING" in each or "ON CONFLICT DO" in each] == []


def test_the_solver_refuses_rather_than_queues(client, settings, rf):
    settings.SOLVERS_AT_ONCE = 1
    with solver_turn(rf.get("/")):
        refused = client.get(SOLVE)
    assert (refused.status_code, refused["Retry-After"]) == (429, "1")
    assert client.get(SOLVE).status_code == 200


@pytest.mark.parametrize(
    ("proxies", "forwarded", "expected"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "", "127.0.0.1"),
        (1, "192.0.2.1", "192.0.2.1"),
        (1, "203.0.113.9, 192.0.2.1", "192.0.2.1"),
        (2, "203.0.113.9, 192.0.2.1, 198.51.100.7", "192.0.2.1"),
        (1, "2001:db8::1234", "2001:db8::/64"),
        (1, "::ffff:192.0.2.1", "192.0.2.1"),
    ],
)
def test_only_a_trusted_proxy_says_who_is_calling(rf, settings, proxies, forwarded, expected):
    settings.TRUSTED_PROXIES = proxies
    assert visitor_address(rf.get("/", headers={"X-Forwarded-For": forwarded})) == expected

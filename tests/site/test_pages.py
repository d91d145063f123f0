"""What holds for every kind of page, found by following links from the home page and from a learner's own pages."""

from collections import defaultdict
from urllib.parse import parse_qsl, quote, urlencode, urljoin, urlsplit

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.stress.learner import practised_learner
from tests.support.html import parse, values_in
from tests.support.processes import Endpoint
from tests.support.walk import page_kinds

WITHOUT_DATABASE = ("home", "sections:", "reading:", "search:", "referee:")
ODD_TEXT = [
    "",
    " ",
    "\0",
    "-1",
    "0",
    "٩٠",
    "²",
    "1e9",
    "9" * 30,
    "9" * 5000,
    "NaN",
    "?",
    "<b>'\"",
    "\r\n",
    "\u202e",
    "[]",
]
odd_bytes = st.one_of(
    st.sampled_from(ODD_TEXT).map(str.encode),
    st.text(max_size=8).map(str.encode),
    st.sampled_from([b"\xff", b"\xed\xa0\x80"]),
)


@pytest.fixture
def visit(live_server):
    """A client with the cookies of a learner who has made so many writes of each kind, and one page of every kind."""

    def as_learner(seed, writes=2, language="en"):
        learner, client = practised_learner(Endpoint(live_server.thread.port), seed, writes), Client()
        client.cookies = learner.cookies
        own = [f"/{language}/{path.split('/', 2)[2]}" for path in learner.own_pages]
        return client, page_kinds(client, language, own)

    return as_learner


def queries(client, address):
    with CaptureQueriesContext(connection) as captured:
        client.get(address)
    return [query["sql"] for query in captured]


def test_every_page_is_whole_and_reading_it_stores_nothing(visit, language):
    client, pages = visit(seed=0, language=language)
    assert {name.partition(":")[0] for name, _game in pages} >= {"reading", "referee", "score", "exams", "practice"}
    for (name, _game), address in pages.items():
        page, asked = parse(client.get(address)), queries(client, address)
        assert (page.html["lang"], len(page.select("h1")), len(page.select("main"))) == (language, 1, 1), address
        assert not page.select("[style], style, script:not([src], [type='application/ld+json'])"), address
        assert all(sql.startswith("SELECT") for sql in asked), address
        assert not (asked and name.startswith(WITHOUT_DATABASE)), address


def test_no_page_makes_more_queries_for_a_learner_who_has_done_more(visit):
    little, much = (
        {kind: len(queries(client, address)) for kind, address in pages.items()}
        for client, pages in (visit(seed=0, writes=2), visit(seed=2, writes=12))
    )
    assert any(little.values())
    assert {kind: much[kind] for kind in little} == little


def spoilt(draw, value):
    """The value cut short, with a piece changed, or replaced."""
    text, junk = value.encode(), draw(odd_bytes)
    cut = draw(st.integers(0, len(text)))
    return draw(st.sampled_from([junk, junk, text[:cut], text[:cut] + junk + text[cut + 1 :]]))


def requests_offered(client, pages):
    """Each page's address, links with a query, and forms, as (method, path, fields), one for each set of names."""
    offered = defaultdict(dict)
    for kind, address in pages.items():
        main = parse(client.get(address)).main
        for link in (address, *(urljoin(address, each["href"]) for each in main.select("a[href*='?']"))):
            fields = dict(parse_qsl(urlsplit(link).query))
            offered[kind].setdefault(("GET", *fields), ("GET", urlsplit(link).path, fields))
        for form in main.select("form"):
            method, action = form.get("method", "get").upper(), urlsplit(urljoin(address, form.get("action", "")))
            choices = {each["name"]: each.get("value", "on") for each in form.select("input[name]")}
            filled = choices | {name: values[-1] for name, values in values_in(form).items()}
            filled.pop("csrfmiddlewaretoken", None)
            for button in [{}, *({each["name"]: each.get("value", "")} for each in form.select("button[name]"))]:
                target = action.path + (f"?{action.query}" if method == "POST" else "")
                offered[kind].setdefault((method, target, *filled, *button), (method, target, filled | button))
    return [request for requests in offered.values() for request in requests.values()]


@pytest.mark.parametrize("seed", [0, 1], ids=["touti", "dunya"])
def test_no_spoilt_link_or_form_is_a_server_error(visit, seed):
    client, pages = visit(seed)
    offered = [request for request in requests_offered(client, pages) if "delete" not in request[1]]
    assert sum(method == "POST" for method, _path, _fields in offered) > 10

    statuses = set()

    @settings(max_examples=500)
    @given(st.sampled_from(offered), st.booleans(), st.data())
    def survives(request, by_htmx, data):
        method, path, fields = request
        if fields and data.draw(st.integers(0, 4)):
            name = data.draw(st.sampled_from(sorted(fields)))
            fields = fields | {name: spoilt(data.draw, fields[name])}
        else:
            steps = path.split("/")
            place = data.draw(st.integers(min(3, len(steps) - 2), len(steps) - 2))
            path = "/".join(
                [*steps[:place], quote(spoilt(data.draw, steps[place]), safe="") or "-", *steps[place + 1 :]]
            )
        headers, sent = {"HX-Request": "true"} if by_htmx else {}, urlencode(fields)
        if method == "GET":
            response = client.get(f"{path}?{sent}", headers=headers)
        else:
            response = client.post(path, sent, "application/x-www-form-urlencoded", headers=headers)
        statuses.add(response.status_code)

    survives()
    assert {200, 400, 404, 422} <= statuses
    assert max(statuses) < 500

import logging
import re

import pytest
from django.test import Client

from tests.support.html import parse

pytestmark = pytest.mark.urls("tests.support.probes")
ARABIC = re.compile("[\u0621-\u064a]")
FAILURES = [(400, "probe/fail/400/x/"), (403, "probe/fail/403/x/"), (404, "nowhere/"), (404, "probe/fail/500/%00/")]
FAILURES += [(500, "probe/fail/500/x/"), (503, "probe/fail/503/x/")]


@pytest.fixture
def client():
    return Client(raise_request_exception=False)


@pytest.mark.parametrize(("status", "path"), FAILURES)
def test_an_error_page_is_in_the_readers_language_and_leads_somewhere(client, language, status, path):
    response = client.get(f"/{language}/{path}")
    main = parse(response).main
    assert response.status_code == status
    assert bool(ARABIC.search(main.h1.text)) == (language == "ar")
    assert {f"/{language}/", f"/{language}/touti/", f"/{language}/dunya/"} <= {a["href"] for a in main.select("a")}
    assert "no-store" in response["Cache-Control"]


@pytest.mark.parametrize(("status", "path"), FAILURES)
def test_htmx_gets_a_notice_in_place_of_the_page(client, status, path):
    response = client.get(f"/en/{path}", headers={"HX-Request": "true"})
    assert (response.status_code, response["HX-Retarget"]) == (status, "#notice")
    assert [tag["class"] for tag in parse(response).find_all(recursive=False)] == [["notice", "error"]]


def test_a_write_that_was_not_saved_says_so_and_is_offered_again(client):
    typed = {"name": ['"><b>سعاد'], "card": ["1o", "3c"]}
    main = parse(client.post("/en/probe/fail/503/x/", typed)).main
    assert "not saved" in main.text
    kept = [(field["name"], field["value"]) for field in main.select("form[method=post] input")]
    assert kept == [("name", '"><b>سعاد'), ("card", "1o"), ("card", "3c")]


def test_a_form_from_another_site_is_refused_and_not_offered_again():
    response = Client(enforce_csrf_checks=True).post("/en/probe/create/", {"typed": "x"})
    assert response.status_code == 403
    assert "Nothing was saved" in response.text
    assert not parse(response).select("main form")


def test_an_oversized_form_is_told_so(client):
    response = client.post("/en/probe/create/", {"typed": "x" * 70_000})
    assert response.status_code == 400
    assert "too long" in response.text


def test_an_unknown_host_is_told_which_setting_names_it(client):
    response = client.get("/en/", headers={"Host": "elsewhere.example"})
    assert response.status_code == 400
    assert "HAKAM_URL" in response.text


@pytest.mark.parametrize("status", [400, 403, 500, 503])
def test_a_private_link_stays_out_of_the_log(status):
    [console] = [handler for handler in logging.getLogger().handlers if handler.name == "console"]
    lines = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(console, "emit", lambda record: lines.append(console.format(record)))
        client = Client(raise_request_exception=False, enforce_csrf_checks=True)
        client.get(f"/en/probe/fail/{status}/opensesame-é/?key=opensesame")
        client.post(f"/en/probe/fail/{status}/opensesame-é/")
    assert any("probe/fail/<status>/<secret>/" in line for line in lines)
    assert "opensesame" not in "".join(lines)


def test_a_private_page_stays_out_of_caches_referrers_and_search_engines(client):
    response = client.get("/en/probe/private/")
    assert response["Cache-Control"] == "private, no-store"
    assert response["Referrer-Policy"] == "strict-origin"
    assert "noindex" in response["X-Robots-Tag"]

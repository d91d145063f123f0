import gzip

import brotli
import pytest

pytestmark = pytest.mark.urls("tests.support.probes")
PAGE = "/en/probe/reading/"


@pytest.fixture(autouse=True)
def _cache_on(settings):
    settings.PAGE_CACHE_BYTES = 20_000


def test_a_reading_page_is_rendered_once_and_keeps_its_headers(client):
    first, second = client.get(PAGE), client.get(PAGE)
    assert dict(first.headers) == dict(second.headers)
    assert first.content == second.content
    assert second["Cache-Control"].startswith("public")
    assert {"HX-Request", "HX-Target", "Accept-Encoding"} == set(second["Vary"].split(", "))
    assert "default-src 'self'" in second["Content-Security-Policy"]
    assert not second.cookies


def test_each_language_query_and_fragment_has_its_own_copy(client):
    assert client.get(PAGE).text.startswith("['en', False, None,")
    assert client.get("/ar/probe/reading/").text.startswith("['ar', False, None,")
    assert client.get(PAGE, {"q": "a"}).text.startswith("['en', False, 'a',")
    assert client.get(PAGE, headers={"HX-Request": "true"}).text.startswith("['en', True, None,")


def test_a_visitors_cookie_cannot_reach_a_shared_page(client):
    client.cookies["learner"] = "secret"
    assert "secret" not in client.get(PAGE).text


@pytest.mark.parametrize("path", ["/en/probe/with_token/", "/en/probe/private/"])
def test_a_page_with_a_token_or_a_secret_is_never_shared(client, path):
    first, second = client.get(path), client.get(path)
    assert first.content != second.content
    assert second["Cache-Control"].startswith("private")


@pytest.mark.parametrize(
    ("accepted", "encoding", "decompress"),
    [
        ("gzip, deflate, br", "br", brotli.decompress),
        ("gzip", "gzip", gzip.decompress),
        ("br;q=0, gzip;q=0.5", "gzip", gzip.decompress),
        ("identity", None, bytes),
    ],
)
def test_the_best_accepted_encoding_is_sent(client, accepted, encoding, decompress):
    plain = client.get(PAGE)
    response = client.get(PAGE, headers={"Accept-Encoding": accepted})
    assert response.get("Content-Encoding") == encoding
    assert decompress(response.content) == plain.content
    assert int(response["Content-Length"]) == len(response.content)


def test_a_page_that_the_browser_has_is_not_sent_again(client):
    tag = client.get(PAGE)["ETag"]
    unchanged = client.get(PAGE, headers={"If-None-Match": f'"other", {tag}'})
    assert (unchanged.status_code, unchanged.content, unchanged["ETag"]) == (304, b"", tag)
    assert client.get(PAGE, headers={"If-None-Match": tag, "HX-Request": "true"}).status_code == 200


def rendering(client, query):
    return client.get(PAGE, {"q": query})["X-Rendering"]


def test_pages_asked_for_once_do_not_push_out_a_popular_one(client):
    popular, forgotten = rendering(client, "popular"), rendering(client, "forgotten")
    rendering(client, "popular")
    for query in range(20):
        rendering(client, query)
    assert rendering(client, "popular") == popular
    assert rendering(client, "forgotten") != forgotten


def test_a_full_cache_drops_the_page_least_recently_asked_for(client):
    first = {query: rendering(client, query) for query in ("popular", "forgotten")}
    for query in ("forgotten", *range(20)):
        rendering(client, query)
        rendering(client, query)
        assert rendering(client, "popular") == first["popular"]
    assert rendering(client, "forgotten") != first["forgotten"]


def test_a_cached_page_still_refuses_a_post(client):
    client.get(PAGE)
    assert client.post(PAGE).status_code == 405

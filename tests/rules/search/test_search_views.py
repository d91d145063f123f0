import pytest

from tests.support.html import parse

MARKUP = '"><script>alert(1)</script>\0 OR 1=1 -- \u202e'


def test_the_first_result_shows_its_ruling_in_the_pages_language(client, language):
    page = parse(client.get(f"/{language}/search/", {"q": "can i stack draw cards"}))
    answer = page.select_one("main .search-answer")
    assert answer.select_one("[data-rule]")["data-rule"] == "no-stacking"
    assert answer.select_one("h2 a")["href"].startswith(f"/{language}/dunya/")
    assert {"ar": "سحب", "en": "draw"}[language] in answer.select_one("h2 ~ p").text.lower()
    assert answer.select("mark")


def test_htmx_gets_the_results_without_the_field(client):
    fragment = parse(client.get("/en/search/", {"q": "ghna"}, headers={"HX-Request": "true"}))
    assert fragment.select_one(".search-answer")
    assert not fragment.select("[name=q], html")


def test_no_answer_offers_the_topics(client, language):
    main = parse(client.get(f"/{language}/search/", {"q": "best pizza near me"})).main
    assert not main.select(".search-answer")
    assert main.select(f'a[href^="/{language}/touti/faq/#"]')


def test_markup_stays_text_and_stays_in_the_box(client):
    page = parse(client.get("/en/search/", {"q": MARKUP, "game": "chess"}))
    assert page.select_one("input[name=q]")["value"] == MARKUP.replace("\0", " ")
    assert not page.select("script:not([src])")


def test_over_500_characters_is_refused_and_kept(client, language):
    assert client.get(f"/{language}/search/", {"q": "ق" * 500}).status_code == 200
    response = client.get(f"/{language}/search/", {"q": "ق" * 501})
    page = parse(response)
    assert (response.status_code, page.select_one("input[name=q]")["value"]) == (400, "ق" * 501)
    assert "500" in page.select_one("main .error").text


def test_the_api_lists_results_whose_pages_open(client):
    results = client.get("/api/v1/search", {"q": "قف", "lang": "en"}).json()["results"]
    expected = {"kind": "card", "game": "dunya", "id": "stop", "rule": "stop", "title": "Stop"}
    assert results[0] == expected | {"url": "/en/dunya/cards/#stop"}
    assert {client.get(each["url"]).status_code for each in results} == {200}


def test_a_suit_rests_on_the_deck(client):
    assert client.get("/api/v1/search", {"q": "الكوباص"}).json()["results"][0]["rule"] == "deck"


@pytest.mark.parametrize("query", [{}, {"q": ""}, {"q": "?!"}, {"q": "stalemate", "game": "touti"}])
def test_the_api_finds_nothing_without_complaint(client, query):
    assert client.get("/api/v1/search", query).json() == {"answer": None, "results": []}


@pytest.mark.parametrize(("query", "field"), [({"q": "x" * 501}, "q"), ({"q": "x", "game": "chess"}, "game")])
def test_the_api_names_the_field_at_fault(client, query, field):
    response = client.get("/api/v1/search", query)
    assert (response.status_code, response.json()["error"]["field"]) == (400, field)

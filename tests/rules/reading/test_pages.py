"""These tests have no access to the database: a reading page that made a query would fail them."""

import json

import pytest
from django.urls import resolve

from rules.content import content
from rules.engine import GAMES
from rules.engine.touti import TOUTI
from rules.startup import reading_paths
from tests.support.html import parse

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=str)


def structured(page):
    return json.loads(page.select_one('script[type="application/ld+json"]').string)


def test_every_page_is_whole_cacheable_and_linked_to_its_translations(client, language):
    paths = [f"/{language}/", *[path for game in GAMES.values() for path in reading_paths(game)]]
    for path in paths:
        response = client.get(path)
        page = parse(response)
        assert (response.status_code, len(page.select("h1")), bool(response.cookies)) == (200, 1, False), path
        assert "public" in response["Cache-Control"], path
        assert page.select_one("link[rel=canonical]")["href"] == f"http://testserver{path}"
        alternates = {link["hreflang"]: link["href"] for link in page.select("link[rel=alternate]")}
        assert alternates == {code: f"http://testserver/{code}{path[3:]}" for code in ("ar", "en", "fr")}
        ids = [element["id"] for element in page.select("[id]")]
        assert len(ids) == len(set(ids)), path
        for href in {link["href"] for link in page.select("main a:not([rel~=external])")}:
            target = href.partition("#")[0].partition("?")[0]
            if not target:
                assert href[1:] in ids, path
            elif resolve(target).app_name == "reading":
                assert target in paths, path


def test_the_sitemap_lists_rules_and_questions(client):
    sitemap = client.get("/sitemap.xml").text
    for path in ("/ar/touti/", "/en/touti/rules/beat/", "/ar/dunya/faq/luck-30/", "/en/dunya/summary/"):
        assert f"<loc>http://testserver{path}</loc>" in sitemap


@pytest.mark.parametrize("path", ["/en/touti/rules/stop/", "/en/touti/faq/luck-01/", "/en/chess/rules/"])
def test_what_is_not_in_this_game_is_not_found(client, path):
    assert client.get(path).status_code == 404


@every_game
def test_all_the_rules_are_on_one_page(client, game):
    page = parse(client.get(f"/en/{game}/rules/"))
    assert [link["data-rule"] for link in page.select("h3 [data-rule]")] == list(content(game).rules)
    assert len(page.select(".option")) == len(game.options)


def test_a_rules_page_marks_each_basis_and_explains_its_option(client):
    page = parse(client.get("/en/touti/rules/ghna-threshold/"))
    assert {mark["data-basis"] for mark in page.select(".statements .basis")} == {"inferred", "house"}
    assert page.select(".statements [data-basis=published]")
    assert "Published" not in page.main.text
    assert page.select_one("#option-ghna_cap")


def test_a_rules_example_is_ruled_by_the_engine_and_opens_in_the_referee(client):
    example = parse(client.get("/en/touti/rules/beat/?example-1=2")).select_one(".example-panel")
    assert example.select(".table [data-card]")
    assert example.select(".ruling [data-rule=beat]")
    assert client.get(example.select_one("a[href*='/referee/']")["href"]).status_code == 200


def test_a_rules_puzzle_is_a_link_that_htmx_opens_in_place(client, monkeypatch):
    monkeypatch.setattr("rules.reading.views.puzzles_on_rule", [lambda game, rule: f"/en/{game}/puzzles/{rule}/"])
    link = parse(client.get("/en/touti/rules/beat/")).select_one("#rule-puzzle a")
    assert link["href"] == link["hx-get"] == "/en/touti/puzzles/beat/"


@pytest.mark.parametrize("path", ["/en/touti/rules/beat/", "/en/dunya/faq/luck-02/"])
def test_a_mistake_can_be_reported_where_the_operator_has_said(client, settings, path):
    assert not parse(client.get(path)).select("a[href^=mailto]")
    settings.REPORT_ADDRESS = "rules@example.org"
    assert parse(client.get(path)).select_one("a[href^=mailto]")["href"].endswith(path)


@every_game
def test_the_faq_shows_each_answer_once_and_reaches_every_id(client, game, language):
    page, faq = parse(client.get(f"/{language}/{game}/faq/")), content(game).faq
    assert {f"/{language}/{game}/faq/{entry}/" for entry in faq} <= {link["href"] for link in page.select("main a")}
    answers = [answer.text for answer in page.select(".answer-text")]
    assert len(answers) == sum(not entry.same_as for entry in faq.values())
    assert structured(page)["@type"] == "FAQPage"
    assert [question["acceptedAnswer"]["text"] for question in structured(page)["mainEntity"]] == answers


def test_two_wordings_of_a_question_share_its_answer(client):
    first, second = (parse(client.get(f"/en/dunya/faq/{entry}/")) for entry in ("play-02", "play-08"))
    assert first.h1.text != second.h1.text
    assert first.select_one(".answer-text").text == second.select_one(".answer-text").text
    assert structured(second)["mainEntity"][0]["name"] == second.h1.text


@every_game
def test_the_guide_is_five_minutes_long_with_all_that_a_screen_reader_says(client, game, language):
    body = parse(client.get(f"/{language}/{game}/")).body
    spoken = [each.get(name, "") for each in body.find_all() for name in ("aria-label", "alt", "placeholder")]
    assert len(" ".join([body.get_text(" "), *spoken]).split()) < {"ar": 650, "en": 800}[language]
    assert len(body.select(".guide-section :is(.figure, .table)")) >= 6


@pytest.mark.parametrize(("game", "counts"), [("touti", (10, 5)), ("dunya", (5, 4))])
def test_mistakes_and_tips_have_a_page_to_which_their_old_anchors_lead(client, game, counts, language):
    path = f"/{language}/{game}/tips/"
    page, signpost = parse(client.get(path)), parse(client.get(f"/{language}/{game}/")).select_one("[data-moved]")
    assert (len(page.select("#mistakes li")), len(page.select("#tips li"))) == counts
    assert not page.select("#tips .basis")
    assert signpost.a["href"] == page.select_one(".section-tabs [aria-current]")["href"] == path
    assert {each["id"] for each in signpost.select("[id]")} == {each["id"] for each in page.main.select("[id]")}
    assert path in client.get("/sitemap.xml").text
    assert path in client.get(f"/{language}/{game}/offline.json").json()["urls"]
    found = client.get("/api/v1/search", {"q": {"ar": "نصائح", "en": "tips"}[language], "lang": language, "game": game})
    assert path in [result["url"] for result in found.json()["results"][:2]]


def test_the_page_of_dunyas_cards_opens_with_the_luck_cards_to_tap(client):
    main = parse(client.get("/ar/dunya/cards/")).main
    grid = main.select_one(".card-row").select("a")
    assert len(grid) == 14
    for link in grid:
        card = link.select_one("[data-card]")["data-card"]
        assert main.select_one(f"{link['href']} [data-card={card}]")
        assert main.select_one(f"{link['href']} a[href$='?card={card}']")


@every_game
def test_the_deck_shows_every_card_that_needs_telling(client, game):
    shown = {card["data-card"] for card in parse(client.get(f"/en/{game}/cards/")).select("main [data-card]")}
    assert shown >= {card for card in game.cards if game is TOUTI or not card.isdigit()}

"""Run by `tests/site/test_growth.py`, in a process of its own, because games and languages are fixed at start-up."""

import re

import pytest
from django.core.management import call_command
from django.urls import URLResolver, get_resolver

from tests.support.html import parse
from tests.support.processes import ROOT
from tests.support.walk import page_kinds

pytestmark = pytest.mark.django_db
TAG = "\N{LANGUAGE TAG}"


def routes(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern)
        yield from routes(each.url_patterns, route) if isinstance(each, URLResolver) else [route]


def test_the_checks_pass():
    call_command("check")


@pytest.mark.parametrize("code", ["ar", "en", "es"])
def test_every_link_leads_somewhere_and_the_small_game_offers_what_it_has(client, code):
    kinds = page_kinds(client, code)
    assert {name for name, game in kinds if game == "highcard"} == {"reading:game", "reading:rules", "reading:rule"}
    assert not [address for address in kinds.values() if TAG in client.get(address).text]


def test_its_navigation_has_one_section_of_two_tabs(client):
    page = parse(client.get("/en/highcard/rules/higher/"))
    assert [link.text for link in page.select(".site-nav a, .section-tabs a")] == [
        "Look up",
        "In five minutes",
        "Rules",
    ]
    assert [each.text for each in page.select(".ruling-sentence")] == ["A shows 3.", "B (you) shows 1."]


def test_what_it_lacks_is_not_found(client):
    fill = {"game": "highcard", "int": "1"}
    of_a_game = [route for route in routes(get_resolver().url_patterns) if "<game:game>" in route]
    paths = {"/en/" + re.sub(r"<(\w+):\w+>", lambda found: fill.get(found[1], "x"), each[3:]) for each in of_a_game}
    found = {path for path in paths if client.get(path).status_code not in {404, 405}}
    assert found == {"/en/highcard/", "/en/highcard/rules/", "/en/highcard/offline.json"}


@pytest.mark.parametrize("page", ["/es/", "/es/highcard/rules/higher/", "/es/touti/puzzles/daily/2026-12-01/"])
def test_a_link_has_a_picture_without_art_or_a_translation(client, page):
    picture = parse(client.get(page)).select_one("[property='og:image']")["content"]
    assert client.get(picture).content.startswith(b"\x89PNG")


def test_it_is_in_the_api_the_sitemap_and_search(client):
    assert [rule["id"] for rule in client.get("/api/v1/highcard/rules").json()["rules"]] == ["higher"]
    assert "/en/highcard/rules/higher/" in client.get("/sitemap.xml").text
    assert client.get("/api/v1/search?q=Higher wins").json()["results"][0]["game"] == "highcard"


def test_missing_text_is_english_and_marked(client):
    page = parse(client.get("/es/highcard/rules/higher/"))
    assert (page.html["lang"], page.title.text) == ("es", "Higher wins · High Card · Hakam")
    assert page.select_one(".answer-text").decode_contents() == "Gana la más alta."
    assert page.h1.decode_contents() == '<span dir="ltr" lang="en">Higher wins</span>'
    assert [each.text for each in page.select(".site-nav [lang=en][dir=ltr]")] == ["Look up"]


def test_a_sentence_built_from_missing_text_reads_as_it_does_in_english(client):
    english, spanish = (parse(client.get(f"/{code}/touti/rules/beat/")).select_one("main") for code in ("en", "es"))
    assert spanish.text == english.text
    assert client.get("/api/v1/touti/faq?lang=es").text == client.get("/api/v1/touti/faq?lang=en").text.replace(
        "/en/", "/es/"
    )


def test_the_report_counts_by_language_and_game(capsys):
    call_command("languages", "--files")
    report = capsys.readouterr().out
    shares = dict(re.findall(r"^((?!fr )\w+ \w+): .* (\d+) %$", report, re.MULTILINE))
    assert shares == {
        f"{code} {game}": "0" if code == "es" else "100"
        for code in ("ar", "en", "es")
        for game in ("dunya", "shared", "touti")
    }
    content = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("*/games/*/content/**/*.toml")}
    assert {path for path in content if "/search/" not in path} <= set(report.split())

"""The site in French, where a game that is not translated is in English to the last word, and says so."""

import gzip
import inspect
import json
import re

import pytest
from django.core.management import call_command
from django.utils import translation

from hakam import packs
from rules.french import NO_BREAK
from rules.previews.lettering import drawable, fit
from tests.support.html import parse

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "page", ["", "rules/deal/", "faq/", "summary/", "learn/aim/", "puzzles/daily/2026-12-01/", "referee/", "score/"]
)
def test_an_untranslated_game_is_the_english_page_in_a_french_frame(client, page):
    french, english = (parse(client.get(f"/{code}/dunya/{page}")) for code in ("fr", "en"))
    assert (french.html["lang"], french.main["lang"]) == ("fr", "en")
    assert french.main.text == english.main.text.replace("/en/", "/fr/")
    assert "en anglais" in french.select_one(".untranslated").text
    assert "Consulter" in french.select_one(".site-nav").text
    assert not french.main.select("a[href^='/en/']:not([hreflang]), form[action^='/en/']")


def test_the_next_page_is_french_again(client):
    client.get("/fr/dunya/")
    page = parse(client.get("/fr/touti/rules/beat/"))
    assert page.h1.text == "Monter si l’on peut"
    assert not page.select(".untranslated, main[lang], main [lang=en]")


def test_search_answers_in_one_language_for_each_game(client):
    def answer(query, code):
        return parse(client.get(f"/{code}/search/", {"q": query})).select_one(".search-verdict")

    assert answer("can I play a 4 on a 7", "fr")["lang"] == "en"
    assert answer("can I play a 4 on a 7", "fr").text == answer("can I play a 4 on a 7", "en").text
    assert answer("does the 3 beat the king", "fr").select_one(".search-verdict-word").text == "Oui"
    results = parse(client.get("/fr/search/", {"q": "when do I take the pile"})).select_one("#search-results")
    assert "pile" in results.text
    assert not [text for text in results.find_all(string=re.compile("pile")) if not text.find_parent(lang="en")]


def test_the_api_speaks_french_of_touti_and_english_of_the_other_game(client):
    titles = {rule["id"]: rule["title"] for rule in client.get("/api/v1/touti/rules?lang=fr").json()["rules"]}
    assert titles["overtrump"] == "Surcouper"
    for address in ("/api/v1/dunya/rules?", "/api/v1/search?q=can I play a 4 on a 7&game=dunya&"):
        assert client.get(f"{address}lang=fr").text == client.get(f"{address}lang=en").text.replace("/en/", "/fr/")


def test_a_page_names_its_three_addresses_and_offers_the_other_two_with_its_state(client):
    page = parse(client.get("/fr/touti/faq/?card=ace"))
    assert {link["hreflang"]: link["href"] for link in page.select("link[rel=alternate]")} == {
        code: f"http://testserver/{code}/touti/faq/" for code in ("ar", "en", "fr")
    }
    assert [link["href"] for link in page.select(".language-switch")] == [
        "/ar/touti/faq/?card=ace",
        "/en/touti/faq/?card=ace",
    ]
    assert page.select_one(".language-menu [aria-current]").text == "Français"


def test_a_picture_draws_every_french_sign_and_never_strands_a_question_mark():
    assert drawable("«\xa0Œil, çà, Écoutez l’hôte, où…\xa0»\u202f?") == "«\xa0Œil, çà, Écoutez l’hôte, où…\xa0»\xa0?"
    with translation.override("fr"):
        assert fit("Qui est maître\u202f?", 330, [(50, 3)]).lines[-1].endswith(f"maître{NO_BREAK}?")


def test_saved_pages_are_as_the_site_serves_them(client, monkeypatch):
    monkeypatch.setattr(packs, "addresses", lambda _game: ["/fr/", "/fr/dunya/rules/"])
    monkeypatch.setattr(packs, "_pack", inspect.unwrap(packs._pack))
    pack = json.loads(gzip.decompress(client.get("/fr/dunya/offline/pages.gz").content))
    home, rules = ("\n".join(pack["lines"][number] for number in page) for page in pack["pages"].values())
    assert "Consulter" in home
    assert '<main id="main" lang' not in home
    assert '<main id="main" lang="en"' in rules
    assert "The rules of Dunya Dawwara" in rules


def test_nothing_of_the_interface_or_of_touti_lacks_french(capsys):
    """If this fails, run `manage.py messages`, and fill in the files that it names."""
    call_command("languages", "--files")
    report = capsys.readouterr().out.splitlines()
    assert not [line for line in report if " lacks " in line]
    assert [line.partition(":")[0] for line in report if line.startswith("fr ")] == ["fr shared", "fr touti"]

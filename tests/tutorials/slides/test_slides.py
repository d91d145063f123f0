import pytest
from django.utils import translation

from hakam import packs
from rules.content.files import ContentError, load_file
from rules.engine import GAMES
from rules.sharing import qr_code
from tests.support.html import parse
from tutorials.slides.deck import Deck, deck

SLIDES = """
[[slides]]
title = { ar = "عنوان", en = "A title" }
say = { ar = "جملة", en = "A line" }
[slides.example]
caption = { ar = "مشهد", en = "A scene" }
position = { hands = { N = ["?"], E = [], S = ["3c"], W = ["?"] }, trump = "o", turn = "S", trick = ["12c"] }
moves = ["S play 3c"]
ends.events = ["BEAT"]

[[slides]]
title = { ar = "النهاية", en = "The end" }
say = { ar = "هيا", en = "Go" }
"""


def pages_from(client, address, way):
    while address:
        page = parse(client.get(address))
        yield address, page
        link = page.select_one(f"[data-step={way}]")
        address = link and link["href"]


@pytest.mark.parametrize("game", GAMES)
def test_plain_links_lead_through_every_slide_and_move_and_back(client, game):
    onward = dict(pages_from(client, f"/ar/{game}/teach/", "next"))
    numbers = [int(page.select_one("[data-slide]")["data-slide"]) for page in onward.values()]
    assert numbers == sorted(numbers)
    assert set(numbers) == set(range(1, max(numbers) + 1))
    assert 7 <= max(numbers) <= 10
    assert len(numbers) == sum(1 + len(each.example.moves if each.example else ()) for each in deck(GAMES[game]).slides)
    back = [page.select_one("[data-step=previous]") for page in onward.values()]
    assert [link and link["href"] for link in back] == [None, *list(onward)[:-1]]


def test_a_move_is_told_by_the_engine_and_the_other_hands_stay_closed(client):
    before, after = (parse(client.get(f"/en/touti/teach/{place}/")) for place in ("3", "3/5"))
    assert {card["data-card"] for card in before.select("main [data-card]")} == {"3c", "5e", "7b"}
    assert "3 of cups" in after.select_one(".slide-told").text
    assert "Not allowed" in parse(client.get("/en/touti/teach/4/2/")).select_one(".slide-told").text


@pytest.mark.parametrize("game", GAMES)
def test_the_last_slide_has_codes_for_the_summary_and_a_table(client, game, language):
    page = parse(client.get(f"/{language}/{game}/teach/{len(deck(GAMES[game]).slides)}/"))
    wanted = [f"http://testserver/{language}/{game}/{name}/" for name in ("summary", "friends")]
    shown = [(link["href"], link.svg) for link in page.select(".slide-codes a")]
    assert shown == [(url, parse(str(qr_code(url))).svg) for url in wanted]


@pytest.mark.parametrize("place", ["0/", "99/", "1/2/", "3/0/", "3/99/"])
def test_there_is_no_slide_beyond_the_deck(client, place):
    assert client.get(f"/en/touti/teach/{place}").status_code == 404


def test_no_pack_holds_a_code_for_an_address_that_is_nobodys():
    with translation.override("en"):
        packed = packs.addresses(GAMES["touti"])
    assert "/en/touti/teach/8/2/" in packed
    assert "/en/touti/teach/9/" not in packed


def test_touti_is_taught_in_french():
    slides = deck(GAMES["touti"]).slides
    texts = [text for each in slides for text in (each.title, each.say, each.example and each.example.caption) if text]
    assert [text for text in texts if "fr" not in text.root] == []


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('"BEAT"', '"TRUMPED"', "the events are"),
        ('"S play 3c"', '"N play 3c"', "the refusal is"),
        ('"A line"', f'"{"long " * 40}"', "longer than 170 characters in: en"),
        ('ar = "جملة", ', "", "missing translation: ar"),
        ('"Go" }', '"Go" }\nfigure = "teams"', "on the last slide neither"),
        ('"Go" }', '"Go" }\nfigure = "teapot"', "unknown figure: teapot"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(tmp_path, right, wrong, cause):
    path = tmp_path / "slides.toml"
    path.write_text(SLIDES, encoding="utf-8")
    assert len(load_file(path, Deck, GAMES["touti"]).places) == 3
    path.write_text(SLIDES.replace(right, wrong), encoding="utf-8")
    with pytest.raises(ContentError, match=cause):
        load_file(path, Deck, GAMES["touti"])

"""A table's numbers reach every page that depends on them."""

import re
from random import Random

import pytest
from django.utils import translation

from rules.content import ContentError
from rules.content.library import content_folder, load_content
from rules.engine.touti import TOUTI, ToutiRules
from rules.models import Sheet
from rules.wording import wording
from tests.support.html import parse
from tests.support.tables import scenario, touti_hands
from tutorials.content import load_tutorials
from tutorials.courses.course import Lesson, lessons_folder
from tutorials.models import PracticeGame
from tutorials.practice.playthrough import Playthrough


def test_the_prose_follows_the_published_numbers(monkeypatch):
    monkeypatch.setattr(TOUTI, "default_rules", ToutiRules(target=700, lowest_bid=50, highest_bid=250))
    book = load_content(TOUTI, content_folder(TOUTI))
    every_text = " ".join(
        re.findall(r"root=\{.*?\}", repr((book, load_tutorials(lessons_folder(TOUTI), Lesson, TOUTI))))
    )
    assert book.rules["match"].summary.in_language("en") == "The first team to reach 700 wins."
    assert "700" in every_text
    assert not re.search(r"\b600\b|\b70\b.{1,22}\b2[35]0\b", every_text)


def test_a_lesson_that_a_lower_target_would_spoil_fails_the_check(monkeypatch):
    monkeypatch.setattr(TOUTI, "table_rules", lambda options=(): ToutiRules(target=500))
    with pytest.raises(ContentError, match="the match was won before this round"):
        load_tutorials(lessons_folder(TOUTI), Lesson, TOUTI)


def test_a_refusal_quotes_the_tables_own_scale():
    table = scenario("touti", {"hands": touti_hands("1o|2o|3o|4o"), "dealer": "W"}, "N bid 62")
    ruling = TOUTI.apply(table.position, table.moves[0], ToutiRules(lowest_bid=60, bid_step=5)).ruling
    told = "by your table’s rule, bids go in steps of 5, from 60 to 230."
    with translation.override("en"):
        assert wording(TOUTI).sentence(ruling) == "Nobody can bid 62: " + told


@pytest.mark.django_db
def test_a_sheet_offers_its_own_bids_and_ends_at_its_own_target(client):
    rules = ToutiRules(target=100, lowest_bid=60, bid_step=5)
    sheet = Sheet.objects.create(game="touti", first_dealer="N", options=rules.stored())
    address = f"/en/touti/score/{sheet.key}/"
    page = parse(client.get(address))
    assert [each["value"] for each in page.select("[name=bid]")] == list(map(str, range(60, 231, 5)))
    assert "The first to 100 wins." in page.text
    client.post(address, {"team": "NS", "bid": "100", "outcome": "made", "seen": "0"})
    assert "The match goes to" in client.get(address).text


def test_a_practice_match_ends_at_its_own_target():
    row = PracticeGame(game="touti", players=4, level=1, is_match=True, dealer="E", options=["target=100"])
    playthrough = Playthrough(row)
    playthrough.deal(Random(0))
    row.earlier.append({"score": {"NS": 0, "EW": 100}})
    assert playthrough.match_winners == ("EW",)

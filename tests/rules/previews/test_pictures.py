import struct
import subprocess
from random import Random
from unittest import mock
from xml.etree import ElementTree

import pytest
from django.test import Client
from django.utils import translation

from quiz.models import Sitting
from quiz.previews import of_shared
from quiz.puzzles import curated
from quiz.puzzles.generator import exam_questions
from quiz.puzzles.links import token_of
from rules.content import content
from rules.display import Fact, Mark, draw_cards
from rules.engine import GAMES
from rules.languages import tagged
from rules.links import pack
from rules.previews import Preview, subjects, views
from rules.previews.layout import ROOM, TITLE_SIZES, svg_of
from rules.previews.lettering import drawable, fit, width
from rules.web import solver_turn
from tests.support.exams import finish
from tests.support.html import parse
from tests.support.referee import Visitor

pytestmark = pytest.mark.django_db
games = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
TOUTI = GAMES["touti"]
KING = "/en/touti/puzzles/set/king-on-the-table/"


@pytest.fixture(autouse=True)
def _nothing_drawn_yet():
    views._drawn.clear()


def tags_of(response):
    return {tag["property"].removeprefix("og:"): tag["content"] for tag in parse(response).select("meta[property]")}


def cards_in(preview):
    return [card for row in preview.rows for card in row.cards]


def test_each_kind_of_page_names_itself_and_a_picture_of_its_own(client):
    token = token_of(exam_questions(TOUTI, Random(1), 1)[0])
    pages = ["/ar/", "/en/", "/ar/dunya/", "/ar/touti/rules/beat/", "/ar/dunya/faq/luck-18/", KING]
    pages += [f"/ar/touti/puzzles/p/{token}/", "/ar/dunya/puzzles/daily/2026-12-01/"]
    pictures = set()
    for page in pages:
        tags = tags_of(client.get(page))
        assert (tags["url"], tags["image"]) == (f"http://testserver{page}", f"http://testserver{page}preview.png")
        locales = [tag["content"] for tag in parse(client.get(page)).select("meta[property^='og:locale']")]
        assert locales == (["ar_AR", "en_GB", "fr_FR"] if page.startswith("/ar") else ["en_GB", "ar_AR", "fr_FR"])
        png = client.get(tags["image"]).content
        assert png.startswith(b"\x89PNG")
        assert struct.unpack(">II", png[16:24]) == (int(tags["image:width"]), int(tags["image:height"])) == (1200, 630)
        assert len(png) < 300_000  # WhatsApp shows none that is larger
        pictures.add(png)
    assert len(pictures) == len(pages)


@games
def test_every_rule_and_question_has_cards_and_all_its_words(game, language):
    book = content(game)
    previews = [subjects["reading:rule"](game, each) for each in book.rules]
    previews += [subjects["reading:question"](game, each) for each in book.faq]
    for preview in previews:
        assert any(card.id for card in cards_in(preview))
        assert " ".join(fit(preview.title, ROOM, TITLE_SIZES).lines) == " ".join(preview.title.split())


@games
@translation.override("en")
def test_a_puzzle_shows_no_mark_no_hidden_fact_and_no_other_hand(game):
    questions = [each.question for each in curated.puzzles(game).values()] + exam_questions(game, Random(2), 40)
    for question in questions:
        preview = of_shared(game, token_of(question))
        assert not any(card.mark for card in cards_in(preview))
        if Fact.WINNER in question.asked.hides:
            assert "wins" not in {card.note for card in cards_in(preview)}
        if Fact.NUMBER in question.asked.hides:
            assert preview.fact is None or preview.fact.text not in {"Number to reach", "At most", "Any number"}
        if question.asked.table:
            seen = str(game.write_position(game.view(question.asked.table(question), question.learner)))
            assert all(f"'{card.id}'" in seen for card in cards_in(preview) if card.id)


def test_a_ruling_shows_its_headline_and_marks_the_hand(client):
    visitor = Visitor.at("dunya", "7, slot=hand, 4, 9")
    assert client.get(tags_of(visitor.response)["image"]).content.startswith(b"\x89PNG")
    with translation.override("en"):
        preview = subjects["referee:ruling"](GAMES["dunya"], visitor.address.split("/")[-2])
    assert fit(preview.title, ROOM, TITLE_SIZES).lines == drawable(tags_of(visitor.response)["title"]).split(" | ")
    assert [(card.id, card.mark) for card in cards_in(preview)] == [
        ("7", None),
        ("4", Mark.BARRED),
        ("9", Mark.PLAYABLE),
    ]


def test_a_query_changes_nothing_and_draws_nothing_again(client):
    assert tags_of(client.get(KING, {"answer": "S play 3c", "hint": 2})) == tags_of(client.get(KING))
    first = client.get(f"{KING}preview.png")
    with mock.patch("subprocess.check_output", side_effect=AssertionError):
        assert client.get(f"{KING}preview.png", {"answer": "S play 3c", "title": "x"}).content == first.content
        assert client.get(f"{KING}preview.png", headers={"If-None-Match": first["ETag"]}).status_code == 304


def test_only_a_shared_result_has_a_picture_and_it_lends_no_other_key(client):
    own = finish(client, client.post("/en/touti/test/").url, missing=(1, 2, 3))
    sitting = Sitting.objects.get()
    assert tags_of(client.get(own))["image"] == "http://testserver/en/touti/preview.png"
    assert client.get(f"{own}preview.png").status_code == 404
    shared = Client().get(sitting.share_url)
    assert sitting.key not in shared.text
    assert Client().get(tags_of(shared)["image"])["Cache-Control"] == "private, no-store"
    with translation.override("en"):
        preview = subjects["exams:shared"](TOUTI, sitting.share_key)
    assert (preview.title, preview.tally) == ("17 out of 20: Ready for the table", [False] * 3 + [True] * 17)
    sitting.delete()
    assert client.get(tags_of(shared)["image"]).status_code == 404


@pytest.mark.parametrize("route", ["puzzles/p", "referee"])
def test_a_damaged_link_gets_the_picture_of_its_game(client, route):
    whole = token_of(exam_questions(TOUTI, Random(1), 1)[0])
    for token in ("x", "9abc", whole[:-9], "1" * 7000, pack([]), pack([{}, {}, 1]), pack({"position": 3})):
        assert client.get(f"/ar/touti/{route}/{token}/preview.png").url == "/ar/touti/preview.png"


@pytest.mark.parametrize("page", ["nowhere/", "touti/rules/no/", "touti/faq/no/", "touti/puzzles/set/no/", "search/"])
def test_what_has_no_picture_is_not_found(client, page):
    assert client.get(f"/en/{page}preview.png").status_code == 404


def test_drawing_takes_a_turn_and_an_allowance_but_a_drawn_picture_needs_neither(client, rf, settings, tmp_path):
    settings.SOLVERS_AT_ONCE, settings.RATE_LIMIT, settings.DATA_DIR = 1, 1, tmp_path
    assert client.get("/en/preview.png").status_code == 200
    assert client.get("/ar/preview.png").status_code == 429
    with solver_turn(rf.get("/", REMOTE_ADDR="192.0.2.1")):
        assert client.get("/ar/preview.png", REMOTE_ADDR="192.0.2.2").status_code == 429
        assert client.get("/en/preview.png").status_code == 200


def test_a_drawing_that_takes_too_long_is_given_up(client):
    with mock.patch("subprocess.check_output", side_effect=subprocess.TimeoutExpired("draw", 1)):
        assert client.get("/en/preview.png").status_code == 429


@pytest.mark.parametrize("text", ["word " * 900, "م" * 900, "", "<a> & \0 ]]>"])
def test_any_words_and_any_number_of_cards_stay_inside(text):
    block = fit(text, ROOM, TITLE_SIZES)
    assert len(block.lines) <= 3
    assert all(width(line, block.size) <= ROOM for line in block.lines)
    svg = svg_of(Preview.of(TOUTI, text, text, draw_cards(TOUTI, TOUTI.cards)))
    assert sum("#touti-card-" in each.get("href", "") for each in ElementTree.fromstring(svg).iter()) == 10
    assert "(+30)" in svg


def test_no_letter_is_drawn_as_a_box():
    assert drawable(f"ݣلس 😀{tagged('Ace', 'en')}") == "گلس Ace"


def test_phones_are_not_sent_the_font(client):
    assert ".ttf" not in client.get("/ar/touti/offline.json").text

import re

import pytest

from rules.content import content
from rules.engine import GAMES
from rules.reading.subjects import answers_about
from tests.support.html import parse

TOUTI_NAMES = {"ace": r"\baces?\b", "king": r"\bkings?\b", "knight": r"\bknights?\b", "jack": r"\bjacks?\b"}


def listed(client, game, **query):
    return [entry["data-faq"] for entry in parse(client.get(f"/en/{game}/faq/", query)).select("details[data-faq]")]


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_no_answer_that_names_a_card_in_english_is_left_out(game):
    book = content(game)
    names = TOUTI_NAMES if game.id == "touti" else {note.id: f"“{note.name.root['en']}" for note in book.card_notes}
    for card, name in names.items():
        naming = {
            book.answering(entry).id
            for entry in book.faq.values()
            if any(text and re.search(name, text.root["en"]) for text in (entry.question, entry.answer, entry.note))
        }
        assert naming <= answers_about(game)[card], card


def test_a_card_and_a_topic_narrow_the_list_together(client):
    about_deny, in_topic = listed(client, "dunya", card="deny"), listed(client, "dunya", topic="requests")
    assert 13 <= len(about_deny) < len(listed(client, "dunya")) / 2
    assert "luck-18" in set(about_deny) & set(listed(client, "dunya", card="stop"))
    assert "luck-18" not in listed(client, "dunya", card="infinity")
    assert listed(client, "dunya", card="deny", topic="requests") == [each for each in in_topic if each in about_deny]


def test_a_single_card_stands_for_its_kind(client):
    assert listed(client, "touti", card="12e") == listed(client, "touti", card="king") != listed(client, "touti")


@pytest.mark.parametrize("game", GAMES)
def test_each_choice_keeps_the_other_and_none_leads_to_an_empty_list(client, game):
    topic = content(GAMES[game]).faq_topics[2].id
    page = parse(client.get(f"/ar/{game}/faq/", {"topic": topic}))
    addresses = [link["href"] for link in page.select(".card-strip a")]
    assert any(address.endswith(f"&topic={topic}") for address in addresses)
    assert all(b"data-faq" in client.get(address).content for address in addresses)
    card = addresses[0].partition("&")[0]
    assert all(link["href"].startswith(card) for link in parse(client.get(card)).select(".topics a"))


@pytest.mark.parametrize(("name", "message"), [("card", "no card called"), ("topic", "no topic called")])
def test_an_unknown_filter_is_named_and_the_rest_still_holds(client, name, message):
    response = client.get("/en/dunya/faq/", {"card": "deny", "topic": "requests", name: "<b>joker"})
    notice = parse(response).select_one("main .notice")
    assert (response.status_code, message in notice.text, "<b>joker" in notice.text) == (404, True, True)
    assert parse(response).select("[data-faq=luck-18]")


def test_an_empty_list_says_so(client):
    page = parse(client.get("/en/dunya/faq/", {"card": "gift", "topic": "limits"}))
    assert page.select_one("main .notice a")["href"] == "/en/dunya/faq/"


def test_an_answer_shares_its_own_page(client):
    button = parse(client.get("/ar/dunya/faq/")).select_one("#luck-18 [data-share]")
    assert button["data-share"] == "/ar/dunya/faq/luck-18/"

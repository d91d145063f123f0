import pytest
import segno
from django.test import Client

from rules.engine import GAMES
from tests.support.html import parse
from tests.support.referee import Visitor, text_of

AGREE = "/en/dunya/referee/agree/"


def switched_on(page):
    return {box["value"] for box in page.select("input[name=option][checked]")}


def agree(client, *options):
    return client.post(AGREE, {"option": options}).url


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_it_lists_every_option_and_the_silences(client, game, language):
    page = parse(client.get(f"/{language}/{game}/referee/agree/"))
    assert {box["value"] for box in page.select("input[name=option]")} == set(game.options)
    assert not switched_on(page)
    silent = {link["data-rule"] for link in page.select(".house-rulings [data-rule]")}
    assert {"touti": "all-pass", "dunya": "gift"}[game.id] in silent


def test_the_options_are_remembered_for_new_rulings(client):
    agree(client, "free_pickup")
    assert switched_on(parse(client.get(AGREE))) == {"free_pickup"}
    assert "take" in Visitor.at("dunya", "7, 9", client=client).moves("allowed")
    assert "private" in client.get("/en/dunya/referee/")["Cache-Control"]
    agree(client)
    assert "take" in Visitor.at("dunya", "7, 9", client=client).moves("barred")


def test_a_ruling_link_gives_everyone_the_same_ruling(client):
    usual = Visitor.at("dunya", "7, 9").address
    agree(client, "free_pickup")
    free = Visitor.at("dunya", "7, 9", client=client).address
    assert "take" in Visitor(usual, client).moves("barred")
    assert "take" in Visitor(free).moves("allowed")


def test_opening_an_agreement_stores_nothing_until_it_is_accepted(client):
    link, friend = agree(client, "free_pickup", "infinity_resets"), Client()
    page = parse(friend.get(link))
    assert switched_on(page) == {"free_pickup", "infinity_resets"}
    assert "Use this agreement" in text_of(page.main)
    assert not switched_on(parse(friend.get(AGREE)))
    agree(friend, *switched_on(page))
    assert "Use this agreement" not in text_of(parse(friend.get(link)).main)


def test_the_qr_code_holds_the_whole_link(client):
    link = agree(client, "reflect_cancels")
    page = parse(client.get(link))
    assert page.select_one("a.address")["href"] == f"http://testserver{link}"
    modules = segno.make_qr(f"http://testserver{link}", error="m", mask=2).svg_inline(light="#fff")
    assert page.select(".qr-code path")[-1]["d"] in modules


def test_switching_needs_the_csrf_token():
    assert Client(enforce_csrf_checks=True).post(AGREE, {"option": "free_pickup"}).status_code == 403


def test_unknown_options_in_a_cookie_or_a_form_are_ignored(client):
    client.cookies["dunya_options"] = "ghna_cap.free_pickup.<b>"
    assert switched_on(parse(client.get(AGREE))) == {"free_pickup"}
    assert not switched_on(parse(client.get(agree(client, "\x00"))))


def test_a_damaged_agreement_is_explained(client):
    response = client.get(agree(client, "free_pickup")[:-4] + "/")
    assert response.status_code == 400
    assert "cut short or altered" in text_of(parse(response).select_one("main [role=alert]"))
    assert switched_on(parse(response)) == {"free_pickup"}

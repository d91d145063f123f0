import pytest
import segno
from django.test import Client

from rules import links
from rules.agreement import agreement_url
from rules.engine import GAMES
from rules.engine.touti import TOUTI, ToutiRules
from tests.support.html import parse
from tests.support.referee import Visitor, text_of

AGREE = "/en/dunya/referee/agree/"
TOUTI_AGREE = "/en/touti/referee/agree/"


def switched_on(page):
    return {box["value"] for box in page.select("input[name=option][checked]")}


def agree(client, *options):
    return client.post(AGREE, {"option": options}).url


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_it_lists_every_option_and_the_silences(client, game, language):
    page = parse(client.get(f"/{language}/{game}/referee/agree/"))
    fields = {each["value"] if each["name"] == "option" else each["name"] for each in page.select("#agreement input")}
    assert fields == {*game.options, "name", "csrfmiddlewaretoken"}
    assert len(text_of(page.select_one("#agreement form")).split()) < 150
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
    assert page.select_one(".shared-link a")["href"] == f"http://testserver{link}"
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


def in_force(client):
    return client.get("/en/house-rules/").json()["touti"]


@pytest.mark.parametrize("name", ["سهرة الجمعة", 'a.b=c; <b>"x" %2E', "name=.ghna_cap"])
def test_numbers_and_a_name_reach_the_cookie_and_the_link(client, name):
    link = client.post(TOUTI_AGREE, {"target": "٥٠٠", "lowest_bid": "60", "bid_step": "10", "name": name}).url
    assert in_force(client) == ["lowest_bid=60", "target=500"]
    for phone, state in (client, "saved"), (Client(), "offered"):
        page = parse(phone.get(link))
        assert (page.h1.text, page.select_one("[data-agreement]")["data-agreement"]) == (name, state)
        assert [each.text for each in page.select(".agreed-rules li")] == [
            "The first team to reach 500 wins.",
            "Bids start at 60.",
        ]


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [("target", "505", "from 100 to 2000, in tens"), ("target", "x", "digits"), ("lowest_bid", "90", "50 to 80")],
)
def test_a_number_out_of_range_saves_nothing_and_keeps_what_was_typed(client, field, typed, message):
    response = client.post(TOUTI_AGREE, {field: typed, "option": "ghna_cap"})
    page = parse(response)
    assert (response.status_code, in_force(client), switched_on(page)) == (400, [], {"ghna_cap"})
    assert message in page.select_one(f"#id_{field}_error").text
    assert field != "target" or page.select_one("[name=target]")["value"] == typed
    assert not page.select("#in-force li")


@pytest.mark.parametrize("data", [{"options": {"target": 7}}, {"options": {}, "name": 5}, []])
def test_a_link_with_what_no_table_could_choose_is_explained(client, data):
    assert client.get(f"{TOUTI_AGREE}{links.pack(data)}/").status_code == 400


@pytest.mark.parametrize(
    "back",
    ["https://example.com/en/", "//example.com/en/", "/\\example.com", "javascript:x", "/en/no/", "/en/\n", "//["],
)
def test_the_way_back_never_leaves_the_site(client, back):
    assert not parse(client.get(TOUTI_AGREE, {"back": back})).select("[data-back], [name=back]")
    assert "back" not in client.post(TOUTI_AGREE, {"back": back}).url
    assert client.get("/en/house-rules/", {"back": back}).status_code == 200


def test_the_way_back_survives_saving_and_is_not_shared(client):
    page = parse(client.post(TOUTI_AGREE, {"target": "500", "back": "/en/touti/score/secret/"}, follow=True))
    assert page.select_one("[data-back]")["href"] == "/en/touti/score/secret/"
    assert "secret" not in str(page.select_one("#others"))


def test_the_way_back_to_a_ruling_rules_by_what_was_saved(client):
    auction = Visitor.at("touti", "topic=auction").address
    ruling = Visitor(client.get(auction, {"move": "S bid 60"}).url, client)
    assert "Not allowed" in ruling.headline
    page = parse(client.get(ruling.form.select_one(".agreed a")["href"]))
    sent = {"lowest_bid": "60", "back": page.select_one("[name=back]")["value"]}
    back = parse(client.post(TOUTI_AGREE, sent, follow=True)).select_one("[data-back]")["href"]
    page = parse(client.get(back, follow=True))
    assert "by your table’s rule, bids start at 60" in page.select_one(".verdict-box").text
    assert page.select_one("[data-house-rules]")


def test_a_badges_link_leads_to_the_phones_own_named_rules(client):
    client.post(TOUTI_AGREE, {"target": "500", "name": "Friday"})
    page = parse(client.get(agreement_url(TOUTI, ToutiRules(target=500))))
    assert page.select_one("[data-agreement=saved] h1").text == "Friday"

from random import Random

import pytest

from rules.players import LEVELS
from tests.support.html import parse
from tests.support.practice import HTMX, Learner, dunya_table, stored, touti_ending
from tutorials.practice.playthrough import Playthrough

pytestmark = pytest.mark.django_db

# South throws the 3 under East's ace. Kept, it would have taken the last trick: 10 + 10 points, and the contract.
THROWN = touti_ending("S 80", turn="E", points=(65, 34), N="4c 6c", E="1c 7c", S="3c 2c", W="5c 4b")
THROWN_MOVES = ("E play 1c", "S play 3c", "W play 5c", "N play 4c", "E play 7c", "S play 2c", "W play 4b", "N play 6c")


@pytest.fixture
def review_url():
    return stored("touti", THROWN, *THROWN_MOVES).get_absolute_url() + "review/1/"


def cards(page, selector):
    return [card["data-card"] for card in page.select(f"{selector} [data-card]")]


def test_the_review_names_the_costly_card_the_better_one_and_what_hung_on_it(client, review_url):
    (moment,) = parse(client.get(review_url)).select("[data-moment]")
    assert (moment["data-moment"], moment["data-phase"]) == ("mistake", "play")
    assert cards(moment, ".play-swap") == ["3c", "2c"]
    assert "better off by 20 points" in moment.text
    assert "This card decided the contract" in moment.text


def test_it_steps_through_the_tricks_with_every_hand_face_up(client, review_url, language):
    url = f"/{language}{review_url[3:]}"
    first = parse(client.get(url + "?trick=1", headers=HTMX))
    assert cards(first, ".zone-trick") == ["1c", "3c", "5c", "4c"]
    assert sorted(cards(first, ".zone-hand")) == ["2c", "4b", "6c", "7c"]
    last = parse(client.get(url + first.select_one("[rel=next]")["href"]))
    assert cards(last, ".zone-trick") == ["7c", "2c", "4b", "6c"]
    assert not last.select("[rel=next]")


def test_a_moment_is_shown_just_before_its_card(client, review_url):
    page = parse(client.get(review_url + "?moment=1", headers=HTMX))
    assert cards(page, ".zone-trick") == ["1c"]
    assert [page.select_one(mark)["data-card"] for mark in (".is-wrong", ".is-right")] == ["3c", "2c"]


def test_a_link_to_a_card_that_is_no_moment_shows_its_trick(client, review_url):
    assert cards(parse(client.get(review_url + "?moment=5", headers=HTMX)), ".zone-trick") == ["7c", "2c", "4b", "6c"]


def test_a_moment_can_be_played_again_and_the_round_stays_as_it_was(client, review_url):
    form = parse(client.get(review_url)).select_one("[data-moment] form")
    data = {field["name"]: field["value"] for field in form.select("[name]")}
    (url,) = {client.post(form["action"], data).url for _ in range(2)}
    learner = Learner(url)
    assert cards(learner.page, ".zone-hand") == ["3c", "2c"]
    assert learner.tap("S play 2c").tap("S play 3c").page.select_one("[data-result]")["data-result"] == "won"
    assert Learner(review_url.removesuffix("review/1/")).row.moves == list(THROWN_MOVES)


def test_an_earlier_round_of_a_match_keeps_its_review(client, review_url):
    Learner(review_url.removesuffix("review/1/")).tap("deal")
    assert parse(client.get(review_url)).select("[data-moment]")
    assert client.get(review_url.replace("/1/", "/0/")).status_code == 404


@pytest.mark.parametrize("moment", ["0", "8", "-1", "x"])
def test_only_the_learners_own_cards_can_be_played_again(client, review_url, moment):
    assert client.post(review_url + "replay/", {"moment": moment}).status_code == 400


def test_a_wild_bid_heads_the_review_with_its_evidence_and_can_be_made_again(client):
    learner = Learner.starting("touti").tap("S bid 230").tap("S bid 230")
    while not learner.is_over:
        playthrough = Playthrough(learner.row)
        decision = LEVELS["touti"][1](playthrough.view, "S", playthrough.options, Random(0))
        learner.send(**({"move": str(decision.move)} if decision else {"do": "play-on"}))
    url = learner.url + "review/1/"
    page = parse(client.get(url))
    first = page.select_one("[data-moment]")
    assert (first["data-moment"], first["data-phase"]) == ("mistake", "auction")
    assert "made in 0 of 100 deals" in first.text
    assert "not to blame" not in page.text
    assert len(cards(parse(client.get(url + "?moment=0", headers=HTMX)), ".zone-hand")) == 40
    form = first.select_one("form")
    again = client.post(form["action"], {field["name"]: field["value"] for field in form.select("[name]")})
    assert "S bid 70" in Learner(again.url).offered


@pytest.mark.parametrize("deal", range(2))
def test_a_round_played_by_hints_draws_no_warning_and_no_mistake(client, deal):
    learner = Learner.starting("touti", deal=deal).finish_round()
    assert not any(b"data-warning" in response.content for response in learner.responses)
    page = parse(client.get(learner.url + "review/1/"))
    assert page.select(".play-moments")
    assert not page.select("[data-moment=mistake]")


def test_dunya_dawwara_has_no_review(client):
    row = stored("dunya", dunya_table(A="2", B="3"), "A play 2")
    assert client.get(row.get_absolute_url() + "review/1/").status_code == 404

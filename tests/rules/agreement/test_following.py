"""Cached pages and the API under a table's rules."""

from random import Random

import pytest

from rules.engine.touti import TOUTI, ToutiRules
from tests.support.html import parse
from tests.support.referee import text_of
from tests.support.tables import touti_table

EVERY = "target=500.lowest_bid=60.bid_step=5.ghna_any_bid.ghna_cap.free_undertrump.declarer_leads"
CACHED = ["touti/rules/match/", "touti/rules/", "touti/summary/", "search/?q=we+have+520+have+we+won+the+match"]


@pytest.mark.parametrize("address", CACHED)
def test_a_cached_page_takes_its_rules_from_its_address_and_offers_a_link_that_needs_no_script(client, address):
    usual = client.get(f"/en/{address}")
    client.cookies["touti_options"] = "target=500"
    assert client.get(f"/en/{address}").content == usual.content
    assert not parse(usual).select("[data-house-rules]")
    lookup = client.get(parse(usual).select_one("[data-our-rules] noscript a")["href"])
    assert "private" in lookup["Cache-Control"]
    client.cookies.clear()
    ours = client.get(lookup.url)
    assert "public" in ours["Cache-Control"]
    assert "500" in text_of(parse(ours).main)
    assert parse(ours).select("[data-house-rules]")


def test_a_rule_page_marks_just_the_statement_that_no_longer_holds(client):
    page = parse(client.get("/en/touti/rules/overtrump/", {"rules": EVERY}))
    assert [each["data-option"] for each in page.select("[data-table-differs] [data-option]")] == ["free_undertrump"]
    assert [each["id"] for each in page.select(".statements li:has(.badge.warning)")] == ["lower"]
    assert not parse(client.get("/en/touti/rules/beat/", {"rules": EVERY})).select("[data-table-differs]")


def test_the_summary_says_nothing_that_the_table_has_changed(client, language):
    usual, ours = (parse(client.get(f"/{language}/touti/summary/", {"rules": each})) for each in ("", EVERY))
    changed = [each["id"] for each in ours.select(".summary-points section:has([data-basis=house])")]
    assert changed == ["auction", "tricks", "trump", "ghna", "score"]
    gone = {
        "en": ("600", "70", "in tens", "first speaker", "below it", "Still a trump"),
        "ar": ("600", "70", "بالعشرات", "أول من تكلّم", "فبأصغر"),
    }
    for words in gone[language]:
        assert words in text_of(usual.main)
        assert words not in text_of(ours.main)


@pytest.mark.parametrize("seed", range(12))
def test_search_answers_by_a_random_tables_rules(client, seed):
    rng = Random(seed)
    rules = ToutiRules.at_random(rng)
    bid, contract, total = rng.randrange(50, 100, 5), rng.choice(rules.bids[:5]), rules.target + rng.choice((-10, 0))
    forty_counts = contract >= 90 or (rules.ghna_any_bid and not rules.ghna_cap)
    for question, is_so in (
        (f"can I bid {bid}", bid >= rules.lowest_bid and bid % rules.bid_step == 0),
        (f"the contract is {contract}, can I announce 40", forty_counts),
        (f"we have {total}, have we won the match", total >= rules.target),
    ):
        page = parse(client.get("/en/search/", {"q": question, "game": "touti", "rules": ".".join(rules.stored())}))
        assert page.select_one("[data-answer]")["data-answer"] == ("yes" if is_so else "no"), (question, rules)


@pytest.mark.parametrize(
    ("question", "rules"),
    [
        ("can I bid 60", "lowest_bid=60"),
        ("can I bid 75", "bid_step=5"),
        ("the contract is 70, can I announce 20", "ghna_any_bid"),
    ],
)
def test_an_answer_that_turns_on_an_option_is_not_given_as_the_publishers(client, question, rules):
    answer = parse(client.get("/en/search/", {"q": question, "game": "touti", "rules": rules})).select_one(
        "[data-answer]"
    )
    assert (answer["data-answer"], answer.select_one("[data-basis]")["data-basis"]) == ("yes", "house")
    assert "Your table’s rule" in answer.text


def call(client, name, **body):
    return client.post(f"/api/v1/touti/{name}?lang=en", body, content_type="application/json")


@pytest.mark.parametrize("name", ["referee", "solve"])
@pytest.mark.parametrize("options", [{"target": 95}, {"lowest_bid": "60"}, {"bid_step": 1}, {"declarer_leads": 1}])
def test_the_api_names_the_option_that_is_out_of_range(client, name, options):
    response = call(client, name, position=touti_table("1o|2o|3o|4o"), options=options)
    assert response.status_code == 400
    assert f'"options.{next(iter(options))}"' in response.text


def test_the_api_rules_by_the_options(client):
    position = TOUTI.write_position(TOUTI.deal(Random(0), 4, "W"))
    moves = ["N pass", "E bid 55", "S pass", "W pass", "E trump o"]
    options = {"lowest_bid": 50, "bid_step": 5, "declarer_leads": True}
    answer = call(client, "referee", position=position, moves=moves, options=options).json()
    assert (answer["refused"], answer["position"]["turn"]) == (None, "E")


def test_the_solver_lets_a_free_player_keep_a_trump(client):
    """East trumps the lead. South must waste the 2 of trumps under it, or else keeps it and takes the last trick."""
    position = touti_table("4c 5b | 7o 1b | 2o 4e | 5c 6b")
    values = [
        call(client, "solve", position=position, options={"free_undertrump": free}).json() for free in (False, True)
    ]
    assert [each["values"]["4c"] for each in values] == [0, 21]

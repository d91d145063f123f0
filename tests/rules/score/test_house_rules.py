"""A sheet under its table's rules, and after the table has changed them."""

from random import Random

import pytest

from rules.engine.touti import ToutiRules
from tests.support.sheets import Phone

pytestmark = pytest.mark.django_db

GHNA_AT_70 = {"points": 50, "last_trick": "NS", "twenties": 1}


def agree(phone, rules):
    phone.client.cookies["touti_options"] = ".".join(rules.stored())
    return phone.open(phone.url)


def counted(phone, bid, **typed):
    return phone.add(team="NS", bid=bid, draft="counted").add(**typed)


def ghna_that_counts(rules, bid, worths):
    """From the specification's table of house rules."""
    total = 0
    for worth in worths:
        cap = (20 if bid < 90 else 40) if rules.ghna_cap and bid < 100 else 999
        if (rules.ghna_any_bid or bid >= {20: 80, 40: 90}[worth]) and total + worth <= cap:
            total += worth
    return total


@pytest.mark.parametrize("seed", range(8))
def test_a_sheet_follows_any_set_of_rules(seed):
    rng = Random(seed)
    rules = ToutiRules.at_random(rng)
    phone = agree(Phone("/en/touti/score/"), rules).send("form")
    ladder = list(range(rules.lowest_bid, 231, rules.bid_step))
    assert [int(bid["value"]) for bid in phone.page.select("[name=bid]")] == ladder
    assert not phone.page.select("[data-rules-differ]")
    assert bool(phone.follower().page.select("[data-house-rules]")) == bool(rules)
    totals = [0, 0]
    for _ in range(5):
        bid, points = rng.choice([each for each in ladder if each <= 105]), rng.randint(20, 70)
        forty, twenties = rng.randrange(2), rng.randrange(3)
        taken = points + 10 + ghna_that_counts(rules, bid, [40] * forty + [20] * twenties)
        totals[taken < bid] += bid
        counted(phone, bid, points=points, last_trick="NS", forty=["on"] * forty, twenties=twenties)
        assert phone.totals == totals
        assert bool(phone.page.select("[data-result]")) == (max(totals) >= rules.target)
        if max(totals) >= rules.target:
            break


def test_a_later_agreement_is_shown_and_applies_from_now_on():
    phone = counted(Phone.starting("touti"), 70, **GHNA_AT_70)
    agree(phone, ToutiRules(ghna_any_bid=True, target=500))
    assert "Points to win 600 500 Ghna at any bid no yes" in phone.text("[data-rules-differ]")
    assert not phone.press("agree").page.select("[data-rules-differ]")
    assert counted(phone, 70, **GHNA_AT_70).totals == [70, 70]
    assert phone.correct(1).add(points=51).totals == [70, 70]
    assert "first to 500" in phone.press("rematch").text(".scoreboard")


def test_the_rules_can_be_changed_from_the_sheet_and_lead_back_to_it():
    phone = Phone.starting("touti").bid("NS", 70)
    url = phone.url
    assert not phone.page.select("[data-house-rules]")
    phone.tap(".sheet-actions a[href*='/referee/agree/']").send("form[method=post]", target="500")
    assert phone.tap("[data-back]").url == url
    assert "500" in phone.press("agree").page.select_one("[data-house-rules]")["title"]


def test_a_lower_target_crosses_out_no_round_and_says_who_would_win():
    phone = Phone.starting("touti").bid("NS", 110).bid("EW", 200)
    assert "would go to Team 2 at once" in agree(phone, ToutiRules(target=100)).text("[data-rules-differ]")
    assert (phone.press("agree").totals, phone.text("[data-result]")) == ([110, 200], "The match goes to Team 2!")
    assert "first to 600" in phone.press("remove").text(".scoreboard")


def test_a_higher_target_opens_a_match_that_has_just_ended():
    phone = Phone.starting("touti").bid("NS", 200).bid("NS", 200).bid("NS", 200)
    assert agree(phone, ToutiRules(target=1000)).press("agree").bid("EW", 70).totals == [600, 70]


def test_an_earlier_round_is_corrected_on_its_own_ladder():
    phone = agree(Phone("/en/touti/score/"), ToutiRules(lowest_bid=50, bid_step=5)).send("form").bid("NS", 55)
    assert agree(phone, ToutiRules()).press("agree").bid("NS", 55).status == 422
    assert phone.correct(1).add(outcome="failed").totals == [0, 55]


def test_a_sheet_may_keep_its_rules_and_its_rematch_asks_again():
    phone = agree(Phone.starting("touti").bid("NS", 70), ToutiRules(target=500))
    assert not phone.press("agree", decline="1").page.select("[data-rules-differ]")
    assert "first to 600" in phone.text(".scoreboard")
    assert phone.press("rematch").page.select("[data-rules-differ]")


def test_a_phone_that_never_agreed_on_anything_is_not_asked():
    phone = agree(Phone("/en/touti/score/"), ToutiRules(target=500)).send("form")
    assert not Phone(phone.url).page.select("[data-rules-differ]")


def test_an_open_page_hears_of_an_agreement_made_in_another_tab():
    phone = Phone.starting("touti")
    live = phone.page.select_one("[data-live]")["data-live"]
    fresh = agree(phone, ToutiRules(target=500)).page.select_one("[data-live]")["data-live"]
    assert [phone.client.get(url, headers={"HX-Request": "true"}).status_code for url in (live, fresh)] == [200, 204]

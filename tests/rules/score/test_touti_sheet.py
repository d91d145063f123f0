import pytest

from tests.support.sheets import Phone

pytestmark = pytest.mark.django_db


@pytest.fixture
def phone():
    return Phone.starting("touti", NS="Lions", EW="Eagles")


def counting(phone, bid=90, **typed):
    """North and South bid, and unless told otherwise count their own cards and took the last trick."""
    return phone.add(team="NS", bid=bid, draft="counted").add(**{"last_trick": "NS"} | typed)


def test_a_made_bid_scores_the_bid_and_a_failed_one_gives_it_to_the_defenders(phone):
    assert phone.bid("NS", 90).totals == [90, 0]
    assert phone.bid("NS", 120, "failed").totals == [90, 120]
    assert "Lions failed, so 120 goes to Eagles" in phone.text(".last-round")
    assert "In the lead: Eagles" in phone.text(".scoreboard")


def test_the_bids_run_from_70_to_230_in_tens(phone):
    assert [int(bid["value"]) for bid in phone.page.select("[name=bid]")] == list(range(70, 240, 10))


def test_a_sheet_can_start_without_names():
    assert Phone.starting("touti").text(".scoreboard bdi") == "Team 1 Team 2"


def test_the_deal_moves_on_after_every_round_even_one_passed_out():
    phone = Phone.starting("touti", N="Amal", E="Badr", S="Chama", W="Driss")
    dealers = [phone.text("[data-dealer]")]
    dealers.append(phone.bid("NS", 70).text("[data-dealer]"))
    dealers += [phone.add(outcome="passed").text("[data-dealer]") for _ in range(3)]
    assert dealers == ["Amal", "Badr", "Chama", "Driss", "Amal"]
    assert phone.totals == [70, 0]
    assert phone.page.select_one("[data-rule=all-pass] + [data-basis=house]")


def test_the_dealer_can_be_put_right_in_the_middle_of_a_match():
    phone = Phone.starting("touti", N="Amal", E="Badr", S="Chama", W="Driss").bid("NS", 70).settings()
    driss = phone.page.find("option", string="Driss")["value"]
    assert phone.press("settings", dealer=driss).text("[data-dealer]") == "Driss"
    assert phone.bid("NS", 70).text("[data-dealer]") == "Amal"


@pytest.mark.parametrize(("last_bid", "is_over"), [(130, False), (140, True)])
def test_the_match_is_called_at_600(phone, last_bid, is_over):
    phone.bid("EW", 230).bid("EW", 230).bid("EW", last_bid)
    assert phone.text("[data-result]") == ("The match goes to Eagles!" if is_over else "")
    assert bool(phone.page.select("#round")) != is_over


@pytest.mark.parametrize("bid", ["", "75", "240", "ninety", "9" * 5000, "\x00"])
def test_a_wrong_bid_is_told_at_its_field_and_the_team_is_kept(phone, bid):
    phone.bid("EW", bid)
    assert (phone.status, phone.errors, phone.value("team")) == (422, {"bid": "Tap the bid."}, ["EW"])
    assert phone.totals == [0, 0]


def test_the_guides_round_is_85_and_the_last_trick_against_90(phone):
    counting(phone, points="٨٥")
    assert (phone.text("[data-sum]"), phone.totals) == ("85 + 10 = 95", [90, 0])


def test_the_defenders_cards_may_be_counted_instead(phone):
    counting(phone, side="EW", points="35", last_trick="EW")
    assert "120 − 35 = 85" in phone.text(".arithmetic")
    assert phone.totals == [0, 90]


@pytest.mark.parametrize(("points", "totals"), [(80, [90, 0]), (79, [0, 90])])
def test_reaching_the_bid_exactly_is_enough(phone, points, totals):
    assert counting(phone, points=points).totals == totals


def test_tapped_cards_are_added_up(phone):
    assert counting(phone, cards=["1o", "3c", "12e", "11b", "10o"]).text("[data-sum]") == "30 + 10 = 40"


@pytest.mark.parametrize(
    ("bid", "cap", "ghnas", "arithmetic", "refused_by"),
    [
        (70, False, {"twenties": 1}, "50 + 10 = 60", ["ghna-threshold"]),
        (80, False, {"forty": "on"}, "50 + 10 = 60", ["ghna-threshold"]),
        (80, False, {"forty": "on", "twenties": 2}, "50 + 10 + 20 + 20 = 100", ["ghna-threshold"]),
        (90, False, {"forty": "on", "twenties": 1}, "50 + 10 + 40 + 20 = 120", []),
        (90, False, {"defenders_ghna": "on"}, "50 + 10 = 60", ["ghna-team"]),
        (80, True, {"twenties": 2}, "50 + 10 + 20 = 80", ["ghna-threshold"]),
        (90, True, {"forty": "on", "twenties": 1}, "50 + 10 + 40 = 100", ["ghna-threshold"]),
        (90, True, {"forty": "on", "twenties": 1, "twenty_first": "on"}, "50 + 10 + 20 = 80", ["ghna-threshold"]),
        (100, True, {"forty": "on", "twenties": 3}, "50 + 10 + 40 + 20 + 20 + 20 = 160", []),
    ],
)
def test_a_ghna_that_does_not_count_is_left_out_with_its_rule(bid, cap, ghnas, arithmetic, refused_by):
    phone = counting(Phone.starting("touti", ghna_cap=["on"] * cap), bid, points=50, **ghnas)
    assert phone.text("[data-sum]") == arithmetic
    assert [rule["data-rule"] for rule in phone.page.select("[data-rule^=ghna]")] == refused_by


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"points": "121"}, "from 0 to 120"),
        ({"points": "119"}, "No cards add up to 119"),
        ({"points": "8o"}, "digits only"),
        ({"points": ""}, "or tap the cards"),
        ({"points": "30", "cards": ["1o"]}, "come to 11"),
    ],
)
def test_wrong_card_points_are_told_at_their_field_and_kept(phone, typed, message):
    counting(phone, **typed)
    assert message in phone.errors["points"]
    assert (phone.value("points"), phone.totals) == ([typed["points"]], [0, 0])


def test_a_new_sheet_starts_from_the_tables_agreement_and_then_keeps_its_own(phone):
    url = phone.url
    assert phone.open("/en/touti/score/").value("ghna_cap") is None
    phone.tap(".house-rule a").send("form[method=post]", option="ghna_cap")
    assert phone.open("/en/touti/score/").value("ghna_cap") == ["on"]
    assert phone.open(url).settings().value("ghna_cap") is None


def test_showing_the_count_saves_nothing(phone):
    counting(phone, points=85, draft="counted")
    assert (phone.text("#working [data-sum]"), phone.totals, phone.errors) == ("85 + 10 = 95", [0, 0], {})


def test_a_counted_round_is_corrected_from_what_was_entered(phone):
    counting(phone, cards=["1o", "1c", "3e"], twenties=1, forty="on").correct(1)
    assert phone.value("cards") == ["1o", "1c", "3e"]
    assert phone.add(forty=[]).text("[data-sum]") == "32 + 10 + 20 = 62"
    assert phone.totals == [0, 90]


def test_a_correction_that_ends_the_match_sooner_sets_later_rounds_aside(phone):
    phone.bid("NS", 230).bid("NS", 230).bid("NS", 70).bid("EW", 100).correct(3).add(bid=140, outcome="made")
    assert (phone.totals, phone.text(".surplus th")) == ([600, 0], "4")
    assert phone.correct(3).add(bid=70, outcome="made").totals == [530, 100]


@pytest.mark.parametrize(("side", "points"), [("bidders", 95), ("defenders", 25)])
def test_the_counted_cards_go_with_the_bid_when_its_team_is_corrected(phone, side, points):
    counting(phone, side=side, points=points, draft="counted")
    assert phone.add(team="EW").totals == [0, 90]
    assert phone.correct(1).text("#working [data-sum]") == "95"
    assert phone.add(team="NS").totals == [90, 0]

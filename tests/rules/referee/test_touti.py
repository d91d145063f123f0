"""Touti arguments, each settled by tapping. The expected rulings are the rule book's."""

import pytest

from tests.support.referee import Visitor, text_of


def asking(taps):
    return Visitor.at("touti", taps)


@pytest.mark.parametrize(
    ("taps", "allowed", "barred", "rule"),
    [
        ("12c, slot=hand, 3c, 2c", {"3c"}, "2c", "beat"),
        ("12c, slot=hand, 2c, 1o", {"2c"}, "1o", "follow-suit"),
        ("1c, 4c, slot=hand, 5o, 7e, answer=trump:o", {"5o"}, "7e", "must-trump"),
        ("1c, 5o, slot=hand, 2o, 7o, answer=trump:o", {"7o"}, "2o", "overtrump"),
        ("1c, 1o, slot=hand, 2o, 7e, answer=trump:o", {"2o"}, "7e", "must-trump"),
    ],
)
def test_a_barred_card_names_its_rule(taps, allowed, barred, rule):
    visitor = asking(taps)
    assert visitor.moves("allowed") == {f"play {card}" for card in allowed}
    assert visitor.moves("barred") == {f"play {barred}"}
    assert visitor.finding(f"play {barred}").select_one("[data-rule]")["data-rule"] == rule
    assert visitor.finding(f"play {barred}").select_one("[data-basis]")["data-basis"] == "published"


def test_trumps_are_not_asked_for_when_all_four_give_the_same_ruling():
    visitor = asking("12c, slot=hand, 3c, 2c")
    assert visitor.asked is None
    assert "trump" not in text_of(visitor.form.select_one(".findings")).lower()


def test_trumps_are_asked_for_when_the_ruling_turns_on_them():
    visitor = asking("5c, 2o, slot=hand, 7c, 4c")
    assert visitor.asked == "trump"
    assert visitor.moves("allowed") == {"play 7c"}  # whichever they are
    assert not visitor.moves("barred")
    assert visitor.taps("answer=trump:o").moves("allowed") == {"play 7c", "play 4c"}


def test_a_reason_that_turns_on_trumps_is_given_with_its_condition():
    visitor = asking("5c, slot=hand, 2o")
    assert visitor.asked is None
    conditions = [text_of(each) for each in visitor.form.select(".branch .condition")]
    assert conditions == ["If trumps are coins:", "If trumps are not coins:"]
    assert visitor.rules(".branch") == ["must-trump", "discard"]


def test_the_table_shows_no_trumps_and_no_hand_sizes_that_were_not_given():
    table = asking("12c, slot=hand, 3c, 2c, move=S play 3c").form.select_one(".table")
    assert "Trumps" not in text_of(table)
    assert not table.select(".seat-count")


@pytest.mark.parametrize(("answer", "has_ten_more"), [("yes", True), ("no", False)])
def test_a_single_card_in_hand_is_not_taken_for_the_last_trick(answer, has_ten_more):
    visitor = asking("12c, 3c, 5c, 1c, move=S play 1c")
    assert visitor.asked == "last"
    assert "last-trick" not in visitor.rules()
    assert ("last-trick" in visitor.taps(f"answer=last:{answer}").rules()) is has_ten_more


@pytest.mark.parametrize(("trump", "winner"), [("o", "the 2 of coins"), ("e", "the 3 of cups")])
def test_four_cards_ask_who_takes_the_trick(trump, winner):
    visitor = asking(f"12c, 3c, 5c, slot=trick, 2o, answer=trump:{trump}")
    assert visitor.headline.startswith(f"The trick goes to {winner}")


def test_another_players_card_is_allowed_only_on_a_condition_that_can_be_tested():
    visitor = asking("slot=trump, o, slot=hand, 1c, 2b, move=S play 1c, play=7e")
    assert visitor.headline.startswith("Allowed on one condition")
    named = {card["data-card"] for card in visitor.form.select(".verdict-box .proviso [data-card]")}
    assert len(named) == 19  # the other nine cups and all ten trumps
    assert visitor.taps("hold=4c").headline.startswith("Not allowed")
    assert visitor.rules() == ["follow-suit"]
    assert visitor.taps("undo=1").headline.startswith("Allowed on one condition")


def test_holding_a_second_card_settles_that_it_was_not_the_last_trick():
    visitor = asking("slot=trump, o, slot=hand, 1c, move=S play 1c, play=7e, hold=4c")
    assert visitor.headline.startswith("Not allowed")
    assert visitor.asked is None


def test_a_later_card_exposes_an_earlier_revoke():
    visitor = asking("slot=trump, o, slot=hand, 1c, 3c, 2b, move=S play 1c, play=7e, play=4c, play=5c")
    assert visitor.taps("move=S play 3c, play=6c").headline == "Not allowed: playing the 7 of swords"


@pytest.mark.parametrize(
    ("taps", "explanation", "slot", "kept"),
    [
        ("12c, 3o, slot=hand, 12c", "only one of each card", "trick", ["12c", "3o"]),
        ("2c, 4c, 5c, slot=trick, 6c, 7c", "four cards", "trick", ["4c", "5c", "6c"]),
        ("slot=hand, 1o, 2o, 3o, 4o, 5o, 6o, 7o, 10o, 11o, 12o, 1c", "ten cards", "hand", ["10o", "11o", "12o"]),
    ],
)
def test_an_impossible_table_is_explained_and_the_rest_is_kept(taps, explanation, slot, kept):
    visitor = asking(taps)
    assert visitor.response.status_code == 422
    assert explanation in visitor.problem
    assert visitor.cards_in(slot) == kept


def test_a_second_tap_takes_a_card_back():
    assert asking("12c, 3o, 12c").cards_in("trick") == ["3o"]


@pytest.mark.parametrize(
    ("answers", "verdict", "rule"),
    [
        ("bid:70, suit:c", "Not allowed", "ghna-threshold"),
        ("bid:80, suit:c, trumps:yes", "Not allowed", "ghna-threshold"),
        ("bid:80, suit:c, trumps:no, moment:won", "Allowed", "ghna"),
        ("bid:90, suit:c, moment:won", "Allowed", "ghna"),
        ("bid:theirs, suit:c", "Not allowed", "ghna-team"),
        ("bid:100, suit:c, moment:lost", "Not allowed", "ghna-timing"),
        ("bid:100, suit:c, moment:start", "Not allowed", "ghna-timing"),
        ("bid:100, suit:c, moment:led", "Not allowed", "ghna-timing"),
        ("bid:100, suit:c, moment:second", "Not allowed", "ghna-timing"),
        ("bid:100, suit:c, moment:king", "Not allowed", "ghna"),
        ("bid:100, suit:c, moment:again", "Not allowed", "ghna"),
    ],
)
def test_a_ghna_needs_just_these_answers(answers, verdict, rule):
    visitor = asking("topic=ghna")
    for answer in answers.split(", "):
        assert visitor.asked == answer.partition(":")[0]
        visitor.tap("answer", answer)
    assert visitor.asked is None
    assert visitor.headline.startswith(f"{verdict}:")
    assert set(visitor.rules()) == {rule}


def test_the_cap_asks_what_has_been_announced(client):
    client.cookies["touti_options"] = "ghna_cap"
    taps = "topic=ghna, answer=bid:80, answer=suit:c, answer=trumps:no, answer=moment:won"
    visitor = Visitor.at("touti", taps, client=client)
    assert visitor.asked == "earlier"
    assert visitor.taps("answer=earlier:20").headline.startswith("Not allowed")
    assert visitor.form.select_one("[data-option=ghna_cap]")
    assert visitor.taps("answer=bid:90").headline.startswith("Allowed")


def test_a_ghna_that_the_cap_could_bar_says_so_while_the_cap_is_off():
    visitor = asking("topic=ghna, answer=bid:90, answer=suit:c, answer=moment:won")
    assert visitor.form.select_one("[data-option=ghna_cap]")
    assert not visitor.taps("answer=bid:100").form.select("[data-option]")


def test_an_auction_needs_no_cards():
    visitor = asking("topic=auction, move=S pass, move=W bid 90")
    assert {"bid 100", "pass", "signal lass"} <= visitor.moves("allowed")
    assert visitor.taps("move=N bid 90").rules() == ["bid-range"]
    assert visitor.taps("move=S bid 100").rules() == ["pass-final"]


def test_the_cards_that_would_bar_a_move_are_not_named_until_trumps_are_known():
    visitor = Visitor.at("touti", "12c, 5o, 3c, slot=trick, 2o")
    assert visitor.asked == "trump"
    assert not visitor.form.select(".proviso")
    barring = {card["data-card"] for card in visitor.taps("answer=trump:c").form.select(".proviso [data-card]")}
    assert barring == {"1c", "11c", "10c", "7c", "6c", "5c", "4c", "2c"}


@pytest.mark.parametrize(
    ("seat", "typed", "verdict", "rule"),
    [
        ("S", "85", "Not allowed: bidding 85", "bid-range"),
        ("S", "240", "Not allowed: bidding 240", "bid-range"),
        ("W", "70", "Not allowed: bidding 70", "bid-order"),
        ("S", " ٩٠", "Allowed: bidding 90", "bid-order"),
    ],
)
def test_any_bid_can_be_typed_for_any_player(seat, typed, verdict, rule):
    visitor = Visitor(f"{asking('topic=auction').address}?seat={seat}&number={typed}&say_number=bid")
    assert (visitor.headline, visitor.rules()) == (verdict, [rule])


def test_a_bid_that_is_no_number_is_explained_and_kept():
    visitor = Visitor(f"{asking('topic=auction').address}?seat=W&number=<lots>&say_number=bid")
    assert visitor.problem
    assert visitor.form.select_one("details[open] [name=number]")["value"] == "<lots>"
    assert visitor.form.select_one("[name=seat] [selected]")["value"] == "W"

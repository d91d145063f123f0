"""Dunya Dawwara arguments, each settled by tapping. The expected rulings are the rule book's."""

import re

import pytest

from tests.support.referee import Visitor, text_of


def asking(taps):
    return Visitor.at("dunya", taps)


@pytest.mark.parametrize(
    ("taps", "allowed", "barred", "rule"),
    [
        ("slot=request, draw2, draw2", {"accept"}, "play draw2", "no-stacking"),
        ("slot=request, stop, reflect, deny", {"accept", "play deny"}, "play reflect", "reflect"),
        ("7, 4, 4", {"take"}, "play 4 4", "same-number"),
        ("deny, 9, 5", {"take"}, "play 5", "luck-no-value"),
        ("five-or-less, 5, 6", {"play 5"}, "play 6", "five-or-less"),
        ("9, 9", {"play 9"}, "take", "take-pile"),
        ("9, 3, slot=table, 12", {"take"}, "play 12", "zone-order"),
        ("9, slot=table, face-down", {"flip 0"}, "take", "face-down"),
    ],
)
def test_a_barred_move_names_its_rule(taps, allowed, barred, rule):
    visitor = asking(taps)
    assert visitor.asked is None
    assert visitor.moves("allowed") == allowed
    assert barred in visitor.moves("barred")
    assert visitor.finding(barred).select_one("[data-rule]")["data-rule"] == rule


def test_a_request_card_on_the_pile_is_not_taken_to_be_aimed_at_the_visitor():
    assert asking("draw2").asked == "aimed"
    assert asking("draw2, answer=aimed:yes, 9").moves("allowed") == {"accept"}
    assert asking("draw2, answer=aimed:no, 4, 9").moves("allowed") == {"play 9"}


def test_a_draw_that_was_sent_back_can_be_described():
    visitor = asking("reflect, draw3, answer=aimed:yes, deny, 5, move=B play deny")
    assert "after-answer" in visitor.rules()
    assert "Next to act: the player after you" in visitor.text


def test_what_lies_under_a_luck_card_is_asked_for_only_when_a_number_is_held():
    assert asking("infinity, slot=hand, stop").headline.startswith("Allowed")
    visitor = asking("deny, slot=hand, 5")
    assert visitor.headline == "What lies under the luck card?"
    assert not visitor.moves("allowed") | visitor.moves("barred")
    assert visitor.taps("slot=pile, nothing").moves("allowed") == {"play 5"}


def test_a_pile_that_was_not_described_is_neither_empty_nor_full():
    visitor = asking("slot=hand, give-pile, deny")
    assert visitor.headline == "What is on top of the pile?"
    assert "take" not in visitor.moves("allowed") | visitor.moves("barred")


def test_the_pile_can_still_be_given_after_play_has_gone_on():
    visitor = asking("slot=hand, draw2, 4, move=B play draw2, move=C accept")
    assert "top of the pile" not in visitor.text
    assert visitor.taps("play=5").headline == "What was on top of the pile to begin with?"
    assert visitor.taps("show=9").headline == "Not allowed: playing 5"


@pytest.mark.parametrize(("rest", "wins"), [("none", True), ("down", False), ("up", False), ("hand", False)])
def test_the_only_card_tapped_is_not_taken_for_the_last(rest, wins):
    visitor = asking("9, 12, move=B play 12")
    assert visitor.asked == "rest"
    assert "round-end" not in visitor.rules()
    visitor.taps(f"answer=rest:{rest}")
    assert visitor.asked is None
    assert ("round-end" in visitor.rules()) is wins


def test_table_cards_are_not_asked_for_while_a_hand_remains():
    assert asking("9, 12, 3, move=B play 12").asked is None
    assert asking("9, play-table, 3, move=B play play-table").asked == "rest"


def test_how_many_play_is_asked_once_the_turn_goes_beyond_the_next_player():
    visitor = asking("9, 12, 14, move=B play 12, play=13")
    assert visitor.asked == "players"
    assert "Your turn" in visitor.taps("answer=players:2").text
    assert visitor.moves("allowed") == {"play 14"}


def test_who_sent_the_pile_is_asked_only_to_say_who_plays_next():
    visitor = asking("slot=request, give-pile, deny, 5")
    assert visitor.asked is None
    assert visitor.taps("move=B play deny, answer=players:4").asked == "sender"
    assert "player 2 after you is next" in visitor.taps("answer=sender:C").text
    assert "under the luck card" not in visitor.text


@pytest.mark.parametrize(("card", "takes"), [("3", True), ("10", False)])
def test_a_face_down_card_is_asked_for_once_it_is_turned(card, takes):
    visitor = asking("10, slot=table, face-down, face-down, move=B flip 0")
    assert "Which card did it turn out to be?" in visitor.text
    assert ("after-take" in visitor.taps(f"show={card}").rules()) is takes


def test_the_bottom_of_the_pile_is_asked_for_when_it_is_lifted():
    visitor = asking("10, bottom-up, 3, move=B play bottom-up, show=2")
    assert "bottom-up" in visitor.rules()
    assert visitor.form.select("[data-card='2']")


@pytest.mark.parametrize("taps", ["9, 3", "9, 3, deny", "9, 12, 3, move=B play 12", "slot=request, give-pile, 3"])
def test_the_size_of_the_pile_is_never_claimed(taps, language):
    findings = Visitor.at("dunya", taps, language).form.select(".finding:has([data-move$=take], [data-move$=accept])")
    (taking,) = (text_of(finding.select_one(".ruling-sentence")) for finding in findings)
    assert {"en": "all of it", "ar": "أوراقها كلها"}[language] in taking
    assert not re.search(r"\d", taking)


def test_a_house_rule_that_would_change_the_ruling_is_named_and_can_be_switched():
    visitor = asking("infinity, 9, 5, stop")
    assert visitor.finding("play 5").select_one("[data-basis]")["data-basis"] == "house"
    assert visitor.finding("play 5").select_one("a[href='#option-infinity_resets']")
    assert not visitor.finding("play stop").select(".option-flag")
    assert "play 5" in visitor.taps("switch=infinity_resets").moves("allowed")
    assert "depends on this house rule" in text_of(visitor.form.select_one("[data-option=infinity_resets]"))


def test_related_answers_stand_beside_the_ruling():
    related = {entry["data-faq"] for entry in asking("slot=request, draw2, draw2").form.select("[data-faq]")}
    assert related & {"luck-06", "luck-08", "luck-23"}


def test_undo_goes_back_a_move_at_a_time_to_the_description():
    visitor = asking("9, 12, 14")
    described = visitor.address
    played = visitor.taps("move=B play 12").address
    assert visitor.taps("play=13, undo=1").address == played
    assert visitor.taps("undo=1").address == described


def test_a_card_can_be_taken_away():
    visitor = asking("slot=request, draw2, 3, deny, 5, remove=1")
    assert visitor.cards_in("hand") == ["3", "5"]
    assert visitor.taps("slot=request, remove=0").cards_in("pile") == []


@pytest.mark.parametrize("taps", ["slot=hand, 5, slot=pile, give-pile", "nothing, 5, slot=request, give-pile"])
def test_an_impossible_pile_is_explained_and_the_rest_is_kept(taps):
    visitor = asking(taps)
    assert visitor.problem
    assert visitor.cards_in("hand") == ["5"]


def test_a_rule_that_is_quoted_in_general_is_not_passed_off_as_said_to_the_visitor():
    visitor = Visitor.at("dunya", "slot=request, hit-or-miss, 3, move=B accept")
    assert "The rule: You pick" in visitor.text


def test_nobody_is_told_that_the_next_player_may_not_take_an_empty_pile():
    visitor = Visitor.at("dunya", "7, 4, move=B take")
    assert visitor.moves("barred") == set()
    assert ("play", "1") in visitor.buttons


@pytest.mark.parametrize(
    ("table", "answer", "allowed"),
    [
        ("deny, draw2, 9, 3", "aimed:extra", {"pass"}),
        ("deny, draw2, 9, 3", "aimed:no", {"take"}),
        ("deny, stop, 9, 3", "aimed:extra", {"pass"}),
        ("reflect, draw2, 9, 3", "aimed:extra", {"pass"}),
        ("reflect, gift, 9, deny, 3", "aimed:yes", {"accept", "play deny"}),
        ("bottom-up, five-or-less, 4, 9", "lifted:7", {"play 9"}),
        ("bottom-up, five-or-less, 4, 9", "lifted:none", {"play 4"}),
        ("deny, bottom-up, 12, 4, 9", "lifted:2", {"play 4", "play 9"}),
        ("play-table, 9, 3, slot=table, 12", "aimed:table", {"play 12", "pass"}),
        ("play-table, 9, 3, slot=table, 12", "aimed:no", {"take"}),
        ("hit-or-miss, 9, 3", "aimed:pick", {"pick 0"}),
    ],
)
def test_the_piles_luck_cards_are_not_taken_to_be_spent(table, answer, allowed):
    visitor = asking(table)
    assert visitor.form.select_one("[data-question]")["data-question"] == answer.partition(":")[0]
    assert visitor.moves("allowed") <= allowed
    assert not visitor.moves("barred") & allowed
    assert visitor.taps(f"answer={answer}").moves("allowed") == allowed
    assert not visitor.form.select("[data-question]")


def test_nobody_draws_where_digging_a_pit_only_cancels(client):
    client.cookies["dunya_options"] = "reflect_cancels"
    visitor = Visitor.at("dunya", "reflect, draw2, 9, 3", client=client)
    assert [value for name, value in visitor.buttons if name == "answer"] == ["aimed:extra", "aimed:no"]


def test_a_draw_that_came_back_does_not_outlive_the_rule_that_sent_it():
    visitor = asking("reflect, draw2, 9, answer=aimed:yes, reflect, 3, switch=reflect_cancels")
    assert "accept" not in visitor.moves("allowed")
    assert visitor.asked == "aimed"


def test_the_pile_that_came_back_is_told_from_one_that_another_player_gave():
    visitor = asking("reflect, 9, slot=request, give-pile, 3, move=B accept, answer=returned:yes")
    assert "the player after you plays" in text_of(visitor.form.select_one(".keyboard summary"))


def test_a_limit_outlasts_a_lift_that_finds_no_number():
    visitor = asking("infinity, slot=hand, bottom-up, stop, move=B play bottom-up, show=five-or-less, show=, play=9")
    assert visitor.headline == "Not allowed: playing 9"


def test_no_ruling_rests_on_the_size_of_a_pile_that_was_taken_uncounted():
    visitor = asking("9, 3, move=B take, play=4, answer=players:2")
    assert visitor.asked == "taken"
    assert not visitor.moves("allowed") | visitor.moves("barred")


def test_a_luck_card_that_is_over_leads_on_to_what_is_still_missing():
    assert asking("draw2, 9, answer=aimed:no, 3").cards_in("hand") == ["3"]
    assert asking("draw2, answer=aimed:no").headline == "What lies under the luck card?"

"""Taps at a table with friends: whose they are, who hears of them, and what follows a round."""

from unittest import mock

import pytest

from tests.support.friends import Friend, deal, gather, play_round
from tests.support.html import parse
from tests.support.practice import Learner, dunya_table, touti_ending, touti_hands
from tutorials.friends import storage

pytestmark = pytest.mark.django_db
MUST_BEAT = touti_ending(turn="S", N="1e 2e", E="4e 4c", S="12e 5c", W="5e 6c")
NORTH_HAS_NO_ACE = {
    "dealer": "W",
    "hands": touti_hands(
        N="2o 4o 2c 4c 5c 2e 4e 5e 4b 5b",
        E="10o 12c 7c 3e 10e 6e 1b 11b 7b 6b",
        S="1o 3o 12o 11o 7o 6o 1c 3c 1e 2b",
        W="5o 11c 10c 6c 12e 11e 7e 3b 12b 10b",
    ),
}
LAST_TRICK = touti_ending(turn="S", points=(90, 0), N="2e", E="4e", S="1e", W="5e")


def test_an_illegal_card_is_explained_to_its_player_alone():
    south, north = deal(gather("touti", 2, help="hints"), MUST_BEAT)
    south.tap("S play 12e")
    before = north.look().row.revision
    assert "ace of swords" in north.tap("N play 2e").text("[data-refusal]")
    assert north.row.revision == before
    assert south.refresh().status_code == 204
    assert north.refresh().status_code == 204, "the explanation would be drawn over"


def test_a_card_out_of_turn_is_told_whose_turn_it_is_by_name():
    _south, north = deal(gather("touti", 2), MUST_BEAT)
    assert "Hind" in north.tap("N play 1e").text("[data-refusal]")


def test_nobody_moves_for_another_seat_or_takes_a_move_back():
    south, north = deal(gather("touti", 2, help="none"), MUST_BEAT)
    assert north.post(move="S play 12e", counter=0).status_code == 400
    south.tap("S play 12e")
    assert not south.page.select("[value=undo]")
    assert south.send(do="undo").row.moves == ["S play 12e", "W play 5e"]


@pytest.mark.parametrize(("allowed", "hints", "warns"), [("coach", 1, 1), ("hints", 1, 0), ("none", 0, 0)])
def test_hints_and_the_coach_are_there_if_the_host_allows(allowed, hints, warns):
    south, north = deal(gather("touti", 2, help=allowed), NORTH_HAS_NO_ACE)
    north.send(do="coach-off").tap("N pass").send(do="coach-on")
    assert not south.look().send(do="hint").page.select("[data-hint]"), "it is not their turn"
    assert len(north.look().send(do="hint").page.select("[data-hint]")) == hints
    assert len(north.send(move="N signal lass").page.select("[data-warning]")) == warns


def test_a_warning_is_not_seen_by_the_others_and_a_double_tap_does_not_pass_it():
    south, north = deal(gather("touti", 2), NORTH_HAS_NO_ACE)
    north.send(do="coach-off").tap("N pass").send(do="coach-on")
    south.look()
    counter = north.look().page.select_one("[name=counter]")["value"]
    for _tap in range(2):
        assert north.send(move="N signal lass", counter=counter).page.select_one("[data-warning]")
    assert south.refresh().status_code == 204
    assert "N signal lass" in north.tap("N signal lass").row.moves


def test_two_taps_count_once_and_an_old_screen_overwrites_nothing():
    host, _omar = deal(gather("dunya", 2, opponents=1), dunya_table(A="2 2 9", B="3 10"))
    assert [host.post(move="A play 2", counter=0).status_code for _tap in range(2)] == [200, 200]
    assert host.post(move="A play 9", counter=0).status_code == 409
    assert host.row.moves == ["A play 2"]


def test_a_tap_that_is_overtaken_between_its_read_and_its_write_is_tried_again():
    south, north = deal(gather("touti", 2), MUST_BEAT)
    save, overtaking = storage.save, [lambda: north.send(do="coach-off")]

    def save_late(table):
        while overtaking:
            overtaking.pop()()
        save(table)

    with mock.patch.object(storage, "save", save_late):
        assert south.send(do="coach-off").response.status_code == 200
    assert [place["coach"] for place in south.row.places.values()] == [False, False]


def test_a_refresh_plays_the_moves_that_the_screen_has_not_shown():
    friends = gather("dunya", 2, opponents=3)
    host, omar = deal(friends, dunya_table(A="2 12", B="3 12", C="4 12", D="5 12"))
    host.tap("A play 2")
    omar.look().tap("B play 3")
    host.refresh()
    told = [frame.select_one(".play-told").get_text(types=None) for frame in host.page.select("template")]
    assert ["Omar" in told[0], "Computer 1" in told[1], len(told)] == [True, True, 2]
    assert host.refresh().status_code == 204


def finished(people=2, **setup):
    friends = gather("touti", people, help="none", **setup)
    deal(friends, LAST_TRICK)
    list(play_round(friends))
    return [friend.look() for friend in friends.values()]


def test_the_next_round_is_dealt_when_all_are_ready_whatever_the_order_of_their_taps():
    south, north, west = finished(3)
    assert [each.page.select_one("[data-result]")["data-result"] for each in (south, north, west)] == [
        "won",
        "won",
        "lost",
    ]
    south.tap("deal")
    assert "Sara" in north.tap("deal").text(".play-outcome .play-told")
    assert west.tap("deal").text("h1") == south.look().text("h1") == "Round 2"


@pytest.mark.parametrize("act", ["deal", "computer N"])
def test_nobody_can_hold_up_the_next_round(act):
    south, _north = finished()
    assert south.tap("deal").press(act).text("h1") == "Round 2"


def test_after_a_match_the_host_starts_again_from_the_seats():
    friends = gather("touti", 2, help="none", length="match")
    row = friends["S"].row
    row.earlier = [{"score": {"NS": 590, "EW": 0}}]
    row.save()
    south, north = deal(friends, LAST_TRICK)
    list(play_round(friends))
    assert "You win the match" in north.look().text("[data-result]")
    assert not north.page.select("[value=deal]")
    south.look().press("new-game")
    assert north.send(move="N play 2e").page.select_one("[data-invite]")
    assert north.client.get(north.url + "review/1/").status_code == 404
    assert south.press("deal").row.earlier == []


def blundered():
    friends = gather("touti", 2, help="none")
    moves = ["N pass", "N signal lass", "E pass", "S pass", "W pass"]
    deal(friends, NORTH_HAS_NO_ACE, *moves)
    return friends


def review_of(friend):
    return parse(friend.client.get(friend.url + "review/1/"))


def test_each_has_a_review_of_their_own_and_a_second_try_from_their_own_seat():
    friends = blundered()
    assert "without an ace" not in review_of(friends["S"]).text
    north = friends["N"]
    review = review_of(north)
    assert "without an ace" in review.select_one("[data-moment=mistake]").text
    assert review.select_one(".table > .seat")["data-seat"] == "N"
    form = review.select_one("[data-moment] form")
    again = Learner(north.client.post(form["action"], {"moment": form.button["value"]}).url)
    assert again.offered == ["N signal lass"]
    assert again.page.select_one(f'a[href="{north.url}"]')
    assert len(north.row.moves) == 5


def test_nobody_is_blamed_for_what_the_computer_played_for_them():
    north = blundered()["N"]
    row = north.row
    row.by_computer = [1]
    row.save()
    assert not review_of(north).select("[data-moment]")


def test_without_a_script_forms_and_a_refresh_link_do_it_all():
    friends = gather("dunya", 2, opponents=1)
    host, omar = (Friend(each.room, each.client, htmx=False) for each in friends.values())
    deal({"A": host, "B": omar}, dunya_table(A="2 9", B="3"))
    assert host.tap("A play 2").response.redirect_chain
    assert omar.page.select_one("noscript a")["href"] == omar.url
    assert omar.look().tap("B play 3").is_over

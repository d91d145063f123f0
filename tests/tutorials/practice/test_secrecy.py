"""No hidden card reaches the browser before the round ends."""

import re

import pytest

from rules.engine import GAMES
from rules.wording import wording
from tests.support.practice import Learner, dunya_table, others_playing, stored, touti_ending

pytestmark = pytest.mark.django_db
TOUTI = GAMES["touti"]


def everything_in(response):
    return response.serialize().decode() + str(response.cookies)


def test_no_response_of_a_touti_round_names_or_draws_a_card_still_in_another_hand():
    learner = Learner.starting("touti", level=2).tap("hint").tap("S bid 90")
    checked = 0
    while not learner.is_over:
        row = learner.row
        played = {move.split()[-1] for move in row.moves if " play " in move}
        announced = {rank + move[-1] for move in row.moves if " ghna " in move for rank in ("11", "12")}
        hidden = {card for seat in "NEW" for card in row.deal["hands"][seat]} - played - announced
        responses = [learner.response, learner.client.get(learner.url), learner.client.get(learner.url + "log/")]
        sent = " ".join(map(everything_in, responses)).lower()
        for card in hidden:
            assert not re.search(rf"\b{card}\b|\b{wording(TOUTI).card(card).lower()}", sent), card
        assert learner.client.get(learner.url + "review/1/").status_code == 404
        checked += 1
        learner.follow_hint()
    assert checked >= 10


def test_the_ruling_on_another_seats_move_is_never_given():
    learner = Learner.at("touti", touti_ending(turn="N", N="1e", E="4e", S="2e", W="5e"))
    statuses = {Learner(learner.url).send(move=f"N play {card}").response.status_code for card in ("1e", "4e")}
    assert statuses == {400}


def seen(table, own, others, options=()):
    """All that is sent while the learner makes one move, and afterwards, without what is random anyway."""
    row = stored("dunya", table, options=list(options))
    with others_playing(*others):
        learner = Learner(row.get_absolute_url())
        for tap in own:
            learner.tap(tap)
        learner.tap("hint")
    assert len(learner.row.moves) == len(own) + len(others)
    responses = [*learner.responses, learner.client.get(learner.url), learner.client.get(learner.url + "log/")]
    return [
        re.sub(r'(csrfmiddlewaretoken" value=")\w+', r"\1", each.content.decode()).replace(row.key, "")
        for each in responses
    ]


def test_a_gift_between_the_others_looks_the_same_whatever_it_is():
    def game(gift):
        table = dunya_table(A="2 9", B=f"gift {gift} 4", C="3 8")
        return seen(table, ["A play 2"], ["B play gift", f"B target C {gift}", "C accept", "C play 3"])

    assert game("16") == game("stop")
    assert not any("The gift is" in page for page in game("16"))


def test_a_gift_on_its_way_to_the_learner_is_unseen_until_it_is_accepted():
    def game(gift, *then):
        table = dunya_table(A="2 9 deny", B=f"gift {gift} 4")
        return seen(table, ["A play 2", *then], ["B play gift", f"B target A {gift}"])

    assert game("16") == game("stop")
    assert game("16", "A play deny") == game("stop", "A play deny")
    assert game("16", "A accept") != game("stop", "A accept")


def test_a_pick_shows_the_picked_card_and_neither_its_place_nor_the_rest():
    def game(hand, place):
        table = dunya_table(A="2 9", B="hit-or-miss 4", C=hand)
        return seen(table, ["A play 2"], ["B play hit-or-miss", "C accept", f"B pick {place}"])

    assert game("8 1 deny", 0) == game("16 5 8", 2)


def test_the_learner_picks_from_cards_that_are_not_shown():
    def game(hand):
        return seen(dunya_table(A="hit-or-miss 9", B=hand), ["A play hit-or-miss"], ["B accept"])

    assert game("8 1 deny") == game("16 5 8")


def test_draws_face_down_cards_and_the_reason_for_taking_the_pile_stay_hidden():
    def game(hand, stock, down):
        table = dunya_table(pile="9", stock=stock, A=f"draw2 9 / 5 / {down}", B=f"{hand} / 6 / {down}")
        return seen(table, ["A play draw2"], ["B accept", "B take"], ["free_pickup"])

    assert game("1 2", "3 4 5", "7") == game("16 stop", "deny 12 gift", "reflect")

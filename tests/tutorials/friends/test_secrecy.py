"""Nothing that one seat is sent, and no wait, depends on the cards that it cannot see."""

import re
from dataclasses import replace
from random import Random

import pytest

from rules.engine import GAMES
from rules.wording import wording
from tests.support.friends import deal, gather, play_round
from tests.support.practice import dunya_table, touti_ending
from tutorials.friends.table import Place, SharedTable
from tutorials.models import FriendsTable
from tutorials.practice.record import Record

TOUTI = GAMES["touti"]
OUT_OF_TURN = ("signal", "ghna")


def unsaved(position, people, options=()):
    row = FriendsTable(game="touti", players=4, level=1, options=list(options), help="none")
    table = SharedTable(row)
    table.places = {seat: Place() for seat in people}
    table.record.start(position)
    return table


def act(table, seat, move, rng):
    table.learner = seat
    if move:
        assert table.play(move, rng) is None
    else:
        table.play_on(rng)


def random_taps(table, rng):
    """Yields before each tap. Chances are often let go, so that they come round again."""
    while table.is_playing:
        yield
        seat, position = table.awaited, table.record.position
        own = [move for move in TOUTI.legal(position, table.options) if move.seat == seat]
        modest = [move for move in own if move.verb != "bid" or move.args[0] in ("80", "90", "100")]
        act(table, seat, rng.choice([*modest, None] if table.asked else modest), rng)


def redealt(position, rng):
    cards = [card for hand in position.hands for card in hand]
    rng.shuffle(cards)
    return replace(position, hands=tuple(tuple(cards.pop() for _card in hand) for hand in position.hands))


@pytest.mark.parametrize("options", [(), ("ghna_any_bid",), ("ghna_cap",)])
def test_who_is_asked_follows_from_what_everyone_has_seen(options):
    """Each move is made again with all other cards in the hands shuffled, where it is still legal."""
    compared = asked = 0
    for seed in range(15):
        rng = Random(seed)
        table = unsaved(TOUTI.deal(rng, 4, "E"), "NESW", options)
        made, was_asked = 0, []
        for _tap in random_taps(table, rng):
            if len(table.record) > made:
                made, before, move = len(table.record), table.record.position_before(made), table.record.move(made)
                twins = (redealt(before, rng) for _try in range(12))
                if other := next((each for each in twins if TOUTI.allows(each, move, table.options)), None):
                    twin = unsaved(other, "NESW", options)
                    twin.row.asked = was_asked
                    act(twin, move.seat, move, rng)
                    assert (twin.awaited, twin.row.asked) == (table.awaited, table.row.asked), (seed, made)
                    compared, asked = compared + 1, asked + bool(table.asked)
            was_asked = list(table.row.asked)
    assert compared > 250
    assert asked > 25


@pytest.mark.parametrize("people", ["NESW", "NS", "SE", "S"])
def test_nobody_moves_past_a_chance_that_a_person_has_not_been_offered(people):
    chances = set()
    for seed in range(25):
        rng = Random(seed)
        table = unsaved(TOUTI.deal(rng, 4, "E"), people, ["ghna_any_bid"])
        table.carry_on(rng)
        awaited = {(len(table.record), table.awaited) for _tap in random_taps(table, rng)}
        positions = table.record.scenario().replay().positions
        for index in range(1, len(positions) - 1):
            for move in set(TOUTI.legal(positions[index], table.options)):
                is_new = move.verb in OUT_OF_TURN and not TOUTI.allows(positions[index - 1], move, table.options)
                if is_new and move.seat in people:
                    # One ghna a trick: a partner who is asked first may have used it.
                    taken = table.record.move(index)
                    is_partners = taken.verb == "ghna" and (index, taken.seat) in awaited
                    assert (index, move.seat) in awaited or is_partners, (seed, index, move)
                    chances.add(move.verb)
    assert chances == set(OUT_OF_TURN)


@pytest.mark.django_db
def test_a_faster_tap_waits_for_lass():
    friends = gather("touti", 4, help="none")
    south, _north, west, _east = deal(friends)
    south.tap("S pass")
    assert west.look().awaited == "S"
    assert not west.offered
    assert west.send(move="W bid 70").page.select_one("[data-early]")
    assert west.send(do="play-on").row.moves == ["S pass"]
    south.tap("S signal lass")
    assert west.look().tap("W bid 70").row.moves == ["S pass", "S signal lass", "W bid 70"]


def seen_by(friend, *pages):
    sent = [*friend.responses[-1:], *(friend.client.get(friend.url + page) for page in pages)]
    varying = rf'csrfmiddlewaretoken" value="\w+|{friend.room.key}|data-live-stream="[^"]+'
    return [re.sub(varying, "", each.content.decode()) for each in sent]


@pytest.mark.django_db
def test_the_wait_for_a_ghna_looks_the_same_whether_or_not_it_is_held():
    def table(north, east):
        friends = gather("touti", 4, help="none")
        deal(friends, touti_ending(S="1e 2b 4b", W="2e 5b 6b", N=f"4e {north}", E=f"5e {east}"))
        for move in ("S play 1e", "W play 2e", "N play 4e", "E play 5e"):
            friends[move[0]].look().tap(move)
        assert friends["S"].look().tap("S play 2b").page.select_one("[data-early]")
        return friends

    held, not_held = table("12c 11c", "2c 4c"), table("2c 4c", "12c 11c")
    for seat in "SW":
        assert seen_by(held[seat], "", "log/")[1:] == seen_by(not_held[seat], "", "log/")[1:]
    assert held["N"].look().tap("N ghna c").awaited == "S"
    assert "no ghna to announce" in not_held["N"].look().text(".play-ask")
    assert not_held["N"].tap("play-on").awaited == "S"


@pytest.mark.django_db
def test_a_request_waits_for_its_target_whether_or_not_they_can_answer():
    def table(hand):
        host, omar, sara = deal(gather("dunya", 3, opponents=2), dunya_table(A="stop 9", B=hand, C="4 5"))
        host.tap("A play stop")
        assert sara.look().tap("C play 4").row.moves == ["A play stop"]
        assert omar.look().awaited == "B"
        return seen_by(host, "log/") + seen_by(sara, "")

    assert table("deny 3") == table("2 3")


@pytest.mark.django_db
def test_no_response_of_a_touti_round_names_or_draws_a_card_in_another_hand():
    friends = gather("touti", 2, help="hints")
    deal(friends, 3)[0].tap("S bid 90")
    checked = 0
    for _tap in play_round(friends):
        row = friends["S"].row
        if not SharedTable(row).is_playing:
            break
        played = {move.split()[-1] for move in row.moves if " play " in move}
        announced = {rank + move[-1] for move in row.moves if " ghna " in move for rank in ("11", "12")}
        for seat, friend in friends.items():
            friend.refresh()
            sent, friend.responses = friend.responses, []
            if checked % 15 == 0:
                sent += [friend.client.get(friend.url), friend.client.get(friend.url + "log/")]
            text = " ".join(each.serialize().decode() + str(each.cookies) for each in sent).lower()
            words = set(re.findall(r"\w+", text))
            hidden = {card for other, hand in row.deal["hands"].items() if other != seat for card in hand}
            for card in hidden - played - announced:
                assert card not in words, (seat, card)
                assert wording(TOUTI).card(card).lower() not in text, (seat, card)
        assert checked % 15 or friends["S"].client.get(friends["S"].url + "review/1/").status_code == 404
        checked += 1
    assert checked >= 18


EVENTFUL = dunya_table(
    stock="1 5 9 stop 12",
    A="draw2 3 gift 8 / 10 / 6 2",
    B="4 hit-or-miss deny / 11 / 7 13",
    C="2 6 reflect / play-table / 14 3",
)


def refreshed(friend, query):
    response = friend.client.get(friend.url + query, headers={"Hakam-Live": "0", "HX-Request": "true"})
    assert response.status_code == 200
    return re.sub(r'token" value="\w+', "", response.content.decode())


def with_unseen_cards_changed(position, seat, rng):
    """A Dunya Dawwara card has twins, so its name on a page proves nothing. The page must not change with it."""
    players, pool = [], [*position.stock]
    for each in position.players:
        pool += [*each.down, *(each.hand if each.seat != seat else ())]
    rng.shuffle(pool)
    for each in position.players:
        hand = each.hand if each.seat == seat else tuple(pool.pop() for _card in each.hand)
        players.append(replace(each, hand=hand, down=tuple(pool.pop() for _card in each.down)))
    return replace(position, players=tuple(players), stock=tuple(pool))


@pytest.mark.django_db
def test_through_a_dunya_round_no_page_changes_with_the_cards_that_its_seat_cannot_see(monkeypatch):
    friends, rng = gather("dunya", 3, opponents=2), Random(0)
    deal(friends, EVENTFUL)
    step, checked = Record.step, 0
    for turn, _tap in enumerate(play_round(friends)):
        if not SharedTable(friends["A"].row).is_playing:
            break
        seat, friend = list(friends.items())[turn % 3]

        def other_step(record, index, seat=seat):
            true = step(record, index)
            return replace(true, position=with_unseen_cards_changed(true.position, seat, rng))

        since = f"?round=1&moves={max(turn - 2, 0)}"
        true = refreshed(friend, since)
        with monkeypatch.context() as patch:
            patch.setattr(Record, "step", other_step)
            assert refreshed(friend, since) == true, turn
        checked += 1
    assert checked >= 15

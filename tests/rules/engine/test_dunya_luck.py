import pytest

from rules.engine.dunya import DUNYA
from rules.engine.dunya.cards import LUCK
from tests.support.tables import accepted, dunya_table, last_events, legal, refusal, scenario

ANSWERERS = "deny reflect reflect draw3 stop 9 9 2"


def table(a, moves, options="", *, b=ANSWERERS, c=ANSWERERS, pile="3 7", stock="11 12 13"):
    return scenario("dunya", dunya_table(f"{a} | {b} | {c}", pile, stock=stock), moves, options)


def after(*args, **kwargs):
    return accepted(table(*args, **kwargs)).position


@pytest.mark.parametrize("pile", ["", "16", "five-or-less", "six-or-more"])
@pytest.mark.parametrize("card", LUCK)
def test_any_luck_card_goes_on_anything(card, pile):
    assert f"A play {card}" in legal(table(f"{card} 8", "", pile=pile))


@pytest.mark.parametrize(
    ("cards", "pile", "options", "event"),
    [
        ("deny 1", "7", "", "DENY_WITHOUT_VALUE"),
        ("deny 1", "five-or-less", "", "DENY_LEAVES_LIMIT"),
        ("deny 1", "six-or-more", "deny_lifts_limit", "DENY_LIFTS_LIMIT"),
        ("reflect 1", "five-or-less", "", "REFLECT_WITHOUT_VALUE"),
        ("infinity 1", "", "", "INFINITY_ON_EMPTY"),
        ("infinity 1", "7", "", "INFINITY_KEEPS"),
        ("infinity 1", "7", "infinity_resets", "INFINITY_RESETS"),
        ("bottom-up 1", "stop", "", "NOTHING_TO_LIFT"),
        ("play-table 1", "7", "", "NO_TABLE_CARDS"),
        ("give-pile 1", "", "", "GIVE_PILE_ON_EMPTY"),
        ("gift / 1", "7", "", "GIFT_WITHOUT_HAND"),
    ],
)
def test_cards_that_simply_pass_the_turn(cards, pile, options, event):
    played = table(cards, f"A play {cards.split()[0]}", options, pile=pile)
    position = accepted(played).position
    assert (last_events(played), position.turn, position.pending) == (["LUCK_PLAYED", event], "B", None)


def test_bottom_up_lifts_the_lowest_number_over_any_limit():
    pile = after("bottom-up 1", "A play bottom-up", pile="stop 3 14 five-or-less").pile
    assert pile == ("stop", "14", "five-or-less", "bottom-up", "3")


@pytest.mark.parametrize(
    ("cards", "moves"),
    [
        ("play-table 9 / 8 8 2 stop / 9", {"A play 8", "A play stop", "A pass"}),
        ("play-table 9 / 2 / 9", {"A pass"}),
        ("play-table 9 / / 2 9", {"A flip 0", "A flip 1", "A pass"}),
        ("/ play-table 8", {"A play 8", "A pass"}),
    ],
)
def test_play_table_offers_one_table_card(cards, moves):
    assert legal(table(cards, "A play play-table")) == moves


def test_a_table_card_played_early_leaves_the_hand_alone():
    position = after("play-table 8 / 8 2", "A play play-table, A play 8")
    assert (position.player("A").hand, position.player("A").up, position.turn) == (("8",), ("2",), "B")
    assert last_events(table("play-table / 8", "A play play-table, A pass")) == ["TABLE_PLAY_DECLINED"]


@pytest.mark.parametrize(
    ("card", "aim", "answers"),
    [
        ("draw2", "", {"deny", "reflect"}),
        ("stop", "", {"deny"}),
        ("hit-or-miss", "", {"deny"}),
        ("give-pile", ", A target B", {"deny", "reflect"}),
        ("gift", ", A target B 1", {"deny", "reflect"}),
    ],
)
def test_what_answers_what(card, aim, answers):
    assert legal(table(f"{card} 1 1", f"A play {card}{aim}")) == {"B accept", *(f"B play {each}" for each in answers)}


@pytest.mark.parametrize(
    ("a", "b", "moves", "rule", "clause"),
    [
        ("draw2 1", ANSWERERS, "A play draw2, B play draw3", "no-stacking", "NO_STACKING"),
        ("draw2 1", ANSWERERS, "A play draw2, B play stop", "no-stacking", "NOT_AN_ANSWER"),
        ("draw2 1", ANSWERERS, "A play draw2, B play 9", "draw", "DRAW_FIRST"),
        ("draw2 1", ANSWERERS, "A play draw2, B take", "draw", "DRAW_FIRST"),
        ("draw2 1", ANSWERERS, "A play draw2, C play deny", "turn-order", "OUT_OF_TURN"),
        ("draw2 1", "9 / deny", "A play draw2, B play deny", "zone-order", "WRONG_ZONE"),
        ("draw2 1", "/ / deny", "A play draw2, B play deny", "deny", "ANSWER_FACE_DOWN"),
        ("draw2 1", ANSWERERS, "A play draw2, B play deny, B take", "after-answer", "NO_TAKE_ON_EXTRA_PLAY"),
        ("stop 1", ANSWERERS, "A play stop, B play reflect", "reflect", "NOT_REFLECTABLE"),
        ("stop 1", ANSWERERS, "A play stop, B play 9", "stop", "STOP_FIRST"),
        ("hit-or-miss 1", "9", "A play hit-or-miss, B accept, A play 1", "hit-or-miss", "PICK_FIRST"),
        ("hit-or-miss 1", "9 / 8", "A play hit-or-miss, B accept, A pick 1", "hit-or-miss", "NO_SUCH_PICK"),
        ("give-pile 1", "9", "A play give-pile, A play 1", "give-pile", "NAME_PILE_TAKER"),
        ("give-pile 1", "9", "A play give-pile, A target B 1", "give-pile", "NAME_PILE_TAKER"),
        ("give-pile 1", "9", "A play give-pile, A target A", "give-pile", "PILE_TO_SELF"),
        ("give-pile 1", "9", "A play give-pile, A target H", "players", "NOT_AT_TABLE"),
        ("gift 1", "9", "A play gift, A target B", "gift", "NAME_GIFT"),
        ("gift 1", "9", "A play gift, A target A 1", "gift", "GIFT_TO_SELF"),
        ("gift 1 / 2", "9", "A play gift, A target B 2", "gift", "GIFT_NOT_IN_HAND"),
        (
            "gift 1 / deny",
            ANSWERERS,
            "A play gift, A target B 1, B play reflect, A play deny",
            "gift",
            "GIFT_STILL_IN_HAND",
        ),
        ("play-table 9 / 8 8", "9", "A play play-table, A play 8 8", "play-table", "TABLE_PLAY_SINGLE"),
        ("play-table 9 / 8", "9", "A play play-table, A play 9", "play-table", "TABLE_PLAY_FACE_UP"),
        ("play-table 9 / 8 / 9", "9", "A play play-table, A flip 0", "play-table", "TABLE_PLAY_FACE_UP"),
        ("play-table 9 / / 8", "9", "A play play-table, A take", "play-table", "TABLE_PLAY_FACE_DOWN"),
    ],
)
def test_refusals(a, b, moves, rule, clause):
    ruling = refusal(table(a, moves, b=b))
    assert (ruling.rule, ruling.clause.name) == (rule, clause)


@pytest.mark.parametrize(
    ("answers", "options", "drawer", "may_decline"),
    [
        ("B accept", "", "B", False),
        ("B play deny", "", None, True),
        ("B play reflect, A accept", "", "A", True),
        ("B play reflect, A play deny", "", None, True),
        ("B play reflect, A play reflect, B accept", "", "B", False),
        ("B play reflect", "reflect_cancels", None, True),
    ],
)
def test_however_a_draw_ends_the_player_first_aimed_at_plays_next(answers, options, drawer, may_decline):
    played = table("draw2 deny reflect 1", f"A play draw2, {answers}", options)
    position = accepted(played).position
    assert [each.seat for each in position.players if each.hand[-2:] == ("11", "12")] == ([drawer] if drawer else [])
    assert {"B play 9 9", "B play draw3"} <= legal(played)
    assert ("B pass" in legal(played)) == may_decline


def test_a_short_stock_gives_what_there_is():
    played = table("draw4 1", "A play draw4, B accept", b="9", stock="11")
    assert (accepted(played).position.player("B").hand, last_events(played)) == (("9", "11"), ["DREW_SHORT"])


@pytest.mark.parametrize(
    ("moves", "turn"),
    [
        ("A play stop, B accept", "C"),
        ("A play stop, B play deny", "B"),
        ("A play stop, B play deny, B pass", "C"),
        ("A play hit-or-miss, B play deny, B play 9", "C"),
        ("A play give-pile, A target C, C accept", "B"),
        ("A play give-pile, A target B, B accept", "C"),
        ("A play give-pile, A target C, C play deny", "B"),
        ("A play give-pile, A target B, B play deny", "B"),
        ("A play give-pile, A target C, C play reflect, A accept", "B"),
        ("A play gift, A target B stop, B accept", "B"),
        ("A play gift, A target C stop, C play deny", "B"),
    ],
)
def test_whose_turn_comes_next(moves, turn):
    assert after("stop hit-or-miss give-pile gift 1", moves).turn == turn


def test_give_pile_leaves_the_game_and_its_answers_go_with_the_pile():
    moves = "A play give-pile, A target C, C play reflect, A play reflect, C accept"
    position = after("give-pile reflect 1", moves, "reflect_cancels", c="reflect 2")
    assert (position.player("C").hand, position.pile) == (("2", "3", "7", "reflect", "reflect"), ())


@pytest.mark.parametrize(
    ("answers", "givers", "receivers"),
    [
        ("C accept", "2", "deny reflect 1"),
        ("C play deny", "2 1", "reflect"),
        ("C play reflect, A accept", "2 1", "deny"),
    ],
)
def test_where_a_gift_ends_up(answers, givers, receivers):
    position = after("gift 1 2", f"A play gift, A target C 1, {answers}", c="deny reflect")
    assert [" ".join(position.player(seat).hand) for seat in "AC"] == [givers, receivers]


def test_only_the_giver_sees_a_gift_on_its_way():
    step = accepted(table("gift 1 2", "A play gift, A target C 1")).steps[-1]
    assert [DUNYA.view(step.position, seat).request.gift for seat in "ABC"] == ["1", "?", "?"]
    assert [str(DUNYA.view_move(step.move, seat)) for seat in "AB"] == ["A target C 1", "A target C ?"]


PICK = "A play hit-or-miss, B accept, A pick 0"


def test_a_picked_card_is_its_owners_turn():
    position = after("hit-or-miss 1", PICK, b="9 2")
    assert (position.pile[-1], position.player("B").hand, position.turn) == ("9", ("2",), "C")


def test_a_picked_card_that_fails_goes_back_with_the_pile():
    position = after("hit-or-miss 1", PICK, b="/ 2 9")
    assert (position.player("B").hand, position.turn) == (("3", "7", "hit-or-miss", "2"), "C")


def test_a_picked_luck_card_works_for_its_owner():
    assert after("hit-or-miss 1", f"{PICK}, C accept", b="draw2 2", c="5").player("C").hand == ("5", "11", "12")
    assert legal(table("hit-or-miss 1", PICK, b="give-pile 2")) == {"B target A", "B target C"}

import pytest

from rules.engine import Fact, Needs
from rules.engine.dunya import DUNYA
from tests.support.tables import accepted, dunya_table, last_events, legal, refusal, scenario

EVERY_NUMBER = " ".join(map(str, range(1, 17)))


def table(mine, pile="", moves="", options=""):
    return scenario("dunya", dunya_table(f"{mine} | 2 9 | 3 9", pile), moves, options)


@pytest.mark.parametrize(
    ("pile", "options", "lowest", "highest", "event"),
    [
        ("", "", 1, 16, "PLAYED_ON_EMPTY"),
        ("3 7", "", 7, 16, "PLAYED"),
        ("16", "", 16, 16, "PLAYED"),
        ("7 7 7 7", "", 7, 16, "PLAYED"),
        ("9 deny stop", "", 9, 16, "PLAYED_OVER_LUCK"),
        ("deny stop", "", 1, 16, "PLAYED_ON_LUCK_ALONE"),
        ("14 five-or-less", "", 1, 5, "PLAYED_UNDER_FIVE"),
        ("14 five-or-less reflect", "", 1, 5, "PLAYED_UNDER_FIVE"),
        ("14 five-or-less deny", "", 1, 5, "PLAYED_UNDER_FIVE"),
        ("five-or-less 4", "", 4, 16, "PLAYED"),
        ("14 six-or-more", "", 6, 16, "PLAYED_OVER_SIX"),
        ("12 infinity", "", 12, 16, "PLAYED_OVER_LUCK"),
        ("12 infinity stop", "infinity_resets", 1, 16, "PLAYED_AFTER_RESET"),
        ("14 five-or-less deny", "deny_lifts_limit", 14, 16, "PLAYED_LIMIT_LIFTED"),
        ("six-or-more five-or-less deny", "deny_lifts_limit", 6, 16, "PLAYED_LIMIT_LIFTED"),
        ("14 five-or-less stop deny", "deny_lifts_limit", 1, 5, "PLAYED_UNDER_FIVE"),
    ],
)
def test_the_numbers_that_a_pile_admits(pile, options, lowest, highest, event):
    assert legal(table(EVERY_NUMBER, pile, "", options)) == {f"A play {n}" for n in range(lowest, highest + 1)}
    assert last_events(table(EVERY_NUMBER, pile, f"A play {lowest}", options)) == [event]


@pytest.mark.parametrize(
    ("mine", "pile", "moves", "rule", "clause"),
    [
        ("4 9", "7", "A play 4", "equal-or-higher", "TOO_LOW"),
        ("4 4", "7", "A play 4 4", "same-number", "TOO_LOW_TOGETHER"),
        ("4 9", "7 deny", "A play 4", "luck-no-value", "TOO_LOW_UNDER_LUCK"),
        ("4 9", "7 infinity", "A play 4", "infinity", "TOO_LOW_UNDER_INFINITY"),
        ("4 9", "five-or-less infinity", "A play 9", "infinity", "LIMIT_UNDER_INFINITY"),
        ("4 6", "five-or-less", "A play 6", "five-or-less", "OVER_FIVE"),
        ("5 6", "2 six-or-more", "A play 5", "six-or-more", "UNDER_SIX"),
        ("4 6", "five-or-less deny", "A play 6", "deny", "LIMIT_NOT_LIFTED"),
        ("8 9", "7", "A play 8 9", "same-number", "MIXED_CARDS"),
        ("stop stop", "7", "A play stop stop", "same-number", "LUCK_TOGETHER"),
        ("8 / 8", "7", "A play 8 8", "same-number", "TWO_ZONES"),
        ("4 / 8", "7", "A play 8", "zone-order", "WRONG_ZONE"),
        ("4 / 8", "7", "A play 9", "zone-order", "NOT_HELD"),
        ("/ 8 / 9", "7", "A flip 0", "zone-order", "FLIP_TOO_SOON"),
        ("/ / 9", "7", "A play 9", "face-down", "FACE_DOWN_UNSEEN"),
        ("/ / 9", "7", "A flip 1", "face-down", "NO_SUCH_FACE_DOWN"),
        ("/ / 9", "7", "A flip -1", "face-down", "NO_SUCH_FACE_DOWN"),
        ("/ / 9", "7", "A take", "face-down", "MUST_FLIP"),
        ("8 stop", "7", "A take", "take-pile", "MUST_PLAY"),
        ("stop", "", "A take", "take-pile", "EMPTY_PILE"),
        ("4", "7", "A pass", "take-pile", "NOTHING_TO_DECLINE"),
        ("4", "7", "A accept", "turn-order", "NO_REQUEST"),
        ("4", "7", "B play 9", "turn-order", "OUT_OF_TURN"),
        ("4", "7", "A take, A play 4", "turn-order", "OUT_OF_TURN"),
        ("4", "7", "H take", "players", "NOT_AT_TABLE"),
        ("8", "7", "A play 8, B play 9", "round-end", "ROUND_OVER"),
    ],
)
def test_refusals(mine, pile, moves, rule, clause):
    ruling = refusal(table(mine, pile, moves))
    assert (ruling.rule, ruling.clause.name) == (rule, clause)


def test_equal_numbers_go_down_together_and_luck_cards_alone():
    assert legal(table("/ 8 8 stop stop", "7")) == {"A play 8", "A play 8 8", "A play stop"}
    assert last_events(table("8 2 8", "7", "A play 8 8")) == ["PLAYED", "PLAYED_TOGETHER"]


def test_of_equal_cards_the_first_is_played():
    assert accepted(table("8 2 8", "7", "A play 8")).position.player("A").hand == ("2", "8")


@pytest.mark.parametrize(
    ("mine", "options", "event"),
    [
        ("4", "", "TOOK_PILE"),
        ("4", "free_pickup", "TOOK_PILE"),
        ("4 / stop", "luck_compulsory", "TOOK_PILE"),
        ("4 stop", "", "TOOK_PILE_OVER_LUCK"),
        ("4 stop", "luck_compulsory free_pickup", "TOOK_PILE_FREELY"),
        ("9", "free_pickup", "TOOK_PILE_FREELY"),
        ("/ / 9", "free_pickup", "TOOK_PILE_FREELY"),
        ("?", "free_pickup", "TOOK_PILE_REASON_UNSEEN"),
    ],
)
def test_why_the_pile_may_be_taken(mine, options, event):
    assert last_events(table(mine, "3 7", "A take", options)) == [event, "FRESH_START"]


def test_a_compulsory_luck_card():
    assert refusal(table("4 stop", "7", "A take", "luck_compulsory")).instead == ("stop",)


def test_others_are_not_told_that_a_player_took_the_pile_holding_a_luck_card():
    took, fresh_start = accepted(table("4 stop", "7", "A take")).events
    assert DUNYA.view_event(took, "B").clause.name == "TOOK_PILE_REASON_UNSEEN"
    assert (DUNYA.view_event(took, "A"), DUNYA.view_event(fresh_start, "B")) == (took, fresh_start)


def test_taking_the_pile_leaves_face_up_cards_and_ends_the_turn():
    position = accepted(table("/ 4 5 / 6", "3 13", "A take")).position
    player = position.player("A")
    assert (player.hand, player.up, position.pile, position.turn) == (("3", "13"), ("4", "5"), (), "B")


@pytest.mark.parametrize(
    ("index", "hand", "pile"), [(0, ("2", "10", "3"), ()), (1, (), ("2", "10", "10")), (2, (), ("2", "10", "deny"))]
)
def test_a_face_down_card_is_played_or_taken_with_the_pile(index, hand, pile):
    position = accepted(table("/ / 3 10 deny", "2 10", f"A flip {index}")).position
    assert (position.player("A").hand, position.pile, position.turn) == (hand, pile, "B")


@pytest.mark.parametrize(
    ("mine", "pile", "moves", "options", "needs"),
    [
        ("4 9", "? stop", "A play 4", "", Needs(Fact.PILE_TOP)),
        ("4 9", "? stop", "A take", "", Needs(Fact.PILE_TOP)),
        ("/ / ? ?", "7", "A flip 1", "", Needs(Fact.CARD, "A", index=1)),
        ("4 ?", "15", "A take", "", Needs(Fact.HELD, "A", ("15", "16"))),
        ("bottom-up 4", "stop ? 9", "A play bottom-up", "", Needs(Fact.PILE_BOTTOM, index=1)),
        ("4 9", "? 7", "A play 9", "", None),
        ("deny 9", "?", "A play deny", "", None),
        ("? ?", "7", "A play 9", "", None),
    ],
)
def test_a_described_table_is_asked_only_for_what_matters(mine, pile, moves, options, needs):
    assert table(mine, pile, moves, options).replay().stop == needs


def test_with_compulsory_luck_cards_those_are_asked_about_too():
    assert "stop" in table("4 ?", "15", "A take", "luck_compulsory").replay().stop.cards

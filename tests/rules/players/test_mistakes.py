from random import Random

import pytest

from rules.engine import NO_OPTIONS
from rules.engine.touti import TOUTI
from rules.players import strongest
from rules.players.touti.mistakes import NUMBER_IN_GUIDE, Mistake, mistake_in
from tests.support.touti_tables import open_ending, south_hears, south_sees

REST = " 2e 4e 5e 6e 2b 4b 5b 6b"
STRONG = "1o 3o 7o 5o 2o 1c 4c 1e 7b 2b"
WEAK = "7o 4o 10c 5c 2c 11e 6e 4e 7b 2b"
FORTY = "12o 11o 1o 5o 2o 1c 4c 6e 7b 2b"
TWENTY = "1o 3o 7o 5o 2o 12c 11c 1e 7b 2b"
AFTER_A_TRICK = open_ending("2e 2c 4c 5c | 4e 2b 4b 6c | 1e 12c 11c 6b | 5e 7b 10b 7c", "1e 5e 2e 4e", bid=80)
MAY_ANNOUNCE = TOUTI.view(AFTER_A_TRICK.replay().position, "S")


@pytest.mark.parametrize(
    ("view", "move", "mistake"),
    [
        (south_sees("12c 2c" + REST, "3c"), "play 12c", Mistake.KING_UNDER_THREE),
        (south_sees("12c 2c" + REST, "3c 4c"), "play 12c", None),
        (south_sees("12c 7e" + REST, "3c"), "play 12c", None),
        (south_hears(STRONG), "pass", Mistake.EARLY_PASS),
        (south_hears(STRONG, "E bid 130", dealer="N"), "pass", None),
        (south_hears(WEAK), "pass", None),
        (south_hears(FORTY), "bid 70", Mistake.GHNA_UNDERBID),
        (south_hears(FORTY), "bid 80", Mistake.GHNA_UNDERBID),
        (south_hears(FORTY), "bid 90", None),
        (south_hears(TWENTY), "bid 70", Mistake.GHNA_UNDERBID),
        (south_hears(TWENTY), "bid 80", None),
        (south_sees("3c 2c" + REST), "play 3c", Mistake.THREE_BEFORE_ACE),
        (south_sees("3c 7c" + REST, "4c"), "play 3c", Mistake.THREE_BEFORE_ACE),
        (south_sees("3c 2c" + REST, "4c"), "play 3c", None),
        (south_sees("3c 1c" + REST), "play 3c", None),
        (south_sees("3c 7c" + REST, "4c 5c 6c"), "play 3c", None),
        (south_sees("3c 2c" + REST, "1c"), "play 3c", Mistake.THREE_UNDER_ACE),
        (south_sees("3c 2c" + REST, "1c 4c"), "play 3c", None),
        (south_sees("1o 5e"), "play 1o", Mistake.LAST_TRICK_FORGOTTEN),
        (south_sees("1o 5e"), "play 5e", None),
        (south_sees("1o 5e", "4c"), "play 1o", None),
        (south_hears(WEAK, "S pass"), "signal lass", Mistake.FALSE_SIGNAL),
        (south_hears(STRONG, "S pass"), "signal lass", None),
        (MAY_ANNOUNCE, "play 6b", Mistake.GHNA_PUT_OFF),
        (MAY_ANNOUNCE, "ghna c", None),
        (south_sees("12c 11c" + REST, bid=80), "play 12c", Mistake.GHNA_BROKEN),
        (south_sees("12c 11c" + REST, bid=70), "play 12c", None),
        (south_sees("12c 11c" + REST, "2c", bid=80), "play 12c", None),
    ],
)
def test_a_move_is_warned_of_only_when_it_is_a_mistake(view, move, mistake):
    move = TOUTI.read_move(f"S {move}")
    assert TOUTI.allows(view, move)
    found = mistake_in(view, "S", move, NO_OPTIONS)
    assert (found and found.motive) == mistake


def test_letting_play_go_on_puts_off_a_ghna():
    assert mistake_in(MAY_ANNOUNCE, "S", None, NO_OPTIONS).cards == ("12c", "11c")
    assert mistake_in(south_sees("12c 11c" + REST, bid=80), "S", None, NO_OPTIONS) is None


def test_every_mistake_that_a_legal_move_can_make_is_covered():
    assert set(NUMBER_IN_GUIDE) == set(Mistake)
    assert set(NUMBER_IN_GUIDE.values()) == set(range(1, 11)) - {2, 3, 5}


@pytest.mark.parametrize("seed", range(3))
def test_the_coach_copes_with_a_table_of_random_players(seed):
    """They overbid, signal falsely and sit on their ghnas, none of which may upset the counting."""
    rng, options = Random(seed), frozenset({"ghna_cap"})
    position = TOUTI.deal(rng, 4, "W")
    while legal := [move for move in TOUTI.legal(position, options) if move.verb != "bid" or int(move.args[0]) < 100]:
        move = rng.choice(legal)
        view = TOUTI.view(position, move.seat)
        found = mistake_in(view, move.seat, move, options)
        assert found is None or found.motive in NUMBER_IN_GUIDE
        if hint := strongest("touti")(view, move.seat, options, rng):
            assert TOUTI.allows(position, hint.move, options)
        position = TOUTI.apply(position, move, options).position
    assert TOUTI.result(position)

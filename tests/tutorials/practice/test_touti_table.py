"""The learner's chances out of turn, and the coach."""

import pytest
from django.utils import translation

from rules.engine import GAMES
from rules.players import Reason
from rules.players.dunya.motives import Why as DunyaWhy
from rules.players.touti.lapses import Lapse
from rules.players.touti.mistakes import Mistake
from rules.players.touti.motives import Why
from tests.support.html import parse
from tests.support.practice import Learner, others_playing, touti_ending, touti_hands
from tutorials.practice.coach import in_words, slip_of

pytestmark = pytest.mark.django_db

STRONG, WEAK = "1o 3o 12o 11o 7o 6o 1c 3c 1e 2b", "2o 4o 2c 4c 5c 2e 4e 5e 4b 5b"
OTHERS = {"E": "10o 12c 7c 3e 10e 6e 1b 11b 7b 6b", "W": "5o 11c 10c 6c 12e 11e 7e 3b 12b 10b"}
SOUTH_IS_WEAK = {"dealer": "E", "hands": touti_hands(N=STRONG, S=WEAK, **OTHERS)}
SOUTH_IS_STRONG = {"dealer": "E", "hands": touti_hands(N=WEAK, S=STRONG, **OTHERS)}
PARTNER_TAKES_A_TRICK = (
    touti_ending("N 90", turn="N", N="1e 4b 5b", E="4e 6b 7b", S="2e 12c 11c", W="5e 2b 10b"),
    "N play 1e",
    "E play 4e",
)


def warning(learner):
    shown = learner.page.select_one("[data-warning]")
    return shown and shown["data-warning"]


def test_the_others_wait_once_for_a_signal_after_a_pass():
    learner = Learner.at("touti", SOUTH_IS_WEAK).tap("S pass")
    assert learner.row.moves == ["S pass"]
    assert learner.offered == ["S signal lass"]
    assert learner.tap("hint").page.select_one("[data-hint]")["data-hint"] == ""
    moves = learner.tap("play-on").row.moves
    assert any(move.startswith("N trump") for move in moves)
    assert "S signal lass" not in moves


def test_the_partner_waits_to_lead_while_the_learner_may_announce():
    learner = Learner.at("touti", *PARTNER_TAKES_A_TRICK).tap("S play 2e")
    assert learner.row.moves[-1] == "W play 5e"
    moves = learner.tap("S ghna c").row.moves
    assert moves[4] == "S ghna c"
    assert moves[5].startswith("N play")


BOTH_HOLD_A_GHNA = touti_ending("S 100", N="4e 12b 11b", E="5e 6b 7b", S="1e 12o 11o", W="6e 2b 10b")


def test_the_partner_does_not_use_up_the_one_ghna_of_a_trick_first():
    learner = Learner.at("touti", BOTH_HOLD_A_GHNA).tap("S play 1e")
    assert "ghna" not in " ".join(learner.row.moves)
    assert "S ghna o" in learner.tap("S ghna o").row.moves


def test_the_partner_announces_when_the_learner_leads_instead_and_undo_takes_back_both():
    learner = Learner.at("touti", BOTH_HOLD_A_GHNA, coach=False).tap("S play 1e")
    assert learner.tap("S play 12o").row.moves[4:6] == ["N ghna b", "S play 12o"]
    assert "ghna" in learner.text("#log")
    assert len(learner.tap("undo").row.moves) == 4
    assert "S ghna o" in learner.tap("S ghna o").row.moves


def test_a_defender_who_tries_a_ghna_is_told_why_not():
    defending = touti_ending("E 90", N="1e 4b", E="4e 6b", S="12c 11c", W="5e 2b")
    learner = Learner.at("touti", defending).tap("S ghna c")
    assert learner.page.select_one("[data-refusal] [data-rule]")["data-rule"] == "ghna-team"


THREE_UNDER_ACE = touti_ending(turn="E", N="4c 5e", E="1c 4e", S="3c 2c", W="5c 4b"), "E play 1c"
KING_UNDER_THREE = touti_ending(turn="E", N="4c 5e 6e", E="3c 1c 4e", S="12c 2c 2b", W="5c 4b 5b"), "E play 3c"
LAST_TRUMP = (touti_ending(N="4e 6b", E="1e 4b", S="1o 5e", W="2e 5b"),)


@pytest.mark.parametrize(
    ("table", "before", "tap", "mistake"),
    [
        ((SOUTH_IS_STRONG,), (), "S pass", "early-pass"),
        ((SOUTH_IS_STRONG,), (), "S bid 70", "bid-below-ghna"),
        ((SOUTH_IS_WEAK,), (), "S bid 230", "open-with-care"),
        ((SOUTH_IS_WEAK,), (), "S bid 120", "open-with-care"),
        ((SOUTH_IS_STRONG, "S bid 90", "W pass", "N pass", "E pass"), (), "S trump b", "longest-suit"),
        ((SOUTH_IS_WEAK,), ("S pass",), "S signal lass", "false-lass"),
        (PARTNER_TAKES_A_TRICK, ("S play 2e",), "play-on", "late-ghna"),
        (THREE_UNDER_ACE, (), "S play 3c", "three-under-ace"),
        (KING_UNDER_THREE, (), "S play 12c", "king-over-three"),
        (LAST_TRUMP, (), "S play 1o", "forgetting-last-trick"),
    ],
)
def test_the_coach_warns_once_before_a_mistake_counts(table, before, tap, mistake):
    learner = Learner.at("touti", *table)
    for earlier in before:
        learner.tap(earlier)
    moves = learner.row.moves
    assert warning(learner.tap(tap)) == mistake
    assert learner.row.moves == moves
    assert warning(Learner(learner.url)) == mistake
    assert warning(learner.tap(tap)) is None
    assert len(learner.row.moves) > len(moves)


def test_a_double_tap_does_not_get_past_the_warning():
    first = Learner.at("touti", SOUTH_IS_STRONG)
    second = Learner(first.url)
    first.tap("S pass")
    assert warning(second.tap("S pass")) == "early-pass"
    assert first.row.moves == []


def test_the_coach_can_be_switched_off():
    with others_playing():
        assert Learner.at("touti", SOUTH_IS_STRONG).tap("coach-off").tap("S pass").row.moves == ["S pass"]


def test_a_hint_points_at_a_card_gives_a_reason_and_changes_nothing():
    table = touti_ending(turn="W", N="1c 5e", E="4c 4e", S="12c 2c", W="5c 4b")
    learner = Learner.at("touti", table, "W play 5c", "N play 1c", "E play 4c").tap("hint")
    assert "Your partner is winning this trick, so drop the king of cups on it" in learner.text("[data-hint]")
    assert learner.page.select_one(".is-highlighted")["data-card"] == "12c"
    assert learner.row.counter == 0


def test_every_motive_and_mistake_is_put_into_words_in_each_language():
    touti = [
        (GAMES["touti"], Reason(motive, ("12c", "11c"), "E", "1c", "c", 20)) for motive in (*Why, *Mistake, *Lapse)
    ]
    dunya = [(GAMES["dunya"], Reason(motive, ("deny",), "B", "stop", number=3)) for motive in DunyaWhy]
    sentences = []
    for language in ("ar", "en"):
        with translation.override(language):
            sentences += [in_words(game, reason) for game, reason in touti + dunya]
    assert len(set(sentences)) == 2 * len(touti + dunya)


def test_the_warnings_cover_each_of_the_guides_mistakes_that_a_legal_move_can_make():
    slips = {slip_of(GAMES["touti"], Reason(mistake, ("3c",), "E", "1c", "c", 20)).id for mistake in Mistake}
    assert slips == {
        "king-over-three",
        "early-pass",
        "bid-below-ghna",
        "three-under-ace",
        "forgetting-last-trick",
        "false-lass",
        "late-ghna",
    }


def test_a_warning_links_to_the_mistake_where_it_is_told(client):
    for mistake in Mistake:
        slip = slip_of(GAMES["touti"], Reason(mistake, ("3c",), "E", "1c", "c", 20))
        path, _, anchor = slip.url.partition("#")
        assert parse(client.get(path)).select_one(f"#{anchor} h3").text == slip.title

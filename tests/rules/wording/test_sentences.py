import re

import pytest

from rules.engine import GAMES, Fault, Ruling, UnreadableError
from rules.wording import card_count, fault_message, wording
from tests.support.tables import refusal, scenario, touti_table

SAMPLES = {
    "touti": {"seat": "S", "other": "E", "cards": ("2c",), "against": "12c", "instead": ("3c", "1c"), "suit": "c"},
    "dunya": {"seat": "A", "other": "B", "cards": ("4",), "against": "stop", "instead": ("9", "deny")},
}


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_every_clause_is_worded_without_notation(game, language):
    for clause in game.clauses:
        ruling = Ruling(clause, number=3, bound=80, **SAMPLES[game.id])
        for viewer in (None, "", ruling.seat, ruling.other):
            sentence = wording(game).sentence(ruling, viewer=viewer)
            assert not re.search(r"%|\b\d+[oceb]\b" + ("|[A-Za-z]" if language == "ar" else ""), sentence), clause


def test_a_refusal_speaks_to_the_player_of_these_very_cards(language):
    ruling = refusal(scenario("touti", touti_table("? ? | ? | 3c 2c | ? ?", turn="S", trick=["12c"]), "S play 2c"))
    sentence = wording(GAMES["touti"]).sentence(ruling)
    expected = {"ar": ("3 الكوباص", "ري الكوباص"), "en": ("You ", "the 3 of cups", "the king of cups")}[language]
    assert all(part in sentence for part in expected)


def test_a_name_keeps_its_own_direction(language):
    assert wording(GAMES["dunya"]).seat("A", {"A": "Sam 2"}) == "\u2068Sam 2\u2069"


@pytest.mark.parametrize("language", ["ar"], indirect=True)
def test_arabic_counts_take_their_six_forms(language):
    expected = ["0 ورقة", "ورقة واحدة", "ورقتين", "3 أوراق", "11 ورقة", "100 ورقة"]
    assert [card_count(number) for number in (0, 1, 2, 3, 11, 100)] == expected


@pytest.mark.parametrize("fault", Fault)
def test_every_reading_fault_has_a_message(fault, language):
    message = fault_message(UnreadableError("field", fault, "9x"))
    assert "%" not in message
    assert bool(re.search("[ء-ي]", message)) == (language == "ar")

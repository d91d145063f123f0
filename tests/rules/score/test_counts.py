"""What a Dunya Dawwara sheet makes of what is typed."""

from random import Random

import pytest

from rules.engine.dunya.cards import DECK, count
from tests.support.sheets import Phone, typed_sum

pytestmark = pytest.mark.django_db


@pytest.fixture
def phone():
    return Phone.starting("dunya", A="Noura", B="Fahd", C="Reem")


def test_cards_typed_in_any_script_with_any_separator_count_as_the_engine_counts_them(phone):
    rng, totals = Random(14), [0, 0, 0]
    for _ in range(25):
        hands = [rng.sample(DECK, rng.randint(2, 9)) for _ in "BC"]
        values = [[count([card]) for card in hand] for hand in hands]
        totals = [0, totals[1] + count(hands[0]), totals[2] + count(hands[1])]
        assert phone.add(B=typed_sum(rng, values[0]), C=typed_sum(rng, values[1])).totals == totals
        assert f"Fahd : {' + '.join(map(str, values[0]))} = {count(hands[0])}" in phone.text(".last-round")


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("5 7 9", "5 + 7 + 9 = 21"),
        ("1 2", "1 + 2 = 3"),
        ("1,200", "1 + 200 = 201"),
        ("١٬٢٠٠", "1 + 200 = 201"),
        ("12،5", "12 + 5 = 17"),
        ("3,0", "3 + 0 = 3"),
    ],
)
def test_what_could_be_one_number_is_a_sum_and_is_told_as_one(phone, typed, told):
    assert phone.add(B=typed, C=1).text("[data-sum]") == told
    assert phone.correct(1).value("B") == [told.partition(" =")[0].replace(" ", "")]


def test_only_one_player_can_go_out(phone):
    assert list(phone.add(A=0, B="٠", C=5).errors) == ["A", "B"]
    assert "Only one player can go out" in phone.errors["A"]
    assert "stalemate" not in phone.add(A=0, B=1, C=5).text(".last-round")
    assert "stalemate" in phone.add(A=2, B=2, C=5).text(".last-round")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("أحمد", "احمد"),
        ("إيمان", "ايمان"),
        ("مُحَمَّد", "محـمد"),
        ("فاطمة", "فاطمه"),
        ("ليلى", "لیلی"),
        ("عبد الله", "عبدالله"),
        ("ﺃﺣﻤﺪ", "أحمد"),
        ("Réem", "REEM"),
        ("علي ٢", "علي 2"),
        ("Ali", "A\u200dli\ufe0f"),
    ],
)
def test_two_spellings_of_one_name_are_one_name(one, other):
    assert list(Phone.starting("dunya", A=one, B=other).errors) == ["B"]
    assert list(Phone.starting("touti", NS=one, EW=other).errors) == ["EW"]


def test_names_that_differ_are_let_through():
    names = dict(zip("ABCDEFGH", ["حسن", "حسين", "نادر", "ناذر", "😀", "😎", "علا", "علاء"], strict=True))
    assert Phone.starting("dunya", **names).totals == [0] * 8


@pytest.mark.parametrize(
    "blank", ["\ufe0f", "\u034f", "\u064e\u0651", "ـــ", "\u17b4", "\U000e0100", "\u2065", "\u180b"]
)
def test_marks_alone_are_no_name(blank):
    assert Phone.starting("dunya", A="Reem", B=blank).errors == {"B": "Name at least two players."}

"""Dunya Dawwara's rules claim for the publisher only what the publisher says, and every ruling has its words."""

import pytest

from rules.content import Basis, content
from rules.engine import Ruling
from rules.engine.dunya import DUNYA
from rules.wording import wording

# For each rule, its statements that are published, inferred and house.
BASES = {
    "players": ("count", "alone", ""),
    "deal": ("twelve highest", "lowest no-suits", "practice-deck no-swap"),
    "stock": ("draw-cards-only no-refill", "", ""),
    "first-turn": ("dealer", "", "next-dealer"),
    "turn-order": ("", "in-turn", ""),
    "equal-or-higher": ("number empty no-wrap", "", ""),
    "same-number": ("together", "no-clearing", "one-zone luck-alone"),
    "take-pile": (
        "nothing-playable must-play luck-instead",
        "face-up-stay empty no-pass",
        "luck-choice free-pickup luck-compulsory",
    ),
    "after-take": ("next", "", ""),
    "hand-size": ("no-limit", "", ""),
    "zone-order": ("order stay-on-table", "zone", ""),
    "face-down": ("blind fails", "card-too luck", "no-take"),
    "round-end": ("out last-luck", "last-answer", "no-effect"),
    "scoring": ("count totals", "table-cards", "ties joining leaving"),
    "stalemate": ("", "", "third-time needs-history"),
    "luck-any-time": ("any on-pile", "own-turn stay-in-game", ""),
    "luck-no-value": ("look-down", "nothing", ""),
    "five-or-less": ("limit or-take includes-five", "climbs", ""),
    "six-or-more": ("replaces", "limit", ""),
    "infinity": ("any", "", "beneath resets"),
    "bottom-up": ("lift on-empty", "new-number nothing", "always"),
    "play-table": ("early", "which nothing", "decline single"),
    "draw": ("takes answers", "at-once", "short"),
    "no-stacking": ("never", "about-answering", "only-answers"),
    "stop": ("deniable", "misses answer", ""),
    "hit-or-miss": ("pick fails draw-card one-card deniable", "zone answer", "owner-chooses"),
    "give-pile": ("names kept-out answers", "leaves answer next", ""),
    "gift": ("answer", "anyone deny-out-of-turn", "effect returns on-its-way"),
    "deny": ("cancels no-value", "reflected from-zone", "limit lifts-limit"),
    "reflect": ("frees pile no-value", "", "sends-back not-all cancels"),
    "after-answer": ("extra", "decline other-requests drew", "no-take first-aimed no-turn"),
}


def test_every_statement_has_the_basis_of_its_source():
    written = {
        rule.id: tuple(" ".join(each.id for each in rule.statements if each.basis is basis) for basis in Basis)
        for rule in content(DUNYA).rules.values()
    }
    assert written == BASES


def test_our_advice_is_not_passed_off_as_the_publishers():
    guide = content(DUNYA).guide
    assert {tip.basis for tip in guide.tips} == {None}


def test_the_deck_explains_every_card_once():
    assert sorted(card for note in content(DUNYA).deck.notes for card in note.cards) == sorted(DUNYA.cards)


def test_a_luck_card_has_one_name_in_the_deck_and_on_the_table(language):
    for note in content(DUNYA).deck.notes:
        if note.id != "numbers":
            assert str(note.name) == wording(DUNYA).card(note.id)


@pytest.mark.parametrize("viewer", ["", "A", "B"])
def test_every_clause_has_a_whole_sentence(language, viewer):
    words = wording(DUNYA)
    assert words.sentences.keys() == set(DUNYA.clauses)
    for clause in DUNYA.clauses:
        ruling = Ruling(clause, "A", "B", cards=("4", "4"), against="7", instead=("9",), number=2, bound=3)
        sentence = words.sentence(ruling, viewer=viewer)
        assert sentence.endswith((".", "!")), clause
        assert any(letter.isascii() and letter.isalpha() for letter in sentence) == (language == "en"), clause

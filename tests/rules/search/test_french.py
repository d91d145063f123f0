"""French queries. The expected rules and verdicts are the specification's."""

from itertools import permutations

import pytest
from django.utils import translation

from rules.engine import GAMES
from rules.search import finder
from rules.search.answers import answer_to
from rules.search.languages import language_of
from rules.search.text import words_of
from tests.support.html import parse

TOUTI = GAMES["touti"]
FROM_THE_TOP = ["l'as", "le 3", "le roi", "le cavalier", "le valet", "le sept", "le 6", "le cinq", "le 4", "le deux"]
IN_WORDS = {
    60: "soixante",
    70: "soixante-dix",
    75: "soixante-quinze",
    79: "soixante-dix-neuf",
    80: "quatre-vingts",
    81: "quatre-vingt-un",
    90: "quatre-vingt-dix",
    91: "quatre-vingt-onze",
    99: "quatre-vingt-dix-neuf",
    100: "cent",
    101: "cent un",
    110: "cent dix",
    121: "cent vingt et un",
    170: "cent soixante-dix",
    190: "cent quatre-vingt-dix",
    200: "deux cents",
    230: "deux cent trente",
    240: "deux cent quarante",
}


def verdict(query):
    answer = answer_to(finder().as_meant(query), TOUTI)
    return answer and answer.verdict


@pytest.mark.parametrize("page", ["ar", "en"])
@pytest.mark.parametrize(
    ("query", "rule"),
    [
        ("Qui choisit l’atout ?", "trump"),
        ("ki choisi latout", "trump"),
        ("enchère minimale", "bid-range"),
        ("ENCHERE minimale", "bid-range"),
        ("cb vaut l'as", "card-points"),
        ("dix de der", "last-trick"),
        ("fo surcouper ?", "overtrump"),
        ("wach khassni nsurcouper", "overtrump"),
        ("chkoun kaydistribuer", "deal"),
        ("quand annoncer الغنا", "ghna-timing"),
    ],
)
def test_french_finds_its_rule_from_any_page(query, rule, page):
    with translation.override(page):
        best = finder().find(query).documents[0]
    assert (best.game, best.rule) == (TOUTI, rule)


def test_the_rules_of_touti_are_its_guide():
    best = finder().find("règles du touti").documents[0]
    assert (best.game, best.kind.id) == (TOUTI, "guide")


@pytest.mark.parametrize("query", ["carte grise perdue", "règles du tarot", "horaire du train pour Fès"])
def test_another_subject_finds_nothing(query):
    assert finder().find(query).documents == ()


@pytest.mark.parametrize(
    ("query", "language"),
    [
        ("on a ma carte ou pas", "fr"),
        ("la fin de la partie", "fr"),
        ("wach n9der n7et l'as sur le roi", "fr"),
        ("fin n7et lwar9a", "en"),
        ("ma 3ndi la loun la atout", "en"),
        ("ki nl3ab touti", "en"),
        ("agdar a7e6 10 3ala 5 bas mo dori", "en"),
        ("can I play a 7 on a 9", "en"),
        ("as many points as the bid", "en"),
    ],
)
@pytest.mark.parametrize("tie", ["en", "fr"])
def test_short_words_are_read_in_the_language_round_them(query, language, tie):
    assert language_of(words_of(query), tie) == language


@pytest.mark.parametrize("asking", ["{} bat {} ?", "Est-ce que {} est plus fort que {} ?", "{} l'emporte sur {}"])
def test_every_card_against_every_other(asking):
    for one, other in permutations(FROM_THE_TOP, 2):
        beats = FROM_THE_TOP.index(one) < FROM_THE_TOP.index(other)
        assert verdict(asking.format(one, other)) == ("yes" if beats else "no"), (one, other)


@pytest.mark.parametrize(("number", "words"), IN_WORDS.items())
def test_numbers_in_words(number, words):
    is_a_bid = number in range(70, 231, 10)
    assert verdict(f"je peux dire {words} ?") == ("yes" if is_a_bid else "no")
    if number <= 130:
        assert verdict(f"contrat de 100, on a fait {words}, c'est réussi ?") == ("yes" if number >= 100 else "no")


@pytest.mark.parametrize(
    "query",
    [
        "le roi ne bat pas le 3 ?",
        "le roi bat pas le 3",
        "le 3 ne bat plus le roi ?",
        "le 3 ne bat jamais le roi",
        "je ne peux pas dire 80 ?",
        "ma n9der ngoul 80 pour le contrat",
        "on peut dire moins de 70 ?",
        "on peut dire plus de 230 ?",
        "pourquoi le 3 bat le roi",
    ],
)
def test_a_negative_or_a_range_gets_no_verdict(query):
    assert verdict(query) is None


def test_the_page_gives_the_engines_answer(client):
    page = parse(client.get("/ar/search/", {"q": "le roi bat le 3 ?"}))
    assert page.select_one("[data-answer]")["data-answer"] == "no"

"""The service worker's search beside the server's."""

import re
from itertools import permutations
from random import Random

import pytest

from rules.content import content
from rules.engine.dunya import DUNYA
from rules.engine.touti import TOUTI
from rules.parts import INSTALLED_GAMES
from tests.bench.search import QUERIES, read
from tests.rules.search.test_answers import KINDS, card_on_card, higher_card, request_answered, trump_or_not
from tests.rules.search.test_french import FROM_THE_TOP
from tests.support.html import parse
from tests.support.offline import OfflineSearch, first_three, generated_questions, online_rules


@pytest.fixture(scope="module")
def offline(browser):
    with browser.new_context() as context:
        yield OfflineSearch(context.new_page())


@pytest.mark.parametrize("own_game_alone", [False, True])
def test_the_right_rule_is_in_the_first_three_nine_tenths_as_often(offline, own_game_alone):
    cases = [case for case in read(QUERIES / "tuning.jsonl") if case["rules"]]
    found = offline.rules(cases, own_game_alone=own_game_alone)
    assert first_three(found, cases) >= 0.9 * first_three(online_rules(cases), cases) > 0


def test_no_verdict_on_the_tuning_sets_that_online_would_not_give(offline):
    cases = [
        case
        for name in ("own", "own-tricky", "tuning-a", "tuning-b")
        for case in read(QUERIES / f"questions-{name}.jsonl")
    ]
    given, wrong = offline.disagreements([(case["q"], game, []) for case in cases for game in ("", *INSTALLED_GAMES)])
    assert (given > 400, wrong) == (True, [])


@pytest.mark.parametrize("game", INSTALLED_GAMES.values(), ids=str)
def test_no_verdict_on_generated_questions_that_online_would_not_give_under_any_house_rules(offline, game):
    rng = Random(game.id)
    questions = [
        (query, rng.choice(["", game.id, *INSTALLED_GAMES]), type(game.default_rules).at_random(rng).stored())
        for query in generated_questions(game, offline.packs[game.id], rng, 1500)
    ]
    given, wrong = offline.disagreements(questions)
    assert (given > 250, wrong) == (True, [])


def test_a_french_copy_reads_french(browser):
    with browser.new_context() as context:
        offline = OfflineSearch(context.new_page(), "fr", [TOUTI])
        cases = [case for case in read(QUERIES / "french-tuning.jsonl") if case["rules"]]
        assert first_three(offline.rules(cases), cases) >= 0.9 * first_three(online_rules(cases), cases) > 0
        written = [case["q"] for case in read(QUERIES / "questions-french-own.jsonl")]
        written += [f"Est-ce que {one} bat {other} ?" for one, other in permutations(FROM_THE_TOP, 2)]
        generated = generated_questions(TOUTI, offline.packs["touti"], Random(1), 1500)
        generated = filter(str.isascii, generated)  # Online, a French word among many Arabic ones is taken for Arabic.
        given, wrong = offline.disagreements([(query, "touti", []) for query in (*written, *generated)])
        assert (given >= 90, wrong) == (True, [])


@pytest.mark.parametrize("kind", KINDS)
def test_the_verdict_is_the_engines_and_needs_every_word(offline, kind):
    rng = Random(kind.__name__)
    cases = [kind(rng, count % 5) for count in range(100)]
    told = offline.verdicts([(query, game.id, []) for game, query, _right in cases])
    for (_game, query, right), html in zip(cases, told, strict=True):
        assert html is None or f'data-answer="{"yes" if right else "no"}"' in html, query
    if kind in (card_on_card, request_answered, higher_card, trump_or_not):
        assert sum(map(bool, told)) >= 40
    unread = ["unless", "why", "can't", "ليش", "لن", "3lach", "uno", "not", "-"]
    assert not any(offline.verdicts([(f"{rng.choice(unread)} {query}", game.id, []) for game, query, _ in cases]))


def test_a_verdict_is_withheld_only_for_a_house_rule_that_could_change_it(offline):
    swayed, settled = "does request denied cancel six or more", "can I play 7 on 9"
    tables = [[], ["free_pickup"], ["deny_lifts_limit"], None]
    for query, expected in ((swayed, [True, True, False, False]), (settled, [True] * 4)):
        assert [
            "data-answer" in html for html in offline.results((query, "dunya", each) for each in tables)
        ] == expected


def test_another_questions_answer_is_only_a_near_match(offline):
    entry = next(each for each in content(DUNYA).faq.values() if re.match("Can ", each.question.root["en"]))
    asked = entry.question.root["en"]
    same, other = map(parse, offline.results((each, "dunya", []) for each in (asked, asked.replace("Can ", "Can't "))))
    assert same.select_one(".search-answer h2 a")["href"].endswith(f"/{entry.id}/")
    assert not same.select("[data-match]")
    assert other.select_one(".search-answer")["data-match"] == "near"


@pytest.mark.parametrize("query", ["", " ", "constructor", "__proto__ toString", "؟", "\0", "x" * 5000, "7 " * 240])
def test_any_text_is_taken(offline, query):
    (html,) = offline.results([(query, "nonesuch", None)])
    assert "data-answer" not in html

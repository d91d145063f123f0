"""A thousand puzzles of each theme. `PUZZLES_A_THEME=150 pytest …` is quicker while working on a recipe."""

import json
import os
import subprocess
import sys
from collections import defaultdict
from dataclasses import replace
from datetime import date
from itertools import combinations
from random import Random
from statistics import mean

import pytest

from quiz.puzzles import Form, Question, mark
from quiz.puzzles.generator import (
    askable_rules,
    daily,
    exam_questions,
    for_rule,
    generate,
    options_that_differ,
    streak_level,
    themes,
)
from quiz.puzzles.recipes import LEVELS
from rules.content import Basis, content
from rules.engine import GAMES, UNKNOWN, Ruling

COUNT = int(os.environ.get("PUZZLES_A_THEME", "1000"))
UNDER_EVERY_MIXTURE = 25
"""One puzzle in so many is solved under all the mixtures of options; the generator has tried the others with all on."""
TOLERANCE = 0.12 + 1 / COUNT**0.5
TOUTI, DUNYA = GAMES["touti"], GAMES["dunya"]
STRONGEST_FIRST = ["1", "3", "12", "11", "10", "7", "6", "5", "4", "2"]

# Each theme, and the rules that its puzzles turn on.
THEMES = {
    ("touti", "winning"): {"card-order", "trump", "trick-winner"},
    ("touti", "counting"): {"card-points", "last-trick"},
    ("touti", "following"): {"follow-suit"},
    ("touti", "beating"): {"beat"},
    ("touti", "trumping"): {"must-trump", "discard"},
    ("touti", "already-trumped"): {"already-trumped"},
    ("touti", "overtrumping"): {"overtrump"},
    ("touti", "offender"): {"follow-suit", "beat", "must-trump", "overtrump"},
    ("touti", "turn"): {"bid-order", "first-lead"},
    ("touti", "bids"): {"bid-range", "pass-final", "auction-end"},
    ("touti", "signal"): {"signal"},
    ("touti", "ghna"): {"ghna", "ghna-team", "ghna-threshold"},
    ("touti", "ghna-timing"): {"ghna-timing"},
    ("touti", "scoring"): {"contract", "last-trick", "match"},
    ("touti", "make-contract"): {"contract"},
    ("dunya", "number"): {"equal-or-higher", "luck-no-value", "luck-any-time"},
    ("dunya", "equal-cards"): {"same-number"},
    ("dunya", "zones"): {"zone-order", "face-down", "play-table"},
    ("dunya", "five-or-less"): {"five-or-less"},
    ("dunya", "six-or-more"): {"six-or-more"},
    ("dunya", "answering"): {"deny", "reflect", "no-stacking"},
    ("dunya", "who-takes"): {"draw", "give-pile", "take-pile", "hit-or-miss", "deny", "reflect", "no-stacking"},
    ("dunya", "turn"): {"turn-order", "stop", "after-take", "after-answer", "draw", "give-pile"},
    ("dunya", "bottom-card"): {"bottom-up"},
    ("dunya", "final-count"): {"scoring", "round-end"},
}
# See test_judged.py.
OF_JUDGEMENT = [
    *(("touti", theme) for theme in ("what-to-bid", "which-trumps", "what-to-lead", "feeding", "still-out")),
    ("dunya", "spend-or-keep"),
]


@pytest.fixture(scope="module", params=THEMES, ids=["-".join(key) for key in THEMES])
def batch(request):
    game, theme = request.param
    rng = Random(theme)
    return request.param, [generate(GAMES[game], theme, LEVELS[n % len(LEVELS)], rng) for n in range(COUNT)]


def some(game, theme, count=60):
    rng = Random(0)
    return [generate(game, theme, LEVELS[n % len(LEVELS)], rng) for n in range(count)]


def test_every_theme_is_tested():
    assert {*THEMES, *OF_JUDGEMENT} == {(game.id, theme) for game in GAMES.values() for theme in themes(game)}


def test_the_engine_accepts_the_answer_and_no_other_move(batch):
    for question in batch[1]:
        solution, game = question.solution, question.game
        assert mark(question, solution.answers if solution.form is Form.EVERY else solution.answers[:1]).right
        if question.kind in ("move", "playable"):
            legal = {str(move) for move in game.legal(question.position)}
            assert set(solution.answers) == legal & {option.value for option in solution.options}
        if question.kind == "allowed":
            assert solution.answers == ("yes" if question.move in game.legal(question.position) else "no",)


def is_on_the_edge(question):
    """Where the engine has no cause to cite the puzzle's rule: whether the table is one that only that rule settles."""
    position, args, answer = question.position, question.move and question.move.args, question.solution.answers[0]
    match question.rule, answer:
        case "already-trumped", "no":
            return args[0][-1] == position.trump and position.trump in {card[-1] for card in position.trick[1:]}
        case "bid-range", "yes":
            return int(args[0]) in range(70, 231, 10)
        case "pass-final", "yes":
            return any(call.seat == "S" and call.verb == "bid" for call in position.auction)
        case "ghna-threshold", _ if question.kind == "playable":
            return position.contract.bid == 90 and f"S ghna {position.trump}" in question.solution.answers
        case "ghna-threshold", "yes" | "20" | "40":
            return position.contract.bid == (90 if args[0] == position.trump else 80)
        case "ghna-team", "yes":
            return position.contract.seat == "N"
        case "ghna-timing", "yes":
            return not position.trick and position.tricks[-1].winner(position.trump) in "NS"
        case "same-number", "yes":
            return len(args) > 1
        case "zone-order", "yes":
            player = position.player(question.learner)
            return not player.hand and args[0] in player.up
        case "deny" | "reflect", "no":
            return position.request and args[0].startswith("draw")
        case "no-stacking", _ if question.kind == "cards-drawn":
            return sum(" play draw" in str(move) for move in question.then) == 2
    return False


def test_each_turns_on_a_rule_of_its_theme(batch):
    key, questions = batch
    assert {question.rule for question in questions} <= THEMES[key]
    for question in questions:
        is_cited = question.rule in {reason.rule for reason in question.solution.cited}
        assert is_cited or is_on_the_edge(question), question.dump()


def test_none_turns_on_a_house_ruling(batch):
    for number, question in enumerate(batch[1]):
        game = question.game
        rulings = [reason for reason in question.solution.cited if isinstance(reason, Ruling)]
        assert Basis.HOUSE not in {content(game).basis(ruling.clause) for ruling in rulings}
        if number % UNDER_EVERY_MIXTURE == 0:
            # An option that overrules the publisher may change an answer, and the page then says so.
            harmless = [option for option in game.options if option not in options_that_differ(question)]
            for size in range(1, len(harmless) + 1):
                for options in combinations(harmless, size):
                    other = replace(question, scenario=replace(question.scenario, options=frozenset(options)))
                    assert other.solution.answers == question.solution.answers


def habits(question):
    """What each blind habit answers, where it has an answer."""
    options, is_touti = question.solution.options, question.game is TOUTI
    yield "first", options[:1]
    if question.kind == "allowed":
        yield "yes", [option for option in options if option.value == "yes"]
        yield "no", [option for option in options if option.value == "no"]
    if question.solution.form is Form.EVERY:
        yield "all", options
        yield "none", []
    if cards := [option for option in options if option.place and option.place.card]:
        faces = {option: option.place.card[:-1] if is_touti else option.place.card for option in cards}
        yield "highest number", [max(cards, key=lambda each: int(faces[each]) if faces[each].isdigit() else 0)]
        if is_touti:
            yield "strongest", [min(cards, key=lambda each: STRONGEST_FIRST.index(faces[each]))]
    elif all(option.value.isdigit() for option in options):
        yield "largest", [max(options, key=lambda option: int(option.value))]


def test_no_blind_habit_scores_much_above_chance(batch):
    gains = defaultdict(float)
    questions = [question for question in batch[1] if question.solution.form is not Form.NUMBER]
    for question in questions:
        options = question.solution.options
        is_ticked = question.solution.form is Form.EVERY
        chance = 0.5 ** len(options) if is_ticked else mean(option.right for option in options)
        for habit, chosen in habits(question):
            gains[habit] += mark(question, [option.value for option in chosen]).right - chance
    assert {habit: gain / len(questions) for habit, gain in gains.items() if gain / len(questions) > TOLERANCE} == {}


def test_they_are_all_different_and_survive_being_stored(batch):
    stored = [json.dumps(question.dump()) for question in batch[1]]
    assert len(set(stored)) > 0.95 * COUNT
    for text, question in list(zip(stored, batch[1], strict=True))[::5]:
        assert Question.load(json.loads(text)) == question


def test_no_hidden_card_is_kept(batch):
    for question in (question for question in batch[1] if not question.open):
        game, start = question.game, question.scenario.position
        kept, seen = (json.dumps(game.write_position(each)) for each in (start, game.view(start, question.learner)))
        turned_over = sum(move.verb in ("flip", "pick") for move in question.then)
        assert seen.count(UNKNOWN) - kept.count(UNKNOWN) <= turned_over


def test_beating_always_offers_a_lower_card_of_the_suit_led():
    for question in some(TOUTI, "beating"):
        trick, hand = question.position.trick, question.position.hand("S")
        best = min(STRONGEST_FIRST.index(card[:-1]) for card in trick if card[-1] == trick[0][-1])
        places = [STRONGEST_FIRST.index(card[:-1]) for card in hand if card[-1] == trick[0][-1]]
        assert min(places) < best < max(places)


def test_an_already_trumped_trick_always_offers_a_card_that_would_otherwise_be_too_low():
    for question in some(TOUTI, "already-trumped"):
        trick, hand, trump = question.position.trick, question.position.hand("S"), question.position.trump
        best = min(STRONGEST_FIRST.index(card[:-1]) for card in trick if card[-1] == trick[0][-1])
        places = [STRONGEST_FIRST.index(card[:-1]) for card in hand if card[-1] == trick[0][-1]]
        assert trick[0][-1] != trump
        assert trump in {card[-1] for card in trick}
        assert min(places) < best < max(places)


def test_the_wrong_choices_for_equal_cards_include_their_sum():
    asked = [question for question in some(DUNYA, "equal-cards") if question.choices]
    assert asked
    for question in asked:
        assert sum(map(int, question.then[0].args)) in question.choices


def test_the_wrong_choices_for_the_last_trick_include_forgetting_its_ten():
    asked = [question for question in some(TOUTI, "counting") if question.choices and question.rule == "last-trick"]
    assert asked
    for question in asked:
        assert int(question.solution.answers[0]) - 10 in question.choices


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_rule_but_those_wholly_ours_can_be_reviewed(game):
    assert set(content(game).rules) - set(askable_rules(game)) <= {"all-pass", "stalemate"}
    rng = Random(0)
    for rule in askable_rules(game):
        assert all(for_rule(game, rule, rng).chief_rule == rule for _ in range(5))
    assert for_rule(game, "no-such-rule", rng) is None


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_test_ranges_over_the_game(game):
    questions = exam_questions(game, Random(0))
    assert len(set(questions)) == 20
    assert len({question.chief_rule for question in questions}) >= 12
    assert len({question.kind for question in questions}) >= 5


def test_the_daily_puzzle_is_the_same_in_every_process():
    script = (
        "import django, datetime, json; django.setup(); from rules.engine import GAMES;"
        "from quiz.puzzles.generator import daily;"
        "print(json.dumps([daily(g, datetime.date(2027, 1, d)).dump() for g in GAMES.values() for d in range(1, 32)]))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)}
    theirs = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, check=True).stdout
    ours = [daily(game, date(2027, 1, day)) for game in GAMES.values() for day in range(1, 32)]
    assert json.loads(theirs) == [question.dump() for question in ours]
    assert len(set(ours)) == len(ours)


def test_a_streak_gets_harder():
    assert [streak_level(length) for length in (0, 4, 5, 9, 10, 500)] == [1, 1, 2, 2, 3, 3]

from random import Random

import pytest

from quiz.games.touti import endings
from quiz.models import Answer, Memory
from quiz.puzzles import mark
from quiz.puzzles.generator import generate
from quiz.puzzles.links import url_of
from rules.engine import GAMES

TOUTI = GAMES["touti"]


def is_made(position):
    """By trying every line through the engine, with no solver."""
    if result := TOUTI.result(position):
        return result.winners == ("NS",)
    outcomes = (is_made(TOUTI.apply(position, move).position) for move in TOUTI.legal(position))
    return any(outcomes) if position.turn in "NS" else all(outcomes)


@pytest.mark.parametrize("seed", range(20))
def test_one_lead_makes_the_contract_and_the_defence_beats_the_others(seed):
    question = generate(TOUTI, "make-contract", 1, Random(seed))
    position = question.position
    making = [str(move) for move in TOUTI.legal(position) if is_made(TOUTI.apply(position, move).position)]
    assert len(making) == 1
    assert list(question.solution.answers) == making
    assert sum(position.points) + sum(endings.points_in(hand) for hand in position.hands) == 120


@pytest.mark.parametrize(("level", "tricks"), [(1, 3), (2, 4), (3, 5)])
def test_right_cards_lead_on_to_the_end(level, tricks):
    question, asked = generate(TOUTI, "make-contract", level, Random(1)), 0
    assert len(question.position.hand("S")) == tricks
    assert len(question.solution.answers) == 1
    while question:
        asked += 1
        move = mark(question, question.solution.answers[:1]).move
        last, question = question, question.asked.goes_on(question, move)
    assert 1 <= asked < tricks
    assert is_made(TOUTI.apply(last.position, move).position)


def test_a_wrong_card_is_shown_its_punishment(language):
    question = generate(TOUTI, "make-contract", 2, Random(3))
    wrong = next(option for option in question.solution.options if not option.right)
    words = mark(question, [wrong.value]).reasons[0].words()
    assert str(question.position.contract.bid) in words
    assert words.count(".") == 4  # the verdict, and the three cards that follow


def test_a_mined_ending_is_read_back():
    ending = endings.find(Random(0), 3)
    assert endings.Ending.read(str(ending)) == ending


@pytest.mark.django_db
@pytest.mark.parametrize("right", [True, False])
def test_it_tests_play_and_so_says_nothing_of_the_scoring_rule(client, right):
    question = generate(GAMES["touti"], "make-contract", 1, Random(0))
    answer = next(option.value for option in question.solution.options if option.right == right)
    client.post(url_of(question), {"answer": answer})
    assert Answer.objects.get().right == right
    assert not Memory.objects.exists()

"""The themes about playing well. `REJUDGED=1000 pytest …` asks the judge again about every position on file."""

import os
from dataclasses import replace
from random import Random

import pytest

from quiz.puzzles import IllPosedError, Question, judged, mark
from quiz.puzzles.generator import exam_questions, generate, themes
from quiz.puzzles.judged import DEALS
from quiz.puzzles.links import token_of, url_of
from quiz.puzzles.recipes import HARD, LEVELS
from rules.engine import GAMES, Scenario
from tests.support.html import parse

TOUTI = GAMES["touti"]
REJUDGED = int(os.environ.get("REJUDGED", "3"))
SKILLS = [skill for game in GAMES.values() for skill in judged.skills(game)]
skills = pytest.mark.parametrize("skill", SKILLS, ids=[skill.kind for skill in SKILLS])


def disguised(skill, count):
    rng, lines = Random(0), list(skill.found.values())
    for line in rng.sample(lines, min(count, len(lines))):
        yield Question(Scenario(skill.game, skill.disguise(skill.read(line), rng)[0]), skill.kind)


def theme_of(skill):
    return next(theme.id for theme in themes(skill.game).values() if theme.recipes == skill.recipes)


@skills
def test_other_deals_give_the_same_answers_in_other_suits_and_seats(skill):
    for question in disguised(skill, REJUDGED):
        again = skill.judge(question.position, deals=DEALS, seed=77)
        assert set(map(str, again.accepted)) == set(question.solution.answers), question.dump()
        for trial in question.solution.trials:
            assert trial.won == pytest.approx(100 * again[trial.option.move].won / DEALS, abs=16)


@skills
def test_every_position_opens_offers_legal_moves_and_shows_its_right_answers_winning_more(skill):
    assert {line["level"] for line in skill.found.values()} == set(LEVELS)
    for question in disguised(skill, len(skill.found)):
        trials = question.solution.trials
        assert question.position == skill.game.view(question.position, question.learner)
        assert {trial.option.move for trial in trials} <= set(skill.game.legal(question.position))
        right, wrong = ([trial.won for trial in trials if trial.option.right is side] for side in (True, False))
        assert min(right) > max(wrong)
        assert not any(mark(question, [trial.option.value]).rules for trial in trials)


@skills
def test_a_link_to_a_table_that_was_never_judged_is_refused(skill):
    (question,) = disguised(skill, 1)
    position = question.position
    other = replace(position, points=(1, 0)) if skill.game is TOUTI else replace(position, stock=())
    for scenario in (Scenario(skill.game, other), replace(question.scenario, options=frozenset(skill.game.options))):
        with pytest.raises(IllPosedError):
            Question.read(scenario, question.ask)


@pytest.mark.django_db
@skills
def test_the_evidence_is_shown_once_the_puzzle_is_solved_and_not_before(client, skill):
    question = generate(skill.game, theme_of(skill), HARD, Random(1))
    url, best, worst = (
        url_of(question).replace("/ar/", "/en/"),
        *question.solution.trials[:: len(question.solution.trials) - 1],
    )
    page = parse(client.get(url))
    assert "of 100" not in page.text
    assert not page.select("progress, main .notice.warning")
    missed = parse(client.post(url, {"answer": worst.option.value}, follow=True))
    assert f"in {worst.won} of 100 deals like this" in missed.select_one("[data-verdict=wrong]").text
    assert not missed.select(".quiz-evidence")
    solved = parse(client.post(url, {"answer": best.option.value}, follow=True))
    assert f"in {best.won} of 100 deals like this" in solved.select_one("[data-verdict=right]").text
    assert len(solved.select(".quiz-evidence tr")) == len(question.solution.trials)
    hinted = parse(client.get(url, {"reveal": 1}))
    assert hinted.select_one(".quiz-hint p").text == str(skill.tip)


@pytest.mark.django_db
@pytest.mark.parametrize("theme", ["what-to-lead", "feeding", "still-out"])
def test_every_card_gone_is_on_the_page_under_whoever_played_it(client, theme):
    questions = (generate(TOUTI, theme, HARD, Random(seed)) for seed in range(20))
    question = next(each for each in questions if each.position.tricks)
    page = parse(client.get(f"/en/touti/puzzles/p/{token_of(question)}/"))
    rows = [[card["data-card"] for card in row.select("[data-card]")] for row in page.select(".quiz-history tbody tr")]
    assert rows == [[dict(trick.plays)[seat] for seat in "SWNE"] for trick in question.position.tricks] != []
    assert page.select_one(".quiz-history").text.count("passes") == len(set(question.position.passed) - {"S"})


def test_a_card_is_still_out_when_it_is_neither_played_nor_held():
    for seed in range(60):
        question = generate(TOUTI, "still-out", LEVELS[seed % 3], Random(seed))
        position = question.position
        seen = {*position.hand("S"), *(card for trick in position.tricks for card in trick.cards)}
        asked = {f"{rank}{suit}" for rank in ("13" if seed % 3 else "1") for suit in "oceb"}
        assert set(question.solution.answers) == asked - seen


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_test_asks_only_about_the_rules(game):
    assert not any(question.asked.asks_skill for question in exam_questions(game, Random(0), 40))

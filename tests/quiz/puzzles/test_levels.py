"""What makes a puzzle hard, and how a theme follows the learner."""

from datetime import timedelta
from random import Random

import pytest

from quiz.models import Answer
from quiz.puzzles import Form
from quiz.puzzles.generator import from_any_theme, generate, guess_chance, steps, themes
from quiz.puzzles.links import from_token
from quiz.puzzles.recipes import HARD
from rules.engine import GAMES
from tests.support.html import parse
from tests.support.learners import later

pytestmark = pytest.mark.django_db
TOUTI = GAMES["touti"]
THEMES = [(game, theme) for game in GAMES.values() for theme in themes(game).values()]
WITH_HARD = {f"{game.id}-{theme.id}": (game, theme) for game, theme in THEMES if theme.top_level == HARD}


def test_only_themes_of_yes_or_no_lack_a_hard_level():
    assert {theme.id for _game, theme in THEMES if theme.top_level < HARD} == {"signal", "ghna-timing"}


@pytest.mark.parametrize(("game", "theme"), WITH_HARD.values(), ids=WITH_HARD)
def test_a_hard_puzzle_is_seldom_guessed_and_takes_three_steps(game, theme):
    rng = Random(0)
    hard = [generate(game, theme.id, HARD, rng) for _ in range(25)]
    assert "allowed" not in {question.kind for question in hard}
    assert max(map(guess_chance, hard)) <= 1 / 3
    assert min(map(steps, hard)) >= 3


def test_whether_a_player_who_passed_may_bid_is_never_hard():
    rng = Random(0)
    assert "pass-final" not in {generate(TOUTI, "bids", HARD, rng).rule for _ in range(60)}
    assert "allowed" not in {from_any_theme(TOUTI, HARD, rng).kind for _ in range(60)}


def go(client, theme, *, right=None):
    """Open the theme's next puzzle, perhaps answer it, and give the level that its page named."""
    response = client.get(f"/en/touti/puzzles/theme/{theme}/", follow=True)
    solution = from_token(TOUTI, response.resolver_match.kwargs["token"]).solution
    if right is not None:
        chosen = [option.value for option in solution.options if option.right is right]
        answer = chosen if solution.form is Form.EVERY else chosen[:1]
        client.post(response.redirect_chain[-1][0], {"answer": answer, "check": 1})
    return parse(response).select_one(".puzzle-head .eyebrow").text


def test_three_right_answers_raise_a_theme_and_two_misses_lower_it(client):
    answers = [True, True, False, *[True] * 7, False, True, False, False, None]
    assert [go(client, "following", right=right)[0] for right in answers] == list("EEEEEEMMMHHHHHM")
    assert go(client, "beating") == "Easy"


def test_opening_a_theme_stores_nothing(client):
    go(client, "following")
    assert not Answer.objects.exists()
    assert "learner" not in client.cookies


def test_an_address_that_names_a_level_starts_there(client):
    assert go(client, "following/3", right=True) == go(client, "following") == "Hard"
    assert go(client, "signal/3") == "Medium"


def test_a_review_says_that_its_rule_was_missed_only_to_whoever_missed_it(client):
    def says_missed():
        return bool(parse(client.get("/en/touti/puzzles/rule/beat/?review=1", follow=True)).select("[data-missed]"))

    assert not says_missed()
    client.post("/en/touti/puzzles/set/king-on-the-table/", {"answer": "S play 6c"})
    with later(timedelta(minutes=2)):
        assert says_missed()
    client.cookies.clear()
    client.post("/en/touti/puzzles/set/king-on-the-table/", {"answer": "S play 3c"})
    with later(timedelta(days=30)):
        assert not says_missed()

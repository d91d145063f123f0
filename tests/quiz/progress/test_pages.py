from datetime import timedelta
from unittest import mock

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from quiz.progress.overview import tracked_rules
from rules.engine import GAMES
from tests.support.html import parse
from tests.support.learners import Visitor, later

pytestmark = pytest.mark.django_db
PAGE, CONTINUE = "/en/progress/", "/en/progress/continue/"
HTMX = {"HX-Request": "true"}


def rules_in(main, standing):
    return [link["data-rule"] for link in main.select(f"#touti [data-standing={standing}] [data-rule]")]


def test_a_stranger_is_shown_where_to_start_with_no_cookie_and_no_query(language, django_assert_num_queries):
    with django_assert_num_queries(0):
        response = Visitor().get(f"/{language}/progress/")
        assert Visitor().get(CONTINUE, headers=HTMX).status_code == 204
    assert not response.cookies
    assert all("/learn/" in parse(response).select_one(f"#{game} .tile")["href"] for game in GAMES)


def test_the_page_shows_what_is_mastered_what_is_weak_and_what_to_do(language):
    visitor = Visitor().answers("beat", True, True, True).answers("follow-suit", False).answers("overtrump", True)
    response = visitor.get(f"/{language}/progress/")
    main = parse(response).main
    assert [rules_in(main, each) for each in ("mastered", "weak", "learning")] == [
        ["beat"],
        ["follow-suit"],
        ["overtrump"],
    ]
    assert main.select_one(".tile")["href"] == f"/{language}/touti/puzzles/rule/follow-suit/"
    assert response["Cache-Control"] == "private, no-store"


def test_a_missed_rule_comes_back_when_due_in_a_new_puzzle_labelled_as_a_review():
    visitor = Visitor().answers("beat", False)
    with mock.patch("quiz.puzzles.fresh.REVIEW_SHARE", 1):
        assert "review" not in visitor.get("/en/touti/puzzles/theme/mixed/1/").url
        with later(timedelta(minutes=2)):
            offered = parse(visitor.get(CONTINUE, headers=HTMX)).a["href"]
            for url in (offered, "/en/touti/puzzles/theme/mixed/1/"):
                assert "Review" in parse(visitor.get(url, follow=True)).h1.text
    assert offered == "/en/touti/puzzles/rule/beat/?review=1"


def test_continue_offers_the_game_last_practised():
    visitor = Visitor().answers("beat", True).answers("equal-or-higher", True, game="dunya")
    assert "/dunya/" in parse(visitor.get(CONTINUE, headers=HTMX)).a["href"]
    assert "/touti/" in parse(visitor.answers("beat", True).get(CONTINUE, headers=HTMX)).a["href"]
    assert visitor.get(CONTINUE).url == PAGE


def test_a_rule_that_the_content_no_longer_has_is_passed_over():
    main = parse(Visitor().answers("gone", False).answers("beat", False).get(PAGE)).main
    assert rules_in(main, "weak") == ["beat"]


def test_the_number_of_queries_does_not_grow_with_the_answers():
    def queries(visitor):
        with CaptureQueriesContext(connection) as made:
            visitor.get(PAGE)
        return len(made)

    veteran = Visitor()
    for game in GAMES.values():
        for rule in tracked_rules(game):
            veteran.answers(rule, False, True, game=game.id)
    assert queries(veteran) == queries(Visitor().answers("beat", True)) <= 8

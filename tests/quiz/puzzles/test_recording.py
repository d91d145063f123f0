"""What the puzzle pages keep: answers, reviews and the streak."""

from datetime import timedelta

import pytest

from quiz.models import Memory, Streak
from quiz.puzzles import Form, Question
from quiz.puzzles.links import from_token
from rules.engine import GAMES
from tests.support.html import parse
from tests.support.learners import later

pytestmark = pytest.mark.django_db
INDEX, STREAK = "/en/touti/puzzles/", "/en/touti/puzzles/streak/"
KING = "/en/touti/puzzles/set/king-on-the-table/"
RIGHT, WRONG = {"answer": "S play 3c"}, {"answer": "S play 6c"}


def tick(client):
    return parse(client.get(INDEX)).select_one(f"a[href='{KING}'] .tile-icon").get("aria-label")


@pytest.mark.parametrize(
    ("posts", "shown"),
    [
        ([], None),
        ([RIGHT], "Solved"),
        ([WRONG], "Tried"),
        ([WRONG, RIGHT, WRONG], "Solved"),
        ([{"reveal": 1}], "Tried"),
    ],
    ids=["unanswered", "right", "wrong", "second try", "hint"],
)
def test_a_puzzle_shows_as_solved_at_whichever_attempt(client, posts, shown):
    for post in posts:
        client.post(KING, post)
    assert tick(client) == shown


@pytest.mark.parametrize("first", [WRONG, {"reveal": 1}], ids=["miss", "hint, then back"])
def test_only_the_first_attempt_counts_for_memory(client, first):
    for post in (first, RIGHT):
        client.post(KING, post)
    assert tick(client) == "Solved"
    assert list(Memory.objects.values_list("rule", "known", "missed")) == [("beat", 0, 1)]


def test_a_link_with_an_answer_stores_nothing(client):
    client.get(KING, RIGHT)
    assert tick(client) is None
    assert set(client.cookies) <= {"csrftoken"}


def test_a_missed_rule_comes_back_as_a_review(client):
    client.post(KING, WRONG)
    with later(timedelta(minutes=2)):
        links = [client.get("/en/touti/puzzles/theme/mixed/1/").url for _ in range(30)]
    review = client.get(next(link for link in links if "review=1" in link))
    assert from_token(GAMES["touti"], review.resolver_match.kwargs["token"]).chief_rule == "beat"
    assert parse(review).select_one("h1 .badge").text == "Review"


def go_on(client, **fields):
    counter = parse(client.get(STREAK)).select_one("main [name=counter]")["value"]
    return parse(client.post(STREAK, {"counter": counter, **fields}, follow=True))


def answer(*, right):
    solution = Question.load(Streak.objects.get().question["asked"]).solution
    if right:
        return list(solution.answers if solution.form is Form.EVERY else solution.answers[:1])
    return [option.value for option in solution.options if not option.right][:1] or (
        ["999"] if solution.form is Form.NUMBER else []
    )


def figures(page):
    return tuple(int(page.select_one(f"[data-{name}]").text) for name in ("streak", "best"))


def test_a_streak_gets_harder_until_a_miss_and_the_best_is_kept(client):
    for length in range(6):
        asked = go_on(client)
        assert ("Medium" in asked.select_one(".puzzle-head").text) == (length == 5)
        assert not asked.select("[data-verdict], [name=reveal], main [data-rule]")
        assert figures(go_on(client, answer=answer(right=True), check=1)) == (length + 1, length + 1)
    go_on(client)
    ended = go_on(client, answer=answer(right=False), check=1)
    assert figures(ended) == (0, 6)
    assert "6" in ended.select_one("[data-result]").text
    assert ended.select("[data-verdict=wrong] [data-rule]")
    assert figures(go_on(client)) == (0, 6)


def test_a_reload_brings_the_same_puzzle_and_a_double_tap_counts_once(client):
    first = go_on(client).select_one(".quiz-asking").text
    assert parse(client.get(STREAK)).select_one(".quiz-asking").text == first
    tap = {"counter": Streak.objects.get().counter, "answer": answer(right=True), "check": 1}
    client.post(STREAK, tap)
    again = parse(client.post(STREAK, tap))
    assert figures(again) == (1, 1)
    assert again.select("main .notice.warning")


def test_an_unreadable_answer_does_not_end_a_streak(client):
    go_on(client)
    page = go_on(client, answer="no such answer")
    assert page.select("main .notice.error")
    assert page.select("form.quiz")

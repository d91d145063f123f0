from collections import Counter
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256
from itertools import pairwise
from shutil import copy
from unittest import mock

import pytest
from django.core.management import call_command

from quiz.models import Answer
from quiz.puzzles import daily
from quiz.puzzles.curated import curated_folder
from quiz.puzzles.generator import is_fair
from quiz.puzzles.links import from_token
from rules.engine import GAMES
from tests.support.html import parse
from tests.support.learners import answer_to

pytestmark = pytest.mark.django_db
games = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
TOUTI = GAMES["touti"]
DAILY = "/en/touti/puzzles/daily/"
# After adding days, add a line. Never change one: people hold links to those days.
PINNED = [
    ("touti", 762, "bc284690d85478ff669e6192b49eb87b25d1cc38aadeffa1d9017e1c2bc7ccc7"),
    ("dunya", 762, "0716e85fcb5021ac5baa75f7b27e0b589652885cd165b8d6ab53959daa80d607"),
]


@pytest.fixture(autouse=True)
def now():
    with mock.patch("django.utils.timezone.now", return_value=datetime(2027, 3, 10, 9, 59, tzinfo=UTC)) as now:
        yield now


@pytest.mark.parametrize(("game", "days", "digest"), PINNED)
def test_no_listed_day_ever_changes(game, days, digest):
    lines = daily.list_file(GAMES[game]).read_text(encoding="utf-8").splitlines(keepends=True)
    assert sha256("".join(lines[:days]).encode()).hexdigest() == digest


@games
def test_every_day_is_listed_pinned_fair_and_different(game):
    listed = daily.listed(game)
    assert list(listed) == [date(2026, 12, 1) + timedelta(days) for days in range(len(listed))]
    assert len(set(listed.values())) == len(listed) == max(days for name, days, _ in PINNED if name == game.id)
    questions = [from_token(game, token) for token in listed.values()]
    assert all(map(is_fair, questions))
    rules = [question.chief_rule for question in questions]
    assert all(one != following for one, following in pairwise(rules))
    assert max(Counter(rules).values()) < len(rules) / 5


def test_today_has_a_dated_address_that_is_shared_without_the_answer_and_recorded(client):
    address = client.get(DAILY).url
    assert address == f"{DAILY}2027-03-10/"
    answered = client.post(address, answer_to(from_token(TOUTI, daily.listed(TOUTI)[date(2027, 3, 10)]), right=True))
    assert "answer=" in answered.url
    page = parse(client.get(answered.url))
    assert page.select_one(".puzzle-head").get_text(" ", strip=True) == "Puzzle of the day 10 March 2027"
    assert page.select_one("[data-share]")["data-share"].endswith(address)
    assert [answer.right for answer in Answer.objects.all()] == [True]
    assert parse(client.get("/en/touti/puzzles/")).select_one(f"[href='{DAILY}'] [aria-label=Solved]")


def test_a_day_opens_once_it_has_begun_anywhere(client, now):
    early = client.get(f"{DAILY}2027-03-11/")
    assert (early.status_code, "It is not 11 March 2027 yet" in early.text) == (404, True)
    assert client.get(f"{DAILY}2027-03-11/preview.png").status_code == 404
    now.return_value += timedelta(minutes=1)
    assert client.get(f"{DAILY}2027-03-11/").status_code == 200


@pytest.mark.parametrize(
    ("written", "message"),
    [
        *((each, "not a real one") for each in ("2027-02-30", "20270101", "2027-1-1", "2027-W01-1", "x", "0000-01-01")),
        ("2026-11-30", "We have no puzzle for 30 November 2026"),
        ("0001-01-01", "We have no puzzle for"),
        ("9999-12-31", "yet"),
    ],
)
def test_a_bad_date_says_what_is_wrong_and_offers_today(client, written, message):
    response = client.get(f"{DAILY}{written}/")
    assert response.status_code == 404
    assert message in parse(response).select_one(".notice.error").text
    assert parse(response).select_one("main .primary")["href"] == DAILY


def test_adding_days_changes_no_address_that_could_be_opened(client, now, tmp_path, monkeypatch, request):
    before = dict(daily.listed(TOUTI))
    for game in GAMES.values():
        (folder := tmp_path / game.id).mkdir()
        copy(daily.list_file(game), folder)
        monkeypatch.setitem(curated_folder, game, folder)
    request.addfinalizer(daily.listed.cache_clear)
    past_the_end = max(before) + timedelta(1)
    now.return_value = datetime.combine(past_the_end, datetime.min.time(), UTC)
    stand_in = client.get(DAILY).url
    asked = parse(client.get(stand_in)).select_one(".quiz-asking")
    assert stand_in.endswith(f"/?day={past_the_end}")
    assert client.get(f"{DAILY}{past_the_end}/").status_code == 404

    call_command("add_daily_puzzles", days=3)
    after = list(daily.listed(TOUTI).items())
    assert (after[:-3], after[-3][0]) == (list(before.items()), past_the_end)
    assert client.get(DAILY, follow=True).redirect_chain == [(f"{DAILY}{past_the_end}/", 302)]
    assert parse(client.get(stand_in)).select_one(".quiz-asking") == asked

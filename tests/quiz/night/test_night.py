import re
from datetime import timedelta
from unittest import mock

import pytest
from django.test import Client
from django.utils import timezone

from quiz.exams.setting import LENGTHS
from quiz.models import Answer, Memory, Night, Reply
from quiz.night.scoring import points_for
from quiz.night.spread import spread_of
from quiz.puzzles import Form, mark
from quiz.puzzles.solution import Option, Place
from rules.display import Zone
from rules.engine import GAMES
from rules.rooms.models import Room
from tests.support.html import parse
from tests.support.learners import answer_to, later
from tests.support.nights import Quiz
from tests.support.rooms import go_away, hand_over, people_url, person_url

pytestmark = pytest.mark.django_db
TELLTALES = "[data-verdict], [data-solution], [data-spread], [data-rule], [data-gain], .right, .wrong, .is-highlighted"


@pytest.fixture
def quiz():
    return Quiz()


def standings(quiz, client):
    return [
        [cell.text for cell in row.select("td, th")] for row in quiz.screen(client).select("[data-standings] tbody tr")
    ]


def version(quiz):
    return Room.objects.get(pk=quiz.room.pk).version


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_night_tells_each_player_what_the_engine_rules_and_nothing_sooner(game, language):
    quiz = Quiz(game, language)
    sure, unsure, slow = map(quiz.join, ("Amal", "Badr", "Chama"))
    for number in range(1, 6):
        quiz.ask()
        quiz.answer(sure)
        quiz.answer(unsure, right=False)
        for client in (quiz.host, sure, unsure, slow):
            screen = quiz.screen(client)
            assert screen.select(".question")
            assert not screen.select(TELLTALES)
            assert bool(screen.select("[name=answer]")) == (client is slow)
        assert Answer.objects.count() == 3 * (number - 1)
        quiz.answer(slow, right=number % 2 == 0)
        screens = [quiz.screen(client) for client in (quiz.host, sure, unsure, slow)]
        assert {each.select_one("[data-spread]")["data-spread"] for each in screens} == {f"{2 - number % 2}/3"}
        assert screens[0].select("[data-solution] [data-rule]")
        assert screens[1].select("[data-verdict=right]")
        blamed = mark(quiz.question, list(map(str, answer_to(quiz.question, right=False)["answer"]))).rules
        assert {each["data-rule"] for each in screens[2].select("[data-verdict=wrong] [data-rule]")} == set(blamed)
        recorded = Answer.objects.filter(learner__replies__member__name="Badr").latest("pk")
        assert (recorded.right, recorded.rules) == (False, list(blamed))
    quiz.finish()
    assert [name.text for name in quiz.screen(quiz.host).select("[data-podium] bdi")] == ["Amal", "Chama"]
    assert quiz.screen(slow).select_one("[data-result]")["data-result"] == "2/5"
    assert len(parse(slow.get(f"{quiz.url}misses/")).select("[data-verdict=wrong]")) == 3
    assert quiz.grid() == [("Amal", "✓✓✓✓✓"), ("Chama", "✗✓✗✓✗"), ("Badr", "✗✗✗✗✗")]


def test_until_the_reveal_no_page_tells_a_right_answer_from_a_wrong_one(quiz):
    player = quiz.join("Amal")
    quiz.join("Badr")
    quiz.ask()
    quiz.answer(player)
    owners = [quiz.results_url + page for page in ("", "export.csv", "answers/", "worksheet/")]
    pages = [(quiz.host, url) for url in (quiz.url, *owners)]
    pages += [(player, url) for url in (quiz.url, f"{quiz.url}misses/", "/en/progress/")]

    def everything():
        return [re.sub(r'csrfmiddlewaretoken" value="\w+', "", client.get(url).text) for client, url in pages]

    as_right = everything()
    Reply.objects.update(points=0, response=Reply.objects.get().response | {"right": False})
    assert everything() == as_right
    assert not parse(quiz.host.get(f"{quiz.results_url}answers/")).select(".quiz")
    assert not Memory.objects.exists()
    for page in ("", "worksheet/"):
        assert player.get(f"/en/touti/test/paper/{quiz.paper.key}/{page}").status_code == 404


@pytest.mark.parametrize("number", ["2", "0", "-1", "", "9" * 5000], ids=lambda number: number[:5])
def test_a_question_that_has_not_been_asked_takes_no_answer(quiz, number):
    player = quiz.join("Amal")
    quiz.ask()
    response = player.post(quiz.url, answer_to(quiz.paper.question(1)) | {"number": number})
    assert (response.status_code, Reply.objects.count()) == (409, 0)
    assert parse(response).select_one("[name=number]")["value"] == "1"


@pytest.mark.parametrize("answer", ["nonsense", "\0", "9" * 500], ids=len)
def test_an_unreadable_answer_is_explained_and_is_not_the_one_answer(quiz, answer):
    player = quiz.join("Amal")
    quiz.ask()
    response = player.post(quiz.url, {"number": 1, "answer": answer})
    assert response.status_code == 422
    assert parse(response).select("#night form .error")
    assert quiz.answer(player).status_code == 303


def test_two_taps_count_once_and_the_first_answer_stands(quiz):
    player = quiz.join("Amal")
    quiz.join("Badr")
    for _tap in range(2):
        quiz.host.post(quiz.url, {"step": "lobby-0"})
    assert quiz.night.step == "question-1"
    assert [quiz.answer(player, right=False).status_code for _tap in range(2)] == [303, 303]
    changed = quiz.answer(player)
    assert changed.status_code == 409
    assert "first answer stands" in changed.text
    assert Reply.objects.get().points == 0


def test_an_answer_whose_response_was_lost_still_reaches_the_players_progress(quiz):
    player = quiz.join("Amal")
    quiz.join("Badr")
    quiz.ask()
    quiz.answer(player, right=False)
    del player.cookies["learner"]
    quiz.answer(player, right=False)
    quiz.move_on()
    assert parse(player.get("/en/progress/")).select("#touti .standings")
    assert Answer.objects.count() == 1


def test_only_the_last_answer_makes_the_other_phones_look_again(quiz, django_assert_max_num_queries):
    quiz.ask()
    before = version(quiz)
    players = [quiz.join(name) for name in "ABC"]
    for count, player in enumerate(players[:-1], start=1):
        quiz.answer(player)
        assert quiz.screen(quiz.host).select_one("[data-answered]")["data-answered"] == str(count)
    assert version(quiz) == before
    quiz.screen(players[-1])
    with django_assert_max_num_queries(6):
        quiz.screen(players[-1])
    quiz.answer(players[-1])
    assert (version(quiz), quiz.night.stage) == (before + 1, "answer")


def test_one_more_right_answer_beats_any_speed():
    quickest, slowest = (points_for(timedelta(seconds=taken), 30) for taken in (-1, 3600))
    assert quickest > points_for(timedelta(seconds=10), 30) > slowest
    assert all(right * slowest > (right - 1) * quickest for right in range(1, max(LENGTHS) + 1))


def test_equal_points_share_a_rank_and_namesakes_are_told_apart(quiz):
    players = [quiz.join(name) for name in ("Sara", "sara", "<b>Omar</b>")]
    quiz.ask()
    with later(timedelta(minutes=2)):
        for player in players:
            quiz.answer(player, right=player is not players[-1])
    quiz.move_on()
    expected = [
        ["1", "Sara", "1 out of 1", "1000"],
        ["1", "sara (2)", "1 out of 1", "1000"],
        ["3", "<b>Omar</b>", "0 out of 1", "0"],
    ]
    assert [standings(quiz, client) for client in (quiz.host, *players)] == [expected] * 4


def test_a_latecomer_is_marked_only_on_what_was_asked_of_them_and_timed_from_coming(quiz):
    early, silent = quiz.join("Amal"), quiz.join("Badr")
    quiz.ask()
    quiz.answer(early)
    late = quiz.join("Chama")
    quiz.move_on()
    assert "does not count for you" in quiz.screen(late).text
    assert "You gave no answer" in quiz.screen(silent).text
    assert quiz.screen(late).select_one("[data-spread]")["data-spread"] == "1/2"
    quiz.ask()
    moment = timezone.now() + timedelta(seconds=30)
    Night.objects.update(asked=moment - timedelta(seconds=30))
    latest = quiz.join("Driss")
    quiz.room.members.filter(name="Driss").update(joined=moment)
    with mock.patch("django.utils.timezone.now", return_value=moment):
        quiz.answer(late)
        quiz.answer(latest)
    quiz.move_on()
    quiz.move_on()
    shown = {name: rest for _rank, name, *rest in standings(quiz, quiz.host)}
    assert (shown["Chama"], shown["Driss"]) == (["1 out of 1", "1020"], ["1 out of 1", "1040"])
    assert dict(quiz.grid()) == {"Amal": "✓○", "Badr": "○○", "Chama": "·✓", "Driss": "·✓"}
    assert not Answer.objects.filter(right=False).exists()


def test_the_timer_is_the_servers_and_needs_no_host():
    quiz = Quiz(seconds=30)
    quick, slow = quiz.join("Amal"), quiz.join("Badr")
    quiz.ask()
    with later(timedelta(seconds=20)):
        quiz.answer(quick)
        quick.post(quiz.url, {"time_up": 1})
        assert quiz.night.stage == "question"
        assert 0 < float(quiz.screen(slow).select_one("[data-seconds-left]")["data-seconds-left"]) <= 10
    with later(timedelta(seconds=31)):
        assert quiz.answer(slow).status_code == 409
        screen = quiz.screen(slow)
        assert not screen.select(f"[name=answer], {TELLTALES}")
        assert screen.select("[data-live-due]:not([hidden]) button")
        for player in (slow, quick):
            player.post(quiz.url, {"time_up": 1})
    assert quiz.night.step == "answer-1"
    assert quiz.grid() == [("Amal", "✓"), ("Badr", "○")]


def test_without_a_timer_no_player_can_end_a_question_or_move_the_quiz(quiz):
    player = quiz.join("Amal")
    quiz.ask()
    with later(timedelta(hours=1)):
        player.post(quiz.url, {"time_up": 1})
    assert quiz.move_on(player).status_code == 403
    assert quiz.answer(quiz.host).status_code == 403
    assert quiz.night.step == "question-1"
    quiz.move_on()
    assert (quiz.answer(player).status_code, quiz.grid()) == (409, [("Amal", "○")])


def test_a_stand_in_runs_the_quiz_and_plays_on_but_gains_no_results(quiz):
    stand_in = quiz.join("Amal")
    quiz.join("Badr")
    quiz.ask()
    go_away(quiz.room, "")
    stand_in.post(quiz.screen(stand_in).select_one("form:has([data-take-over])")["action"])
    quiz.answer(stand_in)
    seen = []
    while not Room.objects.get().closed:
        assert quiz.move_on(stand_in).status_code == 303
        seen.append(stand_in.get(quiz.url).text)
    seen += [stand_in.get(url).text for url in (people_url(quiz.room), "/en/touti/quiz/", "/en/join/")]
    assert not [page for page in seen if quiz.room.owner_key in page]
    assert stand_in.get(f"/en/touti/results/{quiz.room.key}/").status_code == 404
    assert quiz.screen(stand_in).select("[data-result='1/5']")
    assert quiz.screen(quiz.host).select(f"a[href='{quiz.results_url}']")


def test_a_new_phone_keeps_the_score_and_the_old_one_cannot_answer(quiz):
    old = quiz.join("Amal")
    quiz.ask()
    quiz.answer(old)
    quiz.ask()
    new = hand_over(quiz.host, quiz.room, "Amal")
    assert "/join/" in quiz.answer(old, right=False).url
    assert quiz.screen(quiz.host).select("[data-room-news]")
    quiz.answer(new)
    assert quiz.grid() == [("Amal", "✓✓")]


def test_someone_removed_leaves_the_standings_and_the_results_at_once(quiz):
    kept, rude = quiz.join("Amal"), quiz.join("Rude")
    quiz.ask()
    quiz.answer(rude)
    quiz.answer(kept, right=False)
    quiz.move_on()
    assert [row[1] for row in standings(quiz, kept)] == ["Rude", "Amal"]
    quiz.host.post(person_url(quiz.room, "Rude"), {"action": "remove"})
    assert [row[:2] for row in standings(quiz, kept)] == [["1", "Amal"]]
    assert quiz.grid() == [("Amal", "✗")]


def test_closing_the_room_ends_the_quiz_without_its_open_question(quiz):
    quick, slow = quiz.join("Amal"), quiz.join("Badr")
    quiz.ask()
    quiz.answer(quick)
    quiz.ask()
    quiz.answer(quick)
    quiz.host.post(f"{people_url(quiz.room)}close/")
    assert quiz.answer(slow).status_code == 409
    quiz.move_on()
    assert quiz.screen(quick).select("[data-podium] ~ [data-result='1/1']")
    assert quiz.grid() == [("Amal", "✓"), ("Badr", "○")]


def test_a_hands_cards_are_spread_in_the_order_in_which_it_is_drawn():
    game, held = GAMES["touti"], ["4b", "3o", "7c"]
    options = [Option(card, True, str, place=Place(Zone.HAND, "S", card)) for card in held]
    question = mock.Mock(game=game, **{"solution.form": Form.ONE, "solution.options": options})
    with mock.patch("quiz.night.spread.named"):
        assert [bar.card for bar in spread_of(question, []).bars] == ["3o", "7c", "4b"]


def test_typed_numbers_are_spread_over_the_answer_and_the_commonest_mistakes():
    question = mock.Mock(**{"solution.form": Form.NUMBER, "solution.answers": ("40",)})
    typed = [{"answer": [number], "right": False} for number in ["7", "7", "7", "8", "8", "9", "9", "1", "2"]]
    bars = [(bar.label, bar.count, bar.right) for bar in spread_of(question, typed).bars]
    assert bars[:4] == [("40", 0, True), ("7", 3, False), ("8", 2, False), ("9", 2, False)]
    assert [bar[1:] for bar in bars[4:]] == [(2, False)]


@pytest.mark.parametrize("wrong", [{"length": 500}, {"seconds": 1}, {"topics": "what-to-bid"}], ids=str)
def test_a_choice_that_is_not_on_offer_opens_no_room(wrong):
    response = Client().post("/en/touti/quiz/", wrong)
    assert (response.status_code, Room.objects.count()) == (422, 0)
    assert parse(response).select("form .error")

import pytest

from rules.content import content
from rules.engine import GAMES
from tests.support.html import parse
from tutorials.courses.course import course, teaching_faults

pytestmark = pytest.mark.django_db
EVERY_GAME = pytest.mark.parametrize("game", GAMES.values(), ids=str)
TOUTI = GAMES["touti"]


def right_answer(question):
    answers = question.solution.answers
    return {"answer": answers if question.solution.form == "every" else answers[:1], "check": "1"}


def test_each_course_is_long_enough():
    assert len(course(TOUTI)) >= 12
    assert len(course(GAMES["dunya"])) >= 10


@EVERY_GAME
def test_the_check_notices_a_rule_used_early_or_never_taught(game):
    lessons, rules = list(course(game).values()), content(game).rules
    assert list(teaching_faults(lessons, rules)) == []
    assert any("not taught yet" in fault for fault in teaching_faults(reversed(lessons), rules))
    assert "no lesson teaches" in list(teaching_faults(lessons[:2], rules))[-1]


@EVERY_GAME
def test_the_whole_course_plays_through_by_its_own_links(client, game, language):
    url = client.get(f"/{language}/{game.id}/learn/start/").url
    for lesson in course(game).values():
        for step in lesson.steps:
            main = parse(client.post(url, right_answer(step.question), follow=True)).main
            assert main.select_one("[data-verdict]")["data-verdict"] == "right", url
            url = main.select_one("a[rel=next]")["href"]
        end = parse(client.get(url)).main
        assert end.select_one("[data-result]")
        assert [link["data-rule"] for link in end.select("[data-rule]")] == list(lesson.teaches)
        url = (end.select_one("a[rel=next]") or {}).get("href")
    assert url is None


def test_a_wrong_answer_gets_its_reason_and_another_try_and_no_way_on(client):
    lesson = next(iter(course(TOUTI).values()))
    wrong = next(option.value for option in lesson.steps[0].question.solution.options if not option.right)
    url = f"/en/touti/learn/{lesson.id}/"
    response = client.post(url, {"answer": wrong}, headers={"HX-Request": "true"})
    for step in (parse(response), parse(client.get(response["HX-Replace-Url"])).main):
        assert step.select("[data-verdict=wrong] [data-rule]")
        assert step.select("form [name=answer]")
        assert not step.select("a[rel=next]")


@pytest.mark.parametrize(
    "tail", ["nothing/", "nothing/done/", "{id}/0/", "{id}/9/", "{id}/" + "9" * 5000 + "/"], ids=len
)
def test_an_address_with_no_step_is_not_found(client, tail):
    assert client.get("/ar/touti/learn/" + tail.format(id=next(iter(course(TOUTI))))).status_code == 404


@EVERY_GAME
def test_a_rules_page_and_the_search_lead_to_lessons(client, game):
    lesson = list(course(game).values())[3]
    url = f"/en/{game.id}/learn/{lesson.id}/"
    assert parse(client.get(f"/en/{game.id}/rules/{lesson.teaches[0]}/")).select(f'a[href="{url}"]')
    found = client.get("/api/v1/search", {"q": lesson.title.in_language("en"), "game": game.id, "lang": "en"})
    assert url in [each["url"] for each in found.json()["results"]]

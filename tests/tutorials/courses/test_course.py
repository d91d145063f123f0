import tomllib

import pytest

from rules.content import content
from rules.engine import GAMES
from tests.support.html import parse
from tutorials.courses.course import Lesson, Part, course, lesson_on, lessons_folder, teaching_faults
from tutorials.courses.progress import step_url
from tutorials.courses.vocabulary import vocabulary_faults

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


def with_step(game, lesson_id, number, **changes):
    """The course as far as this lesson, with one step written otherwise."""
    (path,) = lessons_folder(game).glob(f"[0-9][0-9]-{lesson_id}.toml")
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    step = data["steps"][number - 1]
    step["position"] |= changes.pop("position", {})
    step |= changes
    context = {"game": game, "rules": content(game).rules, "sources": content(game).sources}
    earlier = list(course(game).values())[: list(course(game)).index(lesson_id)]
    return [*earlier, Lesson.model_validate(data, context=context)]


@pytest.mark.parametrize(
    ("game", "lesson", "number", "changes", "fault"),
    [
        ("dunya", "luck", 2, {"position": {"pile": ["10", "deny"]}}, "not taught yet: deny"),
        ("dunya", "climb", 1, {"after": {"en": "Beware of “Stop”.", "ar": "تمّ."}}, "not taught yet: stop (en)"),
        ("touti", "aim", 1, {"prompt": {"en": "Which was led?", "ar": "أيّها؟"}}, "not taught yet: lead (en)"),
        ("touti", "aim", 2, {"prompt": {"en": "Who?", "ar": "ولمن الأوراق الرابحة؟"}}, "not taught yet: trump (ar)"),
        ("touti", "aim", 2, {"say": {"en": "Look.", "ar": "انظر."}}, "does not name what it introduces: auction"),
        ("touti", "aim", 3, {"say": {"en": "A trick: suit led, cups.", "ar": "لفّة."}}, "not taught yet: trump (en)"),
    ],
    ids=["shown", "named", "inflected", "in Arabic alone", "declared but unsaid", "a label of the table"],
)
def test_the_check_notices_a_term_or_card_used_early(game, lesson, number, changes, fault):
    game = GAMES[game]
    faults = vocabulary_faults(game, with_step(game, lesson, number, **changes))
    assert any(each.startswith(f"{lesson}, step {number},") and fault in each for each in faults)


@EVERY_GAME
def test_no_term_or_card_is_used_early(game):
    assert list(vocabulary_faults(game, course(game).values())) == []


def test_the_check_notices_a_lesson_outside_its_part():
    lessons = list(course(TOUTI).values())
    assert any("which has ended" in fault for fault in teaching_faults([*lessons, lessons[0]], ()))


@pytest.mark.parametrize(
    ("game", "opening", "needed"),
    [
        ("touti", "auction-end trump contract", "bid-range follow-suit beat must-trump overtrump discard card-points"),
        ("dunya", "equal-or-higher zone-order round-end", "take-pile face-down luck-any-time five-or-less draw deny"),
    ],
)
def test_the_first_part_opens_with_the_shape_of_a_round_and_ends_at_the_table(client, game, opening, needed):
    first = [lesson for lesson in course(GAMES[game]).values() if lesson.part is Part.FIRST]
    assert "aim" in first[0].steps[0].say.in_language("en")
    assert set(opening.split()) <= set(first[0].teaches)
    assert set(needed.split()) <= {rule for lesson in first for rule in lesson.teaches}
    table = f"/ar/{game}/play/"
    assert parse(client.get(f"/ar/{game}/learn/")).select("[data-part=first] .tile")[-1]["href"] == table
    for number, step in enumerate(first[-1].steps, start=1):
        client.post(step_url(GAMES[game], first[-1], number), right_answer(step.question))
    assert parse(client.get(f"/ar/{game}/learn/{first[-1].id}/done/")).main.select_one(".primary")["href"] == table


@EVERY_GAME
def test_the_second_course_is_short_and_claims_no_basis(game):
    second = [lesson for lesson in course(game).values() if lesson.part is Part.PLAYING_WELL]
    assert 4 <= len(second) <= 6
    assert {step.basis for lesson in second for step in lesson.steps} == {None}


RELEASED = {
    "touti": "cards 6 tricks 5 points 5 trumps 5 follow 5 beat 6 must-trump 5 overtrump 6 discard 4 referee 4 "
    "bidding 5 declarer 6 score 5 lass 5 ghna 5 ghna-rules 7 tactics 5",
    "dunya": "climb 5 together 5 take 5 deal 5 zones 5 luck 6 winning 5 limits 6 tricks 5 draws 5 deny 6 "
    "give-pile 5 reflect 5 hit-or-miss 5 ready 6",
}


@EVERY_GAME
def test_released_lessons_keep_their_steps_for_bookmarks_number_them(game):
    words = RELEASED[game.id].split()
    assert [str(len(course(game)[lesson].steps)) for lesson in words[::2]] == words[1::2]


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
    assert lesson is lesson_on(game, lesson.teaches[0])
    url = f"/en/{game.id}/learn/{lesson.id}/"
    assert parse(client.get(f"/en/{game.id}/rules/{lesson.teaches[0]}/")).select(f'a[href="{url}"]')
    found = client.get("/api/v1/search", {"q": lesson.title.in_language("en"), "game": game.id, "lang": "en"})
    assert url in [each["url"] for each in found.json()["results"]]

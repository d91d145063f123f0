import io
import json
from urllib.parse import parse_qs, urlsplit

import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone, translation

from quiz.models import Answer, Learner
from quiz.progress.answers import record_first_attempts
from rules import pruning
from rules.content import content, editions
from rules.desk.grouping import grouped
from rules.desk.models import Question, Report, State
from rules.desk.reports import page_name
from rules.edits import serving
from rules.edits.models import Edit
from rules.engine import GAMES
from tests.support.desk import MARKUP, editor, local_client, signed_in, table_url  # noqa: F401
from tests.support.edits import ENTRY, Tab
from tests.support.html import fields_of, parse
from tutorials.courses.course import course

pytestmark = pytest.mark.django_db
TOUTI = GAMES["touti"]
UNHEARD = "my uncle Zorblat insists on the kettle custom"
TIDIED = "the kettle custom"
BEAT = "touti/rule/beat"


@pytest.fixture(autouse=True)
def _files_alone_afterwards(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    yield
    editions.serve(editions.FILES_ALONE)


def asked(text, game="touti", language="en", **fields):
    return Question.objects.create(text=text, game=game, language=language, **fields)


def address(row):
    return f"/desk/desk/{row._meta.model_name}/{row.pk}/change/"


def opened(client, row):
    form = parse(client.get(address(row))).main.form
    return fields_of(form) | {"row": [each["value"] for each in form.select("[name=row]")]}


def decide(client, row, do, /, **changes):
    return client.post(address(row), opened(client, row) | {"do": do} | changes)


def states():
    return list(Question.objects.order_by("pk").values_list("state", flat=True))


def printed(*arguments):
    call_command(*arguments, stdout=(output := io.StringIO()))
    return output.getvalue()


def first_result(query):
    link = parse(Client().get("/en/search/", {"q": query})).select_one(".search-answer:not([data-match]) h2 a")
    return link and link["href"]


@pytest.mark.parametrize(
    ("first", "second", "are_alike"),
    [
        ("Who deals first?", "who deals first", True),
        ("من يوزّع الأوراق أولًا؟", "من يوزع الاوراق اولا", True),
        ("can I announce a ghna after losing a trick", "after losing a trick may we announce the ghna", True),
        ("what if the dealer drops the cards", "what if the deeler drops the cards", True),
        ("who deals first", "who wins the last trick", False),
        ("can I put a 7 on a 9 after a gift", "can I put a 3 on a 9 after a gift", False),
        ("why", "how", False),
    ],
)
def test_like_questions_are_grouped(first, second, are_alike):
    assert len(grouped([asked(first), asked(second)])) == (1 if are_alike else 2)


def test_the_home_page_counts_each_group_and_keeps_the_games_apart(editor):  # noqa: F811
    asked("who deals first", "dunya")
    asked(UNHEARD, state=State.DISMISSED)
    for game in ("touti", "", "touti"):
        asked("how many can play", game)
    asked("how many can play", "dunya")
    page = parse(editor.get("/desk/"))
    rows = [(row.bdi.text, row.select_one("[data-count]")["data-count"]) for row in page.select("#questions li")]
    assert rows == [("how many can play", "3"), ("who deals first", "1"), ("how many can play", "1")]
    assert "never rulings" in page.text


def test_the_home_page_lists_what_learners_miss_most(editor):  # noqa: F811
    lesson = next(iter(course(TOUTI).values()))
    marks = [(2, "beat", False), (2, "beat", False), (2, "beat", True), (1, "follow-suit", False), (3, "deal", True)]
    marks.append((99, "a-rule-of-an-old-release", False))
    record_first_attempts(
        [
            Answer(
                learner=Learner.objects.create(),
                game="touti",
                key=f"lesson:{lesson.id}:{step}",
                rules=[rule],
                right=right,
            )
            for step, rule, right in marks
        ]
    )
    page = parse(editor.get("/desk/"))
    listed = [(row["href"], row.select_one(".badge").text) for row in page.select("#missed-rules a, #missed-steps a")]
    assert listed == [
        ("/en/touti/rules/beat/", "2 of 3 missed"),
        ("/en/touti/rules/follow-suit/", "1 of 1 missed"),
        (f"/en/touti/learn/{lesson.id}/2/", "2 of 3 missed"),
        (f"/en/touti/learn/{lesson.id}/", "1 of 1 missed"),
    ]


def test_pointing_answers_the_askers_and_teaches_search_only_the_tidied_wording(editor):  # noqa: F811
    first, again, unticked = asked(UNHEARD), asked(f"{UNHEARD}?"), asked(f"{UNHEARD} again")
    assert first_result(TIDIED) is None
    found = parse(decide(editor, first, "find", find=str(content(TOUTI).rules["beat"].title.root["en"])))
    assert (found.select_one("[name=answer]")["value"], states()) == (BEAT, ["open"] * 3)

    rows = opened(editor, first)["row"]
    assert rows == [f"{first.pk}.0,{again.pk}.0", f"{unticked.pk}.0"]
    assert decide(editor, first, "point", answer=BEAT, row=rows[0], **{f"wording-{first.pk}": TIDIED}).url == "/desk/"
    serving.reload()
    assert states() == ["matched", "matched", "open"]
    assert first_result(TIDIED) == "/en/touti/rules/beat/"
    assert parse(Client().get(f"/en/ask/{again.key}/")).article.h2.a["href"] == "/en/touti/rules/beat/"
    assert "Zorblat" not in str(list(Edit.objects.values()))


def test_an_empty_wording_answers_only_those_who_asked(editor):  # noqa: F811
    question = asked(UNHEARD)
    decide(editor, question, "point", answer=BEAT, **{f"wording-{question.pk}": " "})
    assert (states(), Edit.objects.count()) == (["matched"], 0)


@pytest.mark.parametrize(
    ("do", "changes", "message"),
    [
        ("point", {}, "Choose the answer first"),
        ("point", {"answer": "touti/rule/nothing"}, "Choose the answer first"),
        ("dismiss", {"row": []}, "Tick at least one"),
        ("dismiss", {"row": "junk"}, "Tick at least one"),
        ("write", {"game": "chess"}, "Choose the game first"),
    ],
)
def test_a_decision_that_lacks_something_says_what_and_keeps_the_wording(editor, do, changes, message):  # noqa: F811
    question = asked("must I beat")
    response = decide(editor, question, do, **changes, **{f"wording-{question.pk}": TIDIED})
    assert (response.status_code, message in response.text, states()) == (422, True, ["open"])
    assert parse(response).textarea.text == TIDIED


def test_a_wording_that_leads_elsewhere_is_refused_at_its_field_and_nothing_is_saved(editor):  # noqa: F811
    decide(editor, asked(TIDIED), "point", answer=BEAT)
    serving.reload()
    response = decide(editor, asked(TIDIED), "point", answer="touti/rule/follow-suit")
    assert "already lead" in parse(response).select_one("textarea[aria-invalid] + .error").text
    assert states() == ["matched", "open"]


@pytest.mark.parametrize("do", ["point", "dismiss", "write"])
def test_a_second_editor_is_told_and_overwrites_nothing(editor, do):  # noqa: F811
    first, _second, other = asked(UNHEARD), asked(f"{UNHEARD} again"), signed_in("badr")
    old_page = opened(other, first)
    decide(editor, first, "dismiss", row=old_page["row"][1])
    response = other.post(address(first), old_page | {"do": do, "answer": BEAT})
    assert (response.status_code, "amina" in parse(response).select_one("[data-clash]").text) == (409, True)
    assert (states(), Edit.objects.count()) == (["open", "dismissed"], 0)


def test_a_dismissed_question_says_so_and_can_be_reopened_but_not_from_an_old_page(editor):  # noqa: F811
    question = asked(UNHEARD)
    decide(editor, question, "dismiss")
    assert parse(Client().get(f"/en/ask/{question.key}/")).select("[data-asked=dismissed]")
    old_page = opened(editor, question) | {"do": "reopen"}
    assert (editor.post(address(question), old_page).status_code, states()) == (303, ["open"])
    decide(editor, question, "point", answer=BEAT)
    assert (editor.post(address(question), old_page).status_code, states()) == (409, ["matched"])


def test_dismissing_many_at_once_leaves_answered_ones_alone(editor):  # noqa: F811
    rows = [asked("one").pk, asked("two", state=State.MATCHED).pk]
    for action, after in (("dismiss", "dismissed"), ("reopen", "open")):
        editor.post("/desk/desk/question/", {"action": action, "_selected_action": rows})
        assert states() == [after, "matched"]
    assert editor.post("/desk/desk/question/", {"action": "dismiss", "_selected_action": "x"}).status_code == 400


def test_a_new_entry_starts_from_the_question_and_its_table_and_answers_it_once_published(editor):  # noqa: F811
    question = asked(UNHEARD, table=table_url().split("/")[-2])
    handed = decide(editor, question, "write").url
    assert parse_qs(urlsplit(handed).query)["example"] == [f"http://localhost{table_url()}"]
    assert states() == ["open"]

    tab = Tab(editor, handed)
    tab.send("draft", **ENTRY | {"question_en": TIDIED, "example": ""})
    assert parse(Client().get(f"/en/ask/{question.key}/")).select("[data-asked=waiting]")
    assert parse(editor.get("/desk/")).select(f'#still-waiting a[href="{address(question)}"]')

    tab.send("publish")
    assert parse(Client().get(f"/en/ask/{question.key}/")).article.h2.text == TIDIED
    assert not parse(editor.get("/desk/")).select("#still-waiting")


def test_a_report_names_its_page_and_is_closed_once(editor):  # noqa: F811
    report = Report.objects.create(key="1", text="Wrong", page="/ar/touti/rules/beat/")
    assert content(TOUTI).rules["beat"].title.root["en"] in parse(editor.get("/desk/")).select_one("#reports li").text
    note = parse(editor.get(address(report))).select(".panel a")[-1]["href"]
    assert Tab(editor, note).fields["on"] == "beat"
    editor.post(address(report), {"do": "close"})
    assert "already" in signed_in("badr").post(address(report), {"do": "close"}, follow=True).text
    assert (Report.objects.get().editor, parse(editor.get("/desk/")).select("#reports li")) == ("amina", [])
    editor.post(address(report), {"do": "reopen"})
    assert parse(editor.get("/desk/")).select("#reports li")


@pytest.mark.parametrize(
    ("about", "name"),
    [
        ("/ar/touti/learn/aim/2/", "Touti · Lessons · aim/2"),
        ("/ar/dunya/rules/", "Dunya Dawwara · Rules"),
        ("/fr/search/?q=why", "Search · why"),
        ("/en/gone/since/", "/en/gone/since/"),
    ],
)
def test_a_page_without_a_title_is_named_by_its_section(about, name):
    with translation.override("en"):
        assert page_name(about) == name


def test_what_is_typed_stays_text_at_the_desk_and_a_stranger_sees_none_of_it(editor):  # noqa: F811
    rows = [asked(MARKUP), asked(MARKUP), Report.objects.create(key="1", text=MARKUP, page=f"/en/search/?q={MARKUP}")]
    decide(editor, rows[1], "point", answer=BEAT, row=f"{rows[1].pk}.0", **{f"wording-{rows[1].pk}": MARKUP})
    assert states() == ["open", "matched"]
    for page in ("/desk/", "/desk/desk/question/", "/desk/desk/report/", *map(address, rows)):
        main = parse(editor.get(page)).main
        assert (MARKUP in main.text, main.select("script, [onerror], [style]")) == (True, []), page
        for method in (local_client().get, local_client().post):
            assert method(page, {"do": "dismiss", "row": f"{rows[0].pk}.0"}).content == b""
    assert states() == ["open", "matched"]
    assert json.loads(printed("export_questions"))["q"] == MARKUP


def test_deleting_a_question_leaves_none_of_its_words(editor):  # noqa: F811
    question = asked(UNHEARD)
    editor.post(f"/desk/desk/question/{question.pk}/delete/", {"post": "yes"})
    assert (states(), "Zorblat" in str(LogEntry.objects.values().get())) == ([], False)
    assert "no longer here" in editor.get(address(question), follow=True).text


def test_matched_questions_are_exported_and_measured_without_their_own_help(editor, tmp_path):  # noqa: F811
    unheard, title = asked(UNHEARD), content(TOUTI).rules["follow-suit"].title.root["ar"]
    decide(editor, unheard, "point", answer=BEAT, **{f"wording-{unheard.pk}": TIDIED})
    decide(editor, asked(title), "point", answer="touti/rule/follow-suit")
    decide(editor, asked("spam"), "dismiss")
    exported = printed("export_questions")
    assert list(map(json.loads, exported.splitlines())) == [
        {"q": TIDIED, "game": "touti", "kind": "asked", "rules": ["beat"]},
        {"q": title, "game": "touti", "kind": "asked", "rules": ["follow-suit"]},
    ]
    assert UNHEARD in printed("export_questions", "--as-typed")

    (file := tmp_path / "asked.jsonl").write_text(exported, encoding="utf-8")
    assert first_result(TIDIED) == "/en/touti/rules/beat/"
    missed, *figures = printed("measure_search", file).splitlines()
    assert (TIDIED in missed, figures) == (True, ["right first: 1 of 2 (50%)", "in the first three: 1 of 2 (50%)"])


@pytest.mark.parametrize(("text", "message"), [("", "holds no questions"), ('{"q": 1}', "line 1")])
def test_a_file_that_is_no_benchmark_is_refused(tmp_path, text, message):
    (file := tmp_path / "asked.jsonl").write_text(text)
    with pytest.raises(CommandError, match=message):
        printed("measure_search", file)


def test_pruning_leaves_what_is_open(editor):  # noqa: F811
    asked("who deals")
    decide(editor, asked("spam"), "dismiss")
    Report.objects.bulk_create([Report(key="1"), Report(key="2", closed=timezone.now())])
    removed = [pruning.kinds[kind].remove(timezone.now()) for kind in ("questions", "reports", "sessions")]
    assert (removed, states(), Report.objects.get().key) == ([1, 1, 0], ["open"], "1")


def test_a_dump_holds_the_desk_but_no_session_and_none_of_the_numbers_that_migrate_gives(editor):  # noqa: F811
    editor.post(f"/desk/desk/question/{asked('spam').pk}/delete/", {"post": "yes"})
    asked(UNHEARD)
    rows = {row["model"]: row["fields"] for row in json.loads(printed("dumpdata"))}
    assert rows.keys() == {"auth.user", "admin.logentry", "desk.question"}
    assert rows["admin.logentry"]["content_type"] == ["desk", "question"]

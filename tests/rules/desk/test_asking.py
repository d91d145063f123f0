from urllib.parse import parse_qs, urlsplit

import pytest
from django.test import Client

from quiz.models import Streak
from quiz.puzzles import Question as Asked
from quiz.puzzles import curated
from quiz.puzzles.links import url_of
from rules.ask import views
from rules.content import content
from rules.desk.models import Question, Report, State
from rules.desk.publishing import Target
from rules.desk.questions import answer_with, decide
from rules.engine import GAMES
from tests.support.desk import MARKUP, table_url
from tests.support.html import fields_of, parse
from tests.support.learners import answer_to
from tutorials.courses.course import course

pytestmark = pytest.mark.django_db
TOUTI = GAMES["touti"]
OFF_TOPIC = "what is the weather in Fez"


@pytest.fixture
def visitor():
    return Client(enforce_csrf_checks=True, headers={"Origin": "http://testserver"})


def tap_ask(client, address, query=None, **changes):
    form = parse(client.get(address, query)).select_one("form[data-ask]")
    return client.post(form["action"], fields_of(form) | changes)


def standings(client):
    return [row["data-asked"] for row in parse(client.get("/en/progress/")).select("[data-asked]")]


@pytest.mark.parametrize(
    ("query", "shown", "is_folded"),
    [
        (OFF_TOPIC, ".notice", False),
        ("must I really beat the card of my own partner today", "[data-match=near]", False),
        ("does the ace of cups beat the king of cups", "[data-answer]", True),
        ("ghna", ".search-answer:not([data-match])", True),
    ],
)
def test_one_tap_sends_what_search_did_not_answer(visitor, query, shown, is_folded):
    response = visitor.get("/en/search/", {"q": query, "game": "touti"})
    page = parse(response)
    assert page.select(shown)
    assert bool(page.select("details form[data-ask]")) == is_folded
    assert (response["Cache-Control"], dict(response.cookies)) == ("public, max-age=300", {})
    assert not Question.objects.exists()

    sent = tap_ask(visitor, "/en/search/", {"q": query, "game": "touti"})
    question = Question.objects.get()
    assert (question.text, question.game, question.language) == (query, "touti", "en")
    assert (sent.status_code, sent["Location"]) == (303, f"/en/ask/{question.key}/")


def test_the_answer_appears_at_the_private_link_and_on_the_progress_page(visitor, language):
    link = tap_ask(visitor, f"/{language}/search/", {"q": OFF_TOPIC})["Location"]
    response = Client().get(link)
    assert (response["Cache-Control"], response["X-Robots-Tag"]) == ("private, no-store", "noindex, nofollow")
    assert parse(response).select("[data-asked=waiting]")
    assert (standings(visitor), standings(Client())) == (["waiting"], [])

    decide({Question.objects.get().pk: 0}, State.MATCHED, "amina", Target("touti", "rule", "beat"))
    answer = parse(Client().get(link)).select_one("article")
    assert answer.h2.a["href"] == f"/{language}/touti/rules/beat/"
    assert standings(visitor) == ["answered"]


def test_a_question_waits_while_its_entry_is_not_published(visitor):
    tap_ask(visitor, "/en/search/", {"q": OFF_TOPIC})
    number = Question.objects.get().pk
    assert answer_with(f"{number}.0", "touti", "still-a-draft") == 0
    assert standings(visitor) == ["waiting"]
    entry = next(iter(content(TOUTI).faq))
    assert answer_with(f"{number}.0,999.0,junk", "touti", entry) == 2
    assert answer_with(f"{number}.1", "touti", entry) == 0
    assert standings(visitor) == ["answered"]


def test_the_referees_table_goes_with_the_question_directly_or_through_search(visitor):
    address = table_url()
    token = address.split("/")[-2]
    link = tap_ask(visitor, address)["Location"]
    assert parse(visitor.get(link)).select(f'main a[href="{address}"]')

    carried = parse(visitor.get(address)).select_one("input[form=search-box]")
    tap_ask(visitor, "/en/search/", {"q": OFF_TOPIC, "game": "touti", carried["name"]: carried["value"]})
    assert list(Question.objects.order_by("pk").values_list("text", "table")) == [("", token), (OFF_TOPIC, token)]


def test_a_double_tap_sends_one_question_and_its_asker_can_delete_it(visitor):
    (link,) = {tap_ask(visitor, "/en/search/", {"q": OFF_TOPIC})["Location"] for _ in range(2)}
    assert visitor.post(link).status_code == 403
    assert visitor.post(link, fields_of(parse(visitor.get(link)).main.form)).status_code == 303
    assert (Question.objects.count(), visitor.get(link).status_code) == (0, 404)


@pytest.mark.parametrize(
    "headers", [{"Origin": "https://elsewhere.example"}, {"Origin": "null"}, {"Sec-Fetch-Site": "cross-site"}]
)
def test_another_site_cannot_send_a_question(visitor, headers):
    assert visitor.post("/en/ask/", {"text": "why"}, headers=headers).status_code == 403
    assert not Question.objects.exists()


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"text": "x" * 501}, "501 characters, and the most is 500"),
        ({"text": " ?\u202e "}, "Write your question first"),
        ({"text": "why", "game": "touti", "table": "1abc"}, "table could not be read"),
        ({"text": "why", "table": "1abc"}, "table could not be read"),
    ],
)
def test_a_bad_question_is_refused_with_the_cause_and_kept(visitor, fields, message):
    response = visitor.post("/en/ask/", fields)
    page = parse(response)
    assert (response.status_code, page.textarea.text) == (422, fields["text"])
    assert message in page.select_one(".error").text
    assert not Question.objects.exists()


def test_nothing_stored_says_who_sent_it_and_markup_stays_text(visitor):
    sent = visitor.post("/en/ask/", {"text": f"{MARKUP}\0\u202e"}, REMOTE_ADDR="192.0.2.7")
    assert "192.0.2" not in str(Question.objects.values().get())
    for address in (sent["Location"], "/en/progress/", "/en/ask/"):
        main = parse(visitor.get(address)).main
        assert (main.select_one("bdi").text, main.select("script, img")) == (MARKUP, [])
    assert MARKUP not in parse(Client().get("/en/search/", {"q": "alert"})).text


@pytest.mark.parametrize(("address", "rows"), [("/en/ask/", Question), ("/en/report/", Report)])
def test_an_address_may_send_sixty_an_hour_and_the_desk_holds_only_so_many(
    client, settings, tmp_path, monkeypatch, address, rows
):
    settings.RATE_LIMIT, settings.DATA_DIR = 600, tmp_path
    statuses = [client.post(address, {"text": f"number {each}"}).status_code for each in range(61)]
    assert statuses == [303] * 60 + [429]
    monkeypatch.setattr(views, "MOST_OPEN", 61)
    statuses = [client.post(address, {"text": each}, REMOTE_ADDR="192.0.2.7").status_code for each in "ab"]
    assert (statuses, rows.objects.count()) == ([303, 422], 61)


def reportable_pages():
    yield "/en/touti/rules/beat/"
    yield f"/en/touti/faq/{next(iter(content(TOUTI).faq))}/"
    yield f"/en/touti/learn/{next(iter(course(TOUTI)))}/"
    yield f"/en/touti/puzzles/set/{next(iter(curated.puzzles(TOUTI)))}/"
    yield "/en/search/?q=does+the+ace+of+cups+beat+the+king+of+cups"
    yield table_url()


def report_link(client, address):
    return next(each["href"] for each in parse(client.get(address)).select("a") if each.text == "Report a mistake")


def test_every_rule_answer_lesson_and_puzzle_can_be_reported_once(visitor):
    for address in reportable_pages():
        form = parse(visitor.get(report_link(visitor, address))).main.form
        for _ in range(2):
            thanks = visitor.post(form["action"], fields_of(form) | {"text": "Wrong"}, follow=True)
        assert parse(thanks).select(f'main a[href="{address}"]')
    assert list(Report.objects.order_by("pk").values_list("page", flat=True)) == list(reportable_pages())


def test_a_streaks_puzzle_can_be_reported_only_once_it_is_answered(client):
    streak = "/en/touti/puzzles/streak/"
    client.post(streak, {"counter": 0})
    assert "Report a mistake" not in parse(client.get(streak)).text
    question = Asked.load(Streak.objects.get().question["asked"])
    client.post(streak, {"counter": 1, **answer_to(question)})
    assert parse_qs(urlsplit(report_link(client, streak)).query)["page"] == [url_of(question)]


def test_the_operators_address_overrides_the_form(client, settings):
    settings.REPORT_ADDRESS = "rules@hakam.example"
    for address in reportable_pages():
        assert report_link(client, address).startswith("mailto:rules@hakam.example?subject=/en/")


@pytest.mark.parametrize(
    "about", ["https://elsewhere.example/", "//elsewhere.example/", "javascript:alert(1)", "/desk/", "/en/nothing/", ""]
)
def test_a_report_never_leads_an_editor_off_the_site(client, about):
    client.post("/en/report/", {"text": "Wrong"}, query_params={"page": about})
    assert Report.objects.get().page == ""


@pytest.mark.parametrize(("text", "message"), [("x" * 1001, "the most is 1000"), (" ", "Write what is wrong")])
def test_a_bad_report_is_refused_with_the_cause(client, text, message):
    response = client.post("/en/report/", {"text": text}, headers={"HX-Request": "true"})
    assert (response.status_code, message in response.text, Report.objects.count()) == (422, True, 0)

"""Tours of the site in a browser. Each brings the page to one state after another, and yields the state's name."""

from unittest import mock
from urllib.parse import urljoin

from django.test import Client
from playwright.sync_api import expect

from quiz.models import Streak
from quiz.puzzles import Question
from rules.desk.models import Report
from rules.engine import GAMES
from rules.rooms.kinds import KINDS
from tests.support.desk import sign_in
from tests.support.exams import finish, waiting_question
from tests.support.friends import deal, gather
from tests.support.learners import answer_to
from tests.support.nights import ClassTest, Quiz
from tests.support.practice import Learner, dunya_table, stored, touti_ending
from tests.support.probes import FAILURES
from tests.support.referee import taps_of
from tests.support.rooms import PLAIN, carry_cookie, found, go_away, join, people_url
from tests.support.walk import page_kinds
from tutorials.courses.course import course
from tutorials.walkthroughs.walkthrough import walkthroughs

ARGUMENTS = {
    "touti": {"question": "1c, 4c, slot=hand, 5o, 7e", "ruling": "answer=trump:o"},
    "dunya": {"question": "draw2", "ruling": "answer=aimed:yes, draw2, 9"},
}
ENDINGS = {
    "touti": (
        touti_ending(N="4c 5e", E="12c 4e", S="3c 2e", W="5c 4b", turn="W"),
        "W play 5c",
        "N play 4c",
        "E play 12c",
    ),
    "dunya": (dunya_table(pile="9", A="1 12 stop", B="1 2 / 3 4 / 5 6", C="3", D="4"),),
}
REFUSED = {"touti": "S play 2e", "dunya": "A play 1"}


def press(page, selector):
    """Press a control by keyboard, and wait for what replaces it."""
    control = page.locator(selector).first.element_handle()
    control.press("Enter")
    page.wait_for_function(
        "(control) => !control.isConnected && !document.querySelector('.htmx-settling')", arg=control
    )


def follow(page, selector):
    page.goto(page.locator(selector).first.evaluate("(link) => link.href"))


def submit(page, selector):
    with page.expect_navigation():
        page.locator(selector).first.press("Enter")


def answer(page, question, *, right=True):
    values = answer_to(question, right=right)["answer"]
    if question.solution.form == "one":
        press(page, f'main [name=answer][value="{values[0]}"]')
        return
    if question.solution.form == "number":
        page.fill("main input[name=answer]", str(values[0]))
    for box in page.locator("main [name=answer][type=checkbox]").all():
        if box.is_checked() != (box.get_attribute("value") in values):
            box.press("Space")
    press(page, "main [name=check]")


def unfold(page):
    page.locator("main details").evaluate_all("(folds) => folds.forEach((fold) => { fold.open = true; })")


def linked_pages(page, language, game):
    """Every kind of page that a stranger reaches by links. Those of no game are seen along with the first."""
    first = next(iter(GAMES))
    for (name, its_game), address in page_kinds(Client(), language).items():
        if (its_game or first) == game:
            page.goto(address)
            yield name


def reading(page, language, game):
    rule, card = {"touti": ("beat", "king"), "dunya": ("reflect", "deny")}[game]
    page.goto(f"/{language}/{game}/rules/{rule}/")
    press(page, "[data-step=next]")
    yield "example's step"
    page.goto(f"/{language}/{game}/faq/?card={card}&topic=nothing")
    unfold(page)
    yield "filtered questions"


def searching(page, language, game):
    page.goto(f"/{language}/{game}/")
    page.locator(".game-switch summary").press("Enter")
    yield "menu"
    page.locator(".game-switch summary").press("Enter")
    page.fill("[name=q]", {"touti": "ghna", "dunya": "تصيب او تخيب"}[game])
    expect(page.locator(".search-answer")).to_be_visible()
    yield "popup"
    page.goto(f"/{language}/search/?q={'trump' if game == 'touti' else 'x' * 80}")
    yield "page"
    question = {"touti": "does the ace of cups beat the king of coins", "dunya": "pile is 10 then gift, can I play 4"}
    page.goto(f"/{language}/search/?q={question[game]}")
    expect(page.locator("[data-answer]")).to_be_visible()
    yield "answer"


def learning(page, language, game):
    lesson = next(iter(course(GAMES[game]).values()))
    page.goto(f"/{language}/{game}/learn/start/")
    answer(page, lesson.steps[0].question, right=False)
    yield "wrong"
    press(page, "[name=reveal]")
    yield "hint"
    answer(page, lesson.steps[0].question)
    yield "right"
    page.goto(f"/{language}/{game}/learn/{lesson.id}/done/")
    yield "unfinished"
    for number, step in enumerate(lesson.steps[1:], start=2):
        page.goto(f"/{language}/{game}/learn/{lesson.id}/{number}/")
        answer(page, step.question)
    page.goto(f"/{language}/{game}/learn/{lesson.id}/done/")
    yield "done"
    walkthrough = next(iter(walkthroughs(GAMES[game]).values()))
    page.goto(f"/{language}/{game}/walkthroughs/{walkthrough.id}/{len(walkthrough.steps)}/")
    yield "walkthrough's end"
    page.goto(f"/{language}/{game}/puzzles/streak/")
    press(page, ".streak-on button")
    answer(page, Question.load(Streak.objects.get().question["asked"]), right=False)
    yield "streak's end"
    page.goto(f"/{language}/{game}/puzzles/p/damaged/")
    yield "damaged puzzle"
    page.goto(f"/{language}/{game}/puzzles/daily/2026-02-30/")
    yield "no such day"
    page.goto(f"/{language}/{game}/puzzles/theme/{'what-to-lead' if game == 'touti' else 'spend-or-keep'}/")
    page.goto(f"{page.url}&reveal=2")
    yield "judged puzzle, with its evidence"


def refereeing(page, language, game):
    page.goto(f"/{language}/{game}/referee/")
    for state, taps in ARGUMENTS[game].items():
        for name, value in taps_of(taps):
            press(page, f'button[name="{name}"][value="{value}"]')
        yield state


def agreeing(page, language, game):
    page.goto(f"/{language}/{game}/referee/agree/")
    for box in page.locator("[name=option]").all():
        box.check()
    yield "not saved"
    submit(page, "main .primary")
    unfold(page)
    yield "saved"
    link = page.locator(".shared-link a").inner_text()
    for address in ("summary/", "rules/" + {"touti": "overtrump/", "dunya": "reflect/"}[game], "referee/"):
        page.goto(f"/{language}/{game}/{address}")
        expect(page.locator("[data-house-rules]")).to_be_visible()
        yield address
    page.context.clear_cookies()
    page.goto(link)
    yield "offered"


def scoring(page, language, game):
    page.goto(f"/{language}/{game}/score/")
    for number, name in enumerate(page.locator("main input[type=text]:visible:not([inputmode])").all(), start=1):
        name.fill(f"أسود الأطلس {number}")
    page.tap("main .primary")
    expect(page.locator("#round")).to_be_visible()
    page.wait_for_load_state()
    sheet = page.url
    press(page, "#round :is([value=made], [data-save])")
    yield "refused round"
    for number in (1, 2):
        if game == "touti":
            page.check(f"[name=team][value={'NS' if number == 1 else 'EW'}]")
            page.check("[name=bid][value='90']")
        else:
            for seat in "BCD":
                page.fill(f"[name={seat}]", str(12 * number))
        press(page, "#round :is([value=made], [data-save])")
    yield "rounds"
    press(page, "button[value=counted], [name=draft][value=B]")
    unfold(page)
    yield "counting"
    follow(page, ".rounds a")
    yield "correction"
    if game == "dunya":
        page.goto(f"{sheet}join/")
        page.fill("[name=name]", "سامي")
        yield "joining"
        submit(page, "[data-save]")
        page.goto(f"{sheet}leave/")
        page.check("[name=seat][value=A]")
        yield "leaving"
        submit(page, "[data-save]")
    page.goto(f"{sheet}adjust/")
    page.locator(".adjustment > input").first.fill("-30")
    yield "adjustment"
    submit(page, "[data-save]")
    agreed = {"touti": "bid_step=5", "dunya": "free_pickup"}[game]
    page.context.add_cookies([{"name": f"{game}_options", "value": agreed, "domain": "localhost", "path": "/"}])
    page.reload()
    yield "later agreement"
    press(page, "[data-rules-differ] .primary")
    yield "house rules"
    page.goto(f"/{language}/{game}/score/deleted/")
    yield "deleted"
    for name in ("finish", "settings", "share"):
        page.goto(f"{sheet}{name}/")
        unfold(page)
        yield name
    follow(page, "[data-follow] a")
    yield "follower"
    page.goto(f"/{language}/{game}/score/")
    yield "my sheets"


def being_tested(page, language, game):
    page.goto(f"/{language}/{game}/test/")
    submit(page, "main button.primary")
    yield "question"
    answer(page, waiting_question(page.url))
    page.goto(page.url.partition("?")[0] + "?question=1")
    yield "question answered"
    follow(page, "main a[href$='?overview']")
    yield "overview"
    client = Client()
    client.cookies.load({cookie["name"]: cookie["value"] for cookie in page.context.cookies()})
    page.goto(finish(client, page.url, missing={2, 11}))
    yield "result"
    result = page.url
    follow(page, "main a[href*='/result/']")
    yield "shared result"
    page.goto(result)
    follow(page, "main a[href*='/paper/']")
    yield "paper"
    follow(page, "main a[href$='/worksheet/']")
    yield "worksheet"
    page.goto(f"/{language}/progress/")
    unfold(page)
    yield "progress"
    page.goto(f"/{language}/progress/erase/")
    yield "erase"
    page.goto(f"/{language}/progress/link/")
    yield "private link"
    link = page.locator(".shared-link a").inner_text()
    page.context.clear_cookies()
    page.goto(link)
    yield "bring"


def in_company(page, language, game):
    """A quiz night and a class's test, as each of their people sees them."""

    def become(client, path):
        page.context.clear_cookies()
        carry_cookie(client, page, origin).goto(path)

    page.goto(f"/{language}/{game}/test/class/")
    unfold(page)
    yield "setting a test"
    origin = page.evaluate("location.origin")
    quiz = Quiz(game, language, seconds=90)
    player, rival = quiz.join("أسود الأطلس"), quiz.join("Omar")
    for stage in ("lobby", "question", "answer", "standings", "podium"):
        for whose, client in (("host", quiz.host), ("player", player)):
            become(client, quiz.url)
            yield f"{whose}'s {stage}"
        if stage == "question":
            quiz.answer(player, right=False)
            quiz.answer(rival)
        elif stage == "standings":
            quiz.finish()
        else:
            quiz.move_on()
    follow(page, "main a[href$='/misses/']")
    yield "misses"
    exam = ClassTest(game, language, title="3B")
    learner = exam.join("أسود الأطلس")
    for missing in ({1, 2}, ()):
        finish(learner, exam.begin(learner), missing)
    become(learner, exam.url)
    yield "a class's test"
    page.goto(exam.results_url)
    unfold(page)
    yield "results"
    follow(page, "main a[href$='/answers/']")
    yield "answer sheet"


def among_friends(page, language, game):
    page.goto(f"/{language}/{game}/friends/")
    unfold(page)
    yield "opening a table"
    friends = gather(game, 2)
    host = next(iter(friends.values()))
    carry_cookie(host.client, page, page.evaluate("location.origin")).goto(f"/{language}{host.url[3:]}")
    unfold(page)
    yield "choosing seats"
    deal(friends, *ENDINGS[game])
    page.reload()
    yield "playing with a friend"


def practising(page, language, game):
    page.goto(f"/{language}/{game}/play/{stored(game, *ENDINGS[game], coach=False).key}/")
    press(page, f'.play-now [value="{REFUSED[game]}"]')
    yield "refusal"
    press(page, ".play-now [value=hint]")
    yield "hint"
    for notes in page.locator(".play-notes summary").all():
        notes.press("Enter")
        yield "card notes"
    page.goto(f"/{language}/{game}/play/")
    press(page, ".play-now [value=hint]")
    page.goto(f"/{language}/{game}/play/")
    yield "unfinished"
    page.goto(Learner.starting(game, language, opponents=1).finish_round().url)
    yield "outcome"
    reviews = [link.get_attribute("href") for link in page.locator("[data-result] a[href*=review]").all()]
    follow(page, "#log a")
    yield "log"
    for review in reviews:
        page.goto(review)
        expect(page.locator("#stop")).to_be_visible(timeout=30_000)
        yield "review"


def gathering(page, language, game):
    with mock.patch.dict(KINDS, {PLAIN.id: PLAIN}):
        room, host = found(PLAIN, "هند", game)
        join(room, "W" * 40)
        page.goto(f"/{language}/join/")
        submit(page, "main .primary")
        yield "no code"
        page.goto(f"/{language}/join/{room.key}/")
        yield "name"
        page.fill("[name=name]", "Omar")
        go_away(room, "هند")
        submit(page, "main .primary")
        yield "guest, with the host away"
        carry_cookie(host, page, urljoin(page.url, "/")).goto(people_url(room, language))
        unfold(page)
        yield "host"
        follow(page, "[data-member=Omar] a")
        submit(page, "[value=hand-over]")
        yield "person"
        page.goto(
            page.locator("[data-hand-over]").get_attribute("data-hand-over").replace("/join/", f"/{language}/join/")
        )
        yield "new phone"
        for address in (f"{people_url(room, language)}delete/", f"/{language}/join/", f"/{language}/join/gone/"):
            page.goto(address)
            yield address


def asking(page, language, game):
    """The report's form is among the linked pages."""
    page.goto(f"/{language}/ask/")
    yield "form"
    page.fill("#text", "who deals first")
    submit(page, "[data-ask] button")
    unfold(page)
    yield "waiting"
    asked = page.url
    page.goto("/desk/")
    yield "sign in"
    report = Report.objects.create(key="1", text="Wrong", page=f"/{language}/{game}/rules/")
    sign_in(page, language)
    yield "desk"
    follow(page, "#questions a")
    yield "question"
    question = page.url
    page.locator("[name=answer]").first.check()
    page.fill("textarea", "")
    submit(page, "[value=point]")
    for address in (question, "/desk/desk/question/", f"/desk/desk/report/{report.pk}/change/", asked):
        page.goto(address)
        yield address


def failing(page, language):
    """Needs the addresses of `tests.support.probes`."""
    for address in ("nowhere/", "offline/", "saved/", *(f"probe/fail/{status}/x/" for status in FAILURES)):
        page.goto(f"/{language}/{address}")
        yield address
    page.goto(f"/{language}/probe/form/")
    page.press("main button", "Enter")
    expect(page.locator("#notice .notice")).to_be_visible()
    yield "not saved"


TOURS = [
    linked_pages,
    gathering,
    reading,
    searching,
    learning,
    refereeing,
    agreeing,
    scoring,
    being_tested,
    in_company,
    among_friends,
    practising,
    asking,
]


def switch_language(page, code):
    page.locator(".language-menu summary").tap()
    page.locator(f".language-switch[hreflang={code}]").tap()

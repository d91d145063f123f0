from html import unescape
from random import Random
from urllib.parse import urlsplit

import pytest
from django.template.loader import render_to_string
from django.test import Client
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from quiz.puzzles import Attempt, Mode, curated, present
from quiz.puzzles.generator import generate, themes
from quiz.puzzles.links import from_token, token_of
from quiz.puzzles.question import question_part
from rules.content import content
from rules.engine import GAMES
from rules.links import LinkError, pack
from rules.navigation import puzzles_on_rule
from tests.support.html import parse
from tests.support.questions import dunya, touti

pytestmark = pytest.mark.django_db
games = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
TOUTI = GAMES["touti"]
KING = "/en/touti/puzzles/set/king-on-the-table/"
POINTS = "/en/touti/puzzles/set/rich-trick/"
HTMX = {"HX-Request": "true"}
EVERY_CURATED = [puzzle.question for game in GAMES.values() for puzzle in curated.puzzles(game).values()]


def verdict(response):
    found = parse(response).select_one("[data-verdict]")
    return found and found["data-verdict"]


@games
def test_the_index_links_to_every_theme_once_and_every_puzzle(client, game, language):
    base = f"/{language}/{game}/puzzles/"
    links = {link["href"] for link in parse(client.get(base)).select("main a")}
    assert {f"{base}theme/{theme}/" for theme in (*themes(game), "mixed")} == {url for url in links if "/theme/" in url}
    assert {f"{base}set/{puzzle}/" for puzzle in curated.puzzles(game)} <= links


@games
def test_every_curated_puzzle_can_be_solved_by_its_form(client, game, language):
    for puzzle_id, puzzle in curated.puzzles(game).items():
        url, solution = f"/{language}/{game}/puzzles/set/{puzzle_id}/", puzzle.question.solution
        page = parse(client.get(url))
        assert not page.select("[data-verdict]")
        if solution.form != "number":
            offered = {control["value"] for control in page.select("main form [name=answer]")}
            assert offered == {option.value for option in solution.options}
        answer = solution.answers if solution.form == "every" else solution.answers[:1]
        marked = client.post(url, {"answer": answer}, follow=True)
        assert verdict(marked) == "right"
        assert parse(marked).select("[data-verdict] [data-rule]")


@games
def test_a_theme_leads_to_a_link_of_its_own_with_every_option_on_the_page(client, game, language):
    for theme in themes(game):
        for level in (1, 2, 3):
            response = client.get(f"/{language}/{game}/puzzles/theme/{theme}/{level}/", follow=True)
            solution = from_token(game, response.resolver_match.kwargs["token"]).solution
            offered = {control["value"] for control in parse(response).select("main form [name=answer]")}
            assert offered == ({""} if solution.form == "number" else {option.value for option in solution.options})


def test_a_wrong_card_gets_a_reason_about_these_cards_a_rule_and_another_try(client):
    page = parse(client.post(KING, {"answer": "S play 6c"}, follow=True))
    marked = page.select_one("[data-verdict=wrong]")
    assert "3 of cups" in marked.text
    assert "king of cups" in marked.text
    assert marked.select_one("[data-rule=beat]")["href"] == "/en/touti/rules/beat/"
    assert page.select("form [value='S play 3c']")


def test_a_hint_gives_the_rule_and_then_the_answer(client):
    first = parse(client.post(KING, {"reveal": 1}, follow=True))
    assert first.select(".quiz-hint [data-rule=beat]")
    assert "3 of cups" not in first.select_one(".quiz-hint").text
    assert first.select_one("[name=reveal]")["value"] == "2"
    second = parse(client.post(KING, {"hint": 1, "reveal": 2}, follow=True))
    assert "3 of cups" in second.select_one(".quiz-hint").text


def test_htmx_gets_the_question_alone_and_an_address_that_gives_the_whole_page(client):
    response = client.post(KING, {"answer": "S play 6c"}, headers=HTMX)
    assert not parse(response).select("h1")
    reloaded = client.get(response["HX-Replace-Url"])
    assert parse(reloaded).select("html main h1")
    assert verdict(reloaded) == verdict(response) == "wrong"


@pytest.mark.parametrize("typed", ["27", "٢٧", "۲۷", " 27 "])
def test_a_number_may_be_typed_in_any_digits(client, typed):
    assert verdict(client.post(POINTS, {"answer": typed}, follow=True)) == "right"


@pytest.mark.parametrize(
    ("url", "answer"),
    [(POINTS, ["<b>lots"]), (POINTS, ["\0"]), (POINTS, ["9" * 5000]), (KING, ["S play 1o"]), (KING, ["a", "b"])],
)
def test_what_is_no_answer_gets_a_message_and_no_mark(client, url, answer):
    page = parse(client.post(url, {"answer": answer}, follow=True))
    assert page.select("main .notice.error")
    assert not page.select("[data-verdict]")
    if answer == ["<b>lots"]:
        assert page.select_one("input[name=answer]")["value"] == "<b>lots"


def test_choosing_nothing_is_an_answer(client):
    url = f"/en/dunya/puzzles/p/{token_of(dunya({'A': '4 5', 'B': '?'}, '9', kind='playable'))}/"
    assert verdict(client.post(url, {"check": 1}, follow=True)) == "right"


def test_an_answer_needs_the_csrf_token():
    assert Client(enforce_csrf_checks=True).post(KING, {"answer": "S play 3c"}).status_code == 403


def test_a_house_ruling_is_announced(client):
    assert parse(client.get("/en/dunya/puzzles/set/beyond-infinity/")).select("main .notice.warning")
    assert not parse(client.get(KING)).select("main .notice.warning")


@games
def test_every_rule_but_stalemate_opens_a_puzzle_in_place(client, game):
    without = []
    for rule in content(game).rules:
        if (url := puzzles_on_rule[0](game, rule)) is None:
            without.append(rule)
            continue
        fragment = parse(client.get(url, headers=HTMX | {"HX-Target": "rule-puzzle"}, follow=True))
        assert fragment.select("form.quiz [name=in_place]")
        assert not fragment.select("h1")
    assert set(without) <= {"stalemate"}


def test_answering_in_place_leaves_the_address_of_the_rule(client):
    assert "HX-Replace-Url" not in client.post(KING, {"answer": "S play 3c", "in_place": 1}, headers=HTMX)


@games
def test_the_daily_puzzle_is_the_same_for_everyone_in_either_language(game):
    arabic, english = (Client().get(f"/{code}/{game}/puzzles/daily/").url for code in ("ar", "en"))
    assert arabic.removeprefix("/ar") == english.removeprefix("/en")


def test_making_the_contract_goes_on_card_by_card(client):
    question = next(
        question
        for seed in range(50)
        if (question := generate(TOUTI, "make-contract", 3, Random(seed))).asked.goes_on(
            question, next(option.move for option in question.solution.options if option.right)
        )
    )
    page = parse(client.get(f"/en/touti/puzzles/p/{token_of(question)}/", {"answer": question.solution.answers[0]}))
    following = from_token(TOUTI, urlsplit(page.select_one("[rel=next]")["href"]).path.split("/")[-2])
    assert len(following.position.hand("S")) < 5


def test_the_sitemap_lists_the_curated_puzzles(client):
    assert KING in client.get("/sitemap.xml").content.decode()


@pytest.mark.parametrize("path", ["set/nothing/", "theme/nothing/1/", "theme/beating/4/", "rule/nothing/"])
def test_an_unknown_address_is_not_found(client, path):
    assert client.get(f"/en/touti/puzzles/{path}").status_code == 404


def test_a_link_once_released_keeps_opening(client):
    url = "/en/touti/puzzles/p/126KvRovG7zuEr2C-MQb5wySZrh6ABJ5pMj6P6MAzIUgBMHINYwE/"
    assert verdict(client.get(url, {"answer": "S play 3c", "theme": "retired", "level": "x", "day": "no"})) == "right"


@pytest.mark.parametrize("token", [token_of(EVERY_CURATED[0])[:-4], token_of(EVERY_CURATED[-1]), pack(7), pack([])])
def test_a_damaged_link_says_so(client, token):
    response = client.get(f"/en/touti/puzzles/p/{token}/")
    assert response.status_code == 400
    assert "link" in parse(response).select_one("main .notice.error").text


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_a_link_made_by_hand_is_drawn_or_refused(rf, data):
    question = data.draw(st.sampled_from(EVERY_CURATED))
    game = question.game
    moves = [str(move) for each in EVERY_CURATED if each.game is game for move in (*each.then, *each.among)]
    moves = st.sampled_from([*moves, *map(str, game.attempts(question.position))])
    changes = {
        "then": st.lists(moves, max_size=2),
        "move": moves,
        "among": st.lists(moves, max_size=3),
        "open": st.booleans(),
        "seat": st.sampled_from(game.grammar.seats),
        "viewer": st.sampled_from(game.grammar.seats),
        "cards": st.lists(st.sampled_from(game.cards), max_size=3),
        "totals": st.lists(st.integers(0, 700), max_size=3),
    }
    ask = data.draw(st.fixed_dictionaries({"kind": st.sampled_from(list(question_part(game).kinds))}, optional=changes))
    try:
        opened = from_token(game, pack([question.scenario.write(), {**question.ask, **ask}, 1]))
    except LinkError:
        return
    for option in opened.solution.options[:3]:
        view = present(opened, Attempt((option.value,), submitted=True))
        assert "data-verdict" in render_to_string("puzzles/question.html", {"question": view}, rf.get("/"))


def test_a_test_shows_no_hidden_card_and_nothing_of_the_answer(rf):
    hands = {"N": "1o", "E": "3b", "S": "3c 4c", "W": "12e 11e"}
    question = touti(hands, trick="12c 5c", kind="move")
    view = present(question, Attempt(("S play 4c",), submitted=True), mode=Mode.TEST, method="get")
    html = unescape(render_to_string("puzzles/question.html", {"question": view}, rf.get("/")))
    assert not any(f'{card}"' in html for card in ("1o", "3b", "12e", "11e"))
    assert not any(sign in html for sign in ("data-verdict", "data-rule", "is-right", "is-wrong", "reveal"))

"""Each kind of question, at a table whose answer a player can check against the rules."""

import pytest
from django.template.loader import render_to_string

from quiz.puzzles import Attempt, Form, Hint, Mode, Question, judged, mark, present
from quiz.puzzles.question import question_part
from rules.engine import GAMES, Scenario
from tests.support.questions import dunya, touti

TRICK = ["N play 12c", "E play 3c", "S play 1e", "W play 7c"]
RUFF = ["N play 1c", "E play 3c", "S play 2o", "W play 7c"]
LAST = {"N": "1c", "E": "12c", "S": "4c", "W": "5c"}
OPEN = {"N": "12c 4e", "E": "3c 2c", "S": "5c 6e", "W": "7c 7e"}
ENDING = {"N": "5e 6e", "E": "3c 7e", "S": "1c 4c", "W": "2b 4b"}
AUCTION = {"dealer": "W", "trump": None, "turn": None, "contract": None}
PAIR = {"hands": {"S": "12o 11o 1c"}, "moves": ["N play 4c", "E play 5c", "S play 1c", "W play 6c"]}
DRAW = {"A": "draw2 4", "B": "deny draw3 9", "C": "? ?"}
OVER = {"A": "5", "B": "stop 7 | 3", "C": "16 | | 2"}

CASES = [
    (touti({"S": "3c 4c 1e"}, trick="12c 5c", kind="move"), ["S play 3c"]),
    (touti({"S": "3c 4c 1c"}, trick="12c 2o", kind="playable"), ["S play 3c", "S play 4c", "S play 1c"]),
    (touti({"S": "3o 4b"}, trick="1c 5c", kind="allowed", move="S play 4b"), ["no"]),
    (touti({"S": "1e 2e"}, moves=TRICK, kind="turn"), ["E"]),
    (touti({"S": "1e 2e"}, moves=TRICK, kind="winning-card"), ["3c"]),
    (touti({"S": "2o 2e"}, moves=RUFF, kind="trick-winner"), ["S"]),
    (touti({"S": "1e 2e"}, moves=TRICK, kind="trick-points"), ["25"]),
    (touti({"S": "1e"}, moves=TRICK, kind="trick-points"), ["35"]),
    (touti(kind="strongest", cards=["12c", "3c", "7c"]), ["3c"]),
    (touti(kind="card-points", cards=["1c", "11o", "10b", "7c"]), ["16"]),
    (touti(kind="missing-card", cards=[f"{rank}c" for rank in (1, 2, 3, 4, 5, 6, 7, 11, 12)]), ["10"]),
    (touti(OPEN, kind="offender", open=True, then=["N play 12c", "E play 2c", "S play 5c", "W play 7c"]), ["E"]),
    (touti(OPEN, kind="offender", open=True, then=["N play 12c", "E play 3c", "S play 5c", "W play 7c"]), ["nobody"]),
    (touti(table=AUCTION, moves=["N bid 90", "E pass"], kind="lowest-bid"), ["100"]),
    (touti(table=AUCTION, kind="declarer", then=["N bid 70", "E bid 80", "S pass", "W pass", "N pass"]), ["E"]),
    (touti(**PAIR, bid=90, kind="ghna-worth", move="S ghna o"), ["40"]),
    (touti(**PAIR, bid=80, kind="ghna-worth", move="S ghna o"), ["0"]),
    (touti(LAST, points=(65, 40), kind="round-score", last_trick=True), ["NS 90"]),
    (touti(LAST, points=(64, 41), kind="round-score", last_trick=True), ["EW 90"]),
    (touti(LAST, points=(64, 41), kind="team-points", seat="S", last_trick=True), ["89"]),
    (touti(LAST, points=(65, 40), kind="match-winner", totals=[510, 590], last_trick=True), ["NS"]),
    (touti(LAST, points=(65, 40), kind="match-winner", totals=[500, 590], last_trick=True), ["nobody"]),
    # The ace first drops East's bare 3; led to by the 4, the 3 would take a trick.
    (touti(ENDING, points=(59, 37), kind="make-contract", open=True, table={"turn": "S"}), ["S play 1c"]),
    (touti(kind="partner", seat="E"), ["W"]),
    (touti(table=AUCTION, kind="next-dealer"), ["N"]),
    (dunya({"A": "4 7 7 stop", "B": "?"}, "7", kind="move"), ["A play 7", "A play 7 7", "A play stop"]),
    (dunya({"A": "4 5 6", "B": "?"}, "9 five-or-less", kind="playable"), ["A play 4", "A play 5"]),
    (dunya({"A": "4 5", "B": "?"}, "9", kind="playable"), []),
    (dunya({"A": "4 | 12", "B": "?"}, "9", kind="allowed", move="A play 12"), ["no"]),
    (dunya({"A": "stop 4", "B": "?", "C": "?"}, kind="turn", then=["A play stop", "B accept"]), ["C"]),
    (dunya({"A": "4", "B": "?"}, "9 stop deny", kind="lowest-number"), ["9"]),
    (dunya({"A": "4", "B": "?"}, "9 five-or-less stop", kind="highest-number"), ["5"]),
    (dunya(DRAW, kind="who-draws", then=["A play draw2", "B play deny"]), ["nobody"]),
    (dunya(DRAW, kind="cards-drawn", seat="C", then=["A play draw2", "B accept", "B play draw3", "C accept"]), ["3"]),
    (dunya({"A": "| | 4 9", "B": "?"}, "7", kind="who-takes-pile", then=["A flip 0"]), ["A"]),
    (dunya({"A": "4 9", "B": "?"}, "7", kind="hand-size", seat="A", then=["A play 9"]), ["1"]),
    (dunya({"A": "bottom-up 2", "B": "?"}, "stop 3 8", kind="lifted", then=["A play bottom-up"]), ["1"]),
    (dunya(OVER, moves=["A play 5"], kind="count", seat="B", open=True), ["30"]),
    (dunya(OVER, moves=["A play 5"], kind="loser", open=True), ["B"]),
    (dunya({"A": "5 | | 9", "B": "?"}, kind="winner", then=["A play 5"]), ["nobody"]),
    (dunya(DRAW, kind="starter", seat="C"), ["C"]),
    (dunya(DRAW, kind="dealt"), ["12"]),
    (dunya(DRAW, kind="free-seats"), ["5"]),
]
cases = pytest.mark.parametrize(("question", "answers"), CASES, ids=[question.kind for question, _ in CASES])


@cases
def test_the_engine_finds_the_answer_that_the_rules_give(question, answers):
    assert list(question.solution.answers) == answers


@cases
def test_every_right_answer_is_accepted_and_any_other_gets_a_reason(question, answers):
    solution = question.solution
    values = [option.value for option in solution.options]
    if solution.form is Form.EVERY:
        right, wrong = [answers], [sorted(set(answers) ^ {value}) for value in values]
    else:
        right, wrong = [[each] for each in answers], [[each] for each in values if each not in answers] or [["999"]]
    assert all(mark(question, answer).right for answer in right)
    for answer in wrong:
        marking = mark(question, answer)
        assert not marking.right
        assert marking.reasons
        assert marking.rules or question.asked.asks_skill


@cases
def test_a_question_survives_being_stored(question, answers):
    assert Question.load(question.dump()) == question


@cases
def test_a_question_is_drawn_in_every_mode(question, answers, language, rf):
    given = answers if question.solution.form is Form.EVERY else answers[:1]
    for mode in Mode:
        for attempt in (Attempt(hint=Hint.ANSWER), Attempt(tuple(given), submitted=True)):
            view = present(question, attempt, mode=mode)
            html = render_to_string("puzzles/question.html", {"question": view}, rf.get("/"))
            is_marked = attempt.submitted and mode in (Mode.PRACTICE, Mode.REVIEW)
            assert ('data-verdict="right"' in html) == is_marked
            assert "%(" not in html


def test_every_kind_has_a_case():
    in_test_judged = {"still-out", *(skill.kind for game in GAMES.values() for skill in judged.skills(game))}
    kinds = {name for game in GAMES.values() for name in question_part(game).kinds}
    assert kinds - in_test_judged == {question.kind for question, _ in CASES}


@pytest.mark.parametrize(
    ("ask", "complaint"),
    [
        ({"kind": "riddle"}, "ask.kind"),
        ({"kind": "allowed"}, "needs `move`"),
        ({"kind": "move", "answer": "S play 3c"}, "ask.answer"),
        ({"kind": "move", "among": ["S play 4c"]}, "no option is right"),
        ({"kind": "turn", "then": ["S play 4c"]}, "cannot be made"),
        ({"kind": "trick-points", "choices": [1, 2]}, "not among"),
    ],
)
def test_a_question_without_an_answer_is_refused(ask, complaint):
    scenario: Scenario = touti({"S": "3c 4c"}, trick="12c 5c", kind="move").scenario
    with pytest.raises(ValueError, match=complaint):
        Question.read(scenario, ask)

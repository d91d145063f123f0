import pytest

from quiz.puzzles import curated
from quiz.puzzles.generator import is_fair, options_that_differ
from quiz.puzzles.links import token_of
from rules.content import ContentError
from rules.engine import GAMES
from tests.support.questions import dunya, touti

TOUTI, DUNYA = GAMES["touti"], GAMES["dunya"]

# Worked out from the rules. An id is an address, so none may leave this table.
ANSWERS = {
    "cups-led": "5c",
    "king-and-three": "3e",
    "king-on-the-table": "3c",
    "ace-out-of-reach": "12b 5b",
    "tempting-trump": "no",
    "partners-knight": "1e 12e",
    "no-swords": "2o",
    "partners-ace": "6c",
    "little-trump": "W",
    "cut-before-you": "1c 4c",
    "three-trumps": "3e 12e",
    "outgunned": "6b 2b",
    "partner-has-cut": "11o",
    "trumps-led": "1e 12e",
    "neither-suit": "1e 7e 3b 2b",
    "stray-ace": "7b",
    "rich-trick": "27",
    "something-is-wrong": "W",
    "first-word": "E",
    "opening-bid": "70 100",
    "over-eighty": "90",
    "big-jump": "yes",
    "second-thoughts": "no",
    "last-one-in": "N",
    "four-passes": "nobody",
    "ace-after-passing": "yes",
    "signal-to-nobody": "no",
    "late-signal": "no",
    "opening-lead": "E",
    "pair-of-trumps": "40",
    "pair-of-cups": "20",
    "forty-at-eighty": "0",
    "ghna-at-seventy": "no",
    "defenders-pair": "no",
    "ghna-at-once": "no",
    "partners-trick": "yes",
    "king-has-gone": "no",
    "on-sixteen": "16 stop draw2",
    "under-the-luck": "9 12",
    "five-on-twelve": "2 5",
    "limit-and-stop": "4",
    "six-on-fourteen": "6",
    "draw-on-draw": "no",
    "two-draws": "3",
    "way-out": "deny",
    "after-denying": "B",
    "stop-for-two": "A",
    "pile-and-pit": "A",
    "two-pits": "B",
    "after-the-pile": "B",
    "luck-at-the-bottom": "1",
    "hit-or-miss-a-four": "B",
    "table-card-early": "11",
    "luck-left-over": "40",
    "beyond-infinity": "11 13",
    "draw-sent-back": "A",
    "unwanted-gift": "2",
}
FILE = """
id = "family"
title = { en = "Family", ar = "عائلة" }
[[puzzles]]
id = "one"
title = { en = "One", ar = "واحد" }
ask = { kind = "move", rule = "beat" }
position = { hands = { N = ["?"], E = ["?"], S = ["3c", "4c"], W = ["?", "?"] }, trump = "o", turn = "S", trick = ["12c", "5c"] }
"""  # noqa: E501


@pytest.mark.parametrize(("puzzle_id", "answer"), ANSWERS.items())
def test_the_engine_gives_the_answer_of_the_rules(puzzle_id, answer):
    puzzle = curated.puzzles(TOUTI).get(puzzle_id) or curated.puzzles(DUNYA)[puzzle_id]
    assert [value.split()[-1] for value in puzzle.question.solution.answers] == answer.split()


def test_each_family_has_at_least_fifteen():
    sizes = {family.id: len(family.puzzles) for game in GAMES.values() for family in curated.families(game)}
    assert all(sizes[family] >= 15 for family in ("tricks", "announcements", "luck-cards"))


def test_a_sound_file_loads(tmp_path):
    (tmp_path / "family.toml").write_text(FILE, encoding="utf-8")
    assert curated.load_families(TOUTI, tmp_path)[0].puzzles[0].question.solution.answers == ("S play 3c",)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('rule = "beat"', 'rule = "bluff"', "unknown rule id"),
        ('rule = "beat"', 'want = ["S play 3c"]', "stores an answer"),
        ('rule = "beat"', 'among = ["S play 4c"]', "no option is right"),
        (', ar = "واحد"', "", "missing translation"),
    ],
)
def test_a_faulty_file_is_refused(tmp_path, old, new, complaint):
    (tmp_path / "family.toml").write_text(FILE.replace(old, new), encoding="utf-8")
    with pytest.raises(ContentError, match=complaint):
        curated.load_families(TOUTI, tmp_path)


@pytest.mark.parametrize(
    ("question", "fair"),
    [
        (touti({"S": "3c 4c"}, trick="12c 5c", kind="move"), True),
        (dunya({"A": "4 9", "B": "?"}, "7", kind="playable"), True),
        (dunya({"A": "4 9", "B": "?"}, "7 infinity", kind="playable"), False),
        # The refusal is published, but `free_pickup` lifts it.
        (dunya({"A": "4 9", "B": "?"}, "7", kind="allowed", move="A take"), False),
        (dunya({"A": "draw2 9", "B": "? ?"}, kind="who-draws", then=["A play draw2", "B play reflect"]), False),
    ],
)
def test_a_question_is_fair_only_if_every_table_agrees(question, fair):
    assert is_fair(question) is fair


@pytest.mark.parametrize(
    ("question", "differing"),
    [
        (touti({"S": "3c 4c"}, trick="12c 5c", kind="move"), []),
        (touti({"S": "2o 4e"}, trick="12c 5o", kind="move"), ["free_undertrump"]),
    ],
)
def test_a_published_rule_that_a_table_may_overrule_is_fair_and_says_which_game_it_means(client, question, differing):
    assert (is_fair(question), options_that_differ(question)) == (True, differing)
    client.cookies["touti_options"] = "free_undertrump"
    page = client.get(f"/en/touti/puzzles/p/{token_of(question)}/").text
    assert ("Answer by the published rules" in page) == bool(differing)

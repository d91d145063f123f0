"""Compare what the learners were told with what the database holds."""

import json
from collections import Counter, defaultdict
from hashlib import sha256

from tests.support.processes import hakam

NOT_PUZZLES = ("test:", "play:", "theme:", "round:")


def stored_rows(data_dir, **settings):
    """Every row's fields, by model."""
    rows = defaultdict(list)
    for row in json.loads(hakam("dumpdata", "--skip-checks", data_dir=data_dir, **settings).stdout):
        rows[row["model"]].append(row["fields"] | {"id": row["pk"]})
    return rows


def discrepancies(learners, rows):
    """A line for each acknowledged write that is missing or there twice."""
    return [
        f"{subject}: acknowledged {told}, stored {stored}"
        for compare in (_puzzles, _tests, _games, _sheets)
        for subject, told, stored in compare(learners, rows)
        if told != stored
    ]


def _row_at(path, rows):
    return next((row for row in rows if f"/{row['key']}/" in path), defaultdict(list))


def _puzzles(learners, rows):
    owners = {device["cookie_digest"]: device["learner"] for device in rows["quiz.device"]}
    for learner in (each for each in learners if each.ledger.puzzles):
        owner = owners.get(sha256(learner.cookies["learner"].value.encode()).hexdigest())
        answers = [answer for answer in rows["quiz.answer"] if answer["learner"] == owner]
        marks = [answer["right"] for answer in answers if not answer["key"].startswith(NOT_PUZZLES)]
        yield f"learner {owner}'s puzzles", Counter(learner.ledger.puzzles.values()), Counter(marks)
        counted = sum(each["known"] + each["missed"] for each in rows["quiz.memory"] if each["learner"] == owner)
        yield f"learner {owner}'s rules met", sum(len(answer["rules"]) for answer in answers), counted


def _tests(learners, rows):
    for learner in learners:
        for path, answers in learner.ledger.tests.items():
            yield path, answers, [response["answer"] for response in _row_at(path, rows["quiz.sitting"])["responses"]]


def _games(learners, rows):
    for learner in learners:
        for path, taps in learner.ledger.games.items():
            game = _row_at(path, rows["tutorials.practicegame"])
            yield path, (len(taps), taps[-1]), (game["counter"], game["last_tap"])


def _sheets(learners, rows):
    for sheet in {learner.sheet for learner in learners}:
        told = [token for learner in learners if learner.sheet == sheet for token in learner.ledger.rounds]
        yield sheet, sorted(told), sorted(each["token"] for each in _row_at(sheet, rows["rules.sheet"])["rounds"])

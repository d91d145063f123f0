from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from quiz.models import Answer, Bookmark, Learner, Paper, Sitting
from rules import pruning
from rules.models import Sheet
from tutorials.models import PracticeGame

pytestmark = pytest.mark.django_db
MODELS = {"sheets": Sheet, "games": PracticeGame, "tests": Paper, "learners": Learner}


def prune(*arguments):
    call_command("prune", *arguments, stdout=(said := StringIO()))
    return said.getvalue()


def ago(days):
    return timezone.now() - timedelta(days=days)


def aged(model, days, **fields):
    row = model.objects.create(**fields)
    model.objects.filter(pk=row.pk).update(**{"updated" if hasattr(row, "updated") else "created": ago(days)})
    return row


def counts():
    return {name: model.objects.count() for name, model in MODELS.items()}


@pytest.fixture(autouse=True)
def one_old_and_one_recent_of_each(db):
    for days in (31, 29):
        aged(Sheet, days)
        aged(PracticeGame, days, players=4, level=0, deal={})
        aged(Paper, days, questions=[])
        aged(Learner, days)


@pytest.mark.parametrize("name", MODELS)
def test_only_the_old_rows_of_the_named_kind_go(name):
    assert f"{name}: would remove 1 " in prune(name, "--days=30", "--dry-run")
    assert counts() == dict.fromkeys(MODELS, 2)
    assert f"{name}: removed 1 " in prune(name, "--days=30")
    assert counts() == dict.fromkeys(MODELS, 2) | {name: 1}
    assert "removed 0 " in prune(name, "--days=30")


def test_unasked_only_what_never_had_a_link_goes(monkeypatch):
    assert "sheets: kept 1," in prune("--days=30")
    assert counts() == dict.fromkeys(MODELS, 2)
    monkeypatch.setitem(pruning.kinds, "x", pruning.Prunable("x", "", pruning.kinds["games"].unused_since, False))
    prune("--days=30")
    assert counts() == dict.fromkeys(MODELS, 2) | {"games": 1}


def test_an_old_row_that_is_still_in_use_stays():
    answering, reading, sitting = (aged(Learner, 90) for _ in range(3))
    for key, days in (("old", 90), ("new", 1)):
        Answer.objects.create(learner=answering, key=key, rules=[], right=True, given=ago(days))
    Bookmark.objects.create(learner=reading, updated=ago(1))
    aged(Sitting, 1, learner=sitting, paper=aged(Paper, 90, questions=[]), places=[])
    prune("tests", "learners", "--days=30")
    assert (Learner.objects.count(), Answer.objects.count(), Sitting.objects.count()) == (4, 2, 1)


def test_more_rows_than_a_batch_all_go(monkeypatch):
    monkeypatch.setattr(pruning, "BATCH", 1)
    assert "removed 2 " in prune("sheets", "--days=1")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["sheets", "shets", "--days=1"], "no kind called 'shets'"),
        (["sheets", "--days=0"], "from 1 to"),
        ([], "--days"),
    ],
)
def test_a_mistyped_command_removes_nothing(arguments, message):
    with pytest.raises(CommandError, match=message):
        prune(*arguments)
    assert counts() == dict.fromkeys(MODELS, 2)

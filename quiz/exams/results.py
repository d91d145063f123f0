"""What a finished sitting shows."""

from collections import Counter
from dataclasses import dataclass

from django.utils.translation import gettext as _

from quiz.models import Sitting
from quiz.progress.overview import tracked_rules
from quiz.puzzles import Attempt, Mode, QuestionView, present
from rules.content import Rule, content
from rules.engine import AnyGame

READY_SHARE = 0.85
NEARLY_SHARE = 0.6
MOST_WEAK_RULES = 3


@dataclass(frozen=True, slots=True)
class Replay:
    right: bool
    rule: Rule | None
    question: QuestionView


def judgement(sitting: Sitting) -> str:
    share = sitting.score / sitting.total
    if share == 1:
        return _("Not a single mistake")
    if sitting.is_redo:
        return _("Some still need another look")
    if share >= READY_SHARE:
        return _("Ready for the table")
    return _("Nearly ready for the table") if share >= NEARLY_SHARE else _("More practice will help")


def replays(game: AnyGame, sitting: Sitting) -> list[Replay]:
    shown = []
    for place, response in sitting.marked:
        question = sitting.paper.question(place)
        view = present(question, Attempt.final(response["answer"]), mode=Mode.REVIEW)
        shown.append(Replay(response["right"], content(game).rules.get(question.chief_rule), view))
    return shown


def weakest_rules(game: AnyGame, sitting: Sitting) -> list[tuple[Rule, int]]:
    """The rules most often missed, each with its count."""
    rules = tracked_rules(game)
    missed = (rule for response in sitting.responses if not response["right"] for rule in response["rules"])
    counts = Counter(rule for rule in missed if rule in rules)
    return [(rules[rule], count) for rule, count in counts.most_common(MOST_WEAK_RULES)]

"""What the desk's first page shows."""

from itertools import islice
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Count, Min
from django.http import HttpRequest

from rules.desk import misses
from rules.desk.grouping import open_groups
from rules.desk.models import Question, Report, State
from rules.desk.publishing import Target, publisher
from rules.desk.questions import answer_at
from rules.desk.reports import page_name

GROUPS_A_PAGE = 10
MOST_LISTED = 5


def home_context(request: HttpRequest) -> dict[str, Any]:
    groups, reports = open_groups(), Report.objects.filter(closed=None).order_by("-pk")
    return {
        "groups": Paginator(groups, GROUPS_A_PAGE).get_page(request.GET.get("page")),
        "open_questions": sum(len(group.questions) for group in groups),
        "still_waiting": _still_waiting(),
        "reports": [(each, page_name(each.page)) for each in reports[:MOST_LISTED]],
        "open_reports": reports.count(),
        "miss_lists": [(each, list(islice(each.most_first(), MOST_LISTED))) for each in misses.lists],
        "publishers_notices": publisher().notices_template,
    }


def _still_waiting() -> list[tuple[Question, int]]:
    """For each answer that its askers cannot see, the first of them and how many they are."""
    answered = Question.objects.filter(state__in=[State.MATCHED, State.WRITTEN])
    answers = answered.values_list("answer_game", "answer_kind", "answer_id").annotate(Min("pk"), Count("pk"))
    waiting = {first: count for *target, first, count in answers if answer_at(Target(*target)) is None}
    return [(each, waiting[each.pk]) for each in Question.objects.filter(pk__in=waiting).order_by("pk")]

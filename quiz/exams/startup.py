from collections.abc import Iterator

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from quiz.exams.sitting import own_sittings
from quiz.progress import suggestions
from quiz.progress.merging import merged
from quiz.progress.models import Learner
from quiz.progress.suggestions import Suggestion, Urgency
from rules.engine import GAMES, AnyGame
from rules.web import sitemap


def ready() -> None:
    sitemap.register(_pages)
    suggestions.register(_suggest)
    merged.connect(_move_sittings)


def _pages() -> Iterator[str]:
    return (reverse("exams:index", args=[game]) for game in GAMES)


def _suggest(request: HttpRequest, game: AnyGame) -> Suggestion:
    latest = own_sittings(request, game).first()
    if latest and not latest.finished:
        place = _("Question %(number)s of %(total)s") % {"number": latest.number, "total": latest.total}
        url = latest.get_absolute_url()
        return Suggestion(Urgency.UNFINISHED, "flag", _("Continue your test"), place, url, latest.updated)
    detail = _("Twenty questions across the whole game")
    if latest and not latest.is_redo:
        detail = _("Last time: %(score)d of %(total)d") % {"score": latest.score, "total": latest.total}
    return Suggestion(Urgency.ANY_TIME, "flag", _("Take the test"), detail, reverse("exams:index", args=[game]))


def _move_sittings(kept: Learner, absorbed: Learner, **kwargs: object) -> None:
    absorbed.sittings.update(learner=kept)

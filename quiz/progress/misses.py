"""The rules that learners miss most, for the editor's desk."""

from collections.abc import Iterator

from django.db.models import Sum
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from quiz.models import Memory
from rules.content import content
from rules.desk.misses import Missed, MissList
from rules.parts import INSTALLED_GAMES


def _rules() -> Iterator[Missed]:
    totals = Memory.objects.values_list("game", "rule").annotate(misses=Sum("missed"), right=Sum("known"))
    for game_id, rule_id, misses, right in totals.filter(misses__gt=0).order_by("-misses", "right", "rule"):
        if (game := INSTALLED_GAMES.get(game_id)) and (rule := content(game).rules.get(rule_id)):
            yield Missed(game, str(rule.title), reverse("reading:rule", args=[game, rule_id]), misses, misses + right)


MISSED_RULES = MissList("rules", _("The rules that learners miss most"), _rules)

"""What this app adds to the site: its menus, its sitemap entries, its links from the rules, and its checks."""

from collections.abc import Iterator
from typing import Any

from django.core import checks
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from quiz import previews
from quiz.exams.classes import CLASS
from quiz.exams.sitting import suggest_test
from quiz.night.running import NIGHT
from quiz.progress.misses import MISSED_RULES
from quiz.progress.overview import progress_sources
from quiz.pruning import LEARNERS, TESTS
from quiz.puzzles import curated
from quiz.puzzles.generator import askable_rules
from quiz.puzzles.recipes import puzzle_part
from rules import navigation, pruning
from rules.checks import loading_errors
from rules.desk import misses
from rules.engine import AnyGame
from rules.navigation import Entry, Menu, menus
from rules.previews import subjects
from rules.rooms import kinds


def register() -> None:
    checks.register(check_puzzles, "content")
    kinds.register(CLASS)
    kinds.register(NIGHT)
    navigation.sitemap.append(_pages)
    misses.lists.append(MISSED_RULES)
    pruning.register(TESTS)
    pruning.register(LEARNERS)
    navigation.puzzles_on_rule.append(_puzzle_on)
    progress_sources.append(lambda request, game: [suggest_test(request, game)])
    subjects["puzzles:curated"] = previews.of_curated
    subjects["puzzles:shared"] = previews.of_shared
    subjects["puzzles:dated"] = previews.of_daily
    subjects["exams:shared"] = previews.of_result
    menus[Menu.PRACTISE] += [
        Entry("puzzles:index", pgettext_lazy("tab", "Puzzles"), puzzle_part.has),
        Entry("exams:index", pgettext_lazy("tab", "Test"), puzzle_part.has, rank=2),
        Entry("night:index", NIGHT.title, puzzle_part.has, rank=3),
    ]
    label, detail = pgettext_lazy("guide", "Test yourself"), _("Find out whether you are ready for the table")
    menus[Menu.ONWARD].append(Entry("exams:index", label, puzzle_part.has, rank=1, icon="trophy", detail=detail))
    navigation.footer.append(Entry("progress:page", pgettext_lazy("tab", "My progress")))


def warm_up() -> None:
    for game in puzzle_part:
        curated.puzzles(game)
        askable_rules(game)


def check_puzzles(**kwargs: Any) -> list[checks.CheckMessage]:
    return loading_errors(curated.families, curated.curated_folder, "quiz.E001")


def _pages(game: AnyGame) -> Iterator[str]:
    if game in puzzle_part:
        yield from (reverse(route, args=[game]) for route in ("exams:index", "night:index", "puzzles:index"))
        yield from (reverse("puzzles:curated", args=[game, each]) for each in curated.puzzles(game))


def _puzzle_on(game: AnyGame, rule: str) -> str | None:
    has_one = game in puzzle_part and (rule in askable_rules(game) or curated.on_rule(game, rule))
    return reverse("puzzles:rule", args=[game, rule]) if has_one else None

"""What this app adds to the site: its menus, its sitemap entries, what search finds in it, and its checks."""

from collections.abc import Iterator

from django.core import checks
from django.urls import register_converter, reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rules import navigation, pruning, search
from rules.checks import check_content
from rules.content import content
from rules.edits import watcher
from rules.engine import AnyGame
from rules.live.pruning import PRUNABLE as LIVE_ROWS
from rules.models import Sheet
from rules.navigation import Entry, Menu, menus
from rules.parts import GameConverter
from rules.reading.tips import tips_document
from rules.referee.part import referee_part
from rules.score.match import score_part
from rules.search import sources
from rules.search.answers import asking


def register() -> None:
    register_converter(GameConverter, "game")
    checks.register(check_content, "content")
    navigation.sitemap.append(reading_paths)
    for kind in LIVE_ROWS:
        pruning.register(kind)
    pruning.register(pruning.Prunable("sheets", "score sheets", lambda then: Sheet.objects.filter(updated__lt=then)))
    for source in (sources.guide, sources.cards, sources.terms, sources.rules, sources.questions, tips_document):
        search.register(source)
    menus[Menu.LOOK_UP] += [
        Entry("reading:game", pgettext_lazy("tab", "In five minutes")),
        Entry("reading:rules", pgettext_lazy("tab", "Rules"), also="reading:rule"),
        Entry(
            "reading:faq", pgettext_lazy("tab", "Questions"), lambda game: content(game).faq, also="reading:question"
        ),
        Entry("reading:cards", pgettext_lazy("tab", "Cards"), lambda game: content(game).deck),
        Entry("reading:glossary", pgettext_lazy("tab", "Glossary"), lambda game: content(game).glossary),
        Entry("reading:summary", pgettext_lazy("tab", "Summary"), lambda game: content(game).summary),
    ]
    tips = Entry("reading:tips", pgettext_lazy("tab", "Mistakes and tips"), lambda game: content(game).guide.advice, 1)
    menus[Menu.LEARN].append(tips)
    menus[Menu.TABLE] += [
        Entry("referee:page", pgettext_lazy("tab", "Referee"), referee_part.has),
        Entry("score:index", pgettext_lazy("tab", "Score sheet"), score_part.has),
        Entry(
            "referee:agree", pgettext_lazy("tab", "House rules"), lambda game: game.options, also="referee:agreement"
        ),
    ]
    menus[Menu.ONWARD] += [
        Entry(
            "reading:rules", _("Read all the rules"), rank=2, icon="book", detail=_("Each with an example on the table")
        ),
        Entry(
            "reading:summary",
            _("Print the summary"),
            lambda game: content(game).summary,
            rank=2,
            icon="print",
            detail=_("One sheet to keep beside the cards"),
        ),
    ]


def warm_up() -> None:
    """Slow work that a server does before its first request, and that other commands can do without."""
    asking.warm_up()  # First, so that it is made from the files alone.
    watcher.load_at_start()
    search.finder()


def reading_paths(game: AnyGame) -> Iterator[str]:
    yield from (link.url for link in navigation.links(Menu.LOOK_UP, game))
    if content(game).guide.advice:
        yield reverse("reading:tips", args=[game])
    yield from (reverse("reading:rule", args=[game, rule]) for rule in content(game).rules)
    yield from (reverse("reading:question", args=[game, entry]) for entry in content(game).faq)

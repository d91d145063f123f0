from collections.abc import Iterator

from django.urls import reverse

from rules.content import content
from rules.engine import GAMES
from rules.web import sitemap


def reading_paths() -> Iterator[str]:
    for game in GAMES.values():
        book = content(game)
        for page in ("game", "rules", "cards", "glossary", "summary", "faq"):
            yield reverse(f"reading:{page}", args=[game])
        yield from (reverse("reading:rule", args=[game, rule]) for rule in book.rules)
        yield from (reverse("reading:question", args=[game, entry]) for entry in book.faq)


def ready() -> None:
    sitemap.register(reading_paths)

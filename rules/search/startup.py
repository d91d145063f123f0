from rules.search import sources
from rules.search.documents import register
from rules.search.finder import finder


def ready() -> None:
    for source in (sources.guide, sources.cards, sources.terms, sources.rules, sources.questions):
        register(source)


def warm_up() -> None:
    finder()

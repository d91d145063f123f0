from rules.search import sources
from rules.search.documents import register


def ready() -> None:
    for source in (sources.cards, sources.terms, sources.rules, sources.questions):
        register(source)

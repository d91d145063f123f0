"""One game's search in the active language, for a phone with no signal: its index, its verdicts and their markup.

The markup is that of the results online. A script fills in `{question}`, `{choice}` and the rows of cards.
"""

from collections.abc import Container
from dataclasses import replace
from functools import cache

from django.http import HttpRequest, QueryDict
from django.template.loader import render_to_string

from rules.agreement import RULES, bearing_on
from rules.content import content
from rules.display.painter import draw_card
from rules.engine import AnyGame
from rules.languages import one_line
from rules.search import arabizi, on_topic, stems
from rules.search.answers import Answer, tables
from rules.search.documents import Document, in_all_languages
from rules.search.finder import finder
from rules.search.sources import FAQ
from rules.search.text import folding, words_of
from rules.search.views import Result
from rules.wording import wording


def exported(game: AnyGame, saved: Container[str]) -> dict[str, object]:
    """Only documents on the `saved` pages are found."""
    documents = [each for each in finder().documents if each.game is game and each.url().partition("#")[0] in saved]
    index = finder().exported(documents)
    drawing = _Drawing(game)
    verdicts = tables.exported(game, drawing.of)
    return {
        "game": game.id,
        "title": str(wording(game).title),
        **index,
        **folding(),
        **stems.affixes(),
        **arabizi.sounds(),
        "topic": on_topic.weights(),
        "documents": list(map(_document, documents)),
        "nothing": _results(query="?", topics=[(game, content(game).faq_topics)]),
        "verdicts": verdicts and verdicts | {"frames": drawing.frames, "cards": drawing.cards},
    }


def _results(**context: object) -> str:
    """Under the published rules, and without the element that holds them, so that several can be joined."""
    request = HttpRequest()
    request.GET = QueryDict(f"{RULES}=")
    html = one_line(render_to_string("search/results.html", {"request": request, **context}))
    return html.partition(">")[2].removesuffix("</div>")


def _document(document: Document) -> dict[str, object]:
    result = Result(document, str(document.title), [(str(line.text), line.basis) for line in document.lines])
    published = document.game.default_rules
    entry: dict[str, object] = {
        "game": document.game.id,
        "rule": document.rule,
        "weight": document.kind.weight,
        "swayedBy": [
            name
            for name in published.choices()
            if bearing_on(document.game, published.variants(name)[0], [document.rule or ""])
        ],
        "first": _results(results=[result]),
        "link": one_line(render_to_string("search/results.html#links", {"others": [result]})),
    }
    if document.kind is FAQ:
        book = content(document.game)
        wordings = in_all_languages(*(each.question for each in book.wordings(book.faq[document.id])))
        entry["wordings"] = [" ".join(words_of(each)) for each in wordings + document.approved]
        entry["near"] = _results(results=[result], is_near=True)
    return entry


class _Drawing:
    """Thousands of answers share a few frames, which differ only in their question and their cards."""

    def __init__(self, game: AnyGame) -> None:
        self.frames: list[str] = []
        self.cards: dict[str, str] = {}
        self._game = game
        self._frame = cache(self._new_frame)

    def of(self, answer: Answer) -> list[object]:
        rows = [ids for _label, ids in answer.cards]
        for each in {each for ids in rows for each in ids} - self.cards.keys():
            self.cards[each] = render_to_string("display/card.html", {"card": draw_card(self._game, each)})
        blank = replace(
            answer,
            question="{question}",
            choice=answer.choice and "{choice}",
            cards=tuple((label, ()) for label, _ids in answer.cards),
        )
        return [self._frame(blank), answer.question, answer.choice, rows]

    def _new_frame(self, answer: Answer) -> int:
        self.frames.append(_results(answer=answer, table_rules=self._game.default_rules))
        return len(self.frames) - 1

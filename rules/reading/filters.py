"""The FAQ, narrowed by `?card=` and `?topic=`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _

from rules.content import Content, FaqEntry
from rules.content.schema import FaqTopic
from rules.display import CardView, Mark, draw_card, link
from rules.navigation import Link
from rules.reading.subjects import answers_about, card_kinds
from rules.wording import isolated, wording

LONGEST_QUOTED = 40


@dataclass(frozen=True)
class FaqFilter:
    book: Content
    card: str = ""
    """A key of `answers_about`."""
    topic: str = ""

    @classmethod
    def read(cls, book: Content, query: QueryDict) -> tuple[Self, list[str]]:
        """What is understood of the query, and a message for each part that is not. A card stands for its kind."""
        card, topic, faults = query.get("card", "").strip(), query.get("topic", "").strip(), []
        card = next((kind.id for kind in card_kinds(book) if card in kind.cards), card)
        if card and card not in answers_about(book.game):
            faults.append(_("This game has no card called “%(name)s”. Choose one below.") % _quoted(card))
            card = ""
        if topic and topic not in {each.id for each in book.faq_topics}:
            faults.append(_("There is no topic called “%(name)s”. Choose one below.") % _quoted(topic))
            topic = ""
        return cls(book, card, topic), faults

    @property
    def url(self) -> str:
        query = {name: value for name, value in (("card", self.card), ("topic", self.topic)) if value}
        return reverse("reading:faq", args=[self.book.game], query=query)

    @property
    def topics(self) -> list[tuple[FaqTopic, list[FaqEntry]]]:
        """Those that have answers left, with them."""
        about = answers_about(self.book.game)[self.card] if self.card else self.book.faq
        chosen = (topic for topic in self.book.faq_topics if self.topic in ("", topic.id))
        found = ((topic, [each for each in topic.faq if each.answer and each.id in about]) for topic in chosen)
        return [(topic, entries) for topic, entries in found if entries]

    @property
    def count(self) -> int:
        return sum(len(entries) for _topic, entries in self.topics)

    @property
    def card_name(self) -> str:
        kind = next((kind for kind in card_kinds(self.book) if kind.id == self.card), None)
        return str(kind.name) if kind else wording(self.book.game).card(self.card)

    @property
    def any_card(self) -> Self:
        return replace(self, card="")

    @property
    def any_topic(self) -> Self:
        return replace(self, topic="")

    def card_choices(self) -> Iterator[CardView]:
        """A second tap lets go of a card. No tap leads to an empty list: the topic gives way instead."""
        for kind in sorted(card_kinds(self.book), key=lambda kind: len(kind.cards)):
            chosen = kind.id == self.card
            wanted = self.any_card if chosen else replace(self, card=kind.id)
            control = link(
                (wanted if wanted.count else wanted.any_topic).url, attrs={"aria-current": "true"} if chosen else {}
            )
            view = draw_card(self.book.game, kind.cards[0], control=control, mark=Mark.HIGHLIGHTED if chosen else None)
            yield replace(view, name=str(kind.name))

    def topic_choices(self) -> Iterator[Link]:
        yield Link(self.any_topic.url, _("All topics"), current=not self.topic)
        for topic in self.book.faq_topics:
            wanted = replace(self, topic=topic.id)
            if wanted.count or topic.id == self.topic:
                yield Link(wanted.url, str(topic.title), topic.id == self.topic, detail=str(wanted.count))


def _quoted(typed: str) -> dict[str, str]:
    return {"name": isolated("".join(filter(str.isprintable, typed[:LONGEST_QUOTED])))}

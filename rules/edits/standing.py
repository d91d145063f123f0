"""How an edit stands: whether visitors see it, and what releases have done to it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from django.db import models
from django.utils.translation import gettext_lazy, pgettext_lazy

from rules.content import Content, Text
from rules.content.library import released
from rules.edits.models import Action, Edit
from rules.edits.overlay import Data, Loss, all_published, is_in_files, lay_over
from rules.languages import LazyText
from rules.parts import INSTALLED_GAMES

LOSSES = {
    Loss.SUBJECT: gettext_lazy("What this is about is no longer on the site, so visitors do not see it."),
    Loss.RULE: gettext_lazy("A release has removed one of its rules. Visitors see it without that rule."),
    Loss.SOURCE: gettext_lazy("A release has removed its source. Visitors see it without one."),
    Loss.EXAMPLE: gettext_lazy(
        "The engine no longer rules on its example as it did. Visitors see it without the example."
    ),
}


class State(models.TextChoices):
    DRAFT = "draft", pgettext_lazy("state of an edit", "Draft")
    PUBLISHED = "published", pgettext_lazy("state of an edit", "Published")
    CHANGED = "changed", pgettext_lazy("state of an edit", "Published, with a newer draft")
    HIDDEN = "hidden", pgettext_lazy("state of an edit", "Not shown")
    WITHDRAWN = "withdrawn", pgettext_lazy("state of an edit", "Withdrawn")
    IN_FILES = "in-files", pgettext_lazy("state of an edit", "In the site’s files")


@dataclass(frozen=True)
class Rewritten:
    """A text beneath an edit, in one language."""

    language: str
    was: str
    now: str


@dataclass(frozen=True)
class Standing:
    edit: Edit
    state: State
    losses: tuple[LazyText, ...] = ()
    rewritten: tuple[Rewritten, ...] = ()

    @property
    def needs_attention(self) -> bool:
        return bool(self.losses or self.rewritten)


def standings(edits: Iterable[Edit]) -> list[Standing]:
    published, losses = all_published(), dict[str, list[Loss]]()
    for game in INSTALLED_GAMES.values():
        losses |= lay_over(released(game), published).losses
    return [_standing(edit, losses.get(edit.key, [])) for edit in edits]


def _standing(edit: Edit, losses: list[Loss]) -> Standing:
    if edit.game not in INSTALLED_GAMES:
        return Standing(edit, State.HIDDEN)
    book, has_draft = released(INSTALLED_GAMES[edit.game]), edit.last_action == Action.DRAFT
    if is_in_files(book, edit.key, edit.published_version if edit.published else 0):
        return Standing(edit, State.CHANGED if has_draft else State.IN_FILES)
    if edit.published is None:
        return Standing(edit, State.DRAFT if has_draft else State.WITHDRAWN)
    state = State.HIDDEN if Loss.SUBJECT in losses else State.CHANGED if has_draft else State.PUBLISHED
    now = text_beneath(book, edit.published)
    rewritten = tuple(
        Rewritten(language, was, now[on].get(language, ""))
        for on, texts in edit.beneath.items()
        for language, was in texts.items()
        if on in now and now[on].get(language) != was
    )
    return Standing(edit, state, tuple(LOSSES[loss] for loss in losses), rewritten)


def text_beneath(book: Content, data: Data) -> dict[str, dict[str, str]]:
    """The words of the rules that an entry cites, or of what any other edit is about."""
    subjects = data["rules"] if "rules" in data else [data["on"]]
    return {on: _by_language(_texts_of(book, on)) for on in subjects if book.subject(on)}


def _texts_of(book: Content, on: str) -> list[Text]:
    if on in book.rules:
        return [statement.text for statement in book.rules[on].statements]
    return [text for text in (book.faq[on].question, book.answering(book.faq[on]).answer) if text]


def _by_language(texts: list[Text]) -> dict[str, str]:
    pieces = defaultdict(list)
    for text in texts:
        for language, words in text.root.items():
            pieces[language].append(words.strip())
    return {language: " ".join(words) for language, words in pieces.items()}

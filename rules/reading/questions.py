"""The FAQ as pages show it, and as schema.org describes it."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from rules.content import Content, FaqEntry
from rules.languages import text_language

# Nothing in the data may close the script element that holds it.
SCRIPT_ESCAPES = {ord(sign): f"\\u{ord(sign):04x}" for sign in "<>&"}


@dataclass(frozen=True)
class Answered:
    asked: FaqEntry
    answer: FaqEntry
    """The entry that holds the answer, which is `asked` unless that is another wording."""
    other_wordings: tuple[FaqEntry, ...]


def answered(book: Content, entry: FaqEntry) -> Answered:
    return Answered(entry, book.answering(entry), tuple(each for each in book.wordings(entry) if each is not entry))


def structured_data(questions: Iterable[Answered]) -> SafeString:
    page = {
        "@context": "https://schema.org",
        "@type": "FAQPage",
        "inLanguage": text_language(),
        "mainEntity": [
            {
                "@type": "Question",
                "name": str(question.asked.question),
                "acceptedAnswer": {"@type": "Answer", "text": str(question.answer.answer)},
            }
            for question in questions
        ],
    }
    data = mark_safe(json.dumps(page, ensure_ascii=False).translate(SCRIPT_ESCAPES))  # noqa: S308
    return format_html('<script type="application/ld+json">{}</script>', data)

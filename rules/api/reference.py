"""`GET /GAME/rules` and `GET /GAME/faq`."""

from typing import Literal

from django.http import HttpRequest
from django.urls import reverse
from ninja import Router
from ninja.decorators import decorate_view
from pydantic import BaseModel, ConfigDict, Field

from rules.api.responses import ERRORS
from rules.api.schemas import DEFAULT_LANGUAGE, GameId, Language
from rules.content import Basis, Content, FaqEntry, content, schema
from rules.parts import INSTALLED_GAMES
from rules.web import reading_page

router = Router()
EDITOR_NOTES = "By the editor of this site, not the publisher."


class Source(BaseModel):
    """Another published description of the game, on which a statement rests."""

    id: str
    name: str
    url: str
    reports: str


def cited(source: schema.Source | None) -> Source | None:
    if source is None:
        return None
    return Source(id=source.id, name=str(source.name), url=source.url, reports=str(source.reports))


class Statement(BaseModel):
    id: str
    text: str
    basis: Basis
    source: Source | None
    option: str | None = Field(description="The option that must be on for this to hold.")


class Rule(BaseModel):
    id: str
    title: str
    url: str
    statements: list[Statement]
    editor_notes: list[str] = Field(description=EDITOR_NOTES)


class Rules(BaseModel):
    rules: list[Rule]


class FaqItem(BaseModel):
    # Its name in the released OpenAPI description.
    __qualname__ = "Question"
    model_config = ConfigDict(title=__qualname__)

    id: str
    question: str
    answer: str
    basis: Basis
    source: Source | None
    note: str | None = Field(description="Ours, not the publisher's.")
    rules: list[str]
    url: str
    editor: Literal["wrote", "reworded"] | None = Field(description="What the editor of this site did to the answer.")
    editor_notes: list[str] = Field(description=EDITOR_NOTES)


class Faq(BaseModel):
    faq: list[FaqItem]


@router.get("/{game}/rules", response={200: Rules, **ERRORS}, operation_id="rules")
@decorate_view(reading_page)
def rules(request: HttpRequest, game: GameId, lang: Language = DEFAULT_LANGUAGE) -> Rules:
    """Every rule, in the order of the rules' page."""
    book = content(INSTALLED_GAMES[game])
    return Rules(
        rules=[
            Rule(
                id=rule.id,
                title=str(rule.title),
                url=reverse("reading:rule", args=[game, rule.id]),
                statements=[
                    Statement(
                        id=each.id, text=str(each.text), basis=each.basis, source=cited(each.source), option=each.option
                    )
                    for each in rule.statements
                ],
                editor_notes=list(map(str, book.editor_notes(rule.id))),
            )
            for rule in book.rules.values()
        ]
    )


@router.get("/{game}/faq", response={200: Faq, **ERRORS}, operation_id="faq")
@decorate_view(reading_page)
def faq(request: HttpRequest, game: GameId, lang: Language = DEFAULT_LANGUAGE) -> Faq:
    """Every question. Several wordings of one question each have the whole answer."""
    book = content(INSTALLED_GAMES[game])
    return Faq(faq=[_question(book, entry) for entry in book.faq.values()])


def _question(book: Content, entry: FaqEntry) -> FaqItem:
    answering = book.answering(entry)
    return FaqItem(
        id=entry.id,
        question=str(entry.question),
        answer=str(answering.answer),
        basis=answering.basis,
        source=cited(answering.source),
        note=str(answering.note) if answering.note else None,
        rules=list(entry.rules),
        url=reverse("reading:question", args=[book.game, entry.id]),
        editor=answering.editor,
        editor_notes=list(map(str, book.editor_notes(answering.id))),
    )

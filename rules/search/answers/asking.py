"""Putting a query to each game, and answering only if every way of reading it comes to the same thing."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rules.content import load_folder
from rules.content.library import content_folder
from rules.engine import AnyGame, TableRules
from rules.languages import about
from rules.parts import PartRegistry
from rules.search.answers.answer import Answer, UnsureError
from rules.search.answers.grammar import Grammar, Reading
from rules.search.answers.plain import PlainQuestions
from rules.search.answers.vocabulary import Vocabulary, WordFile
from rules.search.data import DEFAULT_LANGUAGE, languages
from rules.search.languages import language_of, page_language, written_words
from rules.search.text import words_of

Reader = Callable[[Reading, TableRules], Iterable[Answer]]
"""Yields an answer for each table that the clauses may describe, and none if they are not its kind of question."""


@dataclass(frozen=True)
class QuestionsPart:
    """How a game reads a question about its cards. Its words are content, in `content/search/questions/`."""

    grammar: Grammar
    readers: Sequence[Reader]
    plain: PlainQuestions | None = None


questions_part = PartRegistry[QuestionsPart]()


def answer_to(
    query: str, prefer: AnyGame | None = None, *, only: bool = False, rules: Iterable[TableRules] = ()
) -> Answer | None:
    """The preferred game settles a question that fits several; with `only`, no other is asked.

    `rules` are the table's own, for any game that is not played as published.
    """
    chosen = {type(each): each for each in rules}
    preferred = [game for game in questions_part if game is prefer]
    for games in (preferred, [] if only else [game for game in questions_part if game is not prefer]):
        try:
            found = [
                each
                for game in games
                for each in _answers(query, game, chosen.get(type(game.default_rules), game.default_rules))
            ]
        except UnsureError:
            return None
        if found:
            return agreed(found)
    return None


def agreed(found: Sequence[Answer]) -> Answer | None:
    return found[0] if len({(each.verdict, each.choice) for each in found}) == 1 else None


def _answers(query: str, game: AnyGame, rules: TableRules) -> list[Answer]:
    part, words = questions_part(game), _vocabulary_for(query, game).read(query)
    readings = part.grammar.readings(words) if words else []
    if any("can" in each and "forbidden" in each for each in readings):  # "Is it allowed or forbidden?"
        raise UnsureError
    with about(game):
        return [found for reading in readings for reader in part.readers for found in reader(reading, rules)]


def _vocabulary_for(query: str, game: AnyGame) -> Vocabulary:
    """The one that knows most of its words, and of several, that of the language that it seems to be in."""
    words = words_of(query)
    likeliest_first = dict.fromkeys((language_of(words, tie=page_language()), *languages()))
    return min((vocabulary(game, each) for each in likeliest_first), key=lambda each: each.unknown_among(words))


@cache
def word_files(game: AnyGame) -> tuple[WordFile, ...]:
    folders = (Path(__file__).with_name("words"), content_folder(game) / "search" / "questions")
    return tuple(file for folder in folders for file in load_folder(folder, WordFile, game))


@cache
def vocabulary(game: AnyGame, language: str = DEFAULT_LANGUAGE) -> Vocabulary:
    files = [file for file in word_files(game) if file.language in (language, "")]
    return Vocabulary(files, written_words()[language] | written_words()["ar"])


def warm_up() -> None:
    """Loads each game's words and compiles its patterns."""
    for game in questions_part:
        answer_to("1", game)
        for language in languages():
            vocabulary(game, language)

"""Puts each of a game's plain questions to its readers, and so to the engine, with every card in every blank."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, reduce
from itertools import product

from rules.engine import AnyGame, TableRules
from rules.search.answers.answer import Answer, UnsureError
from rules.search.answers.asking import agreed, questions_part, vocabulary
from rules.search.answers.grammar import ASIDE, Clause, Reading
from rules.search.answers.plain import SHARED, AnswerTable, PlainQuestions
from rules.search.answers.vocabulary import FILLER, Token, Tokens, token_of
from rules.search.languages import page_language

IDLE = frozenset({FILLER, "ask", "me", "they", "it", "of", "cards", "comma", "game", "now", "only", "in", "to"})
"""Filler that may be passed over without a look at what it stands beside."""
OPENS_A_CLAUSE = frozenset({"me", "they", "comma", "ask", "now"})
"""But not after a card: in "Stop, he cancels Gift" the Stop may be on the pile."""

_OPTIONAL = re.compile(r"\[([^]]*)\{(\w+)\}\]")


def exported(game: AnyGame, drawn: Callable[[Answer], object]) -> dict[str, object] | None:
    """For `static/js/offline-verdicts.js`. A cell holds its answer, `drawn`, and the switches that sway it."""
    if not (questions_part.has(game) and (plain := questions_part(game).plain)):
        return None
    tokens: dict[Token, int] = {}
    words = vocabulary(game, page_language()).exported(
        {meaning.split("-not-")[0] for meaning in plain.grammar.meanings} - IDLE,
        lambda token: tokens.setdefault(token, len(tokens)),
    )
    return {
        **words,
        "tokens": [_described(token, plain) for token in tokens],
        "patterns": [
            {"table": kind.removesuffix(SHARED), "shared": kind.endswith(SHARED), "source": source}
            for kind, source in plain.grammar.exported()
            if kind != ASIDE
        ],
        "tables": {
            name: {
                "blanks": list(table.blanks),
                "cells": {key: [drawn(answer), *swayed] for key, answer, swayed in _cells(game, plain, table)},
            }
            for name, table in plain.tables.items()
        },
    }


def _name(token: Token) -> str:
    """What a word puts in a blank. A 3 is one card, whether it was typed as a number or by its name."""
    return token.value or "+".join(sorted(token.meanings))


def _described(token: Token, plain: PlainQuestions) -> dict[str, object] | None:
    """Plain filler is empty, and a word that might be read in two ways is left out."""
    if token.meanings == {FILLER}:
        return {}
    senses = token.meanings - {"spelt"} if token.value else token.meanings - IDLE - {"impersonal"}
    if len(senses) > 1 and "+".join(sorted(senses)) not in plain.manifold:
        return None
    meanings = token.meanings if FILLER in token and token.meanings <= IDLE else token.meanings - IDLE

    def flags(held: frozenset[str]) -> str:
        asked = (meaning.split("-not-") for meaning in plain.grammar.meanings)
        return "".join("01"[first in held and token.meanings.isdisjoint(others)] for first, *others in asked)

    after_a_card = flags(meanings - {FILLER} if meanings & OPENS_A_CLAUSE else meanings)
    return {
        "name": _name(token),
        "flags": [flags(meanings), after_a_card],
        "isCard": bool(token.value),
        "isIdle": FILLER in meanings,
    }


def _cells(game: AnyGame, plain: PlainQuestions, table: AnswerTable) -> Iterator[tuple[str, Answer, list[str]]]:
    published, parsed = game.default_rules, cache(questions_part(game).grammar.readings)
    switched = {name: published.switched(name) for name in plain.swayed_by}
    all_switched = reduce(TableRules.switched, plain.swayed_by, published)
    for keys in product(*table.blanks.values()):
        words = _words(table.question, dict(zip(table.blanks, keys, strict=True)))
        # Parsing is most of the cost and looks at no value, so it is done once, on words that hold their places.
        places = tuple(Token(word.meanings, str(place)) for place, word in enumerate(words))
        readings = [_filled(reading, words) for reading in parsed(places)]
        if answer := _answer(game, readings, published):
            swayed = []
            if switched and _answer(game, readings, all_switched) != answer:
                swayed = [name for name in switched if _answer(game, readings, switched[name]) != answer]
                swayed = swayed or list(switched)
            yield " ".join(_name(token_of(key)) if key else "" for key in keys), answer, swayed


def _words(question: str, keys: Mapping[str, str]) -> Tokens:
    said = _OPTIONAL.sub(lambda part: part[1] + keys[part[2]] if keys[part[2]] else "", question)
    return tuple(map(token_of, said.format_map(keys).split()))


def _filled(reading: Reading, words: Tokens) -> Reading:
    def at(places: Tokens) -> Tokens:
        return tuple(words[int(place.value)] for place in places)

    clauses = (
        Clause(clause.kind, at(clause.words), {name: at(kept) for name, kept in clause.kept.items()})
        for clause in reading.clauses
    )
    return Reading(tuple(clauses), words)


def _answer(game: AnyGame, readings: list[Reading], rules: TableRules) -> Answer | None:
    """Without its tables, because the referee that would open them needs the server."""
    try:
        found = agreed([each for one in readings for read in questions_part(game).readers for each in read(one, rules)])
    except UnsureError:
        return None
    return found and replace(found, findings=tuple(replace(each, scenario=None) for each in found.findings))

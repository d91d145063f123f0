"""A typed question about cards, read into a table and put to the engine.

`vocabulary` gives each word its meanings, `grammar` joins them into clauses, and a game's readers turn the clauses into
an `Answer`. There is a verdict only if every word is accounted for and every reading agrees.
"""

from rules.search.answers.answer import Answer, Finding, UnsureError
from rules.search.answers.asking import QuestionsPart, answer_to, questions_part
from rules.search.answers.grammar import Clause, Grammar, Reading
from rules.search.answers.vocabulary import Token, Tokens

__all__ = [
    "Answer",
    "Clause",
    "Finding",
    "Grammar",
    "QuestionsPart",
    "Reading",
    "Token",
    "Tokens",
    "UnsureError",
    "answer_to",
    "questions_part",
]

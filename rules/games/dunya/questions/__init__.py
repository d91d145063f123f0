"""Typed questions about Dunya Dawwara's cards."""

from rules.engine.dunya import DUNYA
from rules.games.dunya.questions import readers
from rules.games.dunya.questions.clauses import GRAMMAR
from rules.games.dunya.questions.plain import PLAIN
from rules.search.answers import QuestionsPart
from rules.search.answers.players import player_count

QUESTIONS = QuestionsPart(
    GRAMMAR,
    (
        readers.playing,
        readers.answering,
        readers.taking,
        readers.comparing,
        lambda reading, _rules: player_count(DUNYA, "players.count", reading),
    ),
    PLAIN,
)

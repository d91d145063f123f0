"""Touti's questions and puzzles."""

from pathlib import Path

from quiz.games import QuizParts
from quiz.games.touti.table import ToutiQuestions
from quiz.games.touti.themes import PUZZLES
from rules.engine.touti import TOUTI

PARTS = QuizParts(game=TOUTI, questions=ToutiQuestions(), puzzles=PUZZLES, curated=Path(__file__).with_name("content"))

"""Dunya Dawwara's questions and puzzles."""

from pathlib import Path

from quiz.games import QuizParts
from quiz.games.dunya.table import DunyaQuestions
from quiz.games.dunya.themes import PUZZLES
from rules.engine.dunya import DUNYA

PARTS = QuizParts(game=DUNYA, questions=DunyaQuestions(), puzzles=PUZZLES, curated=Path(__file__).with_name("content"))

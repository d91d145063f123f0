"""Questions about a table that the engine marks, and the puzzles made of them."""

from quiz.puzzles.marking import Attempt, Hint, Marking, mark
from quiz.puzzles.presenting import Mode, QuestionView, present
from quiz.puzzles.question import Question
from quiz.puzzles.solution import Form, IllPosedError

__all__ = ["Attempt", "Form", "Hint", "IllPosedError", "Marking", "Mode", "Question", "QuestionView", "mark", "present"]

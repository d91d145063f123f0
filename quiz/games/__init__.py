"""Each game's questions and puzzles, in a package named for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from quiz.puzzles.curated import curated_folder
from quiz.puzzles.judged import Skill, skills
from quiz.puzzles.question import QuestionPart, question_part
from quiz.puzzles.recipes import PuzzlePart, puzzle_part
from rules.engine import AnyGame


@dataclass(frozen=True, kw_only=True)
class QuizParts:
    """All that a game hands this app. Lessons need only `questions`."""

    game: AnyGame
    questions: QuestionPart[Any]
    puzzles: PuzzlePart | None = None
    """It brings the puzzles, the tests and the game's share of the progress page."""
    curated: Path | None = None
    skills: Sequence[Skill[Any]] | None = None
    """Those whose positions `manage.py mine_judgements` finds."""

    def install(self) -> None:
        """Call it from an app's `ready`."""
        question_part.add(self.game, self.questions)
        puzzle_part.add(self.game, self.puzzles)
        curated_folder.add(self.game, self.curated)
        skills.add(self.game, self.skills)

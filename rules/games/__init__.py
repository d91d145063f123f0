"""Each game's content, wording, drawing, referee, score sheet and API shapes, in a package named for it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rules.api.schemas import ApiPart, api_part
from rules.content.library import content_folder
from rules.display.painter import TablePart, table_part
from rules.engine import AnyGame
from rules.parts import INSTALLED_GAMES
from rules.reading.figures import ReadingPart, reading_part
from rules.referee.part import RefereePart, referee_part
from rules.score.forms import ScoreForms, score_forms
from rules.score.match import ScorePart, score_part
from rules.search.answers import QuestionsPart, questions_part
from rules.wording import Wording, wording


@dataclass(frozen=True, kw_only=True)
class RulesParts:
    """All that a game hands this app. The first three make a site of rule pages, and each of the rest adds to it."""

    game: AnyGame
    content: Path
    wording: Wording
    table: TablePart[Any] | None = None
    """Without it, cards are shown by name and examples are told in words. The referee and the other apps need it."""
    reading: ReadingPart = field(default_factory=ReadingPart)
    referee: RefereePart | None = None
    questions: QuestionsPart | None = None
    """With it, search gives the engine's answer to a question about cards."""
    score: tuple[ScorePart, ScoreForms] | None = None
    api: ApiPart | None = None

    def install(self) -> None:
        """Call it from an app's `ready`."""
        game = INSTALLED_GAMES[self.game.id] = self.game
        content_folder.add(game, self.content)
        wording.add(game, self.wording)
        table_part.add(game, self.table)
        reading_part.add(game, self.reading)
        referee_part.add(game, self.referee)
        questions_part.add(game, self.questions)
        api_part.add(game, self.api)
        if self.score:
            score_part[game], score_forms[game] = self.score

"""Each game's lessons, walkthroughs and coach, in a package named for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.urls import URLPattern

from rules.engine import AnyGame
from rules.languages import LazyText
from tutorials.courses.course import lessons_folder
from tutorials.labels import table_labels
from tutorials.practice.part import PracticePart, practice_part
from tutorials.slides.deck import slides_file
from tutorials.walkthroughs.walkthrough import WalkthroughPart, walkthrough_part

own_urls: list[URLPattern] = []


@dataclass(frozen=True, kw_only=True)
class TutorialsParts:
    """All that a game hands this app."""

    game: AnyGame
    lessons: Path | None = None
    walkthroughs: WalkthroughPart[Any] | None = None
    slides: Path | None = None
    labels: Mapping[str, LazyText] | None = None
    """The labels of its table that steps may quote."""
    practice: PracticePart[Any] | None = None
    """It needs the game's computer players, in `rules.players.LEVELS`."""
    urls: Sequence[URLPattern] = ()
    """Pages of the game's own, beside those of its practice table."""

    def install(self) -> None:
        """Call it from an app's `ready`."""
        lessons_folder.add(self.game, self.lessons)
        walkthrough_part.add(self.game, self.walkthroughs)
        slides_file.add(self.game, self.slides)
        table_labels.add(self.game, self.labels)
        practice_part.add(self.game, self.practice)
        own_urls.extend(self.urls)

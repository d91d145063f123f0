"""Dunya Dawwara's lessons, walkthroughs and practice table."""

from pathlib import Path

from rules.engine.dunya import DUNYA
from tutorials.games import TutorialsParts
from tutorials.games.dunya.table import DunyaPractice
from tutorials.games.dunya.walkthroughs import WALKTHROUGHS

PARTS = TutorialsParts(
    game=DUNYA,
    lessons=Path(__file__).with_name("content") / "lessons",
    walkthroughs=WALKTHROUGHS,
    practice=DunyaPractice(),
)

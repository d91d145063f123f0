"""Touti's lessons, walkthroughs and practice table."""

from pathlib import Path

from rules.engine.touti import TOUTI
from tutorials.games import TutorialsParts
from tutorials.games.touti import views
from tutorials.games.touti.table import PRACTICE
from tutorials.games.touti.walkthroughs import WALKTHROUGHS

PARTS = TutorialsParts(
    game=TOUTI,
    lessons=Path(__file__).with_name("content") / "lessons",
    walkthroughs=WALKTHROUGHS,
    practice=PRACTICE,
    urls=views.urlpatterns,
)

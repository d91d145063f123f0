"""Touti's lessons, walkthroughs and practice table."""

from collections.abc import Iterator
from pathlib import Path

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.engine.touti import TOUTI, Position
from rules.engine.touti.seats import SEATS, TEAMS
from rules.games.touti.table import TRUMPS
from rules.wording import wording
from tutorials.games import TutorialsParts
from tutorials.games.touti import review
from tutorials.games.touti.table import PRACTICE
from tutorials.walkthroughs.walkthrough import Lot, WalkthroughPart

CONTENT = Path(__file__).with_name("content")


def running_score(position: Position) -> dict[str, int]:
    return {team: position.points_of(team) for team in TEAMS}


def lots(position: Position) -> Iterator[Lot]:
    for seat in SEATS:
        yield Lot(wording(TOUTI).seat(seat), tuple(sorted(position.hand(seat), key=TOUTI.cards.index)))
    yield Lot(_("Already in the trick, in order"), position.trick)


WALKTHROUGHS = WalkthroughPart(CONTENT / "walkthroughs", gettext_lazy("Points taken so far"), running_score, lots)


PARTS = TutorialsParts(
    game=TOUTI,
    lessons=CONTENT / "lessons",
    walkthroughs=WALKTHROUGHS,
    slides=CONTENT / "slides.toml",
    labels={"trumps": TRUMPS},
    practice=PRACTICE,
    urls=review.urlpatterns,
)

"""Dunya Dawwara's lessons, walkthroughs and practice table."""

from collections.abc import Iterator
from pathlib import Path

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.engine.dunya import DUNYA, Position
from rules.engine.dunya.cards import count
from rules.games.dunya.table import NUMBER_TO_REACH, TOP
from rules.wording import wording
from tutorials.games import TutorialsParts
from tutorials.games.dunya.table import DunyaPractice
from tutorials.walkthroughs.walkthrough import Lot, WalkthroughPart

CONTENT = Path(__file__).with_name("content")


def running_score(position: Position) -> dict[str, int]:
    return {player.seat: count(player.cards) for player in position.players}


def lots(position: Position) -> Iterator[Lot]:
    for player in position.players:
        name = {"seat": wording(DUNYA).seat(player.seat)}
        yield Lot(_("%(seat)s: in the hand") % name, player.hand)
        yield Lot(_("%(seat)s: face up") % name, player.up)
        yield Lot(_("%(seat)s: face down, in order") % name, player.down)
    yield Lot(_("The pile, from the bottom"), position.pile)
    yield Lot(_("The stock, from the top"), position.stock)


WALKTHROUGHS = WalkthroughPart(
    CONTENT / "walkthroughs", gettext_lazy("The count, if the round ended now"), running_score, lots
)


PARTS = TutorialsParts(
    game=DUNYA,
    lessons=CONTENT / "lessons",
    walkthroughs=WALKTHROUGHS,
    slides=CONTENT / "slides.toml",
    labels={"number": NUMBER_TO_REACH, "top": TOP},
    practice=DunyaPractice(),
)

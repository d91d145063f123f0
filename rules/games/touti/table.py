"""A Touti table: four seats round a trick."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from rules.display.controls import Fact, Spot, Zone
from rules.display.model import Group, Label, TableView
from rules.display.painter import Painter, TablePart, clockwise_from, picture
from rules.engine.touti import Phase, Position, Trick
from rules.engine.touti.seats import SEATS, TEAMS
from rules.languages import colon
from rules.wording import wording

PLACES = ("bottom", "left", "top", "right")
TRUMPS = pgettext_lazy("table", "Trumps")


class ToutiTable(TablePart[Position]):
    def default_viewer(self, position: Position) -> str:
        return "S"

    def lay_out(self, position: Position, painter: Painter) -> TableView:
        finished = position.tricks[-1] if position.tricks and not position.trick else None
        if finished and not painter.shows(Fact.WINNER):
            # Whoever is to lead, and whoever has just scored, took the trick.
            painter = replace(painter, hide={*painter.hide, Fact.TURN, Fact.POINTS})
        winner = finished.winner(position.trump) if finished and painter.shows(Fact.WINNER) else None
        places = dict(zip(clockwise_from(painter.viewer, SEATS), PLACES, strict=True))
        viewer, *others = (
            painter.seat(
                seat,
                place,
                position.hand(seat),
                on_turn=seat == position.turn,
                labels=_seat_labels(position, seat, winner, painter),
            )
            for seat, place in places.items()
        )
        return TableView(
            game=painter.game.id,
            facts=tuple(_facts(position, painter)),
            clockwise=True,
            others=tuple(others),
            viewer=viewer,
            centre=(_trick(position.open_trick or finished, winner, places, painter),) if position.trump else (),
            headline=None if position.trump else _auction_headline(position, painter),
        )


def _trick(trick: Trick | None, winner: str | None, places: dict[str, str], painter: Painter) -> Group:
    cards = []
    for index, (seat, card) in enumerate(trick.plays if trick else ()):
        view = painter.card(Spot(card, Zone.TRICK, seat, index))
        led = "" if index else pgettext("card in a trick", "led")
        note = pgettext("card in a trick", "wins") if seat == winner else led
        cards.append(replace(view, name=f"{painter.name(seat)}{colon()} {view.name}", place=places[seat], note=note))
    return Group(Zone.TRICK, tuple(cards), pgettext("table", "The trick"), empty=_("No card led yet"))


def _auction_headline(position: Position, painter: Painter) -> Label:
    high = position.contract or position.high_bid
    if not painter.shows(Fact.CONTRACT):
        return Label(pgettext("table", "The auction"))
    if high is None:
        return Label(_("Everyone passed") if position.phase is Phase.OVER else _("No bid yet"))
    return Label(pgettext("table", "Contract") if position.contract else _("Highest bid"), str(high.bid))


def _facts(position: Position, painter: Painter) -> Iterator[Label]:
    if position.trump:
        sign = picture(painter.game, position.trump)
        yield Label(str(TRUMPS), wording(painter.game).suit(position.trump), sign, strong=True)
        if position.contract and painter.shows(Fact.CONTRACT):
            yield Label(pgettext("table", "Contract"), str(position.contract.bid))
        if any(position.points) and painter.shows(Fact.POINTS):
            yield from (Label(painter.name(team), str(position.points_of(team))) for team in TEAMS)


def _seat_labels(position: Position, seat: str, winner: str | None, painter: Painter) -> Iterator[Label]:
    if seat == position.dealer and not position.played:
        yield Label(pgettext("table", "Dealer"))
    if position.contract and position.contract.seat == seat and painter.shows(Fact.CONTRACT):
        yield Label(pgettext("table", "Declarer"))
    if not position.trump:
        calls = [call for call in position.auction if call.seat == seat]
        if bids := [call.args[0] for call in calls if call.verb == "bid"]:
            yield Label("", " · ".join(bids), strong=seat not in position.passed)
        if seat in position.passed:
            yield Label(pgettext("table", "Passed"))
    if seat in position.signalled:
        yield Label(pgettext("table", "Lass"), strong=not position.trump)
    for ghna in position.ghnas:
        if ghna.seat == seat:
            yield Label(
                pgettext("table", "Ghna"),
                picture=picture(painter.game, ghna.suit),
                spoken=wording(painter.game).suit(ghna.suit),
            )
    if seat == winner:
        yield Label(_("Took the trick"), strong=True)

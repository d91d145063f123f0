"""One seat's page: the choosing of seats, or the practice table's own board with the room round it."""

import zlib
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rules import live
from rules.agreement import remembered_options
from rules.display.painter import clockwise_from
from rules.rooms.access import Visit
from rules.rooms.models import Member, with_presence
from rules.rooms.news import news_of
from rules.web import is_htmx
from tutorials.friends.setup import TableForm
from tutorials.friends.table import SharedTable
from tutorials.practice.board import board_context
from tutorials.practice.taps import Effect


@dataclass(frozen=True)
class Chair:
    seat: str
    name: str
    member: Member | None
    is_own: bool
    is_partner: bool
    is_away: bool
    """The computer plays for its member."""
    holds_up: bool


def chairs(table: SharedTable, members: dict[str, Member]) -> list[Chair]:
    """In the order of play, from the host's first seat."""
    holding_up, side = table.holding_up if table.is_dealt else [], table.game.side
    order = table.game.seats(table.record.position) if table.is_dealt else table.part.seats_in_order(table.row.players)
    return [
        Chair(
            seat,
            members[seat].label if seat in members else table.part.people.get(seat, ""),
            members.get(seat),
            is_own=seat == table.learner,
            is_partner=seat != table.learner and side(seat) == side(table.learner),
            is_away=seat in table.places and table.places[seat].is_away,
            holds_up=seat in holding_up,
        )
        for seat in clockwise_from(table.seats[0], order)
    ]


def show(
    request: HttpRequest, visit: Visit, table: SharedTable, members: dict[str, Member], effect: Effect
) -> HttpResponse:
    with_presence(members.values())
    address = visit.room.get_absolute_url()
    context = {"game": table.game, "visit": visit, "table": table, "page_url": address, "live_url": address}
    context["chairs"] = seated = chairs(table, members)
    context["has_partners"] = any(chair.is_partner for chair in seated)
    if table.is_dealt:
        shown = {"shown": _fingerprint(visit, table, members), "round": table.number, "moves": len(table.record)}
        if live.is_refresh(request):
            # Drawing the same again would take away a hint or a refusal that the player is still reading.
            if request.GET.get("shown") == shown["shown"]:
                return HttpResponse(status=204)
            effect = replace(effect, first_new=_first_new(request, table))
        context |= board_context(table, effect) | {"live_url": f"{address}?{urlencode(shown)}"}
        context["holding_up"] = [chair for chair in seated if chair.holds_up and not chair.is_own]
    else:
        context["setup"] = TableForm.of(table)
        context["has_other_rules"] = remembered_options(request, table.game).stored() != table.options.stored()
    template = "friends/table.html#room" if is_htmx(request) else "friends/table.html"
    return render(request, template, context, status=409 if effect.is_stale else 200)


def _fingerprint(visit: Visit, table: SharedTable, members: dict[str, Member]) -> str:
    """Of all that the page is drawn from, none of it hidden from this seat."""
    room = visit.room
    present = sorted(seat for seat, member in members.items() if member.present)
    news = sum(item.is_fresh for item in news_of(room))
    return f"{zlib.crc32(repr((room.version, room.closed, table.counter, present, news)).encode()):x}"


def _first_new(request: HttpRequest, table: SharedTable) -> int | None:
    """The first move that the page which is asking has not shown."""
    is_same_round = request.GET.get("round") == str(table.number)
    seen = request.GET.get("moves") if is_same_round else "0"
    return next((index for index in reversed(range(len(table.record))) if str(index) == seen), None)

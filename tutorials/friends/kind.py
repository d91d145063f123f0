"""The table as a kind of room: who sits where as people come and go."""

from datetime import timedelta
from random import SystemRandom

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.rooms.access import RefusedError
from rules.rooms.kinds import Kind
from rules.rooms.models import Member, Room
from tutorials.friends import storage
from tutorials.friends.table import Place, SharedTable

MOST_SEATS = 8


def _seat_newcomer(room: Room, member: Member) -> None:
    """After the deal they take over from the computer. Whoever left and came back must not see a second hand."""
    table = SharedTable(row := storage.row_of(room, lock=True))
    if not (table.free_seats or table.is_dealt) and row.players + 1 in table.game.player_counts:
        row.players += 1
    if not table.free_seats:
        raise RefusedError(_("Every seat at this table is taken."))
    member.seat = row.last_left if row.last_left in table.free_seats else table.free_seats[0]
    member.save(update_fields=["seat"])
    table.places[member.seat] = Place(came_late=table.is_dealt)
    if table.is_dealt and table.is_playing:
        table.carry_on(SystemRandom())
    storage.save(table)


def _free_seat(room: Room, member: Member) -> None:
    table = SharedTable(row := storage.row_of(room, lock=True))
    del table.places[member.seat]
    row.last_left = member.seat
    table.carry_on(SystemRandom())
    storage.save(table)


TABLE = Kind(
    id="friends",
    title=gettext_lazy("A table with friends"),
    route="friends:table",
    most_members=MOST_SEATS,
    seated=True,
    life=timedelta(days=7),
    privacy=gettext_lazy("Everyone at the table will see this name."),
    may_leave=True,
    on_join=_seat_newcomer,
    on_remove=_free_seat,
)

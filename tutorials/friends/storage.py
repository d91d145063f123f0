"""Reading a room's table and saving it. The computer players think before the save, so no lock waits on them."""

from django.utils.translation import gettext as _

from rules.rooms.access import RefusedError, Visit, gone
from rules.rooms.models import Member, Room
from tutorials.friends.table import SharedTable
from tutorials.models import FriendsTable

CHANGING = [field.name for field in FriendsTable._meta.fields if field.name not in ("id", "room", "game", "format")]


class OvertakenError(Exception):
    """Another request has changed the table since this one read it."""


def row_of(room: Room, *, lock: bool = False) -> FriendsTable:
    """The room's lock does not keep out a write that only its sender sees, so whoever cannot try again locks this."""
    rows = FriendsTable.objects.filter(room=room)
    row = (rows.select_for_update() if lock else rows).first()
    if row is None:
        raise gone()
    row.room = room
    return row


def load(visit: Visit) -> tuple[SharedTable, dict[str, Member]]:
    """The table as the visitor has it, and its people by seat.

    The row is read first, so a change of seats that comes between the two queries fails the next `save`.
    """
    row = row_of(visit.room)
    members = {member.seat: member for member in visit.room.people()}
    own = next((seat for seat, member in members.items() if member.device == visit.device), "")
    if not own:
        raise RefusedError(_("This phone no longer has a seat at the table."), 403)
    table = SharedTable(row, own)
    name_seats(table, members)
    return table, members


def name_seats(table: SharedTable, members: dict[str, Member]) -> None:
    names = {seat: _("Computer %(number)d") % {"number": number} for number, seat in enumerate(table.free_seats, 1)}
    for seat, member in members.items():
        is_away = seat != table.learner and seat in table.places and table.places[seat].is_away
        names[seat] = _("%(name)s (computer)") % {"name": member.isolated} if is_away else member.label
    table.part = table.part.at(table.learner, names)


def save(table: SharedTable) -> None:
    row = table.row
    unchanged = FriendsTable.objects.filter(pk=row.pk, revision=row.revision)
    row.revision, row.places = row.revision + 1, table.stored_places()
    if not unchanged.update(**{name: getattr(row, name) for name in CHANGING}):
        raise OvertakenError

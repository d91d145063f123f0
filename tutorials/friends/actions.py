"""What people do to the table itself: choosing seats and settings, dealing, and calling in the computer.

Each says whether it changed anything. One that no longer applies does nothing, so two taps count once.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import SystemRandom

from django.core.exceptions import BadRequest
from django.http import HttpRequest
from django.utils.translation import gettext as _

from rules.agreement import remembered_options
from rules.rooms.access import RefusedError, Visit
from rules.rooms.models import Member
from tutorials.friends.setup import TableForm
from tutorials.friends.table import SharedTable


@dataclass
class Action:
    request: HttpRequest
    visit: Visit
    table: SharedTable
    members: dict[str, Member]
    needs_host: bool = False
    moves_seats: bool = False
    subject: str = ""
    """A seat, or the counter that the button was drawn with."""

    def perform(self) -> bool:
        verb, _space, self.subject = self.request.POST["act"].partition(" ")
        actions: dict[str, Callable[[], bool]] = {
            "sit": self._sit,
            "settle": self._settle,
            "own-rules": self._take_own_rules,
            "deal": self._deal,
            "new-game": self._start_afresh,
            "computer": self._call_computer,
            "back": self._come_back,
            "count": self._count,
        }
        if verb not in actions:
            raise BadRequest
        return actions[verb]()

    def store_seats(self) -> None:
        if self.moves_seats:
            self.visit.room.members.update(seat="")  # No two may share one even for a moment.
            Member.objects.bulk_update(self.members.values(), ["seat"])

    def _sit(self) -> bool:
        """Anyone may take a free seat, and the host may change places with anyone."""
        table, seat = self.table, self._seat()
        if seat == table.learner:
            return False
        self._require_undealt()
        if seat in table.places:
            if not self.visit.hosts:
                raise RefusedError(_("Someone has taken that seat."))
            self.needs_host = True
        self._reseat({table.learner: seat, seat: table.learner})
        return True

    def _settle(self) -> bool:
        table = self.table
        self._require_host()
        self._require_undealt()
        TableForm(table.game, table.options, self.request.POST).fill(table.row)
        if table.row.players < len(table.places):
            raise RefusedError(_("There are more people here than that. Remove someone first, or keep more seats."))
        left_out = [seat for seat in table.places if seat not in table.seats]
        self._reseat(dict(zip(left_out, table.free_seats, strict=False)))
        return True

    def _take_own_rules(self) -> bool:
        self._require_host()
        self._require_undealt()
        self.table.row.options = remembered_options(self.request, self.table.game).stored()
        return True

    def _deal(self) -> bool:
        table = self.table
        self._require_host()
        if not self._is_current():
            return False
        if not table.is_dealt:
            table.deal(SystemRandom())
        elif table.can_deal:
            table.deal_now(SystemRandom())
        else:
            return False
        return True

    def _start_afresh(self) -> bool:
        self._require_host()
        if not (self._is_current() and self.table.is_dealt) or self.table.is_playing:
            return False
        self.table.clear()
        return True

    def _call_computer(self) -> bool:
        seat = self._seat()
        if seat != self.table.learner:
            self._require_host()
        if seat not in self.table.playing:
            return False
        self.table.places[seat].is_away, self.table.places[seat].is_warning = True, False
        self.table.carry_on(SystemRandom())
        return True

    def _come_back(self) -> bool:
        table = self.table
        if not table.coaching.is_away:
            return False
        table.coaching.is_away = False
        table.carry_on(SystemRandom())
        return True

    def _count(self) -> bool:
        """Any POST puts a finished round into its sender's progress, and this one does nothing else."""
        return False

    def _reseat(self, new_seats: dict[str, str]) -> None:
        table = self.table
        table.places = {new_seats.get(seat, seat): place for seat, place in table.places.items()}
        for member in self.members.values():
            member.seat = new_seats.get(member.seat, member.seat)
        self.moves_seats = True

    def _seat(self) -> str:
        if self.subject not in self.table.part.seating:
            raise BadRequest
        if self.subject not in self.table.seats:
            raise RefusedError(_("That seat is no longer at the table."))
        return self.subject

    def _is_current(self) -> bool:
        return self.subject == str(self.table.row.counter)

    def _require_host(self) -> None:
        self.visit.require_host()
        self.needs_host = True

    def _require_undealt(self) -> None:
        if self.table.is_dealt:
            raise RefusedError(_("The cards have been dealt, so the seats and the settings stay as they are."))

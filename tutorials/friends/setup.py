"""What the host chooses for a table."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from rules.rooms.names import MemberNameField
from tutorials.friends.table import Help, SharedTable
from tutorials.models import FriendsTable
from tutorials.practice.part import practice_part
from tutorials.practice.setup import NewGameForm, choices_in


class HostForm(forms.Form):
    name = MemberNameField()


class TableForm(NewGameForm):
    @classmethod
    def of(cls, table: SharedTable) -> "TableForm":
        return cls(table.game, table.options, QueryDict(choices_in(table.row, help=table.row.help)))

    def fill(self, row: FriendsTable) -> None:
        for name, value in self.row_fields().items():
            setattr(row, name, value)
        row.help = self.chosen["help"]

    def _usual(self) -> dict[str, str]:
        return super()._usual() | {"help": Help.COACH if practice_part(self.game).guide_numbers else Help.HINTS}

    def _offer_choices(self) -> None:
        super()._offer_choices()
        coach = {Help.COACH: _("Hints and coach")} if practice_part(self.game).guide_numbers else {}
        self._offer("help", _("Help for the players"), coach | {Help.HINTS: _("Hints"), Help.NONE: _("No help")})

"""A sheet as CSV, for a spreadsheet. Each side's column adds up to its total."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.score.history import rows_of
from rules.score.match import Match
from rules.spreadsheets import Cell, as_csv


def write_csv(match: Match) -> str:
    sides = match.totals
    table: list[list[Cell]] = [
        [pgettext("a column of the score sheet", "Round"), *(match.sides[side] for side in sides), _("Note")]
    ]
    for row in rows_of(match, len(match.lines)):
        if row.counts:
            marks = [f"{match.sides[cell.side]}: {cell.mark}" for cell in row.cells if cell.mark]
            points = [cell.points for cell in row.cells] or [None] * len(sides)
            table.append([row.number, *points, row.note or " · ".join(marks)])
    table.append([_("Total"), *sides.values(), match.headline])
    return as_csv(table)

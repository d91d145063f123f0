"""A sheet as CSV, for a spreadsheet. Each side's column adds up to its total."""

import csv
import re
from io import StringIO

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.score.history import rows_of
from rules.score.match import Match

# Without this mark Excel reads the file in the computer's old code page, and garbles Arabic.
BYTE_ORDER_MARK = "\ufeff"
# Where Excel's list separator is the semicolon, as in French and most Arabic settings, that too begins a cell.
FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")
ISOLATES = re.compile("[\u2066-\u2069]")


def as_text(text: str) -> str:
    """With an apostrophe before what a spreadsheet would take for a formula, a number or a date."""
    text = FORMULA.sub(r"\1'", ISOLATES.sub("", text))
    return f"'{text}" if text[:1].isdigit() else text


def write_csv(match: Match) -> str:
    sides = match.totals
    table: list[list[str | int | None]] = [
        [pgettext("a column of the score sheet", "Round"), *(match.sides[side] for side in sides), _("Note")]
    ]
    for row in rows_of(match, len(match.lines)):
        if row.counts:
            marks = [f"{match.sides[cell.side]}: {cell.mark}" for cell in row.cells if cell.mark]
            points = [cell.points for cell in row.cells] or [None] * len(sides)
            table.append([row.number, *points, row.note or " · ".join(marks)])
    table.append([_("Total"), *sides.values(), match.headline])
    file = StringIO()
    csv.writer(file).writerows([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in table)
    return BYTE_ORDER_MARK + file.getvalue()

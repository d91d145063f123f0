"""Tables as CSV that a spreadsheet opens safely, whatever visitors have typed into them."""

import csv
import re
from collections.abc import Iterable
from io import StringIO
from typing import TypeAlias

Cell: TypeAlias = str | int | None

# Without this mark Excel reads the file in the computer's old code page, and garbles Arabic.
BYTE_ORDER_MARK = "\ufeff"
# Where Excel's list separator is the semicolon, as in French and most Arabic settings, that too begins a cell.
FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")
ISOLATES = re.compile("[\u2066-\u2069]")


def as_text(text: str) -> str:
    """With an apostrophe before what a spreadsheet would take for a formula, a number or a date."""
    text = FORMULA.sub(r"\1'", ISOLATES.sub("", text))
    return f"'{text}" if text[:1].isdigit() else text


def as_csv(table: Iterable[Iterable[Cell]]) -> str:
    file = StringIO()
    csv.writer(file).writerows([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in table)
    return BYTE_ORDER_MARK + file.getvalue()

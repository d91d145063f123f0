"""A sheet's lines as the rows of a table, for the page and for the export."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from rules.languages import colon
from rules.models import Kind, Round, kind_of
from rules.score.agreement import differences
from rules.score.match import Match
from rules.wording import isolated


@dataclass(frozen=True, slots=True)
class Cell:
    side: str
    points: int | None
    """None for a side that had no part in the line."""
    mark: str


@dataclass(frozen=True, slots=True)
class Row:
    id: int
    kind: Kind
    number: int | None
    """Only rounds are numbered."""
    counts: bool
    cells: list[Cell]
    note: str


def rows_of(match: Match, most: int) -> list[Row]:
    """The latest lines, oldest first."""
    return [_row(match, line) for line in match.lines[-most:]]


def _row(match: Match, line: Round) -> Row:
    kind, points, marks = kind_of(line), line["score"], {}
    if kind is Kind.ROUND:
        marks = dict.fromkeys(match.scorer.marked(line), match.scorer.mark(line))
    elif kind is Kind.JOIN:
        seat = line["entry"]["seat"]
        points = {seat: match.after(line).totals[seat] - match.before(line).totals.get(seat, 0)}
    cells = [Cell(side, points.get(side), marks.get(side, "")) for side in match.totals] if points else []
    return Row(line["id"], kind, match.numbers.get(line["id"]), match.counts(line), cells, told(match, line))


def told(match: Match, line: Round) -> str:
    """A line that is no round, in a sentence. Each game tells its own rounds."""
    entry = line["entry"]
    match kind_of(line):
        case Kind.ROUND:
            return ""
        case Kind.ADJUSTMENT:
            return _("Adjustment: %(note)s") % {"note": isolated(entry["note"])} if entry["note"] else _("Adjustment")
        case Kind.JOIN:
            total = match.after(line).totals[entry["seat"]]
            values = {"name": match.named((entry["seat"],)), "total": total}
            return _("%(name)s joined, starting from %(total)s.") % values
        case Kind.LEAVE:
            return _("%(name)s left, and cannot win the match.") % {"name": match.named((entry["seat"],))}
        case Kind.RULES:
            changed = differences(match.game, match.before(line).rules, match.after(line).rules)
            rules = " · ".join(f"{each.title}{colon()} {each.new}" for each in changed)
            return _("New rules from here on. %(rules)s") % {"rules": rules}
        case Kind.FINISH:
            return _("The table finished the match here.")

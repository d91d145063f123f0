"""The results for a spreadsheet: 1 for a right answer, 0 for a wrong or blank one, and nothing where none was due."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from quiz.results.table import Outcome, Results, Row
from rules.content import content
from rules.spreadsheets import Cell, as_csv

MARKS = {Outcome.RIGHT: 1, Outcome.WRONG: 0, Outcome.BLANK: 0, Outcome.UNASKED: None}


def write_csv(results: Results) -> str:
    particulars = [_("Rank"), pgettext("in a quiz", "Points")] if results.night else [_("Attempt"), _("Handed in")]
    questions = [_heading(results, number) for number in results.numbers]
    headings = [pgettext("of a person", "Name"), *particulars, _("Right answers"), _("Out of"), *questions]
    return as_csv([headings, *map(_line, results.rows)])


def _heading(results: Results, number: int) -> str:
    rule = content(results.game).rules.get(results.paper.question(number - 1).chief_rule)
    heading = _("Question %(number)s") % {"number": number}
    return f"{heading}: {rule.title}" if rule else heading


def _line(row: Row) -> list[Cell]:
    standing = row.standing
    particulars = [standing.rank, standing.points] if standing else [row.attempt, int(row.finished)]
    return [row.member.label, *particulars, row.score, row.asked, *(MARKS[each] for each in row.outcomes)]

"""The rows of the list of rounds. A template would spend longer on them than on all the rest of the page."""

from html import escape

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from rules.score.match import Match
from rules.templatetags.display import icon


def draw_rows(match: Match, most: int, *, editable: bool) -> SafeString:
    """The latest rounds, newest first."""
    correct, address = escape(_("Correct the round")), match.sheet.get_absolute_url()
    rows = []
    for number in range(len(match.rounds), max(0, len(match.rounds) - most), -1):
        played = match.rounds[number - 1]
        link = f'<a href="{address}rounds/{played["id"]:d}/" aria-label="{correct} {number}">{number}{icon("edit")}</a>'
        marks = dict.fromkeys(match.scorer.marked(played), f"<small>{escape(match.scorer.mark(played))}</small>")
        cells = "".join(f"<td>{played['score'][side]:d}{marks.get(side, '')}</td>" for side in match.sides)
        kind = "counted" if number < len(match.race) else "surplus"
        rows.append(f'<tr class="{kind}"><th scope="row">{link if editable else number}</th>{cells}</tr>')
    return SafeString("".join(rows))

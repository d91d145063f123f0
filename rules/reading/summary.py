"""The one-page summary, as a table plays it."""

from dataclasses import dataclass

from rules.agreement import bearing_on
from rules.agreement.words import filled
from rules.content.schema import SummaryPoint
from rules.engine import AnyGame, TableRules


@dataclass(frozen=True)
class SummaryLine:
    point: SummaryPoint
    text: str
    is_changed: bool


def as_played(game: AnyGame, point: SummaryPoint, rules: TableRules) -> SummaryLine:
    text, changes = str(point.text), bearing_on(game, rules, point.rules)
    for change in changes:
        rewording = next((each for each in point.rewordings if each.option == change.id), None)
        if rewording and str(rewording.usual) in text:
            text = text.replace(str(rewording.usual), filled(rewording.changed, rules.values[change.id]))
        else:
            text = f"{text} {change.text}"
    return SummaryLine(point, text, bool(changes))

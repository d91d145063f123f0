"""The table at which play has arrived, with the cards of the seat on turn ready to tap."""

from collections.abc import Sequence

from django.utils.translation import pgettext

from rules.display import Control, Mark, Spot, TableView, Zone, draw_table, submit
from rules.engine import UNKNOWN
from rules.referee.dock import marks_of
from rules.referee.findings import Finding
from rules.referee.hearing import Hearing
from rules.referee.trials import Verdict

HELD = (Zone.HAND, Zone.UP, Zone.DOWN)


def table_of(hearing: Hearing, findings: Sequence[Finding]) -> TableView | None:
    case, run = hearing.case, hearing.plainest
    if not hearing.is_table_known:
        return None
    marks = marks_of(findings)
    just_played = run.last.move.args if run.last and run.last.standing is Verdict.ALLOWED else ()

    def control(spot: Spot) -> Control | None:
        move = hearing.topic.move_at(run.position, spot) if hearing.attempts and spot.zone in HELD else None
        if move is None or move.seat != hearing.turn or UNKNOWN in move.args:
            return None
        return submit("move", str(move), move=str(move))

    def mark(spot: Spot) -> Mark | None:
        if spot.zone not in HELD:
            return Mark.PLAYED if spot.card in just_played else None
        is_in_play = spot.seat == hearing.turn and spot.zone is hearing.topic.zone(run.position)
        return marks.get(spot.card) if is_in_play else None

    names = run.world.names
    is_described = case.seat in names
    table = draw_table(
        case.game,
        run.position,
        viewer=case.seat or None,
        open_hands=True,
        open_down=True,
        controls=control,
        marks=mark,
        you=bool(case.seat) and not is_described,
        names={**names, case.seat: pgettext("a seat", "You")} if is_described else names,
        options=case.options,
    )
    return hearing.topic.trimmed(case, run.position, table)

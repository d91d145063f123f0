"""Ruling on a table that is only partly known. Plain Python: no Django, prose or I/O.

Build one `PossibleTable` for each way in which the unsaid facts might stand, and `judge` a move at all of them:

    tables = [PossibleTable(position_with(trump), {"trump": trump}) for trump in suits]
    judgement = judge(game, tables, Move("S", "play", ("7e",)), rules)

- `judgement.verdict` is `ALLOWED` or `REFUSED` only if the engine says so at every table, and otherwise `DEPENDS`.
- `judgement.depends_on` then names the fact to ask for: a key of the tables' `facts`, or else the value of the
  engine's `Fact` for an unknown card. `judgement.split()` judges again for each value of the former.
- `judgement.rulings` are the engine's refusal or events, as far as every table gives the same.
  `judgement.attempts` has each table's own, with the position that follows.
- `options_that_change` names the house rules under which it would go differently.

The referee's page builds on that: a `case` is all that a visitor has said, `taps` change it, and its `analysis` is
the verdict on every move, or the one thing to ask.
"""

from rules.referee.core.verdicts import (
    Attempt,
    Judgement,
    PossibleTable,
    Verdict,
    attempt,
    deciding_fact,
    judge,
    options_that_change,
)

__all__ = [
    "Attempt",
    "Judgement",
    "PossibleTable",
    "Verdict",
    "attempt",
    "deciding_fact",
    "judge",
    "options_that_change",
]

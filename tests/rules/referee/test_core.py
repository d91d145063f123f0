"""The core's promise: a verdict only where every possible table gives it, and otherwise the fact to ask for."""

import subprocess
import sys

from rules.engine import GAMES, Move
from rules.engine.dunya import Player, Position, Refusal
from rules.referee.core import PossibleTable, Verdict, judge, options_that_change
from tests.support.processes import ROOT

DUNYA = GAMES["dunya"]


def table(pile, hand, **facts):
    players = (Player("A", tuple(hand.split())), Player("B", ("?",)))
    return PossibleTable(Position(players, "A", tuple(pile.split())), facts)


def play(card):
    return Move("A", "play", (card,))


def test_a_verdict_needs_every_table():
    tables = [table(top, "3 7 12", top=top) for top in ("5", "9")]
    assert judge(DUNYA, tables, play("12")).verdict is Verdict.ALLOWED
    assert judge(DUNYA, tables, play("3")).verdict is Verdict.REFUSED
    seven = judge(DUNYA, tables, play("7"))
    assert (seven.verdict, seven.depends_on, seven.rulings) == (Verdict.DEPENDS, "top", ())
    assert {top: each.verdict for top, each in seven.split().items()} == {"5": Verdict.ALLOWED, "9": Verdict.REFUSED}
    assert [ruling.clause for ruling in seven.split()["9"].rulings] == [Refusal.TOO_LOW]


def test_an_unknown_card_is_never_taken_on_trust():
    assert judge(DUNYA, [table("? deny", "7")], play("7")).depends_on == "pile-top"
    assert judge(DUNYA, [table("9", "3 ?")], Move("A", "take")).depends_on == "held"


def test_a_house_rule_that_would_change_it_is_named():
    refused = judge(DUNYA, [table("9 infinity", "3 4")], play("3"))
    assert options_that_change(DUNYA, refused.attempts, frozenset()) == ("infinity_resets",)


def test_importing_the_core_does_not_load_django():
    code = "import sys, rules.referee.core.taps; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0

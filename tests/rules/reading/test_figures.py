from dataclasses import replace

import pytest
from django.utils import translation

from rules.checks import check_content
from rules.display import Mark
from rules.engine.touti import TOUTI
from rules.games.dunya import figures as dunya
from rules.games.touti import figures as touti
from rules.reading.figures import reading_part


def test_the_card_table_runs_from_the_ace_to_the_2():
    assert touti.card_table()["ranks"] == [
        *zip(("1o", "3o", "12o", "11o", "10o"), (11, 10, 4, 3, 2), strict=True),
        *((f"{rank}o", 0) for rank in (7, 6, 5, 4, 2)),
    ]


def test_the_picture_of_duties_shows_each_once():
    cases = [case for _question, cases in touti.duties(frozenset())["questions"] for case in cases]
    assert [(case.rule, [card.id for card in case.hand.cards if card.mark is Mark.PLAYABLE]) for case in cases] == [
        ("beat", ["3c"]),
        ("follow-suit", ["10c", "5c"]),
        ("already-trumped", ["3c", "5c"]),
        ("must-trump", ["7o", "2o"]),
        ("overtrump", ["7o"]),
        ("overtrump", ["7o", "2o"]),
        ("discard", ["1e", "4e", "6b"]),
    ]


@pytest.mark.parametrize(
    ("card", "reply", "outcome", "basis"),
    [
        ("draw3", "deny", "Cancels it", "published"),
        ("draw3", "reflect", "Sends it back", "house"),
        ("draw3", "draw2", "Not allowed", "published"),
        ("stop", "deny", "Cancels it", "published"),
        ("stop", "reflect", "Not allowed", "house"),
        *((request, "draw2", "Not allowed", "house") for request in ("stop", "hit-or-miss", "give-pile", "gift")),
        ("six-or-more", "draw2", "The limit stays", "inferred"),
        ("hit-or-miss", "reflect", "Not allowed", "house"),
        ("give-pile", "reflect", "Sends it back", "published"),
        ("gift", "deny", "Cancels it", "published"),
        ("five-or-less", "deny", "The limit stays", "house"),
        ("five-or-less", "reflect", "The limit stays", "published"),
    ],
)
def test_the_grid_of_answers(card, reply, outcome, basis):
    with translation.override("en"):
        cell = dunya.reply_to(card, reply)
    assert (cell.outcome, cell.basis) == (outcome, basis)


def test_a_guide_cannot_name_a_figure_that_is_not_drawn(monkeypatch):
    assert check_content() == []
    monkeypatch.setitem(reading_part, TOUTI, replace(touti.READING, figures={}))
    assert {error.id for error in check_content()} == {"rules.E002"}

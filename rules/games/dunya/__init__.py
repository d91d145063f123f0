"""Dunya Dawwara, as the reading pages, the referee, the score sheet and the API know it."""

from pathlib import Path

from rules.engine.dunya import DUNYA
from rules.games import RulesParts
from rules.games.dunya.api import API
from rules.games.dunya.figures import READING
from rules.games.dunya.questions import QUESTIONS
from rules.games.dunya.referee import REFEREE
from rules.games.dunya.score import SCORE
from rules.games.dunya.table import DunyaTable
from rules.games.dunya.wording import DunyaWording

PARTS = RulesParts(
    game=DUNYA,
    content=Path(__file__).with_name("content"),
    wording=DunyaWording(),
    table=DunyaTable(),
    reading=READING,
    referee=REFEREE,
    questions=QUESTIONS,
    score=SCORE,
    api=API,
)

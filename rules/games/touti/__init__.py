"""Touti, as the reading pages, the referee, the score sheet and the API know it."""

from pathlib import Path

from rules.engine.touti import TOUTI
from rules.games import RulesParts
from rules.games.touti.api import API
from rules.games.touti.figures import READING
from rules.games.touti.questions import QUESTIONS
from rules.games.touti.referee import REFEREE
from rules.games.touti.score import SCORE
from rules.games.touti.table import ToutiTable
from rules.games.touti.wording import ToutiWording

PARTS = RulesParts(
    game=TOUTI,
    content=Path(__file__).with_name("content"),
    wording=ToutiWording(),
    table=ToutiTable(),
    reading=READING,
    referee=REFEREE,
    questions=QUESTIONS,
    score=SCORE,
    api=API,
)

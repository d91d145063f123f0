from rules.engine import Clause
from rules.wording.base import Sentence

EVENTS: dict[Clause, Sentence] = {}

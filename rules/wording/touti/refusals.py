from rules.engine import Clause
from rules.wording.base import Sentence

REFUSALS: dict[Clause, Sentence] = {}

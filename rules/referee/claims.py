"""One sentence of a ruling, with the statement that it rests on."""

import re
from dataclasses import dataclass
from functools import lru_cache

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rules.content import content
from rules.engine import AnyGame, Clause, Ruling
from rules.wording import Names, wording

_NAME_OPENING_A_SENTENCE = re.compile(r"(?:^|(?<=[.!?] ))\N{FIRST STRONG ISOLATE}\w")


@dataclass(frozen=True, slots=True)
class Claim:
    text: str
    clause: Clause
    seat: str = ""
    """The name of whom it is about."""


def worded(game: AnyGame, ruling: Ruling, names: Names, viewer: str) -> Claim:
    return _worded(get_language(), game, ruling, tuple(names.items()), viewer)


@lru_cache(maxsize=4096)
def _worded(_language: str, game: AnyGame, ruling: Ruling, named: tuple[tuple[str, str], ...], viewer: str) -> Claim:
    """Kept, because most worlds give the same rulings, and each tap repeats those of the tap before."""
    names = dict(named)
    sentence = capitalised(wording(game).sentence(ruling, names, viewer))
    return Claim(sentence, ruling.clause, names.get(ruling.seat, ruling.seat))


def stated(game: AnyGame, clause: Clause) -> Claim:
    """Where no one sentence about this table would be true. It is marked, because its "you" may be anyone."""
    return Claim(_("The rule: %(statement)s") % {"statement": content(game).statements[clause.citation].text}, clause)


def capitalised(text: str) -> str:
    """The referee's names, such as "your partner", are not proper nouns."""
    return _NAME_OPENING_A_SENTENCE.sub(lambda found: found[0].upper(), text)

"""Typed questions about Touti's cards, bids and scores."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from rules.engine import TableRules
from rules.engine.touti import TOUTI
from rules.games.touti.questions import cards, ghna, numbers
from rules.games.touti.questions.clauses import GRAMMAR
from rules.games.touti.questions.plain import PLAIN
from rules.search.answers import Answer, QuestionsPart, Reading
from rules.search.answers.players import player_count


def players(reading: Reading, _rules: TableRules) -> Iterator[Answer]:
    for answer in player_count(TOUTI, "teams.partners", reading):
        yield answer.assuming(_("You play the guide’s game. Some tables have their own for two or three."))


QUESTIONS = QuestionsPart(
    GRAMMAR, (cards.comparing, ghna.announcing, numbers.bidding, numbers.contract, numbers.match, players), PLAIN
)

"""What a Dunya Dawwara argument can be about."""

from rules.games.dunya.referee.described import OneTurn
from rules.games.dunya.referee.table import Table
from rules.games.dunya.referee.whole import WholeTable

TOPICS = (OneTurn(), Table(), WholeTable())

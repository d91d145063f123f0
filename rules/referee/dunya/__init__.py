"""What a Dunya Dawwara argument can be about."""

from rules.referee.dunya.described import OneTurn
from rules.referee.dunya.table import Table
from rules.referee.dunya.whole import WholeTable

TOPICS = (OneTurn(), Table(), WholeTable())

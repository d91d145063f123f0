"""What a Touti argument can be about."""

from rules.games.touti.referee.auction import Auction
from rules.games.touti.referee.ghna import Announcement
from rules.games.touti.referee.trick import OneTrick
from rules.games.touti.referee.whole import WholeTable

TOPICS = (OneTrick(), Announcement(), Auction(), WholeTable())

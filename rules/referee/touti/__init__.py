"""What a Touti argument can be about."""

from rules.referee.touti.auction import Auction
from rules.referee.touti.ghna import Announcement
from rules.referee.touti.trick import OneTrick
from rules.referee.touti.whole import WholeTable

TOPICS = (OneTrick(), Announcement(), Auction(), WholeTable())

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from rules.engine import Move
from rules.engine.touti import Refusal
from rules.engine.touti.cards import ACE, JACK, KING, KNIGHT, rank_of, suit_of
from rules.games.touti.wording.events import EVENTS
from rules.games.touti.wording.refusals import REFUSALS
from rules.wording.base import Names, Wording

SUITS = {
    "o": pgettext_lazy("suit", "coins"),
    "c": pgettext_lazy("suit", "cups"),
    "e": pgettext_lazy("suit", "swords"),
    "b": pgettext_lazy("suit", "clubs"),
}
NAMED_RANKS = {
    ACE: gettext_lazy("ace of %(suit)s"),
    KING: gettext_lazy("king of %(suit)s"),
    KNIGHT: gettext_lazy("knight of %(suit)s"),
    JACK: gettext_lazy("jack of %(suit)s"),
}
SEATS = {
    "N": gettext_lazy("North"),
    "E": gettext_lazy("East"),
    "S": gettext_lazy("South"),
    "W": gettext_lazy("West"),
    "NS": gettext_lazy("North and South"),
    "EW": gettext_lazy("East and West"),
}


class ToutiWording(Wording):
    title = gettext_lazy("Touti")
    sentences = EVENTS | REFUSALS
    refusals = Refusal

    def suit(self, suit: str) -> str:
        return str(SUITS[suit])

    def seats_of(self, side: str) -> tuple[str, ...]:
        return tuple(side)  # A team's id is its two seats'.

    def move(self, move: Move, names: Names | None = None) -> str:
        match move.verb:
            case "bid":
                return _("Bid %(number)s") % {"number": move.args[0]}
            case "pass":
                return pgettext("in the auction", "Pass")
            case "signal":
                return _("Signal lass")
            case "trump":
                return _("Name %(suit)s as trumps") % {"suit": self.suit(move.args[0])}
            case "ghna":
                return _("Announce the ghna of %(suit)s") % {"suit": self.suit(move.args[0])}
            case _:
                return _("Play %(cards)s") % {"cards": self.cards(move.args)}

    def _card(self, card: str) -> str:
        rank = rank_of(card)
        pattern = NAMED_RANKS.get(rank) or _("%(rank)s of %(suit)s")
        return pattern % {"rank": rank, "suit": self.suit(suit_of(card))}

    def _card_in_sentence(self, card: str) -> str:
        # Translators: the jack has an article of its own, for languages in which it alone is feminine.
        pattern = pgettext("a jack", "the %(card)s") if rank_of(card) == JACK else _("the %(card)s")
        return pattern % {"card": self._card(card)}

    def _seat(self, seat: str) -> str:
        return str(SEATS[seat])

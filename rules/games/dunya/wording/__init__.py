from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from rules.engine import UNKNOWN, Move
from rules.engine.dunya import Refusal
from rules.games.dunya.wording.events import EVENTS
from rules.games.dunya.wording.refusals import REFUSALS
from rules.wording.base import Names, Wording

LUCK_CARDS = {
    "draw2": pgettext_lazy("luck card", "Draw 2"),
    "draw3": pgettext_lazy("luck card", "Draw 3"),
    "draw4": pgettext_lazy("luck card", "Draw 4"),
    "deny": pgettext_lazy("luck card", "Request Denied"),
    "reflect": pgettext_lazy("luck card", "Dig a Pit, Fall In It"),
    "give-pile": pgettext_lazy("luck card", "The Pile Is Yours, My Friend"),
    "gift": pgettext_lazy("luck card", "The Gift"),
    "five-or-less": pgettext_lazy("luck card", "Five or Less"),
    "six-or-more": pgettext_lazy("luck card", "Six or More"),
    "infinity": pgettext_lazy("luck card", "To Infinity and Beyond"),
    "hit-or-miss": pgettext_lazy("luck card", "Hit or Miss"),
    "bottom-up": pgettext_lazy("luck card", "Bottom to Top"),
    "play-table": pgettext_lazy("luck card", "Play a Table Card"),
    "stop": pgettext_lazy("luck card", "Stop"),
}
# In words: a letter reads as a particle in Arabic, and a digit as one of the cards.
SEATS = {
    "A": gettext_lazy("Player One"),
    "B": gettext_lazy("Player Two"),
    "C": gettext_lazy("Player Three"),
    "D": gettext_lazy("Player Four"),
    "E": gettext_lazy("Player Five"),
    "F": gettext_lazy("Player Six"),
    "G": gettext_lazy("Player Seven"),
    "H": gettext_lazy("Player Eight"),
}


class DunyaWording(Wording):
    title = gettext_lazy("Dunya Dawwara")
    sentences = EVENTS | REFUSALS
    refusals = Refusal

    def move(self, move: Move, names: Names | None = None) -> str:
        match move.verb, move.args:
            case "flip", (index,):
                return _("Turn over face-down card %(place)d") % {"place": int(index) + 1}
            case "pick", (index,):
                return _("Pick card %(place)d") % {"place": int(index) + 1}
            case "target", (seat,):
                return _("Give the pile to %(seat)s") % {"seat": self.seat(seat, names)}
            case "target", (seat, card):
                gift = pgettext("a gift", "a card") if card == UNKNOWN else self.cards((card,))
                return _("Give %(card)s to %(seat)s") % {"card": gift, "seat": self.seat(seat, names)}
            case "take", _none:
                return _("Take the pile")
            case "accept", _none:
                return _("Accept the request")
            case "pass", _none:
                return _("Play no more")
            case _:
                return _("Play %(cards)s") % {"cards": self.cards(move.args)}

    def _card(self, card: str) -> str:
        return str(LUCK_CARDS.get(card, card))

    def _card_in_sentence(self, card: str) -> str:
        return _("“%(card)s”") % {"card": self._card(card)} if card in LUCK_CARDS else card

    def _seat(self, seat: str) -> str:
        return str(SEATS[seat])

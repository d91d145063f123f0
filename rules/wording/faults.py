"""Why something could not be understood."""

from django.utils.translation import gettext_lazy as _

from rules.engine import Fault, UnreadableError
from rules.wording.base import in_steps, isolated

MESSAGES = {
    Fault.MISSING: _("This is needed, and was left out."),
    Fault.UNKNOWN_FIELD: _("There is no field called “%(value)s”."),
    Fault.NOT_OBJECT: _("This must be a JSON object."),
    Fault.NOT_LIST: _("This must be a list."),
    Fault.NOT_TEXT: _("This must be text."),
    Fault.NOT_BOOLEAN: _("This must be true or false."),
    Fault.NOT_WHOLE_NUMBER: _("This must be a whole number from 0 to %(value)s."),
    Fault.OUT_OF_RANGE: _("This must be a number from %(lowest)s to %(highest)s, %(steps)s."),
    Fault.TOO_MANY: _("There are too many: the most is %(value)s."),
    Fault.UNKNOWN_CARD: _("This game has no card “%(value)s”."),
    Fault.UNKNOWN_SEAT: _("This table has no seat “%(value)s”."),
    Fault.UNKNOWN_SUIT: _("This game has no suit “%(value)s”."),
    Fault.UNKNOWN_VERB: _("This game has no move called “%(value)s”."),
    Fault.UNKNOWN_OPTION: _("This game has no option “%(value)s”."),
    Fault.BAD_MOVE: _("“%(value)s” cannot be read: a move is a seat, a verb and that verb’s arguments."),
    Fault.CARD_TWICE: _("The card “%(value)s” is there twice, and the deck has only one."),
    Fault.UNEQUAL_HANDS: _("The hands must be of equal size, but they hold %(value)s."),
    Fault.NO_CARDS: _("While a round goes on, every player must have a card."),
    Fault.NOT_A_BID: _("%(value)s is not a bid that can be made."),
    Fault.TRICK_TOO_LONG: _("An open trick has three cards at most, not %(value)s."),
    Fault.ILLEGAL_HISTORY: _("This table could not have come about: “%(value)s” broke a rule."),
    Fault.TOO_FEW_PLAYERS: _("The game needs at least %(value)s players."),
    Fault.INCONSISTENT: _("This does not fit the rest of the position."),
}


def fault_message(error: UnreadableError) -> str:
    value = error.value if error.value.isalnum() and error.value.isascii() else isolated(error.value)
    scale = error.scale
    return MESSAGES[error.fault] % {
        "value": value,
        "lowest": scale[0],
        "highest": scale[-1],
        "steps": in_steps(scale.step),
    }

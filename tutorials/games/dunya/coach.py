"""What the coach says for each motive."""

from django.utils.translation import gettext_lazy as _

from rules.languages import LazyText
from rules.players import Motive
from rules.players.dunya.motives import Why

THOUGHTS: dict[Motive, LazyText] = {
    Why.GO_OUT: _("That leaves you with no cards, and wins the round."),
    Why.SHED_LOWEST: _("Low numbers are the hardest to get rid of, so play the lowest that fits."),
    Why.SHED_TOGETHER: _("Equal numbers go down together, so you shed several cards in one turn."),
    Why.KEEP_SPARE: _("Do not play them all: a high number kept back may save you from the pile next turn."),
    Why.BLOCK_NEXT: _("%(other)s is down to table cards, and may well not reach this number."),
    Why.LUCK_FOR_NEED: _("You cannot play a number now, and a luck card saves you from taking the pile."),
    Why.LUCK_TO_SPARE: _("You can spare a luck card now, and it would count heavily against you at the end."),
    Why.SLOW_LEADER: _("%(other)s is down to %(count)s. Slow them down."),
    Why.HAND_OVER_PILE: _("The pile has grown to %(count)s. Let somebody else take it."),
    Why.GIVE_A_CARD: _("With the gift you shed two cards in one turn."),
    Why.FREE_TABLE_CARD: _("It lets you play a table card too: two cards in one turn."),
    Why.ANSWER: _("It frees you from %(against)s, and you shed a card as well."),
    Why.TAKE_FORCED: _("You have nothing that can be played."),
    Why.TAKE_CHEAPLY: _("Taking %(count)s costs you little. Keep your luck card for a worse moment."),
    Why.FLIP: _("Nobody knows the face-down cards, so any one is as good as another."),
    Why.PICK: _("The pick is blind, so there is nothing to choose."),
    Why.ACCEPT_FORCED: _("You have no card that can answer %(against)s."),
    Why.ACCEPT_CHEAPLY: _("%(against)s does you little harm now. Keep %(card)s for something worse."),
    Why.DECLINE: _("Nothing that you could play now is worth spending."),
    Why.NOTHING_FITS: _("You have no card for this extra play, and passing costs you nothing."),
    Why.AIM_AT_LEADER: _("%(other)s is the rival to stop, with %(count)s left."),
}

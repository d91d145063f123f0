"""What happened, for each event of Dunya Dawwara."""

from django.utils.translation import gettext_lazy as _

from rules.engine import Clause
from rules.engine.dunya import Event
from rules.wording.base import Sentence

EVENTS: dict[Clause, Sentence] = {
    Event.PLAYED: Sentence(
        _("%(seat)s plays %(cards)s, which reaches the %(against)s on the pile."),
        _("You play %(cards)s, which reaches the %(against)s on the pile."),
    ),
    Event.PLAYED_ON_EMPTY: Sentence(
        _("%(seat)s plays %(cards)s on an empty pile, where anything goes."),
        _("You play %(cards)s on an empty pile, where anything goes."),
    ),
    Event.PLAYED_OVER_LUCK: Sentence(
        _("%(seat)s plays %(cards)s. Luck cards have no value, so the number to reach was the %(against)s beneath."),
        _("You play %(cards)s. Luck cards have no value, so the number to reach was the %(against)s beneath."),
    ),
    Event.PLAYED_ON_LUCK_ALONE: Sentence(
        _("%(seat)s plays %(cards)s. The pile held no number to reach, so any card would do."),
        _("You play %(cards)s. The pile held no number to reach, so any card would do."),
    ),
    Event.PLAYED_UNDER_FIVE: Sentence(
        _("%(seat)s plays %(cards)s: %(against)s allows any number from 1 to 5, whatever lies beneath."),
        _("You play %(cards)s: %(against)s allows any number from 1 to 5, whatever lies beneath."),
    ),
    Event.PLAYED_OVER_SIX: Sentence(
        _("%(seat)s plays %(cards)s: %(against)s allows any number from 6 to 16, whatever lies beneath."),
        _("You play %(cards)s: %(against)s allows any number from 6 to 16, whatever lies beneath."),
    ),
    Event.PLAYED_AFTER_RESET: Sentence(
        _("%(seat)s plays %(cards)s. At this table anything goes after %(against)s."),
        _("You play %(cards)s. At this table anything goes after %(against)s."),
    ),
    Event.PLAYED_LIMIT_LIFTED: Sentence(
        _(
            "%(seat)s plays %(cards)s. At this table “Request Denied” cancelled the limit, so what lay beneath it "
            "counted."
        ),
        _("You play %(cards)s. At this table “Request Denied” cancelled the limit, so what lay beneath it counted."),
    ),
    Event.PLAYED_TOGETHER: Sentence(
        _("Equal numbers go down together and do not add up: the number to reach is now %(card)s.")
    ),
    Event.TOOK_PILE: Sentence(
        _("%(seat)s has nothing to play and takes the pile: %(count)s."),
        _("You have nothing to play, so you take the pile: %(count)s."),
    ),
    Event.TOOK_PILE_OVER_LUCK: Sentence(
        _("With no number to play, %(seat)s takes the pile (%(count)s) rather than spend a luck card."),
        _("With no number to play, you take the pile (%(count)s) rather than spend a luck card."),
    ),
    Event.TOOK_PILE_FREELY: Sentence(
        _("%(seat)s takes the pile (%(count)s) by choice, as this table allows."),
        _("You take the pile (%(count)s) by choice, as this table allows."),
    ),
    Event.TOOK_PILE_REASON_UNSEEN: Sentence(
        _("%(seat)s takes the pile: %(count)s."),
        _("You take the pile: %(count)s."),
    ),
    Event.FRESH_START: Sentence(
        _("That ends the turn for %(seat)s. %(other)s starts a new pile with any card."),
        _("That ends your turn. %(other)s starts a new pile with any card."),
        to_other=_("That ends the turn for %(seat)s. You start a new pile with any card."),
    ),
    Event.FLIPPED: Sentence(
        _("%(seat)s turns over a face-down card: it is %(cards)s."),
        _("You turn over a face-down card: it is %(cards)s."),
    ),
    Event.FLIP_FAILED: Sentence(
        _("The %(cards)s cannot go on %(against)s, so %(seat)s takes the pile."),
        _("The %(cards)s cannot go on %(against)s, so you take the pile."),
    ),
    Event.LUCK_PLAYED: Sentence(
        _("%(seat)s plays %(cards)s: a luck card goes on anything."),
        _("You play %(cards)s: a luck card goes on anything."),
    ),
    Event.FIVE_OR_LESS_SET: Sentence(
        _("The next number must be 5 or lower. %(other)s is next."),
        to_other=_("The next number must be 5 or lower, and it is your turn."),
    ),
    Event.SIX_OR_MORE_SET: Sentence(
        _("The next number must be 6 or higher. %(other)s is next."),
        to_other=_("The next number must be 6 or higher, and it is your turn."),
    ),
    Event.INFINITY_ON_EMPTY: Sentence(
        _("Nothing lies under “To Infinity and Beyond”, so %(other)s may play anything."),
        to_other=_("Nothing lies under “To Infinity and Beyond”, so you may play anything."),
    ),
    Event.INFINITY_KEEPS: Sentence(
        _("“To Infinity and Beyond” changes nothing: %(other)s plays on what lies beneath it."),
        to_other=_("“To Infinity and Beyond” changes nothing: you play on what lies beneath it."),
    ),
    Event.INFINITY_RESETS: Sentence(
        _("At this table “To Infinity and Beyond” wipes out the number to reach, so %(other)s may play anything."),
        to_other=_("At this table “To Infinity and Beyond” wipes out the number to reach, so you may play anything."),
    ),
    Event.LIFTED: Sentence(_("The %(cards)s, the number nearest the bottom, moves to the top.")),
    Event.NOTHING_TO_LIFT: Sentence(_("The pile has no number to lift, so the card does nothing.")),
    Event.TABLE_PLAY_OFFERED: Sentence(
        _("%(seat)s may now play one table card."),
        _("You may now play one of your table cards."),
    ),
    Event.NO_TABLE_CARDS: Sentence(
        _("%(seat)s has no table cards left, so the card does nothing."),
        _("You have no table cards left, so the card does nothing."),
    ),
    Event.TABLE_PLAY_DECLINED: Sentence(
        _("%(seat)s chooses not to play a table card, and the turn passes."),
        _("You choose not to play a table card, and the turn passes."),
    ),
    Event.DENY_WITHOUT_VALUE: Sentence(_("There is no request to refuse, so “Request Denied” has no value.")),
    Event.DENY_LEAVES_LIMIT: Sentence(
        _("“Request Denied” does not cancel %(against)s: the limit passes to %(other)s."),
        to_other=_("“Request Denied” does not cancel %(against)s: the limit passes to you."),
    ),
    Event.DENY_LIFTS_LIMIT: Sentence(
        _("At this table “Request Denied” cancels %(against)s, so %(other)s plays on what lies beneath it."),
        to_other=_("At this table “Request Denied” cancels %(against)s, so you play on what lies beneath it."),
    ),
    Event.REFLECT_WITHOUT_VALUE: Sentence(
        _("There is no request to send back, so the card has no value and changes nothing for %(other)s."),
        to_other=_("There is no request to send back, so the card has no value and changes nothing for you."),
    ),
    Event.DRAW_AIMED: Sentence(
        _("%(other)s must draw %(count)s or answer the request."),
        to_other=_("You must draw %(count)s or answer the request."),
    ),
    Event.DREW: Sentence(
        _("%(seat)s draws %(count)s from the stock."),
        _("You draw %(count)s from the stock."),
    ),
    Event.DREW_SHORT: Sentence(
        _("The stock is short, so %(seat)s draws only what there is: %(number)s of the %(bound)s asked for."),
        _("The stock is short, so you draw only what there is: %(number)s of the %(bound)s asked for."),
    ),
    Event.STOP_AIMED: Sentence(
        _("%(other)s must miss a turn or answer with “Request Denied”."),
        to_other=_("You must miss a turn or answer with “Request Denied”."),
    ),
    Event.TURN_MISSED: Sentence(
        _("%(seat)s misses a turn, and play passes to %(other)s."),
        _("You miss your turn, and play passes to %(other)s."),
        to_other=_("%(seat)s misses a turn, and play passes to you."),
    ),
    Event.HIT_OR_MISS_AIMED: Sentence(
        _("%(other)s must have a card picked at random, or answer with “Request Denied”."),
        to_other=_("One of your cards will be picked at random, unless you answer with “Request Denied”."),
    ),
    Event.PICK_ACCEPTED: Sentence(
        _("%(seat)s accepts, so %(other)s picks one of their cards at random."),
        _("You accept, so %(other)s picks one of your cards at random."),
        to_other=_("%(seat)s accepts, so you pick one of their cards at random."),
    ),
    Event.PICKED: Sentence(
        _("%(seat)s picks a card from %(other)s. It is %(cards)s, and counts as its owner’s turn."),
        _("You pick a card from %(other)s. It is %(cards)s, and counts as its owner’s turn."),
        to_other=_("%(seat)s picks one of your cards. It is %(cards)s, and counts as your turn."),
    ),
    Event.PICK_FAILED: Sentence(
        _("A miss! The %(cards)s cannot go on %(against)s, so %(seat)s takes the pile."),
        _("A miss! The %(cards)s cannot go on %(against)s, so you take the pile."),
    ),
    Event.GIVE_PILE_LEAVES: Sentence(
        _("This card leaves the game instead of joining the pile. %(seat)s now names who takes the pile."),
        _("This card leaves the game instead of joining the pile. You name who takes the pile."),
    ),
    Event.GIVE_PILE_ON_EMPTY: Sentence(_("There is no pile to give, so the card leaves the game and does nothing.")),
    Event.PILE_AIMED: Sentence(
        _("%(seat)s names %(other)s, who must take the pile or answer the request."),
        _("You name %(other)s, who must take the pile or answer the request."),
        to_other=_("%(seat)s names you: take the pile or answer the request."),
    ),
    Event.PILE_GIVEN: Sentence(
        _("%(seat)s accepts and takes the pile: %(count)s."),
        _("You accept and take the pile: %(count)s."),
    ),
    Event.PILE_TAKER_SKIPPED: Sentence(
        _("%(seat)s has just taken the pile, so the turn skips to %(other)s."),
        _("You have just taken the pile, so the turn skips to %(other)s."),
        to_other=_("%(seat)s has just taken the pile, so the turn skips to you."),
    ),
    Event.GIFT_WITHOUT_HAND: Sentence(
        _("%(seat)s has no card in hand to give, so the card does nothing."),
        _("You have no card in hand to give, so the card does nothing."),
    ),
    Event.GIFT_AIMED: Sentence(
        _("%(seat)s offers a card to %(other)s, who must take it or answer the request."),
        _("You offer a card to %(other)s, who must take it or answer the request."),
        to_other=_("%(seat)s offers you a card: take it or answer the request."),
    ),
    Event.GIFT_TAKEN: Sentence(
        _("%(seat)s takes the gift from %(other)s."),
        _("You take the gift from %(other)s."),
        to_other=_("%(seat)s takes your gift."),
    ),
    Event.GIFT_RETURNED: Sentence(
        _("The card that was offered goes back to %(seat)s."),
        _("The card that you offered comes back to your hand."),
    ),
    Event.DENIED: Sentence(
        _("%(seat)s answers with “Request Denied”, which cancels %(against)s."),
        _("You answer with “Request Denied”, which cancels %(against)s."),
    ),
    Event.DENIED_REFLECTED: Sentence(
        _("%(against)s came back to %(seat)s, who cancels it with “Request Denied”."),
        _("%(against)s came back to you, and you cancel it with “Request Denied”."),
    ),
    Event.PILE_REFLECTED: Sentence(
        _("%(seat)s answers with %(cards)s: now %(other)s must take the pile or answer."),
        _("You answer with %(cards)s: now %(other)s must take the pile or answer."),
        to_other=_("%(seat)s answers with %(cards)s: now you must take the pile or answer."),
    ),
    Event.SENT_BACK: Sentence(
        _("%(seat)s answers with %(cards)s, which sends %(against)s back to %(other)s."),
        _("You answer with %(cards)s, which sends %(against)s back to %(other)s."),
        to_other=_("%(seat)s answers with %(cards)s, which sends %(against)s back to you."),
    ),
    Event.REFLECT_CANCELLED: Sentence(
        _("%(seat)s answers with %(cards)s, which cancels %(against)s."),
        _("You answer with %(cards)s, which cancels %(against)s."),
    ),
    Event.EXTRA_PLAY: Sentence(
        _("%(seat)s answered and did not draw, so may make one more play."),
        _("You answered and did not draw, so you may make one more play."),
    ),
    Event.EXTRA_PLAY_AFTER_DENIAL: Sentence(
        _("Having denied the request, %(seat)s may make one more play."),
        _("Having denied the request, you may make one more play."),
    ),
    Event.FIRST_AIMED_PLAYS: Sentence(
        _("The draw was first aimed at %(seat)s, who plays next, not %(other)s."),
        _("The draw was first aimed at you, so you play next, not %(other)s."),
        to_other=_("The draw was first aimed at %(seat)s, who plays next, not you."),
    ),
    Event.EXTRA_PLAY_DECLINED: Sentence(
        _("%(seat)s plays nothing more, and the turn passes."),
        _("You play nothing more, and the turn passes."),
    ),
    Event.TURN_UNMOVED: Sentence(
        _("This answer does not change the order of play: %(seat)s is next."),
        _("This answer does not change the order of play: you are next."),
    ),
    Event.ROUND_WON: Sentence(
        _("%(seat)s has no cards left and wins the round!"),
        _("You have no cards left: you win the round!"),
    ),
    Event.LAST_CARD_WITHOUT_EFFECT: Sentence(_("%(cards)s was the last card, so it does nothing to the others.")),
    Event.COUNTED: Sentence(
        _("The cards left count %(points)s against %(seat)s."),
        _("The cards left count %(points)s against you."),
    ),
    Event.STALEMATE: Sentence(
        _("The same table has come up a third time, so the round ends and the lowest count wins.")
    ),
}

"""What happened at a Touti table, in words."""

from django.utils.translation import gettext_lazy as _

from rules.engine import Clause
from rules.engine.touti import Event
from rules.wording.base import Sentence

EVENTS: dict[Clause, Sentence] = {
    Event.BID: Sentence(
        _("%(seat)s bids %(number)s."),
        _("You bid %(number)s."),
    ),
    Event.BID_UNDER_USUAL: Sentence(
        _("%(seat)s bids %(number)s: by your table’s rule, bids start at %(bound)s."),
        _("You bid %(number)s: by your table’s rule, bids start at %(bound)s."),
    ),
    Event.BID_BETWEEN_TENS: Sentence(
        _("%(seat)s bids %(number)s: by your table’s rule, bids go %(steps)s."),
        _("You bid %(number)s: by your table’s rule, bids go %(steps)s."),
    ),
    Event.TOP_BID: Sentence(_("Nothing tops %(number)s, so anyone still in the auction passes in turn.")),
    Event.PASSED: Sentence(
        _("%(seat)s passes, and is out of this auction."),
        _("You pass, and are out of this auction."),
    ),
    Event.SIGNALLED: Sentence(
        _("%(seat)s signals lass to %(other)s: “I hold an ace.”"),
        _("You signal lass to %(other)s: “I hold an ace.”"),
        to_other=_("%(seat)s signals lass to you: “I hold an ace.”"),
    ),
    Event.AUCTION_WON: Sentence(
        _("Only %(seat)s is left in, and becomes declarer with a contract of %(number)s."),
        _("You are the only one left in, so you are declarer with a contract of %(number)s."),
    ),
    Event.AUCTION_WON_UNOPPOSED: Sentence(
        _("The other three have passed, so %(seat)s is declarer with a contract of %(number)s."),
        _("The other three have passed, so you are declarer with a contract of %(number)s."),
    ),
    Event.ALL_PASSED: Sentence(
        _("All four have passed. Nobody scores, and %(seat)s deals a new round."),
        _("All four have passed. Nobody scores, and you deal a new round."),
    ),
    Event.TRUMP_NAMED: Sentence(
        _("%(seat)s names %(suit)s as trumps."),
        _("You name %(suit)s as trumps."),
    ),
    Event.LED_FIRST: Sentence(
        _("%(seat)s spoke first in the auction, and so opens the play, with %(card)s."),
        _("You spoke first in the auction, and so open the play, with %(card)s."),
    ),
    Event.LED_BY_DECLARER: Sentence(
        _("By your table’s rule declarer opens the play: %(seat)s leads %(card)s."),
        _("By your table’s rule declarer opens the play: you lead %(card)s."),
    ),
    Event.LED: Sentence(
        _("%(seat)s leads %(card)s."),
        _("You lead %(card)s."),
    ),
    Event.BEAT: Sentence(
        _("%(seat)s plays %(card)s, beating %(against)s."),
        _("You play %(card)s, beating %(against)s."),
    ),
    Event.FOLLOWED: Sentence(
        _("%(seat)s cannot beat %(against)s, and follows suit with %(card)s."),
        _("You cannot beat %(against)s, and follow suit with %(card)s."),
    ),
    Event.FOLLOWED_TRUMPED: Sentence(
        _("%(seat)s follows with %(card)s. The trick has been trumped, so any card in %(suit)s will do."),
        _("You follow with %(card)s. The trick has been trumped, so any card in %(suit)s will do."),
    ),
    Event.TRUMPED: Sentence(
        _("%(seat)s has no %(suit)s, and trumps with %(card)s."),
        _("You have no %(suit)s, and trump with %(card)s."),
    ),
    Event.OVERTRUMPED: Sentence(
        _("%(seat)s has no %(suit)s, and overtrumps %(against)s with %(card)s."),
        _("You have no %(suit)s, and overtrump %(against)s with %(card)s."),
    ),
    Event.UNDERTRUMPED: Sentence(
        _("%(seat)s has no %(suit)s and cannot beat %(against)s, but still has to trump, and plays %(card)s."),
        _("You have no %(suit)s and cannot beat %(against)s, but still have to trump, and play %(card)s."),
    ),
    Event.PLAYED_FREELY: Sentence(
        _("%(seat)s has no %(suit)s and cannot beat %(against)s, so by your table’s rule may play any card: %(card)s."),
        _("You have no %(suit)s and cannot beat %(against)s, so by your table’s rule you may play any card: %(card)s."),
    ),
    Event.DISCARDED: Sentence(
        _("%(seat)s can neither follow %(suit)s nor trump, and discards %(card)s."),
        _("You can neither follow %(suit)s nor trump, and discard %(card)s."),
    ),
    Event.TRICK_WON: Sentence(
        _("%(seat)s takes the trick with %(card)s, the highest card of the suit led."),
        _("You take the trick with %(card)s, the highest card of the suit led."),
    ),
    Event.TRICK_WON_BY_TRUMP: Sentence(
        _("%(seat)s takes the trick with %(card)s, the highest trump in it."),
        _("You take the trick with %(card)s, the highest trump in it."),
    ),
    Event.TRICK_COUNTED: Sentence(
        _("That is %(points)s for %(other)s, from %(cards)s."),
        to_other=_("That is %(points)s for your team, from %(cards)s."),
    ),
    Event.LAST_TRICK: Sentence(
        _("It is the last trick: %(points)s more for %(other)s."),
        to_other=_("It is the last trick: %(points)s more for your team."),
    ),
    Event.GHNA: Sentence(
        _("%(seat)s announces a ghna worth %(points)s: %(cards)s."),
        _("You announce a ghna worth %(points)s: %(cards)s."),
    ),
    Event.GHNA_AT_ANY_BID: Sentence(
        _("By your table’s rule this %(number)s counts, though the contract is only %(bound)s."),
    ),
    Event.CONTRACT_MADE: Sentence(
        _(
            "The contract is made: %(seat)s bid %(bound)s and the team took %(points)s. The score is the bid: "
            "%(bound)s for %(other)s."
        ),
        _("The contract is made: you bid %(bound)s and your team took %(points)s. You score the bid: %(bound)s."),
        to_other=_(
            "The contract is made: %(seat)s bid %(bound)s and your team took %(points)s. You score the bid: %(bound)s."
        ),
    ),
    Event.CONTRACT_FAILED: Sentence(
        _(
            "The contract fails: %(seat)s bid %(bound)s and the team took only %(points)s. The defenders, %(other)s, "
            "score %(bound)s."
        ),
        _(
            "The contract fails: you bid %(bound)s and your team took only %(points)s. The defenders, %(other)s, "
            "score %(bound)s."
        ),
        to_other=_(
            "The contract fails: %(seat)s bid %(bound)s and that team took only %(points)s. Your team scores the bid:"
            " %(bound)s."
        ),
    ),
}

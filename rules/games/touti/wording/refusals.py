"""Why a Touti move is not allowed, in words."""

from django.utils.translation import gettext_lazy as _

from rules.engine import Clause
from rules.engine.touti import Refusal
from rules.wording.base import Sentence

OFF_TABLE_SCALE = Sentence(
    _("Nobody can bid %(number)s: by your table’s rule, bids go %(steps)s, from %(lowest)s to %(highest)s.")
)

REFUSALS: dict[Clause, Sentence] = {
    Refusal.ROUND_OVER: Sentence(_("The last trick has been played, so this round is over.")),
    Refusal.PASSED_OUT: Sentence(_("All four passed, so this round is not played. The next player deals again.")),
    Refusal.AUCTION_OVER: Sentence(_("The auction has been won, so it is too late to bid or pass.")),
    Refusal.AUCTION_NOT_OVER: Sentence(_("The auction is still going on. Trumps and play come once it has been won.")),
    Refusal.ALREADY_PASSED: Sentence(
        _("%(seat)s has already passed, and cannot come back into this auction."),
        _("You have already passed, and cannot come back into this auction."),
    ),
    Refusal.CALL_OUT_OF_TURN: Sentence(
        _("%(seat)s must wait: %(other)s is next to bid or pass."),
        _("It is not your turn: %(other)s is next to bid or pass."),
        to_other=_("%(seat)s must wait: it is your turn to bid or pass."),
    ),
    Refusal.BID_OFF_SCALE: Sentence(_("Nobody can bid %(number)s: bids go %(steps)s, from %(lowest)s to %(highest)s.")),
    Refusal.BID_OFF_TABLE_RANGE: OFF_TABLE_SCALE,
    Refusal.BID_OFF_TABLE_STEP: OFF_TABLE_SCALE,
    Refusal.BID_TOO_LOW: Sentence(
        _("%(other)s has already bid %(bound)s, and %(number)s does not top that. %(seat)s must go higher or pass."),
        _("%(other)s has already bid %(bound)s, and %(number)s does not top that. You must go higher or pass."),
        to_other=_(
            "You have already bid %(bound)s, and %(number)s does not top that. %(seat)s must go higher or pass."
        ),
    ),
    Refusal.SIGNAL_TOO_LATE: Sentence(_("The auction has been won, so it is too late to signal lass.")),
    Refusal.SIGNAL_BEFORE_PASSING: Sentence(
        _("%(seat)s has not passed, and lass is signalled only after passing."),
        _("You have not passed, and lass is signalled only after passing."),
    ),
    Refusal.SIGNAL_TWICE: Sentence(
        _("%(seat)s has already signalled lass, and each player does so only once."),
        _("You have already signalled lass, and each player does so only once."),
    ),
    Refusal.SIGNAL_PARTNER_OUT: Sentence(
        _("%(seat)s cannot signal lass to %(other)s, who has passed too."),
        _("You cannot signal lass: your partner, %(other)s, has passed too."),
        to_other=_("%(seat)s cannot signal lass to you, because you have passed too."),
    ),
    Refusal.NOT_DECLARER: Sentence(
        _("%(seat)s cannot name trumps: that is for %(other)s, who won the auction."),
        _("You cannot name trumps: that is for %(other)s, who won the auction."),
        to_other=_("%(seat)s cannot name trumps: you won the auction, so you name them."),
    ),
    Refusal.TRUMP_ALREADY_NAMED: Sentence(_("Trumps are already %(suit)s, and stay so for the whole round.")),
    Refusal.TRUMP_NOT_NAMED: Sentence(
        _("Play cannot begin until %(other)s, the declarer, has named trumps."),
        to_other=_("Play cannot begin until you have named trumps."),
    ),
    Refusal.NOT_FIRST_LEADER: Sentence(
        _("%(seat)s must wait: the first lead belongs to %(other)s, who spoke first in the auction."),
        _("It is not your turn: the first lead belongs to %(other)s, who spoke first in the auction."),
        to_other=_("%(seat)s must wait: you spoke first in the auction, so you play the first card."),
    ),
    Refusal.DECLARER_LEADS: Sentence(
        _("%(seat)s must wait: by your table’s rule the first lead belongs to %(other)s, the declarer."),
        _("It is not your turn: by your table’s rule the first lead belongs to %(other)s, the declarer."),
        to_other=_("%(seat)s must wait: you are declarer, so by your table’s rule you play the first card."),
    ),
    Refusal.NOT_LEADER: Sentence(
        _("%(seat)s must wait: %(other)s took the previous trick, and so starts this one."),
        _("It is not your turn: %(other)s took the previous trick, and so starts this one."),
        to_other=_("%(seat)s must wait: you took the previous trick, so you start this one."),
    ),
    Refusal.PLAY_OUT_OF_TURN: Sentence(
        _("%(seat)s must wait: %(other)s is next to play."),
        _("It is not your turn: %(other)s is next to play."),
        to_other=_("%(seat)s must wait: you are next to play."),
    ),
    Refusal.NOT_HELD: Sentence(
        _("%(seat)s does not hold %(card)s."),
        _("You do not hold %(card)s."),
    ),
    Refusal.MUST_FOLLOW: Sentence(
        _("The suit led is %(suit)s and %(seat)s can follow it, so must play %(any_instead)s."),
        _("The suit led is %(suit)s and you can follow it, so you must play %(any_instead)s."),
    ),
    Refusal.MUST_BEAT: Sentence(
        _("%(seat)s can beat %(against)s, and so must play %(any_instead)s."),
        _("You can beat %(against)s, so you must play %(any_instead)s."),
    ),
    Refusal.MUST_BEAT_PARTNER: Sentence(
        _("%(seat)s can beat %(against)s, and so must play %(any_instead)s, even over a partner’s card."),
        _("You can beat %(against)s, so you must play %(any_instead)s, even over your partner’s card."),
    ),
    Refusal.MUST_BEAT_IN_TRUMPS: Sentence(
        _("Trumps were led and %(seat)s can beat %(against)s, so must play %(any_instead)s."),
        _("Trumps were led and you can beat %(against)s, so you must play %(any_instead)s."),
    ),
    Refusal.MUST_TRUMP: Sentence(
        _("%(seat)s has no %(suit)s but can trump, and so must play %(any_instead)s."),
        _("You have no %(suit)s but can trump, so you must play %(any_instead)s."),
    ),
    Refusal.MUST_TRUMP_PARTNER: Sentence(
        _(
            "%(seat)s has no %(suit)s, and so must trump with %(any_instead)s, even though a partner is winning the "
            "trick."
        ),
        _(
            "You have no %(suit)s, so you must trump with %(any_instead)s, even though your partner is winning the "
            "trick."
        ),
    ),
    Refusal.MUST_TRUMP_LOW: Sentence(
        _("%(seat)s cannot beat %(against)s, but with no %(suit)s must still play a trump: %(any_instead)s."),
        _("You cannot beat %(against)s, but with no %(suit)s you must still play a trump: %(any_instead)s."),
    ),
    Refusal.MUST_OVERTRUMP: Sentence(
        _("%(seat)s holds a higher trump than %(against)s, and so must play %(any_instead)s."),
        _("You hold a higher trump than %(against)s, so you must play %(any_instead)s."),
    ),
    Refusal.MUST_OVERTRUMP_PARTNER: Sentence(
        _(
            "%(seat)s holds a higher trump than %(against)s, and so must play %(any_instead)s, even over a partner’s "
            "trump."
        ),
        _(
            "You hold a higher trump than %(against)s, so you must play %(any_instead)s, even over your partner’s "
            "trump."
        ),
    ),
    Refusal.GHNA_BY_DEFENDER: Sentence(
        _("%(seat)s is defending. Only %(other)s, the declarer, and declarer’s partner may announce a ghna."),
        _("You are defending. Only %(other)s, the declarer, and declarer’s partner may announce a ghna."),
        to_other=_("%(seat)s is defending. Only you, as declarer, and your partner may announce a ghna."),
    ),
    Refusal.GHNA_TWICE: Sentence(_("The ghna of %(suit)s has already been announced, and each suit counts once.")),
    Refusal.GHNA_CARD_PLAYED: Sentence(_("With %(cards)s already played, the ghna of %(suit)s is gone.")),
    Refusal.GHNA_NOT_HELD: Sentence(
        _("The ghna of %(suit)s needs king and knight in one hand, and %(seat)s lacks %(cards)s."),
        _("The ghna of %(suit)s needs king and knight in one hand, and you lack %(cards)s."),
    ),
    Refusal.GHNA_BEFORE_A_TRICK: Sentence(
        _("%(seat)s cannot announce a ghna yet: the team must first win a trick."),
        _("You cannot announce a ghna yet: your team must first win a trick."),
    ),
    Refusal.GHNA_TRICK_LOST: Sentence(
        _("%(other)s took the previous trick, so %(seat)s must keep the ghna until the team wins one."),
        _("%(other)s took the previous trick, so you must keep the ghna until your team wins one."),
        to_other=_("You took the previous trick, so %(seat)s must keep the ghna until that team wins one."),
    ),
    Refusal.GHNA_AFTER_LEAD: Sentence(
        _("A new trick has begun, so %(seat)s must keep the ghna until the team wins another."),
        _("A new trick has begun, so you must keep the ghna until your team wins another."),
    ),
    Refusal.GHNA_SAME_TRICK: Sentence(
        _("One ghna has been announced after this trick. The next must wait until the team wins another.")
    ),
    Refusal.GHNA_AT_70: Sentence(
        _("The contract is only %(bound)s, at which no ghna counts, so this %(number)s would add nothing.")
    ),
    Refusal.GHNA_FORTY_AT_80: Sentence(
        _("The contract is only %(bound)s, and the ghna of trumps, worth %(number)s, needs %(lowest)s or more.")
    ),
    Refusal.GHNA_OVER_CAP: Sentence(
        _(
            "Your table’s rule caps ghna at %(bound)s for this contract, and this one would bring the team’s total to "
            "%(number)s."
        )
    ),
}

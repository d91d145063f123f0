"""What the coach says for each motive and each mistake."""

from django.utils.translation import gettext_lazy as _

from rules.languages import LazyText
from rules.players import Motive
from rules.players.touti.mistakes import Mistake
from rules.players.touti.motives import Why

THOUGHTS: dict[Motive, LazyText] = {
    Why.BID_STRONG: _(
        "Count your aces, 3s and long suit: with %(suit)s as trumps, your hand looks good for %(number)s."
    ),
    Why.BID_ON_PARTNER: _(
        "Your partner has shown strength. Together you can reach %(number)s with %(suit)s as trumps."
    ),
    Why.BID_FOR_GHNA: _("You hold %(cards)s, and at %(number)s that ghna counts."),
    Why.PASS_WEAK: _("You have too few aces, 3s and cards of one suit to promise a contract."),
    Why.PASS_TOO_HIGH: _("You would have to bid %(number)s, which is more than your hand is worth."),
    Why.PASS_TO_PARTNER: _(
        "Your partner already has the highest bid, %(number)s. Bidding more only makes your team’s task harder."
    ),
    Why.SIGNAL_ACE: _("You hold %(cards)s. Knowing of an ace helps your partner to judge how high to go."),
    Why.TRUMP_LONGEST: _("It is your longest suit, so the others will run out of trumps before you."),
    Why.TRUMP_STRONGEST: _("It is not your longest suit, but it has your best cards: %(cards)s."),
    Why.TRUMP_FOR_GHNA: _("You hold %(cards)s, and a ghna in trumps is worth double."),
    Why.ANNOUNCE: _("It adds %(points)s. Announce it now, before you are forced to play the king or the knight."),
    Why.ONLY_CARD: _("It is the only card that the rules let you play."),
    Why.KEEP_GHNA: _("It keeps %(against)s and its knight together for a ghna."),
    Why.KEEP_LAST_TRUMP: _("It saves %(against)s for the last trick, which carries extra points."),
    Why.COUNTED: _(
        "Think of the cards that have not been played: however they are shared out, this one usually does best."
    ),
    Why.DRAW_TRUMPS: _(
        "Lead trumps to draw them out, so that nobody trumps your aces later. The others still hold %(number)s."
    ),
    Why.CASH_WINNER: _("Nobody has a higher card in %(suit)s, so take your trick while you can."),
    Why.DRIVE_OUT: _(
        "Whoever holds %(against)s must beat this card. Once that is gone, your high card in the suit is the best."
    ),
    Why.LEAD_FOR_PARTNER: _("Your partner has no %(suit)s left, and may be able to trump."),
    Why.FORCE_TRUMP: _("%(other)s has no %(suit)s left, and must spend a trump on a cheap trick."),
    Why.LEAD_LOW: _("Lead a card that you can afford to lose, and keep your good ones for later."),
    Why.FEED_PARTNER: _("Your partner is winning this trick, so drop %(card)s on it: %(points)s for your team."),
    Why.SAVE_WINNER: _("Your partner is winning this trick, but keep %(against)s: it can take a trick of its own."),
    Why.PARTNER_UNSAFE: _("Your partner is winning but may still be beaten, so risk no points."),
    Why.WIN_CHEAPLY: _("It is enough to beat %(against)s, so spend no more."),
    Why.WIN_SURELY: _("It beats %(against)s, and nobody has a higher card in %(suit)s."),
    Why.BANK_POINTS: _("Take the trick with it, and its %(points)s are safe."),
    Why.GUARD_THREE: _("Keep your 3 back: %(against)s has not been played yet and would capture it."),
    Why.GIVE_LITTLE: _(
        "%(other)s is winning this trick and you cannot take it. Give up the card that you will miss least."
    ),
    Mistake.KING_UNDER_THREE: _(
        "The king does not beat the 3. %(other)s is winning with %(against)s, and would take your king too."
    ),
    Mistake.EARLY_PASS: _("A pass is final, and with %(suit)s as trumps your hand is worth a bid of %(number)s."),
    Mistake.GHNA_UNDERBID: _("You hold %(cards)s, but that ghna counts only from a bid of %(number)s."),
    Mistake.THREE_BEFORE_ACE: _("An opponent who plays after you may hold %(against)s, and would capture your 3."),
    Mistake.THREE_UNDER_ACE: _(
        "%(other)s is winning with %(against)s and would take your 3 too. You have a cheaper card."
    ),
    Mistake.LAST_TRICK_FORGOTTEN: _(
        "That is your last trump. Kept to the end, it could take the last trick and its extra points."
    ),
    Mistake.FALSE_SIGNAL: _("Lass means “I hold an ace”, and you hold none. Your partner would bid too high."),
    Mistake.GHNA_PUT_OFF: _(
        "You can announce %(cards)s now, for %(points)s. Later you may be forced to play one of them."
    ),
    Mistake.GHNA_BROKEN: _("That breaks up %(cards)s before you have announced them, and gives up %(points)s."),
}

"""What the coach says for each motive and each mistake."""

from django.utils.translation import gettext_lazy as _

from rules.languages import LazyText
from rules.players import Motive
from rules.players.touti.lapses import Lapse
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
    Why.PASS_AT_TOP: _("%(other)s has bid %(number)s, and there is no higher bid."),
    Why.PASS_TO_PARTNER: _(
        "Your partner already has the highest bid, %(number)s. Bidding more only makes your team’s task harder."
    ),
    Why.SIGNAL_ACE: _("You hold %(cards)s. Knowing of an ace helps your partner to judge how high to go."),
    Why.TRUMP_LONGEST: _(
        "You hold %(count)s of it, and no suit of yours is longer. The others will probably run out first."
    ),
    Why.TRUMP_STRONGEST: _("It is not your longest suit, but look at what you hold in it: %(cards)s."),
    Why.TRUMP_FOR_GHNA: _("You hold %(cards)s, and a ghna in trumps is worth double."),
    Why.ANNOUNCE: _("It adds %(points)s. Announce it now, before you are forced to play the king or the knight."),
    Why.ONLY_CARD: _("It is the only card that the rules let you play."),
    Why.KEEP_GHNA: _("It keeps %(against)s and its knight together for a ghna."),
    Why.KEEP_LAST_TRUMP: _("It saves %(against)s for the last trick, which carries extra points."),
    Why.COUNTED: _("To top it in %(suit)s, someone must spend at least %(against)s."),
    Why.DRAW_TRUMPS: _(
        "Lead trumps to draw them out, so that nobody trumps your team’s winners later. The others hold %(number)s."
    ),
    Why.CASH_WINNER: _("Nobody else has a higher card in %(suit)s, so take your trick while you can."),
    Why.DRIVE_OUT: _("It may force out %(against)s. Once that is gone, your 3 is the best card of the suit."),
    Why.LEAD_FOR_PARTNER: _("Your partner has no %(suit)s left, and may be able to trump."),
    Why.FORCE_TRUMP: _("%(other)s has no %(suit)s left, and cannot take this trick without spending a trump."),
    Why.LEAD_LOW: _(
        "No card of yours in %(suit)s has fewer points than %(card)s. Lead it, and keep your good ones for later."
    ),
    Why.FEED_PARTNER: _("Your partner is winning this trick, so drop %(card)s on it: %(points)s for your team."),
    Why.FEED_HOPEFULLY: _(
        "Your partner is winning so far. If nobody beats them, %(card)s adds %(points)s for your team."
    ),
    Why.NOTHING_TO_FEED: _(
        "Your partner is winning this trick, but no card that you may play has points. Give your least useful."
    ),
    Why.SAVE_WINNER: _("Your partner is winning this trick, but keep %(against)s: it can take a trick of its own."),
    Why.PARTNER_UNSAFE: _("Your partner is winning but may still be beaten, so risk as few points as you can."),
    Why.WIN_CHEAPLY: _("It is enough to beat %(against)s, so spend no more."),
    Why.WIN_SURELY: _("It beats %(against)s, and nobody else has a higher card in %(suit)s."),
    Why.BANK_POINTS: _("Take the trick with it, and its %(points)s are safe."),
    Why.TAKE_TRICK: _("It takes the trick: no opponent can beat it now."),
    Why.GUARD_THREE: _("Keep your 3 back: %(against)s has not been played yet and could capture it."),
    Why.GIVE_LITTLE: _(
        "%(other)s is winning this trick and you cannot take it. Give up the card that you will miss least."
    ),
    Why.EMPTY_SUIT: _("It is your last card in %(suit)s. Without it, you can trump when that suit is led."),
    Why.UNLOAD: _("Part with it now: %(against)s has not been played, and could capture it later."),
    Why.KEEP_OTHER: _("You cannot play to win this trick, and this way you keep %(against)s for a later one."),
    Mistake.KING_UNDER_THREE: _(
        "The king does not beat the 3. %(other)s is winning with %(against)s, and would take your king too."
    ),
    Mistake.EARLY_PASS: _("A pass is final, and with %(suit)s as trumps your hand is worth a bid of %(number)s."),
    Mistake.GHNA_UNDERBID: _("You hold %(cards)s, but a ghna of %(bound)s counts only from a bid of %(number)s."),
    Mistake.THREE_BEFORE_ACE: _("An opponent who plays after you may hold %(against)s, and could capture your 3."),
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
    Lapse.BID_OUT_OF_REACH: _(
        "All the cards and the last trick make only %(bound)s, and your hand lacks the ghnas to reach %(number)s."
    ),
    Lapse.OVERBID: _("%(number)s is a lot to promise with this hand. Of the eight aces and 3s, you hold %(bound)s."),
    Lapse.SHORT_TRUMPS: _(
        "Trumps should be a long suit. You hold %(number)s in %(suit)s, and %(bound)s in another suit."
    ),
    Lapse.POINTS_GIVEN: _("%(other)s is winning with %(against)s, and your card adds %(points)s to that trick."),
    Lapse.POINTS_EXPOSED: _("An opponent who plays after you may hold %(against)s, and could capture %(card)s."),
    Lapse.LED_INTO_TRUMP: _("%(other)s has no %(suit)s left, and may trump your card."),
    Lapse.LED_THEIR_TRUMPS: _("%(other)s chose these trumps, and leading them does declarer’s work."),
    Lapse.ACE_TOO_EARLY: _("An opponent may hold %(against)s. Kept back, your ace could capture it."),
    Lapse.THREE_UNGUARDED: _(
        "You hold the 3 of that suit and %(against)s has not been played. Your lower cards there guard it."
    ),
    Lapse.LED_UNDER_WINNER: _(
        "You hold %(against)s, which nobody can top in its suit, and you lead a card that they can."
    ),
    Lapse.TRUMP_SPENT: _("That lead spends a trump, and you hold %(bound)s."),
    Lapse.WINNER_SPENT: _("Nobody else has a card above %(card)s in its suit, so it could take a later trick."),
}

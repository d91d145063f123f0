"""Why a Touti player makes a move. Comments list the fields of `Reason` filled."""

from enum import auto

from rules.players.decision import Motive


class Why(Motive):
    # Each bid: number (the bid), suit (the trumps in mind).
    BID_STRONG = auto()  # cards (the aces and 3s held)
    BID_ON_PARTNER = auto()  # other: the partner, whose signal or bid makes the hand good enough
    BID_FOR_GHNA = auto()  # cards (the pair), which counts at this bid
    PASS_WEAK = auto()  # cards (the aces and 3s held, perhaps none)
    PASS_TOO_HIGH = auto()  # number (the lowest bid left), other (who holds the auction)
    PASS_AT_TOP = auto()  # number (the highest bid there is), other (who made it)
    PASS_TO_PARTNER = auto()  # other, number (the partner's bid)
    SIGNAL_ACE = auto()  # cards (the aces held), other (the partner)
    TRUMP_LONGEST = auto()  # suit, number (its length)
    TRUMP_STRONGEST = auto()  # suit, cards (those held in it): not the longest
    TRUMP_FOR_GHNA = auto()  # suit, cards (the pair)
    ANNOUNCE = auto()  # suit, cards (the pair), number (its worth)

    # Each card: cards (the one played), suit (its suit).
    ONLY_CARD = auto()
    KEEP_GHNA = auto()  # against: the king of the pair that is kept whole
    KEEP_LAST_TRUMP = auto()  # against: the trump kept for the last trick
    COUNTED = auto()  # against: the lowest card still out that tops it in its suit

    DRAW_TRUMPS = auto()  # number: the trumps still out
    CASH_WINNER = auto()  # no higher card of the suit is out
    DRIVE_OUT = auto()  # against: the ace still out, without which the 3 held is the best
    LEAD_FOR_PARTNER = auto()  # other: the partner, who has none of the suit and may trump
    FORCE_TRUMP = auto()  # other: an opponent who has none of the suit
    LEAD_LOW = auto()

    FEED_PARTNER = auto()  # other: the partner, whose trick it is; number: the card's points
    FEED_HOPEFULLY = auto()  # the same, where an opponent may yet take the trick
    NOTHING_TO_FEED = auto()  # other: the partner, who is winning; no legal card scores
    SAVE_WINNER = auto()  # other: the partner, who is winning; against: the scoring card kept for later
    PARTNER_UNSAFE = auto()  # other: the partner, who is winning but may yet be beaten, so the least is risked
    WIN_CHEAPLY = auto()  # against: the card that was winning
    WIN_SURELY = auto()  # against: the card that was winning; no higher card of the suit played is out
    BANK_POINTS = auto()  # number: the card's points, made safe in a trick that it takes
    TAKE_TRICK = auto()  # no opponent still to play can beat it
    GUARD_THREE = auto()  # against: the ace still out, for fear of which the 3 is kept
    GIVE_LITTLE = auto()  # other: the opponent who is winning; the card is the one least missed
    EMPTY_SUIT = auto()  # it is the last of its suit, and a trump is held
    UNLOAD = auto()  # against: a higher card still out, which could capture it later
    KEEP_OTHER = auto()  # against: the legal card that is kept instead

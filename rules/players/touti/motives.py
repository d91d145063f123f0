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
    PASS_TO_PARTNER = auto()  # other, number (the partner's bid)
    SIGNAL_ACE = auto()  # cards (the aces held), other (the partner)
    TRUMP_LONGEST = auto()  # suit, number (its length)
    TRUMP_STRONGEST = auto()  # suit, cards (those held in it): not the longest, but with the best cards
    TRUMP_FOR_GHNA = auto()  # suit, cards (the pair)
    ANNOUNCE = auto()  # suit, cards (the pair), number (its worth)

    # Each card: cards (the one played), suit (its suit).
    ONLY_CARD = auto()
    KEEP_GHNA = auto()  # against: the king of the pair that is kept whole
    KEEP_LAST_TRUMP = auto()  # against: the trump kept for the last trick
    COUNTED = auto()  # no habit explains it: it does best over the ways the unseen cards can lie

    DRAW_TRUMPS = auto()  # number: the trumps still out
    CASH_WINNER = auto()  # no higher card of the suit is out
    DRIVE_OUT = auto()  # against: the higher card that must be played on it, which makes one held good
    LEAD_FOR_PARTNER = auto()  # other: the partner, who has none of the suit and may trump
    FORCE_TRUMP = auto()  # other: an opponent who has none of the suit and must spend a trump
    LEAD_LOW = auto()

    FEED_PARTNER = auto()  # other: the partner, who is winning; number: the card's points
    SAVE_WINNER = auto()  # other: the partner, who is winning; against: the scoring card kept for later
    PARTNER_UNSAFE = auto()  # other: the partner, who is winning but may yet be beaten, so no points are risked
    WIN_CHEAPLY = auto()  # against: the card that was winning
    WIN_SURELY = auto()  # against: the card that was winning; no higher card of the suit played is out
    BANK_POINTS = auto()  # number: the card's points, made safe in a trick that it takes
    GUARD_THREE = auto()  # against: the ace still out, for fear of which the 3 is kept
    GIVE_LITTLE = auto()  # other: who is winning; the card is the one least missed

"""All that the engine can say of Touti. Comments list the fields of `Ruling` filled besides `seat`."""

from rules.engine.ruling import Clause


class Event(Clause):
    BID = "bid-order.turns"  # number
    BID_UNDER_USUAL = "bid-range.table-lowest"  # number, bound (the table's lowest bid)
    BID_BETWEEN_TENS = "bid-range.table-step"  # number, scale
    TOP_BID = "auction-end.after-top"  # number
    PASSED = "pass-final.out"
    SIGNALLED = "signal.ace"  # other: the partner
    AUCTION_WON = "auction-end.declarer"  # number
    AUCTION_WON_UNOPPOSED = "auction-end.fourth"  # number
    ALL_PASSED = "all-pass.redeal"  # seat: the next dealer
    TRUMP_NAMED = "trump.named"  # suit

    LED_FIRST = "first-lead.first"  # cards
    LED_BY_DECLARER = "first-lead.declarer"  # cards
    LED = "first-lead.winner"  # cards
    # Each of these eight: cards, suit (led), against (the card that was winning), other (who played it).
    BEAT = "beat.higher"
    FOLLOWED = "follow-suit.must"
    FOLLOWED_TRUMPED = "already-trumped.any"
    TRUMPED = "must-trump.must"
    OVERTRUMPED = "overtrump.higher"
    UNDERTRUMPED = "overtrump.lower"
    PLAYED_FREELY = "overtrump.free"
    DISCARDED = "discard.any"
    TRICK_WON = "trick-winner.highest"  # cards (the winning one), suit (led)
    TRICK_WON_BY_TRUMP = "trick-winner.highest"  # cards (the winning one), suit (trumps)
    TRICK_COUNTED = "card-points.values"  # other (the team), cards (those that score), number
    LAST_TRICK = "last-trick.ten"  # other (the team), number

    GHNA = "ghna.pair"  # cards, suit, number
    GHNA_AT_ANY_BID = "ghna-threshold.any-bid"  # follows GHNA: number, bound (the bid)
    CONTRACT_MADE = "contract.made"  # seat (declarer), other (the team that scores), number (taken), bound (bid)
    CONTRACT_FAILED = "contract.failed"  # as CONTRACT_MADE


class Refusal(Clause):
    ROUND_OVER = "contract.one-team"
    PASSED_OUT = "all-pass.redeal"

    AUCTION_OVER = "auction-end.declarer"
    AUCTION_NOT_OVER = "auction-end.declarer"
    ALREADY_PASSED = "pass-final.out"
    CALL_OUT_OF_TURN = "bid-order.turns"  # other: whose turn it is
    BID_OFF_SCALE = "bid-range.scale"  # number, scale
    BID_OFF_TABLE_RANGE = "bid-range.table-lowest"  # number, scale
    BID_OFF_TABLE_STEP = "bid-range.table-step"  # number, scale
    BID_TOO_LOW = "bid-range.top"  # number, bound, other (who bid it)
    SIGNAL_TOO_LATE = "signal.while-open"
    SIGNAL_BEFORE_PASSING = "signal.after-passing"
    SIGNAL_TWICE = "signal.once"
    SIGNAL_PARTNER_OUT = "signal.while-open"  # other: the partner
    NOT_DECLARER = "trump.named"  # other: declarer
    TRUMP_ALREADY_NAMED = "trump.named"  # suit
    TRUMP_NOT_NAMED = "trump.named"  # other: declarer

    NOT_FIRST_LEADER = "first-lead.first"  # other: who leads
    DECLARER_LEADS = "first-lead.declarer"  # other: declarer
    NOT_LEADER = "first-lead.winner"  # other: who leads
    PLAY_OUT_OF_TURN = "first-lead.in-turn"  # other: whose turn it is
    NOT_HELD = "deal.ten"  # cards
    # Each of these nine: cards, instead, suit (led), against (the card that is winning), other (who played it).
    MUST_FOLLOW = "follow-suit.must"
    MUST_BEAT = "beat.higher"
    MUST_BEAT_PARTNER = "beat.partner"
    MUST_BEAT_IN_TRUMPS = "beat.trumps-led"
    MUST_TRUMP = "must-trump.must"
    MUST_TRUMP_PARTNER = "must-trump.must"
    MUST_TRUMP_LOW = "must-trump.must"
    MUST_OVERTRUMP = "overtrump.higher"
    MUST_OVERTRUMP_PARTNER = "overtrump.higher"

    GHNA_BY_DEFENDER = "ghna-team.declarers"  # other: declarer
    GHNA_TWICE = "ghna.once"  # suit
    GHNA_CARD_PLAYED = "ghna.gone"  # suit, cards (those played)
    GHNA_NOT_HELD = "ghna.pair"  # suit, cards (those lacking)
    GHNA_BEFORE_A_TRICK = "ghna-timing.after-trick"
    GHNA_TRICK_LOST = "ghna-timing.after-trick"  # other: who won it
    GHNA_AFTER_LEAD = "ghna-timing.before-lead"
    GHNA_SAME_TRICK = "ghna-timing.one-a-trick"
    GHNA_AT_70 = "ghna-threshold.none-at-70"  # number (its worth), bound (the bid)
    GHNA_FORTY_AT_80 = "ghna-threshold.forty-from-90"  # number (its worth), bound (the bid)
    GHNA_OVER_CAP = "ghna-threshold.cap"  # number (the total that it would make), bound (the cap)

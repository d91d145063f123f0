"""All that the engine can say of Dunya Dawwara. Comments list the fields of `Ruling` filled besides `seat`."""

from rules.engine.ruling import Clause


class Event(Clause):
    # Each of these eight: cards, against (the card that binds, where one does).
    PLAYED = "equal-or-higher.number"
    PLAYED_ON_EMPTY = "equal-or-higher.empty"
    PLAYED_OVER_LUCK = "luck-no-value.look-down"
    PLAYED_ON_LUCK_ALONE = "luck-no-value.nothing"
    PLAYED_UNDER_FIVE = "five-or-less.limit"
    PLAYED_OVER_SIX = "six-or-more.limit"
    PLAYED_AFTER_RESET = "infinity.resets"
    PLAYED_LIMIT_LIFTED = "deny.lifts-limit"
    PLAYED_TOGETHER = "same-number.together"  # cards

    TOOK_PILE = "take-pile.nothing-playable"  # number (of cards)
    TOOK_PILE_OVER_LUCK = "take-pile.luck-choice"  # number
    TOOK_PILE_FREELY = "take-pile.free-pickup"  # number
    TOOK_PILE_REASON_UNSEEN = "take-pile.nothing-playable"  # number
    FRESH_START = "after-take.next"  # seat (who took it), other (who starts)
    FLIPPED = "face-down.blind"  # cards
    FLIP_FAILED = "face-down.fails"  # cards, against, number (of cards in the pile)

    LUCK_PLAYED = "luck-any-time.any"  # cards
    FIVE_OR_LESS_SET = "five-or-less.limit"  # other: the next player
    SIX_OR_MORE_SET = "six-or-more.limit"  # other
    INFINITY_ON_EMPTY = "infinity.any"  # other
    INFINITY_KEEPS = "infinity.beneath"  # other
    INFINITY_RESETS = "infinity.resets"  # other
    LIFTED = "bottom-up.lift"  # cards: the number lifted
    NOTHING_TO_LIFT = "bottom-up.nothing"
    TABLE_PLAY_OFFERED = "play-table.early"
    NO_TABLE_CARDS = "play-table.nothing"
    TABLE_PLAY_DECLINED = "play-table.decline"
    DENY_WITHOUT_VALUE = "deny.no-value"
    DENY_LEAVES_LIMIT = "deny.limit"  # against: the limit
    DENY_LIFTS_LIMIT = "deny.lifts-limit"  # against: the limit
    REFLECT_WITHOUT_VALUE = "reflect.no-value"

    DRAW_AIMED = "draw.takes"  # other, number
    DREW = "draw.takes"  # number
    DREW_SHORT = "draw.short"  # number (drawn, perhaps 0), bound (asked for)
    STOP_AIMED = "stop.misses"  # other
    TURN_MISSED = "stop.misses"  # other: who plays
    HIT_OR_MISS_AIMED = "hit-or-miss.pick"  # other
    PICK_ACCEPTED = "hit-or-miss.pick"  # other: who picks
    PICKED = "hit-or-miss.pick"  # other (the card's owner), cards
    PICK_FAILED = "hit-or-miss.fails"  # seat (the owner), cards, against, number (of cards in the pile)
    GIVE_PILE_LEAVES = "give-pile.leaves"
    GIVE_PILE_ON_EMPTY = "give-pile.leaves"
    PILE_AIMED = "give-pile.names"  # other
    PILE_GIVEN = "give-pile.names"  # seat (who takes it), number (of cards)
    PILE_TAKER_SKIPPED = "give-pile.next"  # seat (who took it), other (who plays)
    GIFT_WITHOUT_HAND = "gift.effect"
    GIFT_AIMED = "gift.effect"  # other
    GIFT_TAKEN = "gift.effect"  # other: the giver
    GIFT_RETURNED = "gift.returns"  # seat: the giver

    # Each of these five: against (the request's card), other (who last sent it).
    DENIED = "deny.cancels"
    DENIED_REFLECTED = "deny.reflected"
    PILE_REFLECTED = "reflect.pile"
    SENT_BACK = "reflect.sends-back"
    REFLECT_CANCELLED = "reflect.frees"
    EXTRA_PLAY = "after-answer.extra"
    EXTRA_PLAY_AFTER_DENIAL = "after-answer.other-requests"
    FIRST_AIMED_PLAYS = "after-answer.first-aimed"  # seat (who plays), other (who played the draw card)
    EXTRA_PLAY_DECLINED = "after-answer.decline"
    TURN_UNMOVED = "after-answer.no-turn"  # seat: who plays

    ROUND_WON = "round-end.out"
    LAST_CARD_WITHOUT_EFFECT = "round-end.no-effect"  # cards
    COUNTED = "scoring.count"  # number
    STALEMATE = "stalemate.third-time"  # no seat


class Refusal(Clause):
    ROUND_OVER = "round-end.out"
    NOT_AT_TABLE = "players.count"  # other: the seat that nobody has
    OUT_OF_TURN = "turn-order.in-turn"  # other: who must act

    NOT_HELD = "zone-order.order"  # cards
    WRONG_ZONE = "zone-order.order"  # cards: face up, while a hand remains
    FLIP_TOO_SOON = "zone-order.order"
    FACE_DOWN_UNSEEN = "face-down.blind"
    NO_SUCH_FACE_DOWN = "face-down.blind"  # number: how many there are
    MIXED_CARDS = "same-number.together"  # cards
    LUCK_TOGETHER = "same-number.luck-alone"  # cards
    TWO_ZONES = "same-number.one-zone"  # cards

    # Each of these eight: cards, against (the card that binds), instead (playable cards, perhaps none).
    TOO_LOW = "equal-or-higher.number"
    TOO_LOW_TOGETHER = "same-number.together"
    TOO_LOW_UNDER_LUCK = "luck-no-value.look-down"
    TOO_LOW_UNDER_INFINITY = "infinity.beneath"
    LIMIT_UNDER_INFINITY = "infinity.beneath"
    OVER_FIVE = "five-or-less.limit"
    UNDER_SIX = "six-or-more.limit"
    LIMIT_NOT_LIFTED = "deny.limit"

    EMPTY_PILE = "take-pile.empty"
    MUST_PLAY = "take-pile.must-play"  # instead: the playable numbers
    MUST_PLAY_LUCK = "take-pile.luck-compulsory"  # instead: the luck cards
    MUST_FLIP = "face-down.no-take"
    NO_TAKE_ON_EXTRA_PLAY = "after-answer.no-take"
    NOTHING_TO_DECLINE = "take-pile.no-pass"
    NO_REQUEST = "turn-order.in-turn"

    TABLE_PLAY_FACE_UP = "play-table.which"
    TABLE_PLAY_FACE_DOWN = "play-table.which"
    TABLE_PLAY_SINGLE = "play-table.single"  # cards

    # Each of these nine: against (the request's card), cards (any offered).
    NO_STACKING = "no-stacking.never"
    NOT_AN_ANSWER = "no-stacking.only-answers"
    DRAW_FIRST = "draw.takes"
    STOP_FIRST = "stop.answer"
    HIT_OR_MISS_FIRST = "hit-or-miss.answer"
    GIVE_PILE_FIRST = "give-pile.answer"
    GIFT_FIRST = "gift.answer"
    NOT_REFLECTABLE = "reflect.not-all"
    ANSWER_FACE_DOWN = "deny.from-zone"
    GIFT_STILL_IN_HAND = "gift.on-its-way"

    NAME_PILE_TAKER = "give-pile.names"
    PILE_TO_SELF = "give-pile.names"
    NAME_GIFT = "gift.effect"
    GIFT_TO_SELF = "gift.anyone"
    GIFT_NOT_IN_HAND = "gift.effect"  # cards
    PICK_FIRST = "hit-or-miss.pick"  # other: the cards' owner
    NO_SUCH_PICK = "hit-or-miss.zone"  # other, number (of cards in their zone)

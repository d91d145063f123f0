"""Why a Dunya Dawwara player makes a move. Comments list the fields of `Reason` filled."""

from enum import auto

from rules.players.decision import Motive


class Why(Motive):
    # Each play: cards (those played).
    GO_OUT = auto()  # they are the last
    SHED_LOWEST = auto()
    SHED_TOGETHER = auto()  # not the lowest number, but more cards at once
    KEEP_SPARE = auto()  # fewer than all the copies: a high number is kept for the next turn
    BLOCK_NEXT = auto()  # other: the next player, who is on table cards and may well not reach it
    LUCK_FOR_NEED = auto()  # no number fits, and the pile would have to be taken
    LUCK_TO_SPARE = auto()  # a luck card goes now, so that the high numbers are kept or because nothing else is left
    SLOW_LEADER = auto()  # other: who has few cards left; number: how many
    HAND_OVER_PILE = auto()  # number: the cards in the pile
    GIVE_A_CARD = auto()  # the gift sheds two cards in a turn
    FREE_TABLE_CARD = auto()  # play-table sheds two cards in a turn
    ANSWER = auto()  # against: the request; other: who it comes from

    TAKE_FORCED = auto()
    TAKE_CHEAPLY = auto()  # number: the cards in the pile, too few or too good to spend a luck card on
    FLIP = auto()  # any face-down card is as good as another
    PICK = auto()  # other: whose card; any is as good as another
    ACCEPT_FORCED = auto()  # against: the request
    ACCEPT_CHEAPLY = auto()  # against: the request; cards: the answer kept for something worse
    DECLINE = auto()  # what fits is worth keeping
    NOTHING_FITS = auto()  # an extra play is offered, and no card can make it
    AIM_AT_LEADER = auto()  # other; number: their cards; cards: the gift, if it is one

"""Names for what was wrong with a move that the judge blames, beyond the guide's list. Each is a thing in sight."""

from dataclasses import replace
from enum import auto

from rules.engine.move import Move
from rules.engine.table_rules import Options
from rules.engine.touti.cards import ACE, POINTS, THREE, card_of, rank_of, suit_of
from rules.engine.touti.position import Position
from rules.engine.touti.score import CARD_POINTS, LAST_TRICK
from rules.players.decision import Motive, Reason
from rules.players.touti import bidding
from rules.players.touti.sight import Sight


class Lapse(Motive):
    """Comments list the fields of `Reason` filled."""

    BID_OUT_OF_REACH = auto()  # number (the bid), bound (all the points but ghnas): the pairs held do not close the gap
    OVERBID = auto()  # number (the bid), bound (how many aces and 3s are held)
    SHORT_TRUMPS = auto()  # suit, number (its length), bound (that of the better suit)

    # Each card: cards (the one played), suit (its suit).
    POINTS_GIVEN = auto()  # other (the opponent who is winning), against (their card), number (the card's points)
    POINTS_EXPOSED = auto()  # against (a higher card that an opponent to play may hold), number (the card's points)
    LED_INTO_TRUMP = auto()  # other (an opponent who has none of the suit, and may have a trump)
    LED_THEIR_TRUMPS = auto()  # other (declarer, an opponent)
    ACE_TOO_EARLY = auto()  # against (the 3 still out)
    THREE_UNGUARDED = auto()  # against (the ace still out, while the suit's 3 is held)
    LED_UNDER_WINNER = auto()  # against (a card held in the suit, which nothing still out tops)
    TRUMP_SPENT = auto()  # bound (how many trumps are held), where the better lead is no trump
    WINNER_SPENT = auto()  # no higher card of its suit is out, and a lesser card would have done


def lapse_in(view: Position, move: Move, better: Move, options: Options) -> Reason | None:
    hand = view.hand(move.seat)
    if move.verb == "play":
        sight, card = Sight(view, move.seat, options), move.args[0]
        found = (_following if view.trick else _leading)(sight, card, better.args[0])
        return found and replace(found, cards=(card,), suit=suit_of(card), number=POINTS[card])
    if move.verb == "trump":
        length, longer = (len(bidding.by_suit(hand)[each.args[0]]) for each in (move, better))
        return Reason(Lapse.SHORT_TRUMPS, suit=move.args[0], number=length, bound=longer) if length < longer else None
    if move.verb == "pass" or (better.verb == "bid" and int(better.args[0]) > int(move.args[0])):
        return None
    bid, in_cards = int(move.args[0]), CARD_POINTS + LAST_TRICK
    if bid > in_cards + bidding.ghnas_worth(hand, move.seat, bid, options):
        return Reason(Lapse.BID_OUT_OF_REACH, number=bid, bound=in_cards)
    return Reason(Lapse.OVERBID, number=bid, bound=len(bidding.aces_and_threes(hand)))


def _leading(sight: Sight, card: str, better: str) -> Reason | None:
    suit, three = suit_of(card), card_of(THREE, suit_of(card))
    if (opponent := sight.opponent_who_trumps(suit)) and not sight.opponent_who_trumps(suit_of(better)):
        return Reason(Lapse.LED_INTO_TRUMP, other=opponent)
    if sight.is_trump(card) and not sight.is_trump(better) and not sight.is_declaring and sight.view.contract:
        return Reason(Lapse.LED_THEIR_TRUMPS, other=sight.view.contract.seat)
    if rank_of(card) == ACE and sight.may_meet(three):
        return Reason(Lapse.ACE_TOO_EARLY, against=three)
    if exposed := _exposing(sight, card, better):
        return exposed
    if suit == suit_of(better):
        return None
    if sight.exposed_three(suit) not in ("", card):
        return Reason(Lapse.THREE_UNGUARDED, against=card_of(ACE, suit))
    if sight.is_trump(card):
        return Reason(Lapse.TRUMP_SPENT, bound=len(sight.held(suit)))
    winner = "" if sight.is_master(card) else next(filter(sight.is_master, sight.held(suit)), "")
    return Reason(Lapse.LED_UNDER_WINNER, against=winner) if winner else None


def _following(sight: Sight, card: str, better: str) -> Reason | None:
    if not sight.takes_lead(card) and sight.winner != sight.partner and POINTS[card] > POINTS[better]:
        return Reason(Lapse.POINTS_GIVEN, other=sight.winner, against=sight.best)
    if sight.is_master(card) and not sight.is_master(better):
        return Reason(Lapse.WINNER_SPENT)
    return _exposing(sight, card, better) if sight.takes_lead(card) else None


def _exposing(sight: Sight, card: str, better: str) -> Reason | None:
    higher = sight.next_above(card)
    is_exposed = POINTS[card] > POINTS[better] and sight.may_meet(higher)
    return Reason(Lapse.POINTS_EXPOSED, against=higher) if is_exposed else None

"""Touti tables for tests of the computer players: written out as a card player would, or dealt at random."""

from rules.engine import UNKNOWN, Scenario
from rules.engine.touti import TOUTI, Contract, Position
from rules.engine.touti.cards import DECK, SUITS
from rules.engine.touti.seats import SEATS


def south_sees(hand, trick="", *, declarer="S", bid=70):
    """South's view on turn, with coins trumps."""
    hand, trick = hand.split(), trick.split()
    played = ("E", "N", "W")[: len(trick)]
    hands = {seat: [UNKNOWN] * (len(hand) - (seat in played)) for seat in SEATS} | {"S": hand}
    data = {"hands": hands, "trick": trick, "trump": "o", "turn": "S", "contract": {"seat": declarer, "bid": bid}}
    return TOUTI.read_position(data, partial=True)


def south_hears(hand, *calls, dealer="E"):
    """South's view of an auction."""
    hands = {seat: [UNKNOWN] * 10 for seat in SEATS} | {"S": hand.split()}
    return TOUTI.read_position({"hands": hands, "dealer": dealer, "auction": list(calls)}, partial=True)


def open_ending(hands, moves="", *, leader="S", bid=70, taken=0):
    """South declares, with coins trumps. `hands` is North's, East's, South's and West's; a move is a card, or whole."""
    data = {
        "hands": dict(zip(SEATS, map(str.split, hands.split("|")), strict=True)),
        "contract": {"seat": "S", "bid": bid},
        "trump": "o",
        "turn": leader,
        "points": {"NS": taken},
    }
    scenario = Scenario(TOUTI, TOUTI.read_position(data))
    for word in moves.split():
        move = word.replace("-", " ") if "-" in word else f"{scenario.replay().position.turn} play {word}"
        scenario = scenario.then(TOUTI.read_move(move))
    assert scenario.replay().stop is None
    return scenario


def random_ending(rng, tricks, *, deck=DECK, bid=70):
    cards = rng.sample(deck, tricks * len(SEATS))
    hands = tuple(tuple(cards[place :: len(SEATS)]) for place in range(len(SEATS)))
    return Position(hands, rng.choice(SEATS), contract=Contract(rng.choice(SEATS), bid), trump=rng.choice(SUITS))


def after_random_cards(position, rng, count):
    for _ in range(count):
        move = rng.choice([move for move in TOUTI.legal(position) if move.verb == "play"])
        position = TOUTI.apply(position, move).position
    return position

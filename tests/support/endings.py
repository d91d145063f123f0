"""Random Touti endings with all four hands open."""

from rules.engine.touti import TOUTI, Contract, Position
from rules.engine.touti.cards import DECK, SUITS
from rules.engine.touti.seats import SEATS


def random_ending(rng, tricks, *, deck=DECK, bid=70):
    cards = rng.sample(deck, tricks * len(SEATS))
    hands = tuple(tuple(cards[place :: len(SEATS)]) for place in range(len(SEATS)))
    return Position(hands, rng.choice(SEATS), contract=Contract(rng.choice(SEATS), bid), trump=rng.choice(SUITS))


def after_random_cards(position, rng, count):
    for _ in range(count):
        move = rng.choice([move for move in TOUTI.legal(position) if move.verb == "play"])
        position = TOUTI.apply(position, move).position
    return position

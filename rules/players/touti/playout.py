"""A round played to its end by four players who follow the tips, each seeing only their own hand."""

from rules.engine.table_rules import Options
from rules.engine.touti import ToutiRules
from rules.engine.touti.position import Position
from rules.engine.touti.score import LAST_TRICK
from rules.engine.touti.seats import SEATS
from rules.players.touti.bits import ALL, BIT, SUIT, WORTH, leads, legal_in, mask_of
from rules.players.touti.search import OTHERS, Pairs
from rules.players.touti.tips import Tips


class Playout:
    """For a position in play with every card known. It ends as the first level's players would end it, only faster."""

    def __init__(self, position: Position, options: Options) -> None:
        assert position.contract
        self._hands = tuple(map(mask_of, position.hands))
        self._pairs = Pairs(position, options, counted=True)
        self._leads = leads(position.trump, ToutiRules.of(options))
        self._trumps = SUIT[position.trump]
        self._trick = [BIT[card] for card in position.trick]
        self._leader = (SEATS.index(str(position.turn)) - len(position.trick)) % len(SEATS)
        self._declarer = SEATS.index(position.contract.seat)
        self._unplayed = ALL & ~mask_of(card for trick in position.tricks for card in trick.cards)
        self._points = position.points

    def ending(self, card: str = "") -> tuple[list[int], int]:
        """If the player on turn plays `card`, or as they like: each team's final points, and the ghnas from here on."""
        hands, pairs, trumps = self._hands, self._pairs, self._trumps
        given = [*self._trick, *([BIT[card]] if card else [])]
        live, leader, points, ghnas = self._unplayed | pairs.flags, self._leader, list(self._points), 0
        while given or hands[leader] & live:
            free = ~pairs.kept(live) if pairs.flags else ALL
            if given:
                led = given.pop(0)
            else:
                hand = hands[leader] & live
                is_declaring = not (leader ^ self._declarer) & 1
                led = Tips(hand, live ^ hand, trumps).lead(hand & free or hand, is_declaring=is_declaring)
            live ^= led
            standing, winner, pot, others = self._leads[led], leader, WORTH[led], OTHERS[leader]
            for seat in others:
                hand = hands[seat] & live
                played = given.pop(0) if given else legal_in(hand, standing)
                if played & (played - 1):
                    played = Tips(hand, live ^ hand, trumps).follow(
                        played & free or played,
                        led,
                        standing,
                        is_last=seat == others[-1],
                        is_partners=winner == seat ^ 2,
                    )
                if played & standing.taken_by:
                    standing, winner = standing.after[played], seat
                live ^= played
                pot += WORTH[played]
            flag, worth = pairs.claim(live, winner) if pairs.flags else (0, 0)
            live ^= flag
            points[winner & 1] += pot + worth
            leader, ghnas = winner, ghnas + worth
        points[leader & 1] += LAST_TRICK
        return points, ghnas

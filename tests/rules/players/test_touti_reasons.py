"""What each of the coach's sentences claims, checked against the real hands and the engine, under any rules."""

from random import Random

from rules.engine.touti import TOUTI, ToutiRules, ghna
from rules.engine.touti.cards import POINTS, STRENGTH, SUITS, beats, rank_of, suit_of, winning_card
from rules.engine.touti.duties import playable
from rules.engine.touti.seats import SEATS, partner_of, seat_after, team_of
from rules.players import LEVELS, play_out
from rules.players.touti import Why, bidding
from rules.players.touti.explain import explain
from rules.players.touti.lapses import Lapse, lapse_in
from rules.players.touti.mistakes import Mistake, slip_in, warning
from rules.players.touti.player import out_of_turn
from rules.players.touti.sight import Sight


class Table:
    """The truth about a position, with every hand open, for one move that a seat might make."""

    def __init__(self, position, rules, seat, move):
        self.position, self.rules, self.seat, self.partner = position, rules, seat, partner_of(seat)
        self.hand, self.trump, self.trick, self.high = (
            position.hand(seat),
            position.trump,
            position.trick,
            position.high_bid,
        )
        self.card = "".join(move.played) if move else ""
        self.out = [card for other in SEATS if other != seat for card in position.hand(other)]
        self.legal = playable(self.hand, self.trick, self.trump, rules).cards
        self.winner = position.open_trick.winner(self.trump) if self.trick else ""
        self.best = winning_card(self.trick, self.trump) if self.trick else ""
        self.behind = [
            each for each in (seat_after(seat, n) for n in range(1, 4 - len(self.trick))) if each != self.partner
        ]
        self.big = {card for card in self.hand if rank_of(card) in (1, 3)}

    def held(self, suit, seat=""):
        return [card for card in self.position.hand(seat or self.seat) if suit_of(card) == suit]

    def above(self, card):
        return sorted((each for each in self.out if beats(each, card, "")), key=STRENGTH.get)

    def takes(self, card):
        return not self.trick or beats(card, self.best, self.trump)

    def is_opponent(self, seat):
        return team_of(seat) != team_of(self.seat)

    def is_safe(self, card):
        trick = (*self.trick, self.card)
        replies = (
            each
            for seat in self.behind
            for each in playable(self.position.hand(seat), trick, self.trump, self.rules).cards
        )
        return not any(beats(each, card, self.trump) for each in replies)

    def has_pair(self, cards):
        return cards in ghna.PAIRS.values() and set(cards) <= set(self.hand)

    def counts(self, worth, bid):
        return not ghna.threshold_objection(self.seat, bid, worth, 0, self.rules)

    def may_announce(self, suit):
        return TOUTI.allows(self.position, TOUTI.read_move(f"{self.seat} ghna {suit}"), self.rules)

    def awaits_ghna(self, suit):
        return suit in ghna.unannounced(self.position, self.seat, self.rules)

    @property
    def is_cheapest(self):
        return POINTS[self.card] == min(POINTS[card] for card in self.legal)

    def loses_to(self, reason):
        return (
            (reason.other, reason.against) == (self.winner, self.best)
            and self.is_opponent(self.winner)
            and not self.takes(self.card)
        )


CLAIMS = {
    Why.BID_STRONG: lambda t, r: r.number in t.rules.bids and set(r.cards) == t.big,
    Why.BID_ON_PARTNER: lambda t, r: any(c.seat == t.partner and c.verb != "pass" for c in t.position.auction),
    Why.BID_FOR_GHNA: lambda t, r: t.has_pair(r.cards) and t.counts(ghna.worth(suit_of(r.cards[0]), r.suit), r.number),
    Why.PASS_WEAK: lambda t, r: len(t.big) < 6 and set(r.cards) == t.big,
    Why.PASS_TOO_HIGH: lambda t, r: r.number == min(bid for bid in t.rules.bids if bid > t.high.bid),
    Why.PASS_AT_TOP: lambda t, r: (r.other, r.number) == (t.high.seat, t.high.bid) and r.number == max(t.rules.bids),
    Why.PASS_TO_PARTNER: lambda t, r: (t.partner, r.number) == (t.high.seat, t.high.bid),
    Why.SIGNAL_ACE: lambda t, r: r.cards and all(rank_of(card) == 1 and card in t.hand for card in r.cards),
    Why.TRUMP_LONGEST: lambda t, r: r.number == len(t.held(r.suit)) == max(len(t.held(suit)) for suit in SUITS),
    Why.TRUMP_STRONGEST: lambda t, r: (
        list(r.cards) == t.held(r.suit) and any(len(t.held(s)) > len(r.cards) for s in SUITS)
    ),
    Why.TRUMP_FOR_GHNA: lambda t, r: t.has_pair(r.cards) and t.counts(40, t.position.contract.bid),
    Why.ANNOUNCE: lambda t, r: t.may_announce(r.suit) and r.number == ghna.worth(r.suit, t.trump),
    Why.ONLY_CARD: lambda t, r: t.legal == (t.card,),
    Why.KEEP_GHNA: lambda t, r: t.awaits_ghna(suit_of(r.against)) and t.card not in ghna.PAIRS[suit_of(r.against)],
    Why.KEEP_LAST_TRUMP: lambda t, r: t.held(t.trump) == [r.against] != [t.card],
    Why.COUNTED: lambda t, r: t.takes(t.card) and t.above(t.card)[:1] == [r.against],
    Why.DRAW_TRUMPS: lambda t, r: (
        not t.trick and r.suit == t.trump and 0 < r.number == sum(suit_of(c) == t.trump for c in t.out)
    ),
    Why.CASH_WINNER: lambda t, r: not t.trick and not t.above(t.card),
    Why.DRIVE_OUT: lambda t, r: f"3{r.suit}" in t.hand and t.above(f"3{r.suit}") == [r.against],
    Why.LEAD_FOR_PARTNER: lambda t, r: not t.trick and r.suit != t.trump and not t.held(r.suit, t.partner),
    Why.FORCE_TRUMP: lambda t, r: not t.trick and t.is_opponent(r.other) and not t.held(r.suit, r.other),
    Why.LEAD_LOW: lambda t, r: not t.trick and POINTS[t.card] == min(map(POINTS.get, t.held(r.suit))),
    Why.FEED_PARTNER: lambda t, r: t.winner == t.partner and t.is_safe(t.best) and 0 < r.number == POINTS[t.card],
    Why.FEED_HOPEFULLY: lambda t, r: t.winner == t.partner and t.behind and 0 < r.number == POINTS[t.card],
    Why.NOTHING_TO_FEED: lambda t, r: t.winner == t.partner and not any(POINTS[card] for card in t.legal),
    Why.SAVE_WINNER: lambda t, r: t.winner == t.partner and t.card != r.against in t.legal and not t.above(r.against),
    Why.PARTNER_UNSAFE: lambda t, r: t.winner == t.partner and t.behind and t.is_cheapest,
    Why.WIN_CHEAPLY: lambda t, r: r.against == t.best and t.takes(t.card) and t.card == min(t.legal, key=STRENGTH.get),
    Why.WIN_SURELY: lambda t, r: r.against == t.best and t.takes(t.card) and not t.above(t.card),
    Why.BANK_POINTS: lambda t, r: t.takes(t.card) and t.is_safe(t.card) and 0 < r.number == POINTS[t.card],
    Why.TAKE_TRICK: lambda t, r: t.takes(t.card) and t.is_safe(t.card),
    Why.GUARD_THREE: lambda t, r: (
        t.card != f"3{r.suit}" in t.legal and t.behind and t.above(f"3{r.suit}") == [r.against]
    ),
    Why.GIVE_LITTLE: lambda t, r: r.other == t.winner and t.is_opponent(t.winner) and not any(map(t.takes, t.legal)),
    Why.EMPTY_SUIT: lambda t, r: t.held(r.suit) == [t.card] and r.suit != t.trump and t.held(t.trump),
    Why.UNLOAD: lambda t, r: r.against in t.above(t.card),
    Why.KEEP_OTHER: lambda t, r: t.card != r.against in t.legal and not any(map(t.takes, t.legal)),
    Mistake.KING_UNDER_THREE: lambda t, r: t.loses_to(r) and (rank_of(t.card), rank_of(t.best)) == (12, 3),
    Mistake.THREE_UNDER_ACE: lambda t, r: (
        t.loses_to(r) and (rank_of(t.card), rank_of(t.best)) == (3, 1) and not t.is_cheapest
    ),
    Mistake.THREE_BEFORE_ACE: lambda t, r: rank_of(t.card) == 3 and t.behind and t.above(t.card) == [r.against],
    Mistake.LAST_TRICK_FORGOTTEN: lambda t, r: t.held(t.trump) == [t.card] and len(t.legal) > 1,
    Mistake.GHNA_BROKEN: lambda t, r: (
        t.card in r.cards and t.awaits_ghna(r.suit) and r.number == ghna.worth(r.suit, t.trump)
    ),
    Mistake.GHNA_PUT_OFF: lambda t, r: t.may_announce(r.suit) and r.number == ghna.worth(r.suit, t.trump),
    Mistake.FALSE_SIGNAL: lambda t, r: all(rank_of(card) != 1 for card in t.hand),
    Mistake.EARLY_PASS: lambda t, r: TOUTI.allows(t.position, TOUTI.read_move(f"{t.seat} bid {r.number}"), t.rules),
    Mistake.GHNA_UNDERBID: lambda t, r: (
        t.has_pair(r.cards) and r.number == min(b for b in t.rules.bids if t.counts(r.bound, b))
    ),
    Lapse.BID_OUT_OF_REACH: lambda t, r: r.bound == 130 and r.number > 130 + 20 * len(ghna.suits_paired(t.hand)),
    Lapse.OVERBID: lambda t, r: r.bound == len(t.big),
    Lapse.SHORT_TRUMPS: lambda t, r: len(t.held(r.suit)) == r.number < r.bound in [len(t.held(suit)) for suit in SUITS],
    Lapse.POINTS_GIVEN: lambda t, r: t.loses_to(r) and 0 < r.number == POINTS[t.card],
    Lapse.POINTS_EXPOSED: lambda t, r: t.behind and t.takes(t.card) and r.against in t.above(t.card),
    Lapse.LED_INTO_TRUMP: lambda t, r: not t.trick and t.is_opponent(r.other) and not t.held(r.suit, r.other),
    Lapse.LED_THEIR_TRUMPS: lambda t, r: (
        r.suit == t.trump and r.other == t.position.contract.seat and t.is_opponent(r.other)
    ),
    Lapse.ACE_TOO_EARLY: lambda t, r: t.card == f"1{r.suit}" and r.against == f"3{r.suit}" in t.out,
    Lapse.THREE_UNGUARDED: lambda t, r: t.card != f"3{r.suit}" in t.hand and t.above(f"3{r.suit}") == [r.against],
    Lapse.LED_UNDER_WINNER: lambda t, r: r.against in t.held(r.suit) and t.above(t.card) and not t.above(r.against),
    Lapse.TRUMP_SPENT: lambda t, r: not t.trick and r.suit == t.trump and r.bound == len(t.held(t.trump)),
    Lapse.WINNER_SPENT: lambda t, r: not t.above(t.card) and len(t.legal) > 1,
}


def things_to_say(view, rules, move, other):
    """All that could be said for or against a move, whether or not the judge would call for it."""
    if move.verb in ("signal", "ghna"):
        said = out_of_turn(view, move.seat, rules)
        return [said and said.reason, warning(view, move.seat, move if move.verb == "signal" else None, rules)]
    against = [slip_in(view, move, rules), lapse_in(view, move, other, rules) if other != move else None]
    if move.verb == "play":
        return [explain(Sight(view, move.seat, rules), move.args[0]), *against]
    is_idle = move.verb == "pass" and bidding.plan(view, move.seat, rules)
    return [None if is_idle else bidding.reason_for(view, move, rules), *against]


def test_every_sentence_is_true_of_its_table():
    seen = set()
    for seed in range(60):
        rng = Random(seed)
        rules, start = ToutiRules.at_random(rng), TOUTI.deal(rng, 4, "W")
        if seed % 10 == 0:
            start = TOUTI.apply(start, TOUTI.read_move("N bid 230"), rules).position
        steps = play_out(TOUTI, start, dict.fromkeys(SEATS, LEVELS["touti"][1]), rules, rng)
        for position in (start, *(step.position for step in steps)):
            legal = TOUTI.legal(position, rules)
            rivals = [move for move in legal if move.verb not in ("signal", "ghna")]
            for move in legal if len(legal) <= 10 else (legal[0], *rng.sample(legal, 2), rivals[-1]):
                table, view = Table(position, rules, move.seat, move), TOUTI.view(position, move.seat)
                for reason in filter(None, things_to_say(view, rules, move, rng.choice(rivals))):
                    assert CLAIMS[reason.motive](table, reason), (seed, str(move), reason)
                    seen.add(reason.motive)
    assert seen == {*Why, *Mistake, *Lapse}

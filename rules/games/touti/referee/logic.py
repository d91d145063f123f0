"""Touti's subjects of argument, in plain Python: a card, a ghna and the auction."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from rules.engine import UNKNOWN, Move, Options, Refused, Scenario, Step
from rules.engine.game import without
from rules.engine.notation import Field
from rules.engine.touti import TOUTI, Contract, Ghna, Phase, Position, Refusal, ToutiRules, Trick
from rules.engine.touti.auction import first_speaker
from rules.engine.touti.cards import DECK, SUITS, card_of
from rules.engine.touti.ghna import IN_PLAIN_SUIT, IN_TRUMPS, PAIRS, announced, team_objection, telling_bids
from rules.engine.touti.seats import SEATS, seat_after, team_of
from rules.engine.touti.table_rules import FINEST_SCALE
from rules.engine.touti.tricks import HAND_SIZE
from rules.referee.core import PossibleTable
from rules.referee.core.case import (
    NO,
    NOT_GIVEN,
    OPEN,
    WHOLE,
    YES,
    Case,
    Entry,
    ImpossibleError,
    NextMoves,
    OpenFact,
    Shown,
    Slot,
    Subject,
    Unknowns,
    minus,
)

ToutiCase = Case[Position]
Table = PossibleTable[Position]
Cards = tuple[str, ...]

VISITOR, OPPONENT = "S", "W"
BEFORE_THE_LAST_CARD = len(SEATS) - 1
# Slots and facts. Links hold these names.
TRUMP, TRICK, HAND, LAST = "trump", "trick", "hand", "last"
BID, SUIT, TRUMPS, MOMENT, EARLIER = "bid", "suit", "trumps", "moment", "earlier"
THEIRS = "theirs"
TELLING_BIDS = telling_bids(FINEST_SCALE)
"""Every one that a link may hold. A table is offered only its own."""

# The first answer of each of the last two is the one that bars nothing.
GHNA_FACTS: Mapping[str, tuple[str, ...]] = {
    BID: (*map(str, TELLING_BIDS), THEIRS),
    SUIT: tuple(SUITS),
    TRUMPS: (YES, NO),
    MOMENT: ("won", "lost", "start", "led", "second", "king", "knight", "again"),
    EARLIER: ("0", str(IN_PLAIN_SUIT), str(IN_TRUMPS)),
}
MOMENT_OF = {
    Refusal.GHNA_TRICK_LOST: "lost",
    Refusal.GHNA_BEFORE_A_TRICK: "start",
    Refusal.GHNA_AFTER_LEAD: "led",
    Refusal.GHNA_SAME_TRICK: "second",
    Refusal.GHNA_TWICE: "again",
    Refusal.GHNA_BY_DEFENDER: OPEN,
    Refusal.GHNA_NOT_HELD: OPEN,
}


class ToutiMoves(NextMoves[Position]):
    def worth_trying(self, position: Position, options: Options) -> Sequence[Move]:
        """Also a bid after a pass, which is often tried; and a ghna only when there is one to think of."""
        may_announce = position.contract and position.tricks and not position.trick
        moves = [move for move in TOUTI.attempts(position, options) if move.verb != "ghna" or may_announce]
        high = position.high_bid
        higher = [str(bid) for bid in ToutiRules.of(options).bids if not high or bid > high.bid]
        if position.phase is Phase.AUCTION and higher:
            moves += [Move(seat, "bid", (higher[0],)) for seat in position.passed]
        return sorted(moves, key=lambda move: move.verb != "pass")

    def unseen_cards(self, position: Position) -> Cards:
        return DECK if position.phase is Phase.PLAY and UNKNOWN in position.hand(str(position.turn)) else ()

    def spent_cards(self, position: Position) -> Collection[str]:
        return position.placed_elsewhere(str(position.turn))

    def play_unseen(self, case: ToutiCase, position: Position, card: str) -> ToutiCase:
        if card in self.spent_cards(position):
            raise ImpossibleError("twice", card)
        return super().play_unseen(case, position, card)


class UnknownHands(Unknowns[Position]):
    def possible_tables(self, case: ToutiCase) -> Sequence[Table]:
        return [Table(_with_played_cards(case.position, case.moves))]

    def reveal(self, position: Position, shown: Shown, move: Move | None) -> Position:
        return _holding(position, move.seat, shown.card) if move and shown.card else position


class WholeEntry(Entry[Position]):
    def reopened(self, case: ToutiCase, position: Position, move: Move | None) -> ToutiCase | None:
        """The other hands are let go: they could not stay as they are once a card has been changed."""
        if position.phase is not Phase.PLAY:
            calls = position.auction
            return _auction_case(position.dealer, calls, case.options) if position.dealer and calls else None
        if move and move.verb == "ghna":
            return _ghna_case(_ghna_facts(position, move, case.options), case.options)
        return _trick_case(position, case.options)


class AuctionEntry(Entry[Position]):
    """The calls are tapped in order, and no hand is needed."""

    def blank(self, options: Options) -> ToutiCase:
        return _auction_case("E", (), options)

    def fits(self, case: ToutiCase) -> bool:
        return case.position.dealer is not None

    def reopened(self, case: ToutiCase, position: Position, move: Move | None) -> ToutiCase | None:
        return _trick_case(position, case.options) if position.phase is Phase.PLAY else None


class TrickEntry(Entry[Position]):
    """The visitor is next to play. A fourth card in the trick is theirs, and is kept as the first move."""

    def blank(self, options: Options) -> ToutiCase:
        position = Position(_unknown_hands(len(NOT_GIVEN)), VISITOR, trump=SUITS[0])
        return Case(Scenario(TOUTI, position, (), options), ONE_TRICK, VISITOR, TRICK, {TRUMP: OPEN, LAST: OPEN})

    def fits(self, case: ToutiCase) -> bool:
        position = case.position
        is_fourth_card = len(position.trick) == BEFORE_THE_LAST_CARD and [move.verb for move in case.moves] == ["play"]
        is_described = position.phase is Phase.PLAY and position.turn == case.seat and not position.tricks
        return is_described and (is_fourth_card or not (case.slot and case.moves))

    def slots(self, case: ToutiCase) -> tuple[Slot, ...]:
        (trick, hand), before_visitor = _tapped(case), len(case.position.trick)
        return (
            Slot(TRUMP, others=tuple(SUITS), suit="" if case.is_open(TRUMP) else case.position.trump),
            Slot(TRICK, trick, DECK, notes={before_visitor - 2: "partner", before_visitor: "you"}),
            Slot(HAND, hand, DECK, is_playable=True),
        )

    def add(self, case: ToutiCase, value: str) -> ToutiCase:
        trick, hand = _tapped(case)
        if case.slot == TRUMP:
            return replace(case.subject.unknowns.answer(case, TRUMP, value), slot=HAND if trick else TRICK)
        if value in (own := trick if case.slot == TRICK else hand):
            return self.remove(case, own.index(value))
        if value in trick + hand:
            raise ImpossibleError("twice", value)
        if case.slot == HAND:
            return _described(case, trick, (*hand, value))
        if len(trick) == len(SEATS):
            raise ImpossibleError("fifth-card")
        longer = _described(case, (*trick, value), hand)
        return replace(longer, slot=HAND) if len(trick) + 1 == BEFORE_THE_LAST_CARD else longer

    def remove(self, case: ToutiCase, index: int) -> ToutiCase:
        trick, hand = _tapped(case)
        if case.slot == TRICK:
            return _described(case, minus(trick, index), hand)
        return _described(case, trick, minus(hand, index))

    def taps_for(self, position: Field, options: Options) -> Iterator[tuple[str, str]]:
        if position["contract"] and position["trump"]:  # Without a contract, trumps may be a stand-in.
            yield TRUMP, position["trump"].text()
        for slot, cards in (TRICK, position["trick"]), (HAND, position["hands"][position["turn"].text()]):
            # A second tap on a card would take it away.
            yield from ((slot, card) for card in dict.fromkeys(each.text() for each in cards) if card != UNKNOWN)

    def is_begun(self, case: ToutiCase) -> bool:
        return bool(case.moves) or case.position.hand(case.seat) != NOT_GIVEN or not case.slot

    def reopened(self, case: ToutiCase, position: Position, move: Move | None) -> ToutiCase | None:
        return case.described(HAND)


class TrickUnknowns(UnknownHands):
    facts = {TRUMP: (), LAST: ()}

    def possible_tables(self, case: ToutiCase) -> Sequence[Table]:
        position = case.position
        return [
            Table(
                _with_played_cards(replace(_longer(position) if last == NO else position, trump=trump), case.moves),
                {TRUMP: trump, LAST: last},
                listed="" if UNKNOWN in position.hand(case.seat) else case.seat,
            )
            for trump in (SUITS if case.is_open(TRUMP) else [position.trump])
            for last in _may_be_last(case)
        ]

    def ask(self, case: ToutiCase, fact: str) -> OpenFact:
        return OpenFact(fact, tuple(SUITS) if fact == TRUMP else (YES, NO))

    def answer(self, case: ToutiCase, fact: str, value: str) -> ToutiCase:
        if fact == TRUMP:
            return case.at(replace(case.position, trump=value)).without(TRUMP)
        return case.without(LAST) if value == YES else case.at(_longer(case.position))

    def with_room(self, case: ToutiCase, seat: str) -> ToutiCase:
        is_played_out = len(case.position.hand(seat)) <= sum(move.seat == seat for move in case.moves)
        return case.at(_longer(case.position)) if is_played_out else case


class GhnaEntry(Entry[Position]):
    """The answers are all that there is to the case: its own position is never ruled on."""

    def blank(self, options: Options) -> ToutiCase:
        return _ghna_case({}, options)

    def fits(self, case: ToutiCase) -> bool:
        return case.seat == VISITOR and not (case.moves or case.shown)

    def reopened(self, case: ToutiCase, position: Position, move: Move | None) -> ToutiCase | None:
        return None


class GhnaUnknowns(UnknownHands):
    """The contract and the suit, and then only what could still bar it."""

    facts = GHNA_FACTS

    def possible_tables(self, case: ToutiCase) -> Sequence[Table]:
        if not (moves := self.moves(case)):
            return [Table(case.position)]
        # What is refused at the best of moments is refused for a reason that was given, and no more need be asked.
        at_best = _ghna_tables(case, at_best=True)
        may_count = any(TOUTI.allows(table.position, moves[0], case.options) for table in at_best)
        return _ghna_tables(case, at_best=False) if may_count else at_best

    def moves(self, case: ToutiCase) -> tuple[Move, ...]:
        return () if self.must_ask(case, case.position, ()) else (Move(VISITOR, "ghna", (case.facts[SUIT],)),)

    def filled_out(self, position: Position) -> Position:
        return _with_whole_tricks(position)

    def must_ask(self, case: ToutiCase, position: Position, steps: Sequence[Step[Position]]) -> str:
        return next((fact for fact in (BID, SUIT) if case.facts.get(fact, OPEN) == OPEN), "")

    def ask(self, case: ToutiCase, fact: str) -> OpenFact:
        if fact == BID:
            return OpenFact(BID, (*map(str, telling_bids(ToutiRules.of(case.options))), THEIRS))
        return super().ask(case, fact)

    def answered(self, case: ToutiCase) -> tuple[OpenFact, ...]:
        return tuple(self.ask(case, fact) for fact in GHNA_FACTS if case.facts.get(fact, OPEN) != OPEN)


ONE_TRICK = Subject("trick", TrickEntry(), TrickUnknowns(), ToutiMoves())
GHNA = Subject("ghna", GhnaEntry(), GhnaUnknowns(), NextMoves())
AUCTION = Subject("auction", AuctionEntry(), UnknownHands(), ToutiMoves())
WHOLE_TABLE = Subject(WHOLE, WholeEntry(), UnknownHands(), ToutiMoves())


def _unknown_hands(size: int) -> tuple[Cards, ...]:
    return ((UNKNOWN,) * size,) * len(SEATS)


def _with_played_cards(position: Position, moves: Sequence[Move]) -> Position:
    """A card played from an unknown hand was in it all along, and may show that an earlier card broke a rule."""
    for move in moves:
        if move.verb == "play":
            position = _holding(position, move.seat, move.args[0])
    return position


def _holding(position: Position, seat: str, card: str) -> Position:
    hand = position.hand(seat)
    if UNKNOWN not in hand or card in hand or card in position.placed_elsewhere(seat):
        return position
    return replace(position, hands=position.hands_with(seat, (card, *without(hand, UNKNOWN))))


def _auction_case(dealer: str, calls: tuple[Move, ...], options: Options) -> ToutiCase:
    start = Position(_unknown_hands(HAND_SIZE), first_speaker(dealer), dealer)
    return Case(Scenario(TOUTI, start, calls, options), AUCTION)


def _trick_case(position: Position, options: Options) -> ToutiCase:
    """What the seat on turn can see of a whole table."""
    seat = str(position.turn)
    start = Position((), seat, contract=position.contract, trump=position.trump, points=position.points)
    case = Case(Scenario(TOUTI, start, (), options), ONE_TRICK, seat, HAND)
    return _described(case, position.trick, position.hand(seat)).without(LAST)


def _tapped(case: ToutiCase) -> tuple[Cards, Cards]:
    """The trick and the hand."""
    fourth = case.moves[0].args if case.slot and case.moves else ()
    held = case.position.hand(case.seat)
    hand = () if held == NOT_GIVEN else tuple(card for card in held if card not in fourth)
    return case.position.trick + fourth, hand


def _described(case: ToutiCase, trick: Cards, hand: Cards) -> ToutiCase:
    seat, played, fourth = case.seat, trick[:BEFORE_THE_LAST_CARD], trick[BEFORE_THE_LAST_CARD:]
    held = hand + fourth if hand else NOT_GIVEN
    if len(held) > HAND_SIZE:
        raise ImpossibleError("too-many")
    have_played = {seat_after(seat, -places - 1) for places in range(len(played))}
    hands = tuple(held if each == seat else (UNKNOWN,) * (len(held) - (each in have_played)) for each in SEATS)
    moves = (Move(seat, "play", fourth),) if fourth else ()
    return case.at(replace(case.position, hands=hands, trick=played)).with_moves(moves).with_fact(LAST, OPEN)


def _longer(position: Position) -> Position:
    return replace(position, hands=tuple((*hand, UNKNOWN) for hand in position.hands))


def _may_be_last(case: ToutiCase) -> tuple[str, ...]:
    """The cards that were tapped need not be the whole hand, which matters only when they run out."""
    held = len(case.position.hand(case.seat))
    played = sum(move.seat == case.seat for move in case.moves)
    if not case.is_open(LAST) or held == HAND_SIZE or held > played + 1:
        return (YES,)
    # A described trick is judged for itself, and nothing is said of what comes after it.
    return (NO,) if case.slot and case.moves else (NO, YES)


def _ghna_case(facts: Mapping[str, str], options: Options) -> ToutiCase:
    position = Position(_unknown_hands(1), VISITOR, trump=SUITS[0])
    return Case(Scenario(TOUTI, position, (), options), GHNA, VISITOR, facts=facts)


def _ghna_facts(position: Position, move: Move, options: Options) -> dict[str, str]:
    """The answers that a whole table gives about an announcement."""
    suit, contract = move.args[0], position.contract
    facts = {SUIT: suit, TRUMPS: YES if suit == position.trump else NO, MOMENT: _moment(position, move, options)}
    if contract:
        facts[BID] = str(min(contract.bid, TELLING_BIDS[-1])) if contract.team == team_of(move.seat) else THEIRS
    if ToutiRules.of(options).ghna_cap:
        facts[EARLIER] = str(min(announced(position), IN_TRUMPS))
    return facts


def _moment(position: Position, move: Move, options: Options) -> str:
    outcome = TOUTI.apply(position, move, options)
    if not isinstance(outcome, Refused):
        return "won"
    clause = outcome.ruling.clause
    if clause is Refusal.GHNA_CARD_PLAYED:
        return "king" if PAIRS[move.args[0]][0] in outcome.ruling.cards else "knight"
    return next((moment for refusal, moment in MOMENT_OF.items() if refusal is clause), "won")


def _ghna_tables(case: ToutiCase, *, at_best: bool) -> list[Table]:
    def values(fact: str) -> Sequence[str]:
        if (given := case.facts.get(fact, OPEN)) != OPEN:
            return [given]
        return GHNA_FACTS[fact][: 1 if at_best and fact != TRUMPS else None]

    supposed = (dict(zip(GHNA_FACTS, each, strict=True)) for each in product(*map(values, GHNA_FACTS)))
    return [Table(_ghna_position(facts), facts) for facts in supposed]


def _with_whole_tricks(sketch: Position) -> Position:
    """Of a `_ghna_position`. The visitor leads each trick, in a suit of its own, and each ghna gets its trick."""
    held = sketch.hand(VISITOR)
    suits = sorted(SUITS, key=lambda suit: not set(held) & set(PAIRS[suit]))
    ghnas = () if team_objection(sketch.contract, VISITOR) else sketch.ghnas
    is_just_announced = any(ghna.after == len(sketch.tricks) for ghna in ghnas)
    count = len(ghnas) + (not is_just_announced) if sketch.tricks else 0
    turn = sketch.tricks[-1].leader if sketch.tricks else VISITOR
    tricks = []
    for number, suit in enumerate(suits[:count], start=1):
        best = next((card for card in sketch.played if card in PAIRS[suit]), card_of(1, suit))
        cards = [card_of(rank, suit) for rank in (5, 4, 2)]
        winner = turn if number == count else VISITOR
        cards.insert((SEATS.index(winner) - SEATS.index(VISITOR)) % len(SEATS), best)
        tricks.append(Trick(VISITOR, tuple(cards)))
    led = (card_of(6, suits[-1]),) if sketch.trick else ()
    table = replace(
        sketch,
        hands=_unknown_hands(len(held) + len(led)),
        turn=seat_after(turn, len(led)),
        trick=led,
        tricks=tuple(tricks),
        ghnas=tuple(replace(ghna, after=after) for after, ghna in enumerate(ghnas[:count], start=1)),
    )
    return replace(table, hands=table.hands_with(VISITOR, held))


def _ghna_position(facts: Mapping[str, str]) -> Position:
    """Only who won a trick matters here, so each is a single unknown card led by its winner."""
    suit, moment, bid = facts[SUIT], facts[MOMENT], facts[BID]
    trump, *plain = (each for each in SUITS if each != suit)
    gone = dict(zip(("king", "knight"), PAIRS[suit], strict=True)).get(moment, UNKNOWN)
    earlier = [Ghna(VISITOR, each, 1) for each in plain[: int(facts[EARLIER]) // IN_PLAIN_SUIT]]
    tricks = (Trick(VISITOR, (gone,)), Trick(OPPONENT if moment == "lost" else VISITOR, (UNKNOWN,)))
    latest = {"again": [Ghna(VISITOR, suit, 1)], "second": [Ghna(VISITOR, trump, len(tricks))]}.get(moment, [])
    table = Position(
        hands=_unknown_hands(1),
        turn=VISITOR,
        contract=Contract(OPPONENT, TELLING_BIDS[-1]) if bid == THEIRS else Contract(VISITOR, int(bid)),
        trump=suit if facts[TRUMPS] == YES else trump,
        trick=(UNKNOWN,) if moment == "led" else (),
        tricks=() if moment == "start" else tricks,
        ghnas=(*earlier, *latest),
    )
    return replace(table, hands=table.hands_with(VISITOR, tuple(card for card in PAIRS[suit] if card != gone)))

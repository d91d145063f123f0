"""An argument about a card: trumps, the cards in the trick, and the visitor's own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from rules.display import TableView
from rules.engine import UNKNOWN, Move, Options, Ruling, Scenario
from rules.engine.notation import Field
from rules.engine.touti import TOUTI, Phase, Position, Refusal
from rules.engine.touti.cards import DECK, SUITS
from rules.engine.touti.seats import SEATS, other_team, partner_of, seat_after, team_of
from rules.engine.touti.tricks import HAND_SIZE
from rules.games.touti.referee.play import Play, ToutiCase, twice, unknown_hands, with_played_cards, without_counts
from rules.languages import capfirst
from rules.referee.case import NO, NOT_GIVEN, OPEN, YES, Case
from rules.referee.claims import Claim
from rules.referee.topic import Answer, ImpossibleError, Question, Slot, World, minus
from rules.wording import Names, listed, wording

ID = "trick"
TRUMP, TRICK, HAND = "trump", "trick", "hand"
LAST = "last"
BEFORE_THE_LAST_CARD = len(SEATS) - 1

Cards = tuple[str, ...]


class OneTrick(Play):
    """The visitor is next to play. A fourth card in the trick is theirs, and is kept as the first move."""

    id = ID
    label = pgettext_lazy("what an argument is about", "A card")
    facts = {TRUMP: (), LAST: ()}

    def blank(self, options: Options) -> ToutiCase:
        position = Position(unknown_hands(len(NOT_GIVEN)), "S", trump=SUITS[0])
        return Case(Scenario(TOUTI, position, (), options), ID, "S", TRICK, {TRUMP: OPEN, LAST: OPEN})

    def fits(self, case: ToutiCase) -> bool:
        position = case.position
        is_fourth_card = len(position.trick) == BEFORE_THE_LAST_CARD and [move.verb for move in case.moves] == ["play"]
        is_described = position.phase is Phase.PLAY and position.turn == case.seat and not position.tricks
        return is_described and (is_fourth_card or not (case.slot and case.moves))

    def names(self, case: ToutiCase) -> Names:
        seat = case.seat
        return {
            seat: _("this player"),
            seat_after(seat): _("the opponent after you"),
            partner_of(seat): _("your partner"),
            seat_after(seat, -1): _("the opponent before you"),
            team_of(seat): pgettext("a team, in a ruling", "your team"),
            other_team(team_of(seat)): pgettext("a team, in a ruling", "the other team"),
        }

    def slots(self, case: ToutiCase) -> tuple[Slot, ...]:
        trick, hand = _cards(case)
        led_by_visitor = len(case.position.trick)
        notes = {led_by_visitor - 2: pgettext("whose card", "partner"), led_by_visitor: pgettext("whose card", "you")}
        return (
            Slot(
                TRUMP,
                pgettext("referee", "Trumps"),
                _("Tap the trump suit. You will be asked if it matters."),
                others=_suits(),
                suit="" if case.is_open(TRUMP) else case.position.trump,
            ),
            Slot(
                TRICK,
                pgettext("table", "The trick"),
                _("Tap the cards played so far, in order."),
                trick,
                DECK,
                notes=notes,
            ),
            Slot(HAND, _("Your cards"), _("Tap the cards that you hold."), hand, DECK, is_playable=True),
        )

    def add(self, case: ToutiCase, value: str) -> ToutiCase:
        trick, hand = _cards(case)
        if case.slot == TRUMP:
            return replace(self.answer(case, TRUMP, value), slot=HAND if trick else TRICK)
        if value in (own := trick if case.slot == TRICK else hand):
            return self.remove(case, own.index(value))
        if value in trick + hand:
            raise twice(value)
        if case.slot == HAND:
            return _described(case, trick, (*hand, value))
        if len(trick) == len(SEATS):
            raise ImpossibleError(_("A trick has four cards, one from each player, so a fifth cannot join it."))
        longer = _described(case, (*trick, value), hand)
        return replace(longer, slot=HAND) if len(trick) + 1 == BEFORE_THE_LAST_CARD else longer

    def remove(self, case: ToutiCase, index: int) -> ToutiCase:
        trick, hand = _cards(case)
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

    def worlds(self, case: ToutiCase) -> Sequence[World[Position]]:
        position, names = case.position, self.names(case)
        vouched = "" if UNKNOWN in position.hand(case.seat) else case.seat
        return [
            World(
                with_played_cards(replace(_longer(position) if last == NO else position, trump=trump), case.moves),
                case.moves,
                names,
                {TRUMP: trump, LAST: last},
                vouched,
            )
            for trump in (SUITS if case.is_open(TRUMP) else [position.trump])
            for last in _may_be_last(case)
        ]

    def question(self, case: ToutiCase, fact: str) -> Question:
        if fact == TRUMP:
            return Question(_("Which suit is trumps?"), TRUMP, _suits())
        return Question(_("Is this the last trick of the round?"), LAST, (Answer(YES, _("Yes")), Answer(NO, _("No"))))

    def answer(self, case: ToutiCase, fact: str, value: str) -> ToutiCase:
        if fact == TRUMP:
            return case.at(replace(case.position, trump=value)).without(TRUMP)
        return case.without(LAST) if value == YES else case.at(_longer(case.position))

    def with_room(self, case: ToutiCase, seat: str) -> ToutiCase:
        is_played_out = len(case.position.hand(seat)) <= sum(move.seat == seat for move in case.moves)
        return case.at(_longer(case.position)) if is_played_out else case

    def condition(self, fact: str, values: Sequence[str]) -> str:
        if fact == LAST:
            return _("If this is the last trick:") if YES in values else _("If it is not the last trick:")
        words = wording(TOUTI)
        if len(others := [suit for suit in SUITS if suit not in values]) == 1:
            return _("If trumps are not %(suit)s:") % {"suit": words.suit(others[0])}
        return _("If trumps are %(suits)s:") % {"suits": listed(map(words.suit, values), "or")}

    def claims(self, case: ToutiCase, world: World[Position], position: Position, ruling: Ruling) -> tuple[Claim, ...]:
        """Having to beat in trumps is only a special case, and the general one needs no trumps named."""
        if case.is_open(TRUMP) and ruling.clause is Refusal.MUST_BEAT_IN_TRUMPS:
            ruling = replace(ruling, clause=Refusal.MUST_BEAT)
        return super().claims(case, world, position, ruling)

    def caveat(self, case: ToutiCase) -> str:
        if not case.slot or case.moves or not case.position.trick:
            return ""
        return _(
            "This ruling is for the cards that you tapped. If you hold another of the suit led, or a trump, tap it too."
        )

    def trimmed(self, case: ToutiCase, position: Position, table: TableView) -> TableView | None:
        if case.slot:
            return None
        is_scored = case.position.contract is not None
        facts = (fact for fact in table.facts if (not case.is_open(TRUMP) if fact.picture else is_scored or fact.icon))
        return without_counts(replace(table, facts=tuple(facts)))


def case_of(position: Position, options: Options) -> ToutiCase:
    """What the seat on turn can see of a whole table."""
    seat = str(position.turn)
    start = Position((), seat, contract=position.contract, trump=position.trump, points=position.points)
    case = Case(Scenario(TOUTI, start, (), options), ID, seat, HAND)
    return _described(case, position.trick, position.hand(seat)).without(LAST)


def _suits() -> tuple[Answer, ...]:
    return tuple(Answer(suit, capfirst(wording(TOUTI).suit(suit)), suit=suit) for suit in SUITS)


def _cards(case: ToutiCase) -> tuple[Cards, Cards]:
    """The trick and the hand, as they were tapped."""
    fourth = case.moves[0].args if case.slot and case.moves else ()
    held = case.position.hand(case.seat)
    hand = () if held == NOT_GIVEN else tuple(card for card in held if card not in fourth)
    return case.position.trick + fourth, hand


def _described(case: ToutiCase, trick: Cards, hand: Cards) -> ToutiCase:
    seat, played, fourth = case.seat, trick[:BEFORE_THE_LAST_CARD], trick[BEFORE_THE_LAST_CARD:]
    held = hand + fourth if hand else NOT_GIVEN
    if len(held) > HAND_SIZE:
        raise ImpossibleError(_("Nobody holds more than the ten cards that they were dealt."))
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

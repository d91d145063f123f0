"""Dunya Dawwara's subjects of argument, in plain Python: how a table is entered, and what that leaves unknown."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle

from rules.engine import UNKNOWN, Fact, Move, Needs, Options, Scenario, Step
from rules.engine.dunya import DUNYA, Aim, Event, ExtraPlay, Pick, Player, Position, Request, TablePlay, Zone
from rules.engine.dunya.cards import (
    AIMED_AT_ANYONE,
    ANSWERS,
    BOTTOM_UP,
    CARDS,
    DRAWS,
    GIFT,
    GIVE_PILE,
    NUMBERS,
    PLAY_TABLE,
    REFLECT,
    REQUESTS,
    is_luck,
    is_number,
)
from rules.engine.dunya.pile import requirement
from rules.engine.dunya.position import SEATS, Pending
from rules.engine.notation import Field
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

DunyaCase = Case[Position]
Table = PossibleTable[Position]
Cards = tuple[str, ...]

# Slots, and their keys that are not cards.
PILE, REQUEST, HAND, TABLE = "pile", "request", "hand", "table"
NOTHING, FACE_DOWN = "nothing", "face-down"
# Facts. Links hold these names.
PENDING, RETURNED, SENDER, LIFTED = "aimed", "returned", "sender", "lifted"
PLAYERS, REST, TOP, TAKEN = "players", "rest", "top", "taken"
# Their values.
NONE, SOMETHING, AGAIN = "none", "something", "again"
BEFORE, ANOTHER, AFTER, ELSEWHERE = "before", "another", "after", "elsewhere"
KINDS: dict[type[Pending], str] = {Request: YES, ExtraPlay: "extra", TablePlay: "table", Pick: "pick", Aim: "gift"}

PILE_CARDS = tuple(card for card in CARDS if card != GIVE_PILE)
MOST_TOGETHER = 8
MOST_CARDS = 200

# "The player before you" and "the player after you" are true names however many play. The fourth seat is where
# that stops, and so where the referee asks.
UNCOUNTED = SEATS[:4]
BEFORE_VISITOR, VISITOR, AFTER_VISITOR, BEYOND = UNCOUNTED


class WholeEntry(Entry[Position]):
    def fits(self, case: DunyaCase) -> bool:
        return _size(case.position) <= MOST_CARDS

    def offers_choice(self, position: Position) -> bool:
        if position.turn is None or isinstance(position.pending, Aim | Pick):
            return False
        return position.zone_of(position.turn) is Zone.DOWN or set(position.zone_cards(position.turn)) != {UNKNOWN}

    def reopened(self, case: DunyaCase, position: Position, move: Move | None) -> DunyaCase | None:
        if position.turn is None:
            return None
        slot = HAND if position.player(position.turn).hand else TABLE
        return Case(Scenario(DUNYA, position, (), case.options), CHANGED_TABLE, position.turn, slot)


class TableEntry(Entry[Position]):
    """The pile, a request and the visitor's cards can be changed. The other players stay as they are."""

    def fits(self, case: DunyaCase) -> bool:
        is_played_on = bool(case.moves or case.shown)
        is_visitors_turn = case.position.turn == case.seat
        return is_visitors_turn and not (case.slot and is_played_on) and _size(case.position) <= MOST_CARDS

    def slots(self, case: DunyaCase) -> tuple[Slot, ...]:
        pile, player, request = case.position.pile, _given(case), _settled(case).position.request
        down = {len(player.up) + index: FACE_DOWN for index in range(len(player.down))}
        return (
            Slot(PILE, tuple(card for card in pile if card != UNKNOWN), CARDS, (NOTHING,) if UNKNOWN in pile else ()),
            Slot(REQUEST, (request.card,) if request else (), REQUESTS),
            Slot(HAND, player.hand, CARDS, is_playable=True),
            Slot(TABLE, player.up + player.down, CARDS, (FACE_DOWN,), notes=down, is_playable=not player.hand),
        )

    def add(self, case: DunyaCase, value: str) -> DunyaCase:
        player = _given(case)
        if _size(case.position) >= MOST_CARDS:
            raise ImpossibleError("too-many")
        if case.slot == PILE:
            changed = _with_pile(case, _pile_plus(case, value))
            return replace(changed, slot=HAND) if requirement(changed.position.pile, case.options) else changed
        if case.slot == REQUEST:
            return replace(_with_request(case, value), slot=HAND)
        if case.slot == HAND:
            return _holding(case, player.receiving((value,)))
        if value == FACE_DOWN:
            return _holding(case, replace(player, down=(*player.down, UNKNOWN)))
        return _holding(case, replace(player, up=(*player.up, value)))

    def remove(self, case: DunyaCase, index: int) -> DunyaCase:
        player, pile = _given(case), case.position.pile
        if case.slot == PILE:
            depth = [depth for depth, card in enumerate(pile) if card != UNKNOWN][index]
            return _with_pile(case, minus(pile, depth) or NOT_GIVEN)
        if case.slot == REQUEST:
            return _without_request(case)
        if case.slot == HAND:
            return _holding(case, replace(player, hand=minus(player.hand, index)))
        if index < len(player.up):
            return _holding(case, replace(player, up=minus(player.up, index)))
        return _holding(case, replace(player, down=minus(player.down, index - len(player.up))))

    def taps_for(self, position: Field, options: Options) -> Iterator[tuple[str, str]]:
        """A request whose card lies on the pile is left for the referee to ask about."""
        pile = tuple(card.text() for card in position["pile"])
        for depth in reversed(range(len(pile))):
            if pile[depth] == UNKNOWN:
                break
            yield PILE, pile[depth]
            if requirement((UNKNOWN, *pile[depth:]), options):
                break
        else:
            yield PILE, NOTHING
        pending = position["pending"]
        if pending and pending["by"] and pending["card"].value == GIVE_PILE:
            yield REQUEST, GIVE_PILE
        player = position["players"][position["turn"].text()]
        yield from ((TABLE, FACE_DOWN) for _card in player["down"])
        for slot, cards in (TABLE, player["up"]), (HAND, player["hand"]):
            yield from ((slot, card.text()) for card in cards if card.value != UNKNOWN)

    def is_begun(self, case: DunyaCase) -> bool:
        player, pendings = _given(case), pendings_of(case)
        if not case.slot or len(pendings) > 1 or _is_half_entered(case) or case.position.gift_in_transit(case.seat):
            return True
        return bool(player.up or player.down) if KINDS[TablePlay] in pendings else bool(player.cards)

    def reopened(self, case: DunyaCase, position: Position, move: Move | None) -> DunyaCase | None:
        return case.described(HAND if case.position.player(case.seat).hand else TABLE)


class TurnEntry(TableEntry):
    """From nothing: the other players, the stock and the depth of the pile are never given."""

    def blank(self, options: Options) -> DunyaCase:
        position = Position(tuple(Player(seat, NOT_GIVEN) for seat in UNCOUNTED), VISITOR, NOT_GIVEN)
        return Case(Scenario(DUNYA, position, (), options), TURN, VISITOR, PILE, {PLAYERS: OPEN, REST: OPEN})

    def fits(self, case: DunyaCase) -> bool:
        seats = case.position.seats
        is_seated = seats == (UNCOUNTED if case.is_open(PLAYERS) else SEATS[: len(seats)])
        return is_seated and case.seat == VISITOR and super().fits(case)


class UnknownCards(Unknowns[Position]):
    counts_cards = True
    """Whether an unknown card in the pile is one card, rather than all that may lie there."""

    def ask_card(self, case: DunyaCase, position: Position, needs: Needs) -> OpenFact:
        if needs.fact not in (Fact.PILE_TOP, Fact.PILE_BOTTOM):
            return OpenFact(needs.fact.value, keys=CARDS)
        # The top comes first, because a pile that has no number to lift may still hide a limit.
        if requirement(position.pile, case.options) is None:
            return OpenFact(Fact.PILE_TOP.value, ("",), PILE_CARDS, PILE)
        return OpenFact(needs.fact.value, ("",), NUMBERS)

    def reveal(self, position: Position, shown: Shown, move: Move | None) -> Position:
        if shown.fact in (Fact.PILE_TOP, Fact.PILE_BOTTOM):
            return position.with_pile(self.pile_with(position.pile, shown.fact, shown.card))
        if not (position.turn and shown.card):
            return position
        if shown.fact is Fact.CARD and move and (blind := _blind_choice(position, move)):
            return _turned_up(position, *blind, shown.card)
        held = position.zone_cards(position.turn)
        is_held = shown.fact is Fact.HELD and UNKNOWN in held
        return _turned_up(position, position.turn, held.index(UNKNOWN), shown.card) if is_held else position

    def pile_with(self, pile: Cards, end: Fact, card: str) -> Cards:
        depths = [depth for depth, each in enumerate(pile) if each == UNKNOWN]
        if not depths or card in ("", NOTHING):
            return tuple(each for each in pile if each != UNKNOWN)
        rest = () if self.counts_cards else (UNKNOWN,)
        depth, cards = (depths[-1], (*rest, card)) if end is Fact.PILE_TOP else (depths[0], (card, *rest))
        return pile[:depth] + cards + pile[depth + 1 :]


class TableUnknowns(UnknownCards):
    """The pile does not show whether its luck cards are spent, nor who played them."""

    facts = {PENDING: (NO, *KINDS.values()), RETURNED: (), SENDER: (), LIFTED: (NONE,)}

    def possible_tables(self, case: DunyaCase) -> Sequence[Table]:
        position = case.position
        if (depth := _unlifted(case)) is not None:
            position = position.with_pile((*position.pile[: depth + 1], UNKNOWN, *position.pile[depth + 1 :]))
        tables = [Table(_in_middle_of(position, each), {PENDING: kind}) for kind, each in pendings_of(case).items()]
        return [each for table in tables for one in _by_direction(case, table) for each in _by_sender(case, one)]

    def must_ask(self, case: DunyaCase, position: Position, steps: Sequence[Step[Position]]) -> str:
        return TOP if _is_half_entered(case) and len(pendings_of(case)) == 1 else ""

    def ask(self, case: DunyaCase, fact: str) -> OpenFact:
        position, pendings = case.position, pendings_of(case)
        if fact == TOP or (len(pendings) > 1 and UNKNOWN in last_luck(position.pile)):
            return OpenFact(TOP, (NOTHING,), PILE_CARDS, PILE)
        if len(pendings) > 1:
            return OpenFact(PENDING, tuple(pendings))
        if case.is_open(RETURNED):
            return OpenFact(RETURNED, (YES, NO))
        return OpenFact(SENDER, tuple(seat for seat in position.seats if seat != case.seat))

    def ask_card(self, case: DunyaCase, position: Position, needs: Needs) -> OpenFact:
        asked = super().ask_card(case, position, needs)
        if asked.name != Fact.PILE_TOP.value or _unlifted(case) is None:
            return asked
        return OpenFact(LIFTED, NUMBERS if any(map(is_number, case.position.pile)) else (*NUMBERS, NONE))

    def answer(self, case: DunyaCase, fact: str, value: str) -> DunyaCase:
        position, pile, request = case.position, case.position.pile, case.position.request
        if fact == TOP:
            return _with_pile(case, self.pile_with(pile, Fact.PILE_TOP, value))
        if fact == PENDING:
            return _with_pending(_settled(case), value)
        if fact == LIFTED and value != NONE and (depth := _unlifted(case)) is not None:
            beneath = minus(pile[:depth], pile.index(value)) if value in pile[:depth] else pile[:depth]
            return case.at(position.with_pile((*beneath, BOTTOM_UP, value, *pile[depth + 1 :])))
        if fact == RETURNED and request:
            return case.at(replace(position, pending=_reversed(request) if value == YES else request)).without(fact)
        if fact == SENDER and request:
            return case.at(replace(position, pending=_between(request, case.seat, value))).without(fact)
        return case.with_fact(fact, value)


class TurnUnknowns(TableUnknowns):
    facts = {**TableUnknowns.facts, PLAYERS: (), REST: ()}
    counts_cards = False

    def possible_tables(self, case: DunyaCase) -> Sequence[Table]:
        stocked = super().possible_tables(case.at(_with_stand_ins(case)))
        return [each for table in stocked for topped in _by_top(table) for each in _by_rest(case, topped)]

    def must_ask(self, case: DunyaCase, position: Position, steps: Sequence[Step[Position]]) -> str:
        if case.is_open(PLAYERS) and (position.turn == BEYOND or isinstance(position.pending, Aim)):
            return PLAYERS
        if position.turn == VISITOR and _took_uncounted_pile(case, steps):
            return TAKEN
        return super().must_ask(case, position, steps)

    def ask(self, case: DunyaCase, fact: str) -> OpenFact:
        if fact == TAKEN:
            return OpenFact(TAKEN, (AGAIN,))
        if fact == REST:
            return OpenFact(REST, tuple(_rest_answers(case)))
        asked = super().ask(case, fact)
        if fact == PLAYERS or (asked.name == SENDER and case.is_open(PLAYERS)):
            return OpenFact(PLAYERS, tuple(map(str, DUNYA.player_counts)))
        return asked

    def answer(self, case: DunyaCase, fact: str, value: str) -> DunyaCase:
        position = case.position
        if fact == TAKEN:
            return TURN.entry.blank(case.options)
        if fact == REST:
            return case.without(REST) if value == NONE else case.at(_with_one_more(position, VISITOR, Zone(value)))
        if fact != PLAYERS:
            return super().answer(case, fact, value)
        seats = SEATS[: int(value)]
        players = tuple(position.player(seat) if seat == VISITOR else Player(seat, NOT_GIVEN) for seat in seats)
        request = position.request
        pending = _between(request, VISITOR, BEFORE_VISITOR) if request and not seats[2:] else position.pending
        counted = case.at(replace(position, players=players, pending=pending)).without(PLAYERS)
        return counted if seats[2:] else counted.without(SENDER)


class DunyaMoves(NextMoves[Position]):
    def worth_trying(self, position: Position, options: Options) -> Sequence[Move]:
        """Blind choices of equal or unknown cards are one move. A card is often tried from the wrong zone."""
        distinct: dict[object, Move] = {}
        for move in DUNYA.attempts(position, options):
            if len(move.args) <= MOST_TOGETHER:
                distinct.setdefault(self.cards_of(position, move) or move, move)
        seat, unseen = position.turn, self.unseen_cards(position)
        if seat and not (unseen or isinstance(position.pending, Aim | Pick)):
            for card in position.player(seat).hand + position.player(seat).up:
                distinct.setdefault((card,), Move(seat, "play", (card,)))
        # In case a player with unknown cards should want the pile, nobody need dig through it or hear that it is empty.
        is_idle = bool(unseen) and (not position.pile or requirement(position.pile, options) is None)
        return [
            move for move in distinct.values() if UNKNOWN not in move.args and not (is_idle and move.verb == "take")
        ]

    def cards_of(self, position: Position, move: Move) -> Cards:
        if blind := _blind_choice(position, move):
            seat, index = blind
            return (position.zone_cards(seat)[index],)
        return move.played

    def unseen_cards(self, position: Position) -> Cards:
        seat, pending = position.turn, position.pending
        if seat is None or isinstance(pending, Pick) or (isinstance(pending, Aim) and pending.card != GIFT):
            return ()
        return CARDS if position.zone_of(seat) is not Zone.DOWN and UNKNOWN in position.zone_cards(seat) else ()

    def play_unseen(self, case: DunyaCase, position: Position, card: str) -> DunyaCase:
        """A gift is first shown, and then aimed."""
        if isinstance(position.pending, Aim):
            return case.showing(len(case.moves), Fact.HELD, card)
        return super().play_unseen(case, position, card)


class MovesInTurn(DunyaMoves):
    def seated(self, position: Position, move: Move) -> Move:
        """Nobody moves out of turn at a table whose seats are still being settled."""
        return replace(move, seat=position.turn) if position.turn else move


TURN = Subject("turn", TurnEntry(), TurnUnknowns(), MovesInTurn())
CHANGED_TABLE = Subject("table", TableEntry(), TableUnknowns(), MovesInTurn())
WHOLE_TABLE = Subject(WHOLE, WholeEntry(), UnknownCards(), DunyaMoves())


# What the luck cards on top of the pile may have left unfinished.


def last_luck(pile: Cards) -> Cards:
    """The answer cards on top, with the card under them; or else a luck card on top. Bottom first."""
    depth = len(pile) - 1
    while depth > 0 and pile[depth] in ANSWERS:
        depth -= 1
    return pile[depth:] if pile and is_luck(pile[-1]) else ()


def pendings_of(case: DunyaCase) -> dict[str, Pending | None]:
    """Each thing that the visitor may be in the middle of, by the answer that says so. One, once that is settled."""
    case = _settled(case)
    given, pending = case.facts.get(PENDING), case.position.pending
    if pending or (given is None and case.subject is CHANGED_TABLE):
        return {NO: pending}
    found = _unfinished(case)
    if given is None:  # A link that lacks the fact says only that no request is aimed at the visitor.
        found.pop(YES, None)
    player = _given(case)
    if not (player.up or player.down or case.is_open(REST) or case.slot):
        found.pop(KINDS[TablePlay], None)
    return {given: found.get(given)} if given and given in (NO, *found) else {**found, NO: None}


def _unfinished(case: DunyaCase) -> dict[str, Pending]:
    """The engine plays those cards again between two players, and shows what either could be left to do."""
    first, *answers = last_luck(case.position.pile) or ("",)
    first = next(iter(DRAWS)) if first == UNKNOWN else first  # Of all cards, a draw can leave the most unfinished.
    if not is_luck(first) or not first:
        return {}
    spare, (one, other) = (UNKNOWN,) * (len(answers) + 3), SEATS[:2]
    moves = [Move(one, "play", (first,))]
    if first == GIFT:
        moves.append(Move(one, "target", (other, NUMBERS[0])))
    moves += (Move(seat, "play", (card,)) for seat, card in zip(cycle((other, one)), answers))
    accept = Move(one if len(answers) % 2 else other, "accept")
    table = Position((Player(one, spare, spare), Player(other, spare, spare)), one, stock=spare)
    steps = Scenario(DUNYA, table, (*moves, accept), case.options).replay().steps
    found: dict[str, Pending] = {}
    for step in steps[len(moves) - 1 if answers else 0 :]:
        if request := step.position.request:
            is_back = step.position.turn == request.by
            found[YES] = _returned(case, request.card) if is_back else _aimed(case, request.card)
        elif pending := step.position.pending:
            found[KINDS[type(pending)]] = pending
    return found


def _settled(case: DunyaCase) -> DunyaCase:
    """A request that was sent back is open to question again if a house rule has since made that impossible."""
    request = case.position.request
    if request and request.card != GIVE_PILE and case.position.pile[-1:] == (REFLECT,) and YES not in _unfinished(case):
        return _facing(case, None).with_fact(PENDING, OPEN)
    return case


def _unlifted(case: DunyaCase) -> int | None:
    """The depth of a `bottom-up` that has no number on it, though the pile may have had one to lift."""
    pile = case.position.pile
    demand = requirement(pile, case.options)
    if demand is None or BOTTOM_UP not in demand.above or LIFTED in case.facts:
        return None
    depth = max(depth for depth, card in enumerate(pile) if card == BOTTOM_UP)
    return None if all(map(is_luck, pile[:depth])) else depth


def _with_pending(case: DunyaCase, kind: str) -> DunyaCase:
    """Go on to the slot that is wanted next."""
    pending, player = pendings_of(case)[kind], _given(case)
    changed = _facing(case, pending) if isinstance(pending, Request) else case.with_fact(PENDING, kind)
    if not case.slot or (kind != YES and requirement(case.position.pile, case.options) is None and not player.cards):
        return changed
    return replace(changed, slot=TABLE if isinstance(pending, TablePlay) else HAND)


def _in_middle_of(position: Position, pending: Pending | None) -> Position:
    player = position.player(str(position.turn))
    if isinstance(pending, TablePlay) and not (player.up or player.down):
        position = _with_one_more(position, player.seat, Zone.UP)
    return replace(position, pending=pending)


# Requests. The other player is a stand-in, where the card can be aimed at anyone.


def _aimed(case: DunyaCase, card: str) -> Request:
    seats = case.position.seats
    return Request(card, seats[seats.index(case.seat) - 1], case.seat, UNKNOWN if card == GIFT else "")


def _returned(case: DunyaCase, card: str) -> Request:
    return Request(card, case.seat, case.position.seat_after(case.seat), UNKNOWN if card == GIFT else "")


def _reversed(request: Request) -> Request:
    return replace(request, by=request.target, target=request.by)


def _between(request: Request, seat: str, other: str) -> Request:
    return replace(request, target=other) if request.by == seat else replace(request, by=other)


def _facing(case: DunyaCase, request: Request | None) -> DunyaCase:
    faced = case.at(replace(case.position, pending=request)).without(PENDING, SENDER, RETURNED)
    if request and request.card in AIMED_AT_ANYONE and case.position.seats[2:]:
        faced = faced.with_fact(SENDER, OPEN)
    # This card never lies on the pile, so the answers there do not show which way it is going.
    may_be_back = request and request.card == GIVE_PILE and case.position.pile[-1:] == (REFLECT,)
    return faced.with_fact(RETURNED, OPEN) if may_be_back else faced


def _with_request(case: DunyaCase, card: str) -> DunyaCase:
    request = _unfinished(case).get(YES)
    if isinstance(request, Request) and last_luck(case.position.pile)[0] == card:
        return _facing(case, request)
    case = _without_request(case)
    pile = case.position.pile
    if card == GIVE_PILE and not pile:
        raise ImpossibleError("nothing-to-give")
    return _facing(case if card == GIVE_PILE else case.at(case.position.with_pile((*pile, card))), _aimed(case, card))


def _without_request(case: DunyaCase) -> DunyaCase:
    cleared, pile = _facing(case, None), case.position.pile
    return _with_pile(cleared, pile[:-1] or NOT_GIVEN) if _is_request_on_top(case.position) else _unsaid(cleared)


def _is_request_on_top(position: Position) -> bool:
    return position.request is not None and position.pile[-1:] == (position.request.card,)


# Entering cards.


def _with_pile(case: DunyaCase, pile: Cards) -> DunyaCase:
    """What was said of the luck cards on top holds for as long as they stay the same."""
    changed, request = case.at(case.position.with_pile(pile)).without(LIFTED), case.position.request
    if last_luck(pile) == last_luck(case.position.pile):
        return changed
    if request and request.card == GIVE_PILE:
        return _facing(changed, _aimed(case, GIVE_PILE))
    return _unsaid(_facing(changed, None))


def _unsaid(case: DunyaCase) -> DunyaCase:
    return case.with_fact(PENDING, OPEN) if last_luck(case.position.pile) else case


def _pile_plus(case: DunyaCase, value: str) -> Cards:
    """Downwards until the pile's demand is known; after that on top, though under a request's own card."""
    position, unknowns = case.position, case.subject.unknowns
    if value == GIVE_PILE:
        raise ImpossibleError("not-on-pile")
    if value == NOTHING or requirement(position.pile, case.options) is None:
        pile = unknowns.reveal(position, Shown(0, Fact.PILE_TOP, value), None).pile
    else:
        depth = len(position.pile) - _is_request_on_top(position)
        pile = (*position.pile[:depth], value, *position.pile[depth:])
    if position.request and not pile:
        raise ImpossibleError("nothing-to-give")
    return pile


def _is_half_entered(case: DunyaCase) -> bool:
    """Whether the next key goes under a luck card, which the page had better say."""
    pile = case.position.pile
    is_digging = case.slot == PILE and bool(last_luck(pile)) and requirement(pile, case.options) is None
    return is_digging and not (_given(case).cards or case.position.pending)


def _given(case: DunyaCase) -> Player:
    """A player must have a card, so one of whom nothing is known holds a single unknown one."""
    player = case.position.player(case.seat)
    return Player(case.seat) if player == Player(case.seat, NOT_GIVEN) else player


def _holding(case: DunyaCase, player: Player) -> DunyaCase:
    return case.at(case.position.with_player(player if player.cards else Player(player.seat, NOT_GIVEN)))


def _size(position: Position) -> int:
    return len(position.pile) + sum(len(player.cards) for player in position.players)


def _blind_choice(position: Position, move: Move) -> tuple[str, int] | None:
    """Whose card a flip or a pick takes, and its place in their zone."""
    if move.verb not in ("flip", "pick") or move.seat not in position.seats:
        return None
    seat, index = move.seat if move.verb == "flip" else position.seat_after(move.seat), int(move.args[0])
    return (seat, index) if index in range(len(position.zone_cards(seat))) else None


def _turned_up(position: Position, seat: str, index: int, card: str) -> Position:
    held = position.zone_cards(seat)
    if held[index] != UNKNOWN:
        return position
    cards = (*held[:index], card, *held[index + 1 :])
    return position.with_player(position.player(seat).holding(position.zone_of(seat), cards))


# The possible tables.


def _supposing(table: Table, fact: str, value: str, position: Position | None = None) -> Table:
    return Table(position or table.position, {**table.facts, fact: value}, table.roles)


def _by_direction(case: DunyaCase, table: Table) -> Iterator[Table]:
    if case.is_open(RETURNED) and (request := table.position.request):
        yield _supposing(table, RETURNED, YES, replace(table.position, pending=_reversed(request)))
    yield _supposing(table, RETURNED, NO)


def _by_sender(case: DunyaCase, table: Table) -> Iterator[Table]:
    """All that matters is whether the other player sits next to the visitor, on the side where play goes on."""
    position, seat, request = table.position, case.seat, table.position.request
    is_open = case.is_open(SENDER) or (case.position.request is None and position.seats[2:])
    if not (request and request.card in AIMED_AT_ANYONE and is_open):
        yield _supposing(table, SENDER, "")
        return
    before, after = _aimed(case, request.card).by, position.seat_after(seat)
    places = {AFTER: after, ELSEWHERE: before} if request.by == seat else {BEFORE: before, ANOTHER: after}
    for value, other in places.items():
        roles = {
            BEFORE: {other: "sender"},
            ANOTHER: {other: "sender", position.seat_after(other): "after-sender"},
            ELSEWHERE: {other: "target"},
        }.get(value, {})
        sent = replace(position, pending=_between(request, seat, other))
        yield Table(sent, {**table.facts, SENDER: value}, roles)


def _by_top(table: Table) -> Iterator[Table]:
    """A pile of which nothing has been said may be empty."""
    yield _supposing(table, TOP, SOMETHING)
    if table.position.pile == NOT_GIVEN and table.position.pending is None:
        yield _supposing(table, TOP, NOTHING, table.position.with_pile(()))


def _by_rest(case: DunyaCase, table: Table) -> Iterator[Table]:
    """The cards that were tapped need not be all that the visitor has."""
    player, held = case.position.player(VISITOR), table.position.zone_cards(VISITOR)
    # Until a move is made, the rest can matter only to one that empties a zone or reaches for the table.
    if case.is_open(REST) and (case.moves or PLAY_TABLE in player.cards or len(set(held)) <= 1):
        for zone in (Zone.DOWN,) if player.up or player.down else (Zone.UP, Zone.DOWN):
            yield _supposing(table, REST, zone.value, _with_one_more(table.position, VISITOR, zone))
    yield _supposing(table, REST, NONE)


def _rest_answers(case: DunyaCase) -> Iterator[str]:
    player = case.position.player(VISITOR)
    if 0 < len(player.hand) <= sum(len(move.args) for move in case.moves if move.seat == VISITOR):
        yield Zone.HAND.value
    if player.up or not player.down:
        yield Zone.UP.value
    yield from (Zone.DOWN.value, NONE)


def _with_one_more(position: Position, seat: str, zone: Zone) -> Position:
    player = position.player(seat)
    return position.with_player(player.holding(zone, (*player.cards_in(zone), UNKNOWN)))


def _with_stand_ins(case: DunyaCase) -> Position:
    """Enough unknown cards that neither the stock nor another player can run out."""
    moves = len(case.moves) + 1
    spare = (UNKNOWN,) * (sum(len(move.args) for move in case.moves) + moves + 1)
    players = (each if each.seat == VISITOR else Player(each.seat, spare, spare) for each in case.position.players)
    return replace(case.position, players=tuple(players), stock=(UNKNOWN,) * max(DRAWS.values()) * moves)


def _took_uncounted_pile(case: DunyaCase, steps: Sequence[Step[Position]]) -> bool:
    """If so, nobody knows how many cards the visitor has."""
    pile = case.position.pile
    for step in steps:
        takers = [each.seat for each in step.events if each.clause in (Event.FRESH_START, Event.PILE_GIVEN)]
        if VISITOR in takers and UNKNOWN in pile:
            return True
        pile = step.position.pile
    return False

"""A Dunya Dawwara table whose pile, request and cards can be changed by tapping."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.engine import UNKNOWN, Fact, Move, Options
from rules.engine.dunya import DUNYA, Player, Position
from rules.engine.dunya.cards import CARDS, GIVE_PILE, REQUESTS
from rules.engine.dunya.pile import requirement
from rules.engine.notation import Field
from rules.games.dunya.referee.play import MOST_CARDS, PILE, DunyaCase, Play, size
from rules.games.dunya.referee.requests import AIMED, SENDER, aimed_at, facing, seat_before, suggested, with_pile
from rules.languages import capfirst
from rules.referee.case import NO, NOT_GIVEN, YES, Shown
from rules.referee.topic import Answer, ImpossibleError, Question, Slot, World, minus
from rules.wording import wording

REQUEST, HAND, TABLE = "request", "hand", "table"
NOTHING, FACE_DOWN = "nothing", "face-down"
BEFORE, ANOTHER = "before", "another"


class Table(Play):
    """Changing it leaves the other players as they are."""

    id = "table"
    facts = {AIMED: (), SENDER: ()}

    def fits(self, case: DunyaCase) -> bool:
        is_played_on = bool(case.moves or case.shown)
        return case.position.turn == case.seat and not (case.slot and is_played_on) and super().fits(case)

    def slots(self, case: DunyaCase) -> tuple[Slot, ...]:
        position, player = case.position, _given(case)
        pile, request = tuple(card for card in position.pile if card != UNKNOWN), position.request
        nothing = (Answer(NOTHING, _("Nothing under it") if pile else _("Empty pile")),)
        is_unknown = UNKNOWN in position.pile
        down = {len(player.up) + index: pgettext("a table card", "down") for index in range(len(player.down))}
        return (
            Slot(PILE, pgettext("table", "Pile"), _pile_prompt(case), pile, CARDS, nothing if is_unknown else ()),
            Slot(
                REQUEST,
                _("Aimed at you"),
                _("Tap the request, if one is aimed at you."),
                (request.card,) if request else (),
                REQUESTS,
            ),
            Slot(HAND, _("Your cards"), _("Tap the cards in your hand."), player.hand, CARDS, is_playable=True),
            Slot(
                TABLE,
                _("Table cards"),
                _("Only if the argument is about them: tap your table cards."),
                player.up + player.down,
                CARDS,
                (Answer(FACE_DOWN, _("A face-down card")),),
                notes=down,
                is_playable=not player.hand,
            ),
        )

    def add(self, case: DunyaCase, value: str) -> DunyaCase:
        player = _given(case)
        if size(case.position) >= MOST_CARDS:
            raise ImpossibleError(_("That is more cards than any deck has."))
        if case.slot == PILE:
            changed = with_pile(case, self._pile_plus(case, value))
            is_done = requirement(changed.position.pile, case.options) and not changed.is_open(AIMED)
            return replace(changed, slot=HAND) if is_done else changed
        if case.slot == REQUEST:
            return replace(_with_request(_without_request(case), value), slot=HAND)
        if case.slot == HAND:
            return _holding(case, player.receiving((value,)))
        if value == FACE_DOWN:
            return _holding(case, replace(player, down=(*player.down, UNKNOWN)))
        return _holding(case, replace(player, up=(*player.up, value)))

    def remove(self, case: DunyaCase, index: int) -> DunyaCase:
        player = _given(case)
        if case.slot == PILE:
            return _pile_minus(case, index)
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
        return not case.slot or case.is_open(AIMED) or bool(_given(case).cards)

    def reopened(self, case: DunyaCase, position: Position, move: Move | None) -> DunyaCase | None:
        return case.described(HAND if case.position.player(case.seat).hand else TABLE)

    def worlds(self, case: DunyaCase) -> Sequence[World[Position]]:
        (start,) = super().worlds(case)
        return [world for aimed in _aimed_or_not(case, start) for world in _by_sender(case, aimed)]

    def seated(self, position: Position, move: Move) -> Move:
        """Nobody moves out of turn at a table whose seats are still being settled."""
        return replace(move, seat=position.turn) if position.turn else move

    def question(self, case: DunyaCase, fact: str) -> Question:
        words, position = wording(DUNYA), case.position
        if fact == AIMED and (request := suggested(position, case.seat)):
            text = _("Is %(card)s aimed at you now?") % {"card": words.cards([request.card])}
            return Question(text, AIMED, (Answer(YES, _("Yes")), Answer(NO, _("No, that is over"))))
        names = self.names(case)
        others = (seat for seat in position.seats if seat != case.seat)
        answers = tuple(Answer(seat, capfirst(names.get(seat) or words.seat(seat))) for seat in others)
        return Question(_("Who aimed the request at you?"), SENDER, answers)

    def answer(self, case: DunyaCase, fact: str, value: str) -> DunyaCase:
        position = case.position
        if fact == AIMED:
            faced = facing(case, suggested(position, case.seat) if value == YES else None)
            return replace(faced, slot=HAND) if value == YES and case.slot else faced
        request = position.request and replace(position.request, by=value)
        return case.at(replace(position, pending=request)).without(SENDER)

    def condition(self, fact: str, values: Sequence[str]) -> str:
        if fact == AIMED:
            return _("If the request is aimed at you:") if YES in values else _("If no request is aimed at you:")
        return _("If it came from the player before you:") if BEFORE in values else _("If it came from someone else:")

    def _pile_plus(self, case: DunyaCase, value: str) -> tuple[str, ...]:
        """Downwards until the pile's demand is known; after that on top, though under a request's own card."""
        position = case.position
        if value == NOTHING or requirement(position.pile, case.options) is None:
            pile = self.reveal(position, Shown(0, Fact.PILE_TOP, "" if value == NOTHING else value), None).pile
        else:
            depth = len(position.pile) - _is_request_on_top(position)
            pile = (*position.pile[:depth], value, *position.pile[depth:])
        if value == GIVE_PILE:
            raise ImpossibleError(_("That card never lies on the pile: it leaves the game. Is it aimed at you?"))
        if position.request and not pile:
            raise _nothing_to_give()
        return pile


def _nothing_to_give() -> ImpossibleError:
    return ImpossibleError(_("With an empty pile there is nothing to give, so no request is made."))


def _given(case: DunyaCase) -> Player:
    """A player must have a card, so one of whom nothing is known holds a single unknown one."""
    player = case.position.player(case.seat)
    return Player(case.seat) if player == Player(case.seat, NOT_GIVEN) else player


def _holding(case: DunyaCase, player: Player) -> DunyaCase:
    return case.at(case.position.with_player(player if player.cards else Player(player.seat, NOT_GIVEN)))


def _pile_prompt(case: DunyaCase) -> str:
    pile = case.position.pile
    if not pile:
        return _("The pile is empty.")
    if pile[-1] == UNKNOWN:
        return _("Tap the card on top of the pile.")
    return _("And under it?") if requirement(pile, case.options) is None else _("The next card goes on top.")


def _is_request_on_top(position: Position) -> bool:
    return position.request is not None and position.pile[-1:] == (position.request.card,)


def _pile_minus(case: DunyaCase, index: int) -> DunyaCase:
    pile = case.position.pile
    depth = [depth for depth, card in enumerate(pile) if card != UNKNOWN][index]
    if depth == len(pile) - 1 and _is_request_on_top(case.position):
        return _without_request(case)
    return with_pile(case, minus(pile, depth) or NOT_GIVEN)


def _without_request(case: DunyaCase) -> DunyaCase:
    pile = case.position.pile
    cleared = facing(case, None)
    return with_pile(cleared, pile[:-1] or NOT_GIVEN) if _is_request_on_top(case.position) else cleared


def _with_request(case: DunyaCase, card: str) -> DunyaCase:
    position = case.position
    if card == GIVE_PILE and not position.pile:
        raise _nothing_to_give()
    if card != GIVE_PILE and position.pile[-1:] != (card,):
        position = position.with_pile((*position.pile, card))
    return facing(case.at(position), aimed_at(position, case.seat, card))


def _aimed_or_not(case: DunyaCase, world: World[Position]) -> Iterator[World[Position]]:
    if case.is_open(AIMED) and (request := suggested(world.position, case.seat)):
        yield replace(world, position=replace(world.position, pending=request), supposed={AIMED: YES})
    yield replace(world, supposed={AIMED: NO})


def _by_sender(case: DunyaCase, world: World[Position]) -> Iterator[World[Position]]:
    """All that matters is whether it was the player before, since play goes on after the sender."""
    if not case.is_open(SENDER):
        yield world
        return
    position = world.position
    for value, sender in (BEFORE, seat_before(position, case.seat)), (ANOTHER, position.seat_after(case.seat)):
        supposed = {**world.supposed, SENDER: value}
        if position.request is None:
            yield replace(world, supposed=supposed)
            continue
        names = {**world.names, sender: _("the player who sent it")}
        if value == ANOTHER:
            names[position.seat_after(sender)] = _("the player after the sender")
        sent = replace(position, pending=replace(position.request, by=sender))
        yield replace(world, position=sent, names=names, supposed=supposed)

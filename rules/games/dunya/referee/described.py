"""A turn described from nothing: the other players, the stock and the depth of the pile are never given."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from rules import display
from rules.engine import UNKNOWN, Options, Ruling, Scenario
from rules.engine.dunya import DUNYA, Aim, Event, Player, Position, Zone
from rules.engine.dunya.cards import DRAWS, PLAY_TABLE
from rules.engine.dunya.game import TAKINGS
from rules.engine.dunya.position import SEATS
from rules.games.dunya.referee.play import PILE, PILE_CARDS, DunyaCase
from rules.games.dunya.referee.requests import AIMED, SENDER
from rules.games.dunya.referee.table import NOTHING, Table
from rules.referee.case import NOT_GIVEN, OPEN, Case
from rules.referee.claims import Claim, capitalised
from rules.referee.topic import Answer, Question, World
from rules.wording import Names, wording

PLAYERS, REST, TOP = "players", "rest", "top"
NONE, SOMETHING = "none", "something"
COUNT_THE_PILE = (*TAKINGS, Event.TOOK_PILE_REASON_UNSEEN, Event.PILE_GIVEN)

# "The player before you" and "the player after you" are true names however many play. The fourth seat is where
# that stops, and so where the referee asks.
UNCOUNTED = SEATS[:4]
BEFORE_VISITOR, VISITOR, AFTER_VISITOR, BEYOND = UNCOUNTED


class OneTurn(Table):
    id = "turn"
    label = pgettext_lazy("what an argument is about", "A turn")
    facts = {AIMED: (), SENDER: (), PLAYERS: (), REST: ()}
    counts_cards = False

    def blank(self, options: Options) -> DunyaCase:
        position = Position(tuple(Player(seat, NOT_GIVEN) for seat in UNCOUNTED), VISITOR, NOT_GIVEN)
        return Case(Scenario(DUNYA, position, (), options), self.id, VISITOR, PILE, {PLAYERS: OPEN, REST: OPEN})

    def fits(self, case: DunyaCase) -> bool:
        seats = case.position.seats
        is_seated = seats == (UNCOUNTED if case.is_open(PLAYERS) else SEATS[: len(seats)])
        return is_seated and case.seat == VISITOR and super().fits(case)

    def names(self, case: DunyaCase) -> Names:
        _before, _visitor, *after = case.position.seats
        if not after:
            return {VISITOR: _("this player"), BEFORE_VISITOR: _("the other player")}
        further = {seat: _("player %(number)d after you") % {"number": n} for n, seat in enumerate(after, start=1)}
        return further | {
            BEFORE_VISITOR: _("the player before you"),
            VISITOR: _("this player"),
            AFTER_VISITOR: _("the player after you"),
        }

    def worlds(self, case: DunyaCase) -> Sequence[World[Position]]:
        stocked = super().worlds(case.at(_with_stand_ins(case)))
        return [world for each in stocked for topped in _by_top(each) for world in _by_rest(case, topped)]

    def must_ask(self, case: DunyaCase, position: Position) -> str:
        is_needed = position.turn == BEYOND or isinstance(position.pending, Aim)
        return PLAYERS if is_needed and case.is_open(PLAYERS) else ""

    def question(self, case: DunyaCase, fact: str) -> Question:
        if fact == TOP:
            text = _("What was on top of the pile to begin with?") if case.moves else _("What is on top of the pile?")
            return Question(text, TOP, (Answer(NOTHING, _("Empty pile")),), PILE_CARDS, PILE)
        if fact == REST:
            return Question(_("Do you have any cards besides these?"), REST, tuple(_rest_answers(case)))
        if fact == PLAYERS or (fact == SENDER and case.is_open(PLAYERS)):
            counts = tuple(Answer(str(count), str(count)) for count in DUNYA.player_counts)
            return Question(_("How many are playing?"), PLAYERS, counts)
        return super().question(case, fact)

    def answer(self, case: DunyaCase, fact: str, value: str) -> DunyaCase:
        position = case.position
        if fact == TOP:
            return case.at(position.with_pile(() if value == NOTHING else (*NOT_GIVEN, value)))
        if fact == REST:
            return case.without(REST) if value == NONE else case.at(_with_one_more(position, Zone(value)))
        if fact == PLAYERS:
            seats = SEATS[: int(value)]
            players = (position.player(seat) if seat == VISITOR else Player(seat, NOT_GIVEN) for seat in seats)
            seated = replace(position, players=tuple(players))
            if (request := position.request) and request.target not in seats:
                seated = replace(seated, pending=replace(request, target=BEFORE_VISITOR))
            return case.at(seated).without(PLAYERS, *([] if seats[2:] else [SENDER]))
        return super().answer(case, fact, value)

    def condition(self, fact: str, values: Sequence[str]) -> str:
        if fact == TOP:
            return _("If the pile is empty:") if NOTHING in values else _("If there are cards on the pile:")
        if fact == REST:
            return _("If you have no other cards at all:") if NONE in values else _("If you still have table cards:")
        return super().condition(fact, values)

    def claims(self, case: DunyaCase, world: World[Position], position: Position, ruling: Ruling) -> tuple[Claim, ...]:
        (claim,) = super().claims(case, world, position, ruling)
        if ruling.clause in COUNT_THE_PILE and UNKNOWN in position.pile:
            sentence = wording(DUNYA).sentence(ruling, world.names, case.seat, count=_("all of it"))
            return (replace(claim, text=capitalised(sentence)),)
        if ruling.clause is Event.DREW:
            return claim, Claim(_("If the stock has fewer, only what is left is drawn."), Event.DREW_SHORT)
        return (claim,)

    def caveat(self, case: DunyaCase) -> str:
        if case.slot:
            return _(
                "This ruling is for the cards that you tapped. If you hold another that could be played, tap it too."
            )
        if all(move.seat == VISITOR for move in case.moves):
            return ""
        return _("This holds while the other players still have cards, in hand and on the table.")

    def trimmed(self, case: DunyaCase, position: Position, table: display.TableView) -> display.TableView | None:
        if case.slot:
            return None
        is_counted = not (case.is_open(PLAYERS) or case.is_open(SENDER))
        others = (
            replace(seat, count=None, groups=()) for seat in table.others if is_counted or seat.id == position.turn
        )
        pile = (group for group in table.centre if group.zone is display.Zone.PILE)
        return replace(
            table,
            others=tuple(others),
            viewer=replace(table.viewer, count=None),
            centre=tuple(replace(group, label=pgettext("table", "Pile")) for group in pile),
            folded=None,
        )


def _with_stand_ins(case: DunyaCase) -> Position:
    """Enough unknown cards that neither the stock nor another player can run out."""
    moves = len(case.moves) + 1
    spare = (UNKNOWN,) * (sum(len(move.args) for move in case.moves) + moves + 1)
    players = (each if each.seat == VISITOR else Player(each.seat, spare, spare) for each in case.position.players)
    return replace(case.position, players=tuple(players), stock=(UNKNOWN,) * max(DRAWS.values()) * moves)


def _with_one_more(position: Position, zone: Zone) -> Position:
    player = position.player(VISITOR)
    return position.with_player(player.holding(zone, (*player.cards_in(zone), UNKNOWN)))


def _by_top(world: World[Position]) -> Iterator[World[Position]]:
    """A pile of which nothing has been said may be empty."""
    position = world.position
    yield replace(world, supposed={**world.supposed, TOP: SOMETHING})
    if position.pile == NOT_GIVEN and position.pending is None:
        yield replace(world, position=position.with_pile(()), supposed={**world.supposed, TOP: NOTHING})


def _by_rest(case: DunyaCase, world: World[Position]) -> Iterator[World[Position]]:
    """The cards that were tapped need not be all that the visitor has."""
    player = case.position.player(VISITOR)
    # Until a move is made, the rest can matter only to one that empties a zone or reaches for the table.
    may_matter = case.moves or PLAY_TABLE in player.cards or len(set(player.cards_in(player.zone))) == 1
    if case.is_open(REST) and may_matter:
        for zone in (Zone.DOWN,) if player.up or player.down else (Zone.UP, Zone.DOWN):
            position = _with_one_more(world.position, zone)
            yield replace(world, position=position, supposed={**world.supposed, REST: zone.value})
    yield replace(world, supposed={**world.supposed, REST: NONE})


def _rest_answers(case: DunyaCase) -> Iterator[Answer]:
    player = case.position.player(VISITOR)
    played = sum(len(move.args) for move in case.moves if move.seat == VISITOR)
    if 0 < len(player.hand) <= played:
        yield Answer(Zone.HAND.value, _("More in my hand"))
    if player.up or not player.down:
        yield Answer(Zone.UP.value, _("Face-up cards on the table"))
    yield Answer(Zone.DOWN.value, _("Only face-down cards"))
    yield Answer(NONE, _("None at all"))

"""Which card to spend and which to keep: each move is tried on deals that fit, and the round played to its end."""

from collections import Counter, deque
from dataclasses import replace
from random import Random

from rules.engine.dunya import DUNYA
from rules.engine.dunya.cards import DECK, count
from rules.engine.dunya.position import Player, Position
from rules.engine.game import UNKNOWN
from rules.engine.move import Move
from rules.engine.ruling import Accepted
from rules.engine.table_rules import NO_OPTIONS, Options
from rules.players.dunya.player import decide
from rules.players.judgement import Judgement, Option
from rules.players.table import play_out

DEALS = 40
MOVES = 60
LEAST_POINTS = 3


def judge(
    view: Position, seat: str, options: Options = NO_OPTIONS, *, deals: int = DEALS, moves: int = MOVES, seed: int = 0
) -> Judgement:
    """Every legal move of the seat on turn. A value is the penalty points left in the seat's hands, negated.

    The computer player holds every seat afterwards, and its own choice is the advice. The unseen cards are dealt at
    random: who took which pile is not remembered. A round not over after `moves` moves is counted as it stands and as
    not won, which flatters spending a luck card. So the judge is telling near the end of a round, and says little
    before it. The work is at most `deals` x `moves` moves for each option, and the same arguments give the same answer.
    """
    view, rng = DUNYA.view(view, seat), Random(seed)
    advice = decide(view, seat, options, Random(0))
    if advice is None:
        raise ValueError("Only the seat on turn has a choice to judge.")
    tables = [_fitting_deal(view, rng) for _ in range(deals)]
    tried = (
        Option.of(move, (_ending(table, move, options, moves) for table in tables))
        for move in DUNYA.legal(view, options)
    )
    return Judgement(tuple(tried), advice, LEAST_POINTS)


def _fitting_deal(view: Position, rng: Random) -> Position:
    gift = view.request.gift if view.request else ""
    seen = Counter((*view.pile, gift, *(card for player in view.players for card in player.cards)))
    unseen = list((Counter(DECK) - seen).elements())
    rng.shuffle(unseen)

    def filled(cards: tuple[str, ...]) -> tuple[str, ...]:
        # A described table may hold more cards than the practice deck.
        return tuple(card if card != UNKNOWN else unseen.pop() if unseen else rng.choice(DECK) for card in cards)

    players = tuple(Player(each.seat, filled(each.hand), each.up, filled(each.down)) for each in view.players)
    pending = replace(view.request, gift=filled((gift,))[0]) if view.request else view.pending
    return Position(players, view.turn, view.pile, filled(view.stock), pending)


def _ending(table: Position, move: Move, options: Options, moves: int) -> tuple[int, bool]:
    outcome = DUNYA.apply(table, move, options)
    assert isinstance(outcome, Accepted)
    steps = play_out(DUNYA, outcome.position, dict.fromkeys(table.seats, decide), options, Random(0), moves)
    end = last[0].position if (last := deque(steps, maxlen=1)) else outcome.position
    result = DUNYA.result(end)
    return -count(end.player(move.seat).cards), result is not None and move.seat in result.winners

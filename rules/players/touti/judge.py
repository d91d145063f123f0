"""The one judge of Touti. The hint is its advice, and a warning or a review blames only what loses to that advice."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from rules.engine.move import Move
from rules.engine.ruling import Accepted
from rules.engine.table_rules import NO_OPTIONS, Options
from rules.engine.touti import TOUTI, ToutiRules, auction, ghna
from rules.engine.touti.cards import DECK
from rules.engine.touti.position import Contract, Phase, Position
from rules.engine.touti.score import is_made, round_result
from rules.engine.touti.seats import TEAMS, other_team, team_of
from rules.players.decision import Decision
from rules.players.judgement import Judgement, Option
from rules.players.touti import bidding
from rules.players.touti.counting import fitting_deals
from rules.players.touti.explain import explain
from rules.players.touti.listening import deals_as_bid
from rules.players.touti.player import LEVELS, out_of_turn
from rules.players.touti.playout import Playout
from rules.players.touti.sight import Sight
from rules.players.touti.solver import Solver

DEALS = 100
SOLVED_TRICKS = 3
"""From so many tricks to go, each deal is solved. Longer ones are played out by the tips."""
LEAST = {Phase.AUCTION: 20, Phase.TRUMP: 5, Phase.PLAY: 2}
GOOD_CHANCE = 0.6
"""The share of deals in which a bid must be made for the coach to advise it against habit."""
GHNA_ORDERS = ((ghna.IN_TRUMPS, ghna.IN_PLAIN_SUIT), (ghna.IN_PLAIN_SUIT,) * 3)
"""Two bids at which these count alike are played alike."""


def judge(view: Position, seat: str, options: Options = NO_OPTIONS, *, deals: int = DEALS, seed: int = 0) -> Judgement:
    """Every call, choice of trumps or card open to the seat on turn, each tried on the same `deals` deals.

    It reads no other hand, counts its work in deals, and gives the same answer to the same arguments. The defaults are
    the coach's; another `seed` gives a second opinion on fresh deals. A value is:

    - for a card or trumps, the points that the seat's team ends with; a defender's are less declarer's later ghnas;
    - for a bid, the team's score less the other's if that bid becomes the contract, with `Option.suit` as trumps;
    - for a pass, the same once the computer players have finished the auction.

    The advice is the strongest player's habit, unless another move is clearly better and wins the round as often.
    """
    view = as_seen(view, seat)
    if view.turn != seat:
        raise ValueError("Only the seat on turn has a choice to judge.")
    rng, rules = Random(seed), ToutiRules.of(options)
    if view.phase is Phase.PLAY:
        tried = _cards(view, seat, list(islice(fitting_deals(view, seat, rng, rules), deals)), rules)
    else:
        tables = list(islice(deals_as_bid(view, seat, rules, rng), deals))
        tried = (_calls if view.phase is Phase.AUCTION else _trumps)(view, seat, tables, rules)
    judgement = Judgement(tuple(tried), habit(view, seat, rules), LEAST[view.phase])
    usual = judgement[judgement.advice.move]
    better = [each for each in judgement.options if _overrules(judgement, each, usual)]
    if not better:
        return judgement
    move = max(better, key=lambda option: option.value).move
    is_card = view.phase is Phase.PLAY
    reason = explain(Sight(view, seat, rules), move.args[0]) if is_card else bidding.reason_for(view, move, rules)
    return replace(judgement, advice=Decision(move, reason))


def advise(view: Position, seat: str, options: Options) -> Decision | None:
    """The hint, at any moment. None is advice to let the others play on."""
    if (urgent := out_of_turn(view, seat, options)) or view.turn != seat:
        return urgent
    return judge(view, seat, options).advice if has_choice(view, seat, options) else habit(view, seat, options)


def has_choice(view: Position, seat: str, options: Options) -> bool:
    return view.turn == seat and len(_moves(view, seat, options)) > 1


def habit(view: Position, seat: str, options: Options) -> Decision:
    """What the strongest computer player would do on this turn."""
    return LEVELS[max(LEVELS)].on_turn(as_seen(view, seat), seat, options, Random(0))


def as_seen(position: Position, seat: str) -> Position:
    """The seat's view, whatever the order in which it holds its cards."""
    hand = tuple(sorted(position.hand(seat), key=DECK.index))
    return TOUTI.view(replace(position, hands=position.hands_with(seat, hand)), seat)


def _moves(view: Position, seat: str, options: Options) -> list[Move]:
    return [move for move in TOUTI.legal(view, options) if move.seat == seat and move.verb not in ("signal", "ghna")]


def _overrules(judgement: Judgement, option: Option, usual: Option) -> bool:
    """The coach jumps no bids, and pushes nobody into a doubtful one: real defenders play better than the tips."""
    if option.move.verb == "bid":
        is_modest = option is judgement.options[0] and option.won >= GOOD_CHANCE * option.deals
        return is_modest and judgement.is_clearly_better(option, usual)
    return option.won >= usual.won and judgement.is_clearly_better(option, usual)


def _cards(view: Position, seat: str, tables: list[Position], rules: ToutiRules) -> Iterator[Option]:
    moves, team = _moves(view, seat, rules), team_of(seat)
    cards = [move.args[0] for move in moves]
    try_cards = _solved if len(view.hand(seat)) <= SOLVED_TRICKS else _played_out
    endings = [try_cards(table, team, cards, rules) for table in tables]
    return (Option.of(move, (each[move.args[0]] for each in endings)) for move in moves)


def _solved(table: Position, team: str, cards: list[str], rules: ToutiRules) -> dict[str, tuple[int, bool]]:
    solver = Solver(table, rules, ghna=True)
    values, needed = solver.values(), solver.needed
    return {card: (table.points_of(team) + values[card], values[card] >= needed) for card in cards}


def _played_out(table: Position, team: str, cards: list[str], rules: ToutiRules) -> dict[str, tuple[int, bool]]:
    assert table.contract
    playout, declaring, endings = Playout(table, rules), table.contract.team, {}
    for card in cards:
        points, ghnas = playout.ending(card)
        made = is_made(table.contract, points[TEAMS.index(declaring)])
        ours = points[TEAMS.index(team)]
        endings[card] = (ours, made) if team == declaring else (ours - ghnas, not made)
    return endings


def _trumps(view: Position, seat: str, tables: list[Position], rules: ToutiRules) -> Iterator[Option]:
    assert view.contract
    for move in _moves(view, seat, rules):
        taken = [_taken(table, view.contract, move.args[0], rules) for table in tables]
        yield Option.of(move, ((points, is_made(view.contract, points)) for points in taken))


def _calls(view: Position, seat: str, tables: list[Position], rules: ToutiRules) -> Iterator[Option]:
    taken: dict[object, list[int]] = {}
    for move in _moves(view, seat, rules):
        if move.verb == "pass":
            yield Option.of(move, (_after_passing(table, move, rules) for table in tables))
            continue
        contract = Contract(seat, int(move.args[0]))
        suit = bidding.plan_for(view, seat, contract.bid, rules).suit
        kind = (suit, *(bool(each) for pairs in GHNA_ORDERS for each in ghna.counted(seat, contract.bid, pairs, rules)))
        if kind not in taken:
            taken[kind] = [_taken(table, contract, suit, rules) for table in tables]
        yield Option.of(move, (_scored(contract, points, team_of(seat)) for points in taken[kind]), suit)


def _after_passing(table: Position, move: Move, rules: ToutiRules) -> tuple[int, bool]:
    team = team_of(move.seat)
    while True:
        outcome = TOUTI.apply(table, move, rules)
        assert isinstance(outcome, Accepted)
        table = outcome.position
        if table.turn is None:
            return 0, False
        if contract := table.contract:
            suit = bidding.plan_for(table, contract.seat, contract.bid, rules).suit
            return _scored(contract, _taken(table, contract, suit, rules), team)
        plan = bidding.plan(table, table.turn, rules)
        move = Move(table.turn, "bid", (str(plan.bid),)) if plan else Move(table.turn, "pass")


def _taken(table: Position, contract: Contract, suit: str, rules: ToutiRules) -> int:
    """By declarer's team."""
    won = replace(table, contract=contract, turn=contract.seat)
    start = auction.name_trump(won, Move(contract.seat, "trump", (suit,)), rules).position
    points, _ = Playout(start, rules).ending()
    return points[TEAMS.index(contract.team)]


def _scored(contract: Contract, taken: int, team: str) -> tuple[int, bool]:
    result = round_result(contract, made=is_made(contract, taken))
    return result.score[team] - result.score[other_team(team)], team in result.winners

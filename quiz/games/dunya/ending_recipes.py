"""Finding puzzles about the start and the end of a round."""

from collections.abc import Iterator
from dataclasses import replace

from quiz.games.dunya.staging import PLAIN_DECK, Stage, deal
from quiz.puzzles.question import Question
from quiz.puzzles.recipes import EASY, HARD, MEDIUM, Order, Play, Recipe, watch
from rules.engine import Scenario
from rules.engine.dunya import DUNYA, Player, Position
from rules.engine.dunya.cards import LUCK, LUCK_COUNT, count, is_luck, is_number
from rules.engine.dunya.position import SEATS
from rules.players.dunya import shed_lowest

LAST_MOVES = 8
MOST_COUNTED = 7
LUCKY_DECK = PLAIN_DECK + LUCK * 2


def _last_turns(order: Order) -> Iterator[Play[Position]]:
    """One player is down to a card or two. With only three players, every card has room to be seen."""
    start = deal(replace(order, level=EASY), (order.level + 1, 1, 1), LUCKY_DECK)
    leader = order.rng.choice(start.players)
    numbers = tuple(filter(is_number, start.stock))
    start = start.with_player(Player(leader.seat, numbers[:1], (), () if order.yes else numbers[1:2]))
    return watch(DUNYA, start, shed_lowest, order.rng, LAST_MOVES)


def _won_rounds(order: Order) -> Iterator[Play[Position]]:
    return _last_turns(replace(order, yes=True))


def _is_countable(position: Position) -> bool:
    return position.turn is None and all(len(player.cards) <= MOST_COUNTED for player in position.players)


def _counting(position: Position, kind: str) -> Question:
    (winner,) = (player.seat for player in position.players if not player.cards)
    return Question(
        Scenario(DUNYA, replace(position, stock=(), pile=position.pile[-1:])), kind, viewer=winner, open=True
    )


def _count(play: Play[Position], order: Order) -> Question | None:
    """The mistakes: to count the table cards as nothing or as luck cards, and a luck card as nothing or twice."""
    lucky = [player for player in play.now.players if any(map(is_luck, player.cards))]
    if not (lucky and _is_countable(play.now)):
        return None
    player = order.rng.choice(lucky)
    total, luck = count(player.cards), sum(map(is_luck, player.cards)) * LUCK_COUNT
    table = player.up + player.down
    mistakes = (count(player.hand), total - luck, total + luck, count(player.hand) + LUCK_COUNT * len(table))
    choices = order.choices(total, order.rng.sample(mistakes, len(mistakes)))
    return replace(_counting(play.now, "count"), viewer=player.seat, seat=player.seat, choices=choices)


def _loser(play: Play[Position], order: Order) -> Question | None:
    """Someone else has the highest numbers, so the luck cards decide it."""
    result = DUNYA.result(play.now) if _is_countable(play.now) else None
    by_numbers = max(play.now.players, key=lambda player: count(filter(is_number, player.cards)))
    return _counting(play.now, "loser") if result and by_numbers.seat not in result.losers else None


def _winner(play: Play[Position], order: Order) -> Question | None:
    """A player's last card in hand, with or without a card still on the table."""
    now = play.now
    if now.pending or not now.turn or len(now.player(now.turn).hand) != 1:
        return None
    stage = Stage(now, now).along(["number"], order.rng)
    return stage.told("winner") if stage else None


def _fresh_deals(order: Order) -> Iterator[Play[Position]]:
    players = order.rng.randint(3, 4)
    yield Play([DUNYA.deal(order.rng, players, order.rng.choice(SEATS[:players]))])


def _setting_up(play: Play[Position], kind: str, choices: tuple[int, ...] = (), seat: str = "") -> Question:
    viewer = play.now.seats[0]
    return Question(Scenario(DUNYA, DUNYA.view(play.now, viewer)), kind, viewer=viewer, seat=seat, choices=choices)


def _dealt(play: Play[Position], order: Order) -> Question:
    player = play.now.players[0]
    return _setting_up(
        play, "dealt", order.choices(len(player.cards), (len(player.hand), len(player.hand + player.up)))
    )


COUNTING = (
    *(Recipe("scoring", _won_rounds, _count),) * 2,
    Recipe("scoring", _won_rounds, _loser, (MEDIUM, HARD)),
    Recipe("round-end", _last_turns, _winner, (EASY,)),
)
SETTING_UP = (
    Recipe("players", _fresh_deals, lambda play, order: _setting_up(play, "free-seats"), (EASY,)),
    Recipe("deal", _fresh_deals, _dealt, (EASY,)),
    Recipe("first-turn", _fresh_deals, lambda play, order: _setting_up(play, "starter", seat=play.now.turn), (EASY,)),
)
